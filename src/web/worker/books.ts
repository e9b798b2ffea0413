import type { Rules } from '../../campaign/reroll.ts';
import { loadKind } from '../../catalog/kinds.ts';
import { loadSections } from '../../catalog/sections.ts';
import { Rulebook } from '../../pack/rulebook.ts';
import type { Pack } from '../../pack/types.ts';
import type { KindName } from '../../place/model.ts';
import { recent } from './recent.ts';

const books = recent<Rulebook>(4);

/** The built-in rules with `packs` over them. With a `kind`, it may serve for that kind alone. */
export async function loadBook(packs: readonly Pack[], kind?: KindName): Promise<Rulebook> {
  const sections = await loadSections(packs, kind);
  return books([...sections, ...packs], () => new Rulebook(sections, packs));
}

export async function loadRules(name: KindName, packs: readonly Pack[]): Promise<Rules> {
  const [kind, book] = await Promise.all([loadKind(name), loadBook(packs, name)]);
  return { kind, book };
}
