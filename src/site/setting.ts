// What sort of place a site is: the few rolls that all of its text and stock are drawn to suit.
import type { TextValues } from '../pack/fill.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { RowOf } from '../pack/types.ts';
import { mention } from '../sheet/blocks.ts';
import type { Culture } from '../stock/cultures.ts';
import type { CreatureSort, TrapKind } from '../stock/model.ts';
import { rollCulture } from '../stock/people.ts';
import type { Profile, ProfileField } from './code.ts';
import type { SiteOptions, SiteTheme } from './options.ts';
import { challengeRow } from './profile.ts';
import type { Sketch } from './sketch.ts';

export interface Setting extends Sketch {
  sort: SiteTheme;
  form: RowOf<'site.form'>['text'];
  habitat: string;
  motif: RowOf<'site.motif'>;
  /** What is sensed all through it. */
  air: string;
  /** What is left of the founder's work. */
  relic: string;
  culture: Culture;
  /** The sorts of creature that the Challenge calls for. */
  sorts: CreatureSort[];
  /** The party's level, as the Threat raises or lowers it. */
  power: number;
  /** Kept apart so that each table is asked with only those that it needs, and few pools are made. */
  tags: Record<Exclude<ProfileField, 'size'>, readonly string[]>;
  order: 'organized' | 'haphazard';
  values: TextValues;
}

export const leaderId = (index: number): string => `leader-${index + 1}`;

export function rollSetting(roller: Roller, sketch: Sketch, options: SiteOptions): Setting {
  const { book } = roller;
  const { profile } = sketch;
  const tags = tagsOf(book, profile);
  const order = sketch.organized ? 'organized' : 'haphazard';
  const sort =
    options.sort ??
    roller.pick('sort', 'site.theme', { where: ({ types }) => types?.includes(profile.type) ?? true }).text;
  const { text: form, habitat } = roller.pick('form', 'site.form', { tags: [sort, order, ...tags.type] });
  const motif = roller.pick('motif', 'site.motif');
  const power = options.level * book.row('site.scale.threat', profile.threat).hardness;
  const { text: belief, calling, fall, relic } = roller.pick('tale', 'site.tale', { tags: [motif.text] });
  const [emblem, air] = [roller.fill('emblem', motif.emblem), roller.fill('air', motif.air)];
  const pay = options.level * book.number('site.pay');
  return {
    ...sketch,
    sort,
    form,
    habitat,
    motif,
    air,
    relic: roller.fill('relic', relic),
    culture: rollCulture(roller, 'culture'),
    sorts: challengeRow(book, profile.challenge)?.sorts ?? [],
    power,
    tags,
    order,
    values: { calling, belief, fall, emblem, air, pay, chief: mention({ id: leaderId(0) }) },
  };
}

/** S10: an organized site keeps its traps up; any other has old ones that reset themselves, or crude new ones. */
export function trapQuery({ organized, power, tags }: Setting): { level: number; kind: TrapKind[] } {
  const handy = tags.challenge.includes('tribal');
  return { level: Math.round(power), kind: organized ? ['kept'] : handy ? ['ancient', 'crude'] : ['ancient'] };
}

function tagsOf(book: Rulebook, profile: Profile): Setting['tags'] {
  return {
    challenge: challengeRow(book, profile.challenge)?.tags ?? [],
    denizens: book.row('site.scale.denizens', profile.denizens).tags,
    type: book.row('site.scale.type', profile.type).tags,
    reputation: book.row('site.scale.reputation', profile.reputation).tags,
    protection: book.row('site.scale.protection', profile.protection).tags,
    strategy: book.row('site.scale.strategy', profile.strategy).tags,
    threat: book.row('site.scale.threat', profile.threat).tags,
    hoard: book.row('site.hoard', profile.hoard).tags,
  };
}
