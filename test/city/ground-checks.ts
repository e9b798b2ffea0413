// What must hold of any city's ground.
import { expect } from 'vitest';
import { byId, times } from '../../src/base/lists.ts';
import { seaOutline } from '../../src/city/draw/water.ts';
import { layOutCity } from '../../src/city/ground/lay-out.ts';
import { boxAround, boxesMeet } from '../../src/geometry/box.ts';
import { evened } from '../../src/geometry/path.ts';
import { cross, subtract, unit } from '../../src/geometry/point.ts';
import { centreOf, contains, distanceToPath, segmentsOf } from '../../src/geometry/polygon.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';

export const lay = (seed, options, steering = {}, book = builtInBook) =>
  layOutCity(Roller.start(book, String(seed), steering), { population: 5000, upheaval: 0, level: 3, ...options });
export const of = (city, kind) => city.streets.filter((street) => street.kind === kind);
export const ids = (things) => things.map(({ id }) => id);
export const WATERS = [{}, { river: true }, { harbor: true }, { river: true, harbor: true }];

export function reached(streets) {
  const index = byId(streets);
  const seen = new Set([streets[0].id]);
  for (const id of seen) for (const next of index.get(id).joins) if (index.has(next)) seen.add(next);
  return seen.size;
}

export function expectQuotas(city) {
  const per = (people) => Math.floor(city.population / people);
  const plazas = of(city, 'plaza');
  const leaving = plazas.map(({ joins }) => joins.length);
  expect(plazas.length).toBe(city.population > 1000 ? Math.max(1, per(5000)) : 0);
  expect(
    leaving.filter((count) => count < 3 || count > 5),
    'avenues a plaza',
  ).toEqual([]);
  const inAll = leaving.reduce((a, b) => a + b, 0);
  if (city.population >= 4000) expect(inAll >= per(2000) && inAll <= 2 * per(2000), 'avenues in all').toBe(true);
  if (plazas.length === 0) expect(of(city, 'avenue').length).toBe(1);
  const lanes = of(city, 'lane');
  expect([1, 2, 3, 4].map((rank) => lanes.filter((lane) => lane.class === rank).length)).toEqual([
    Math.max(1, per(500)),
    per(1000),
    per(2000),
    per(4000),
  ]);
  const index = byId(city.streets);
  const counts = lanes.map(
    ({ id, joins }) => joins.filter((other) => other.startsWith('alley') && index.get(other).parent === id).length,
  );
  expect(
    counts.filter((count) => count < 2 || count > 5),
    'alleys a lane',
  ).toEqual([]);
  expect(of(city, 'court').length).toBe(per(200));
  expect(city.population / city.buildings.length).toBeGreaterThanOrEqual(4);
  expect(city.population / city.buildings.length).toBeLessThanOrEqual(9);
  expect(city.gates.length, 'gates').toBeGreaterThan(0);
  expect(reached(city.streets)).toBe(city.streets.length);
}

export function expectEndings(city) {
  const index = byId(city.streets);
  const wrong = city.streets.filter((street) => {
    if (!street.end) return false;
    const [parent, to] = [index.get(street.parent), index.get(street.to)];
    const first = street.class === 1;
    const leads = { 'dead-end': [undefined], court: ['court'], street: first ? ['lane', 'avenue'] : ['lane'] }[
      street.end
    ];
    return (
      !leads.includes(to?.kind) ||
      parent.kind !== (first ? 'avenue' : 'lane') ||
      (street.class > 1 && parent.class !== street.class - 1) ||
      (to?.kind === 'avenue' && to.base !== parent.base) ||
      !(street.class > 1 ? [0, 1] : [1]).includes(street.base - parent.base)
    );
  });
  expect(ids(wrong)).toEqual([]);
}

const lineOf = (street) => (street.widthFeet ? street.path : [...street.path, street.path[0]]);
const touches = (a, b) =>
  a.path.some(
    (point) =>
      distanceToPath(point, lineOf(b)) <= (b.widthFeet ?? 0) / 2 + 2 || (!b.widthFeet && contains(b.path, point)),
  );

function linesCross(one, other) {
  const straddles = ([a, b], [c, d]) => {
    const [from, to] = [a, b].map((point) => cross(unit(subtract(d, c)), subtract(point, c)));
    return from * to < 0 && Math.min(Math.abs(from), Math.abs(to)) > 0.5;
  };
  const others = segmentsOf(other);
  return segmentsOf(one).some((a) => others.some((b) => straddles(a, b) && straddles(b, a)));
}

export function expectMapAgrees(city) {
  const index = byId(city.streets);
  const boxes = city.streets.map(({ path, widthFeet = 0 }) => boxAround(path, widthFeet / 2));
  const near = (box) => city.streets.filter((_, i) => boxesMeet(box, boxes[i]));
  const apart = city.streets.filter((a) =>
    a.joins.some((id) => !touches(a, index.get(id)) && !touches(index.get(id), a)),
  );
  expect(ids(apart), 'joined streets that do not touch').toEqual([]);
  const crossing = city.streets.filter((a, i) =>
    near(boxes[i]).some((b) => a.id < b.id && !a.joins.includes(b.id) && linesCross(lineOf(a), lineOf(b))),
  );
  expect(ids(crossing), 'streets that cross without joining').toEqual([]);
  const inStreet = ({ outline }) =>
    near(boxAround(outline)).some(
      ({ path, widthFeet }) => widthFeet && outline.some((corner) => distanceToPath(corner, path) < widthFeet / 4),
    );
  expect([...city.buildings, ...city.landmarks].filter(inStreet), 'buildings in a street').toEqual([]);
  expect(city.buildings.filter(({ outline, street }) => outline.length < 4 || !index.has(street))).toEqual([]);
  const breaching = city.streets.filter(({ path }) => city.scenery.walls.some((wall) => linesCross(path, wall)));
  expect(ids(breaching), 'streets through the wall').toEqual([]);
}

function wetTest({ scenery: { river, coast } }) {
  const sea = coast && seaOutline(coast);
  return (point) =>
    Boolean((sea && contains(sea, point)) || (river && distanceToPath(point, river.path) < river.widthFeet / 2 - 1));
}

export function expectDry(city) {
  const isWet = wetTest(city);
  const { bridges, fields, trees, woods } = city.scenery;
  const standing = [...city.buildings, ...city.landmarks].flatMap(({ outline }) => [outline[0], outline[2]]);
  const open = [...of(city, 'plaza'), ...of(city, 'court')].flatMap(({ path }) => path);
  expect([...standing, ...open].filter(isWet), 'built in the water').toEqual([]);
  expect([...fields.map(centreOf), ...trees, ...woods].filter(isWet), 'growing in the water').toEqual([]);
  const bridged = (id, point) => bridges.some(({ street, path }) => street === id && distanceToPath(point, path) < 3);
  const fording = city.streets.filter(({ id, path }) =>
    evened(path, 30).some((point) => isWet(point) && !bridged(id, point)),
  );
  expect(ids(fording), 'streets in the water').toEqual([]);
  if (!city.scenery.coast) return;
  const markets = of(city, 'plaza').filter(({ purpose }) => ['market', 'dock-market', 'wharves'].includes(purpose));
  const quays = new Set(ids(city.streets.filter(({ quay }) => quay)));
  expect(ids(markets.filter(({ joins }) => !joins.some((id) => quays.has(id)))), 'markets off the quays').toEqual([]);
}

export function expectFilled(city) {
  const { outline, walls } = city.scenery;
  if (walls.length === 0) return;
  const isWet = wetTest(city);
  const [left, top, right, bottom] = boxAround(outline);
  const land = times(900, (i) => [
    left + ((right - left) * (i % 30)) / 29,
    top + ((bottom - top) * Math.floor(i / 30)) / 29,
  ]).filter((point) => contains(outline, point) && !isWet(point));
  const reaches = city.streets.map(({ path }) => boxAround(path, 170));
  const served = (point) =>
    city.streets.some(
      (street, i) => boxesMeet(reaches[i], [...point, ...point]) && distanceToPath(point, lineOf(street)) <= 150,
    );
  expect(land.filter((point) => !served(point)).length / land.length, 'land far from a street').toBeLessThan(0.1);
}
