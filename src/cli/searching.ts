import { figure } from '../base/grammar.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind } from '../place/kind.ts';
import type { Place } from '../place/model.ts';
import { startSearch, type SearchRequest } from '../search/search.ts';
import { withProgress } from './progress.ts';

/** The first `count` places that pass `--where`, with the chance and the progress on standard error. */
export async function* foundPlaces(
  kind: Kind,
  request: SearchRequest,
  book: Rulebook,
  count: number,
): AsyncGenerator<Place> {
  const { chance, steps } = startSearch(kind, request, book);
  if (chance !== undefined) console.error(`1 ${kind.name} in ${figure(1 / chance, chance > 0.01 ? 1 : 0)} passes.`);
  for (let found = 0; found < count; found++) {
    yield await withProgress(async (report) => {
      for (;;) {
        const { tried, place } = steps.next().value;
        if (place) return place;
        await report(`Searching: ${figure(tried)} tried. Ctrl+C stops.`);
      }
    });
  }
}
