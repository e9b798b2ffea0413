// The players' view of a city. Every field is listed by name, so a new secret cannot slip through.
import type { Rulebook } from '../pack/rulebook.ts';
import type { Knowledge, PlayerView } from '../place/kind.ts';
import type { CityMapInput, MapStreet } from './draw/input.ts';
import type { City, Face, Gate, Landmark, Premises, Quarter, Street } from './model.ts';
import { groundCover, shownModifiers } from './rows.ts';
import { perceivedTension, seesThroughFront } from './tension.ts';

export interface StreetView
  extends Omit<MapStreet, 'front'>, Pick<Street, 'joins' | 'authority' | 'areaSqFeet' | 'parent' | 'to'> {
  face: Omit<Face, 'informant'>;
  /** What the party has noticed that others would not. */
  tells?: string[];
}

export interface CityView extends PlayerView, CityMapInput, Pick<City, 'culture' | 'character'> {
  kind: 'city';
  player: true;
  river: City['river'];
  harbor: City['harbor'];
  streets: StreetView[];
  quarters: Pick<
    Quarter,
    'id' | 'name' | 'at' | 'outline' | 'wealth' | 'authority' | 'people' | 'work' | 'character'
  >[];
  gates: Omit<Gate, 'about'>[];
  landmarks: Omit<Landmark, 'about'>[];
  powers: { id: string; name: string; title: string; seat: string }[];
  inns: Pick<Premises, 'id' | 'name' | 'street'>[];
}

/** In `Knowledge.found`, it shows players the sewers. A street's id there strips its front. */
export const SEWERS = 'sewers';

export function redactCity(city: City, known: Knowledge, book: Rulebook): CityView {
  const found = new Set(known.found);
  return {
    kind: 'city',
    player: true,
    name: city.name,
    population: city.population,
    upheaval: city.upheaval,
    culture: city.culture,
    character: city.character,
    river: city.river && { id: city.river.id, name: city.river.name },
    harbor: city.harbor && { id: city.harbor.id, name: city.harbor.name },
    streets: city.streets.map((street) => viewStreet(street, known.party ?? [], found.has(street.id), book)),
    quarters: city.quarters.map(({ id, name, at, outline, wealth, authority, people, work, character }) => {
      return { id, name, at, outline, wealth, authority, people, work, character };
    }),
    gates: city.gates.map(({ id, name, street, at, facing }) => ({ id, name, street, at, facing })),
    landmarks: city.landmarks.map(({ id, name, sort, street, outline }) => ({ id, name, sort, street, outline })),
    powers: city.powers.map(({ id, name, title, seat }) => ({ id, name, title, seat })),
    inns: city.premises
      .filter(({ id }) => city.inns.includes(id))
      .map(({ id, name, street }) => ({ id, name, street })),
    buildings: city.buildings.map(({ outline, street, farm }) => ({ outline, street, farm })),
    guardhouses: city.guardhouses.map(({ at, streets }) => ({ at, streets })),
    sewers: found.has(SEWERS) ? city.sewers : [],
    scenery: city.scenery,
  };
}

/** A street as a party takes it to be. `exposed` is for one whose truth they have learned the hard way. */
export function viewStreet(
  street: Street,
  party: NonNullable<Knowledge['party']>,
  exposed: boolean,
  book: Rulebook,
): StreetView {
  const { id, name, kind, path, joins, quarter, wealth, authority, purpose, widthFeet, areaSqFeet } = street;
  const { form, quay, parent, to, truth } = street;
  const { look, mood, frontage, features, foreigners } = street.face;
  const bare = exposed || street.front === null || seesThroughFront(street, party, book);
  const tension = exposed ? street.tension : perceivedTension(street, party, book);
  return {
    id,
    name,
    kind,
    path,
    joins,
    quarter,
    wealth,
    authority,
    purpose,
    widthFeet,
    areaSqFeet,
    form,
    quay,
    parent,
    to,
    tension,
    modifiers: bare ? [...street.modifiers] : shownModifiers(street),
    mark: bare ? groundCover(truth) : undefined,
    face: { look, mood, frontage, features, foreigners },
    tells: bare && tension === street.tension ? truth.tells : undefined,
  };
}
