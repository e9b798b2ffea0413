import type { City } from '../../city/model.ts';
import { seesThroughFront } from '../../city/tension.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Reader } from '../../place/kind.ts';
import type { PiercedFront } from './model.ts';

/** C12: the fronts that the party sees through `now` and did not `before`, as when an assassin gains a level. */
export function newlyPierced(
  city: City,
  before: readonly Reader[],
  now: readonly Reader[],
  book: Rulebook,
): PiercedFront[] {
  return city.streets.flatMap((street) => {
    const { id, front, tension, truth } = street;
    const fresh = front !== null && seesThroughFront(street, now, book) && !seesThroughFront(street, before, book);
    return fresh ? [{ street: id, front, tension, tells: truth.tells ?? [] }] : [];
  });
}
