// A city's ground, from the lie of the land to the last garden tree.
import { sum } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { grown } from '../../geometry/box.ts';
import { isWithin } from '../../geometry/convex.ts';
import { stretchesWhere } from '../../geometry/path.ts';
import { rounded, type Point } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import type { CityOptions } from '../options.ts';
import { layAlleys } from './alleys.ts';
import { layAvenues } from './avenues.ts';
import { buildFarms, digGardens, growCountry, plantTrees, sheetAround } from './country.ts';
import { Courts } from './courts.ts';
import { quotasFor, type Quotas } from './dice.ts';
import { buildHouses, sizeFor, takenGround, thinned, type Townscape } from './houses.ts';
import { placeLandmarks } from './landmarks.ts';
import { layLanes } from './lanes.ts';
import type { Building, Ground, GroundStreet, Guardhouse, Scenery } from './model.ts';
import { Plan, type Laid } from './plan.ts';
import type { Plots } from './plots.ts';
import { formQuarters, type Character } from './quarters.ts';
import { rollGreatFire, rollGuardhouses, rollSewers, rollStanding } from './standing.ts';
import { STREET_KINDS } from './terms.ts';
import { shapeTerrain } from './terrain.ts';
import { fitEdge, insideTest, wallsAlong } from './walls.ts';
import { buildJetties, buildMole, buildPiers, findBridges } from './waterworks.ts';

/** In square feet. The last is the elbow room that even a hamlet needs. */
const LAND_A_HEAD = 280;
const LAND_A_LANE = 74_000;
const COMMON_LAND = 150_000;
/** People to a building: at fewest, as aimed for, and at most. */
const FEWEST_TO_A_HOUSE = 4.1;
const USUAL_TO_A_HOUSE = 4.35;
const MOST_TO_A_HOUSE = 8.5;

export function layOutCity(roller: Roller, options: CityOptions): Ground {
  const { population, upheaval } = options;
  const stream = roller.stream('layout');
  const quotas = quotasFor(population, roller.book);
  const plan = new Plan(roller, stream, shapeTerrain(stream, landFor(population, quotas), options));

  const leaving = layAvenues(plan, quotas, options);
  const landmarks = placeLandmarks(plan, population);
  const courts = new Courts(plan, quotas.courts);
  layAlleys(plan, layLanes(plan, quotas.lanes, courts), courts);
  const edge = fitEdge(plan, leaving, landmarks);
  const walled = options.walls ?? population >= roller.book.number('city.walls.from');
  const walls = walled ? wallsAlong(edge, plan) : [];

  const { quarters, characters } = formQuarters(plan, population);
  const laid = inOrder(plan.streets);
  const guardhouses = rollGuardhouses(roller, laid);
  const streets = settle(plan, laid, characters, guardhouses, population);

  const town: Townscape = { terrain: plan.terrain, streets, landmarks, edge, walls };
  const { buildings, scenery } = build(town, plan, population, quotas.plazas === 0);
  const sewers = rollSewers(roller, laid, population, options.sewers);
  return toTenths({
    population,
    upheaval,
    streets,
    buildings,
    quarters,
    gates: edge.gates,
    landmarks,
    guardhouses,
    sewers,
    scenery,
  });
}

/** House rules may ask for more streets than the people would need. */
function landFor(population: number, { lanes, plazas }: Quotas): number {
  return (
    Math.min(COMMON_LAND, 60_000 + population * LAND_A_HEAD) +
    Math.max(population * LAND_A_HEAD, sum(lanes, (count) => count) * LAND_A_LANE, (plazas - 1) * 12 * LAND_A_LANE)
  );
}

function inOrder(streets: Laid[]): Laid[] {
  const numbered = streets
    .map((street) => ({ street, number: Number(street.id.slice(street.kind.length + 1)) }))
    .sort((a, b) => a.number - b.number);
  return STREET_KINDS.flatMap((kind) =>
    numbered.filter(({ street }) => street.kind === kind).map(({ street }) => street),
  );
}

function settle(
  plan: Plan,
  laid: Laid[],
  characters: Map<Laid, Character>,
  guardhouses: Guardhouse[],
  population: number,
): GroundStreet[] {
  const guarded = new Set(guardhouses.flatMap(({ streets }) => streets));
  const fire = rollGreatFire(plan.roller, laid, population);
  return laid.map((bare) => {
    const street = Object.assign(bare, characters.get(bare)!);
    const given = { guarded: guarded.has(street.id), inFire: fire.has(street.id) };
    return Object.assign(street, rollStanding(plan.rollerOf(street.id).at('standing'), street, given));
  });
}

function build(
  town: Townscape,
  { stream, room }: Plan,
  population: number,
  rustic: boolean,
): { buildings: Building[]; scenery: Scenery } {
  const { terrain, edge, walls } = town;
  const { houses, plots } = houseEveryone(town, stream, population, rustic);
  const bounds = sheetAround(edge.outline, houses, terrain.radius);
  const buildings = houses.concat(buildFarms(town, plots, bounds, stream, Math.floor(population / 4) - houses.length));
  const gardens = digGardens(buildings, plots, room, stream);
  const inTown = insideTest(edge.outline);
  const homesteads = [...buildings.map(({ outline }) => outline), ...gardens].filter(
    (plot) => !inTown(plot[0]!) || !inTown(plot[2]!),
  );
  const { fields, woods } = growCountry(town, homesteads, bounds, stream);
  const onSheet = (path: Point[]): Point[] =>
    stretchesWhere(path, (point) => isWithin(grown(bounds, 60), point))[0] ?? path.slice(0, 2);
  const { river, coast } = terrain;
  const detail = 20 + terrain.radius / 150;
  const bridges = findBridges(town);
  const scenery: Scenery = {
    outline: edge.outline,
    walls,
    river: river ? { path: river.path(detail), widthFeet: river.halfWidth * 2 } : null,
    coast: coast?.path(detail) ?? null,
    bridges,
    piers: [...buildPiers(terrain, stream), ...buildJetties(terrain, bridges, inTown, stream)],
    mole: buildMole(terrain, stream),
    roads: edge.roads.map(({ path, widthFeet }) => ({ path: onSheet(path), widthFeet })),
    fields,
    woods,
    gardens,
    trees: plantTrees(room.spots(0, 36).filter(inTown), plots, stream),
    bounds,
  };
  return { buildings, scenery };
}

/** Where too few houses fit, they are built again: smaller, and further along the roads. */
function houseEveryone(
  town: Townscape,
  stream: Stream,
  population: number,
  rustic: boolean,
): { houses: Building[]; plots: Plots } {
  const size = rustic ? 1 : sizeFor(town, population / USUAL_TO_A_HOUSE);
  for (let attempt = 0; ; attempt++) {
    const manner = {
      size: size * (1 - attempt * 0.1),
      rustic,
      suburbs: (110 + town.terrain.radius * 0.07) * (1 + attempt * attempt),
    };
    const { buildings, plots } = buildHouses(town, stream, manner);
    const most = Math.floor(population / (rustic ? FEWEST_TO_A_HOUSE + 0.7 : FEWEST_TO_A_HOUSE));
    if (buildings.length < population / MOST_TO_A_HOUSE && attempt < 4) continue;
    const houses = thinned(buildings, most, rustic, stream);
    // A village leaves most of its plots empty, and they go back to gardens.
    return { houses, plots: rustic ? takenGround(town, houses) : plots };
  }
}

/** Rounds every point in place, which halves a saved file. */
function toTenths(ground: Ground): Ground {
  const { streets, buildings, landmarks, gates, guardhouses, scenery } = ground;
  const round = (points: Point[]): void => {
    for (const point of points) {
      point[0] = Math.round(point[0] * 10) / 10 + 0;
      point[1] = Math.round(point[1] * 10) / 10 + 0;
    }
  };
  for (const { path } of [...streets, ...scenery.bridges, ...scenery.roads]) round(path);
  for (const things of [buildings, landmarks]) for (const { outline } of things) round(outline);
  for (const gate of gates) gate.facing = rounded(gate.facing, 1000);
  round([...gates, ...guardhouses].map(({ at }) => at));
  const { outline, walls, piers, mole, fields, gardens, woods, trees, river, coast } = scenery;
  [outline, mole, woods, trees, river?.path ?? [], coast ?? [], ...walls, ...piers, ...fields, ...gardens].forEach(
    round,
  );
  return ground;
}
