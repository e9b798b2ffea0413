import type { Rules } from '../../campaign/reroll.ts';
import { loadKind } from '../../catalog/kinds.ts';
import { Rulebook } from '../../pack/rulebook.ts';
import type { Pack, PackSection } from '../../pack/types.ts';
import type { KindName } from '../../place/model.ts';
import { recent } from './recent.ts';

const books = recent<Rulebook>(4);

/** The built-in rules with `packs` over them. A plain city needs only part of them, which keeps the first map quick. */
export async function loadBook(packs: readonly Pack[], kind?: KindName): Promise<Rulebook> {
  const sections = await (kind === 'city' && packs.length === 0 ? citySections() : allSections());
  return books([...sections, ...packs], () => new Rulebook(sections, packs));
}

export async function loadRules(name: KindName, packs: readonly Pack[]): Promise<Rules> {
  const [kind, book] = await Promise.all([loadKind(name), loadBook(packs, name)]);
  return { kind, book };
}

async function citySections(): Promise<PackSection[]> {
  const modules = await Promise.all([
    import('../../pack/built/sections/creatures.ts'),
    import('../../pack/built/sections/people.ts'),
    import('../../pack/built/sections/city.ts'),
  ]);
  return modules.map(({ section }) => section);
}

async function allSections(): Promise<PackSection[]> {
  return (await import('../../pack/built/sections.ts')).sections;
}
