// A link's hash holds a whole recipe: #city?seed=ash&population=12000&pin.path=result&v=VERSION
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { KIND_OPTIONS } from '../catalog/kinds.ts';
import { VERSION } from '../pack/built/version.ts';
import type { Pack } from '../pack/types.ts';
import type { KindName, Recipe } from '../place/model.ts';
import type { Entry } from './model.ts';

/** A link that was typed may lack a seed or a version. */
export interface Link extends Omit<Recipe, 'seed' | 'version'>, Partial<Pick<Recipe, 'seed' | 'version'>> {
  renames: Record<string, string>;
}

const OWN_FIELDS = ['seed', 'v', 'pack'];
const PREFIXES = { pins: 'pin.', partSeeds: 'reroll.', renames: 'rename.' };

export function linkTo({ place: { recipe }, renames = {} }: Entry): string {
  const prefixed = (prefix: string, values: object): string[][] =>
    Object.entries(values).map(([key, value]) => [prefix + key, String(value)]);
  const fields = new URLSearchParams([
    ['seed', recipe.seed],
    ...prefixed('', recipe.options),
    ...prefixed(PREFIXES.pins, recipe.pins),
    ...prefixed(PREFIXES.partSeeds, recipe.partSeeds),
    ...prefixed(PREFIXES.renames, renames),
    ...recipe.packs.map((name) => ['pack', name]),
    ['v', recipe.version],
  ]);
  return `#${recipe.kind}?${fields}`;
}

/** The options are left as text, to be checked when the place is rolled. */
export function readLink(hash: string): Link {
  const [, kind = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  if (!Object.hasOwn(KIND_OPTIONS, kind))
    throw new BadInput(
      `This link names no kind of place: ${quoted(kind)}.${nearestHint(kind, Object.keys(KIND_OPTIONS))}`,
    );
  const fields = new URLSearchParams(query);
  const under = (prefix: string): Record<string, string> =>
    Object.fromEntries(
      [...fields].filter(([key]) => key.startsWith(prefix)).map(([key, value]) => [key.slice(prefix.length), value]),
    );
  return {
    kind: kind as KindName,
    seed: fields.get('seed') || undefined,
    version: fields.get('v') ?? undefined,
    packs: fields.getAll('pack'),
    options: Object.fromEntries([...fields].filter(([key]) => !key.includes('.') && !OWN_FIELDS.includes(key))),
    pins: under(PREFIXES.pins),
    partSeeds: under(PREFIXES.partSeeds),
    renames: under(PREFIXES.renames),
  };
}

/** Why the link may not give here, with `packs`, what it gave to its maker. */
export function linkNotices(link: Link, packs: readonly Pack[]): string[] {
  const missing = link.packs.filter((name) => !packs.some((pack) => pack.name === name)).map((name) => quoted(name));
  const notices = [
    link.version !== undefined &&
      link.version !== VERSION &&
      `This link was made by another version of Fellmark (${quoted(link.version)}; this is ${VERSION}), so the place may differ from the one that was shared. A saved file opens the same in every version.`,
    missing.length > 0 &&
      `This link needs the house rules ${listed(missing)}, which this campaign does not have. The place was rolled without them, so it may differ from the one that was shared.`,
  ];
  return notices.filter((notice) => notice !== false);
}
