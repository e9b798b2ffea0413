import { freshSeed } from '../base/fresh-seed.ts';
import { rename as renameEntry } from '../campaign/edits.ts';
import { pickResult, rerollPart, type Rules } from '../campaign/reroll.ts';
import { bookWith } from '../pack/built-in.ts';
import type { Pack } from '../pack/types.ts';
import type { Part } from '../place/kind.ts';
import type { Place } from '../place/model.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { KINDS } from './places.ts';

const rulesFor = ({ kind }: Place, packs: readonly Pack[] = []): Rules => ({
  kind: KINDS[kind],
  book: bookWith(packs),
});

/** What can be rerolled of the thing `id`, or of the place as a whole. */
export function partsOf(place: Place, id = WHOLE_PLACE): Part[] {
  return KINDS[place.kind].parts(place, id);
}

/** The place with the part at `path` rolled anew. `packs` must be those that it was rolled under. */
export function reroll<P extends Place>(
  place: P,
  path: string,
  { seed = freshSeed(), packs }: { seed?: string; packs?: readonly Pack[] } = {},
): P {
  return rerollPart({ place }, path, seed, rulesFor(place, packs)).place as P;
}

/** The place with the roll at `path` set to `result`. */
export function pick<P extends Place>(place: P, path: string, result: string | number, packs?: readonly Pack[]): P {
  return pickResult({ place }, path, String(result), rulesFor(place, packs)).place as P;
}

export function rename<P extends Place>(place: P, id: string, name: string): P {
  return renameEntry({ place }, id, name).place as P;
}
