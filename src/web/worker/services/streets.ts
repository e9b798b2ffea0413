import { editPlace } from '../../../campaign/campaign.ts';
import { withChildrenChecked } from '../../../campaign/openings.ts';
import { placeInStreet, removePlaced, setStreet, type StreetChange } from '../../../city/edits.ts';
import { findStreet } from '../../../city/find-street.ts';
import type { City, Placed } from '../../../city/model.ts';
import { entryOf, update } from '../desk.ts';
import { rulesOf } from '../views.ts';

const cityOf = (placeId: string): City => entryOf(placeId).place as City;

export function standing(placeId: string, id: string): Required<StreetChange> & { placed: Placed[] } {
  const city = cityOf(placeId);
  const { tension, front, modifiers } = findStreet(city, id);
  return { tension, front, modifiers, placed: city.placed.filter(({ street }) => street === id) };
}

function change(place: string, section: string, edit: (city: City) => City): void {
  const earlier = cityOf(place);
  update({ label: 'edit', place, section }, (now) =>
    withChildrenChecked(
      editPlace(now, place, () => edit(earlier)),
      place,
      earlier,
    ),
  );
}

export async function set(placeId: string, id: string, to: StreetChange): Promise<void> {
  const { book } = await rulesOf(placeId);
  change(placeId, id, (city) => setStreet(city, id, to, book));
}

export function add(placeId: string, id: string, own: Pick<Placed, 'sort' | 'name' | 'text'>): void {
  change(placeId, id, (city) => placeInStreet(city, id, own));
}

export function remove(placeId: string, id: string, placedId: string): void {
  change(placeId, id, (city) => removePlaced(city, placedId));
}
