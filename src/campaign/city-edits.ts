// What rerolling must know of cities, whose streets and buildings the GM can change by hand.
import { byId } from '../base/lists.ts';
import { buildingIndex, keepBuilding } from '../city/buildings.ts';
import { setStreet } from '../city/edits.ts';
import { buildingId } from '../city/ground/terms.ts';
import type { City, Street } from '../city/model.ts';
import { cityParts, liesAbove } from '../city/parts.ts';
import { anyId } from '../pack/ledger.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Place } from '../place/model.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { isSame } from './merge.ts';

export const isCity = (place: Place): place is City => place.kind === 'city';

/** The place with the building `id` stored in it, if that is one, so that it can be renamed. */
export function withBuilding<P extends Place>(place: P, id: string, book: Rulebook): P | City {
  return isCity(place) && buildingIndex(place, id) !== undefined ? keepBuilding(place, id, book) : place;
}

/** The paths of every part that can change while the streets, and their tension, stay as they are. */
export function partsAboveGround(city: City): string[] {
  const lists = [city.streets, city.quarters, city.gates, city.landmarks, city.powers, city.gangs];
  const samples = [WHOLE_PLACE, 'news', buildingId(0), ...lists.flatMap((list) => list[0]?.id ?? [])];
  return samples.flatMap((id) => cityParts(city, id).map(({ path }) => anyId(path))).filter(liesAbove);
}

/** How many streets of a city lie otherwise after a change, as when one lane's ending makes room for others. */
export function streetsMoved(before: Place, after: Place): number {
  if (!isCity(before) || !isCity(after)) return 0;
  const earlier = byId(before.streets);
  return after.streets.filter(({ id, path }) => !isSame(path, earlier.get(id)?.path)).length;
}

const standingOf = ({ tension, front, modifiers }: Street): Pick<Street, 'tension' | 'front' | 'modifiers'> => ({
  tension,
  front,
  modifiers,
});

/**
 * Makes the GM's changes again in both rolls of a city, so that their difference suits the streets as they now stand.
 * Where the new roll itself changed a street's standing, it wins.
 */
export function withCityEdits(saved: City, before: City, after: City, book: Rulebook): [City, City] {
  const [old, fresh] = [byId(before.streets), byId(after.streets)];
  const standsAlike = (a?: Street, b?: Street): boolean => !!a && !!b && isSame(standingOf(a), standingOf(b));
  const edited = saved.streets.filter((street) => old.has(street.id) && !standsAlike(street, old.get(street.id)));
  const stored = byId(before.premises);
  const kept = saved.premises.filter(({ id }) => !stored.has(id));
  const replayed = (rolled: City, streets: Street[]): City => {
    const set = streets.reduce((city, street) => setStreet(city, street.id, standingOf(street), book), rolled);
    return kept.reduce((city, { id }) => withBuilding(city, id, book), set);
  };
  const lasting = edited.filter(({ id }) => standsAlike(old.get(id), fresh.get(id)));
  return [replayed(before, edited), replayed(after, lasting)];
}
