// The GM's own changes to a region. Each gives a new region, with its roads laid again.
import { BadInput } from '../base/errors.ts';
import { distance, rounded, type Point } from '../geometry/point.ts';
import { isSettlement, isWater, type Sort } from '../pack/region-terms.ts';
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { sizeOf } from '../city/life/setting.ts';
import type { City } from '../city/model.ts';
import type { Place } from '../place/model.ts';
import type { Site } from '../site/model.ts';
import { hexAt } from './hexes.ts';
import { groundOf } from './land/ground.ts';
import type { Region } from './model.ts';
import { echoesOf } from './names.ts';
import { foundPlace, spotFor, standing, waterOptions, type Founded, type Founding } from './places/found.ts';
import { openingOf, spotIn } from './places/look-up.ts';
import { reputedSpot } from './places/siting.ts';
import { layRoads } from './roads.ts';

export interface NewPlace {
  /** One that the region does not yet use. */
  id: string;
  at: Point;
  seed: string;
}

/** The least room between two places, in grains, that lets both be seen and chosen. */
const LEAST_GAP = 0.1;

export function addPlace(region: Region, { id, at, seed }: NewPlace, sort: Sort, book: Rulebook): Region {
  const plot = { id, sort, at: checkedGround(region, at), starting: false };
  return withFounded(region, foundPlace(Roller.start(book, seed), plot, foundingIn(region)));
}

/** Gives a place that was made earlier a spot on the map. */
export function adoptPlace(region: Region, { id, at, seed }: NewPlace, place: Place, book: Rulebook): Region {
  const { kind, name, recipe } = place;
  if (kind === 'region') throw new BadInput('A region cannot be put inside another. Choose a city, a site or a tower.');
  const site = kind === 'site' ? (place as Site) : undefined;
  const plot = { id, sort: sortOf(place, book), at: checkedGround(region, at), starting: false };
  const facts = site ? { code: site.udp } : kind === 'city' ? { population: (place as City).population } : {};
  return withFounded(region, {
    spot: spotFor(Roller.start(book, seed), plot, foundingIn(region), site),
    opening: { id, name, from: id, kind, seed: recipe.seed, options: Object.assign({}, recipe.options, facts) },
  });
}

/** A settlement that is `opened` already keeps the harbour and river that its own map has. */
export function movePlace(region: Region, id: string, to: Point, opened: boolean, book: Rulebook): Region {
  const spot = spotIn(region, id);
  const opening = openingOf(region, spot);
  const at = checkedGround(region, to, id);
  const part = Roller.start(book, opening.seed).at('moved');
  const lore = spot.lore && { ...spot.lore, reputed: reputedSpot(region, at, part.stream('reputed')) };
  const moved = { ...spot, ...standing(part, foundingIn(region), spot.sort, at), ...(lore && { lore }) };
  const { riverName: _former, ...dry } = opening.options;
  const options = isSettlement(spot.sort) && !opened ? { ...dry, ...waterOptions(region, at) } : opening.options;
  return withRoads({
    ...region,
    places: region.places.map((other) => (other === spot ? moved : other)),
    openings: region.openings.map((other) => (other === opening ? { ...opening, options } : other)),
  });
}

/** Its threads go with it. */
export function removePlace(region: Region, id: string): Region {
  const spot = spotIn(region, id);
  return withRoads({
    ...region,
    places: region.places.filter((other) => other !== spot),
    openings: region.openings.filter((opening) => opening.id !== id),
    threads: region.threads.filter(({ ends }) => !ends.includes(id)),
  });
}

function checkedGround(region: Region, point: Point, moving?: string): Point {
  const at = rounded(point, 100);
  if (!hexAt(region, at)) throw new BadInput('That is beyond the edge of the region. Choose a spot inside the hexes.');
  if (isWater(groundOf(region.land).terrainAt(at))) throw new BadInput('That is in the water. Choose a spot on land.');
  const other = region.places.find(
    (spot) => spot.id !== moving && distance(spot.at, at) < region.land.grain * LEAST_GAP,
  );
  if (other) throw new BadInput(`${openingOf(region, other).name} stands there. Choose a spot a little farther off.`);
  return at;
}

function sortOf(place: Place, book: Rulebook): Sort {
  if (place.kind === 'tower') return 'tower';
  if (place.kind === 'city') return sizeOf((place as City).population, book);
  const { sort } = place as Site;
  return sort === 'tower' ? 'stronghold' : sort === 'city' ? 'lost city' : sort;
}

function foundingIn(region: Region): Founding {
  const taken = new Set(region.openings.flatMap(({ name }) => echoesOf(name)));
  return { country: region, level: Number(region.recipe.options.level), taken, used: new Set() };
}

function withFounded(region: Region, { spot, opening }: Founded): Region {
  return withRoads({ ...region, places: [...region.places, spot], openings: [...region.openings, opening] });
}

const withRoads = (region: Region): Region => ({ ...region, roads: layRoads(region.land, region.places) });
