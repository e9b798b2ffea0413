// A search needs no campaign, so it can run in a worker of its own that the GM may stop.
import type { Link } from '../../../campaign/link.ts';
import { loadKind } from '../../../catalog/kinds.ts';
import { PLACE_SCHEMAS } from '../../../catalog/schemas.ts';
import type { Pack } from '../../../pack/types.ts';
import type { KindName } from '../../../place/model.ts';
import { testableFields, type Testable } from '../../../search/fields.ts';
import { startSearch, type Search } from '../../../search/search.ts';
import { loadBook } from '../books.ts';
import { WISHES, type Findable, type Wish } from '../wishes.ts';

export const fields = (kind: KindName): Testable[] => testableFields(PLACE_SCHEMAS[kind]);

export async function wishes(kind: Findable, packs: Pack[]): Promise<Wish[]> {
  return WISHES[kind](await loadBook(packs));
}

async function searchFor({ kind, options }: Link, packs: Pack[], where: string[]): Promise<Search> {
  return startSearch(await loadKind(kind), { options, where }, await loadBook(packs));
}

/** The exact chance that a place passes, where it is known. What cannot happen is refused. */
export async function chance(link: Link, packs: Pack[], where: string[]): Promise<number | undefined> {
  return (await searchFor(link, packs, where)).chance;
}

/** The seed of a place that passes. */
export async function find(
  link: Link,
  packs: Pack[],
  where: string[],
  report: (tried: number) => Promise<void>,
): Promise<string> {
  const { steps } = await searchFor(link, packs, where);
  for (let reported = performance.now(); ;) {
    const { tried, place } = steps.next().value;
    if (place) return place.seed;
    if (performance.now() - reported < 150) continue;
    await report(tried);
    reported = performance.now();
  }
}
