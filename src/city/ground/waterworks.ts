// Bridges and piers.
import { maxBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { evened, roundedOff, stretchesWhere } from '../../geometry/path.ts';
import { perpendicular, scale, step, unit, type Point } from '../../geometry/point.ts';
import { distanceToPath } from '../../geometry/polygon.ts';
import type { Townscape } from './houses.ts';
import type { Scenery } from './model.ts';
import { isOpenSpace } from './plan.ts';
import type { Terrain } from './terrain.ts';

/** How far a bridge reaches onto each bank. */
const ABUTMENT = 8;

export function findBridges({ terrain: { river }, streets, edge }: Townscape): Scenery['bridges'] {
  if (!river) return [];
  const overWater = (point: Point, margin: number): boolean => Math.abs(river.across(point)) < river.halfWidth + margin;
  const ways = [
    ...streets.filter((street) => !isOpenSpace(street)).map(({ id, path }) => ({ street: id, path })),
    ...edge.roads,
  ];
  return ways
    .filter(({ path }) => path.some((point) => overWater(point, 40)))
    .flatMap(({ street, path }) =>
      stretchesWhere(evened(path, 16), (point) => overWater(point, ABUTMENT))
        .filter((stretch) => stretch.some((point) => overWater(point, 0)))
        .map((stretch) => ({ street, path: stretch })),
    );
}

const pierSize = (radius: number): number => Math.min(2.2, 0.5 + radius / 1500);

/** A stone arm from one end of the waterfront, curving round to shelter the piers. A village has none. */
export function buildMole({ coast, river, waterfront, radius }: Terrain, stream: Stream): Point[] {
  if (!coast || radius < 500) return [];
  const fromRiver = (along: number): number => (river ? Math.abs(river.across(coast.at(along))) : stream.float());
  const along = maxBy(
    waterfront.map((end) => end * 0.8),
    fromRiver,
  )!;
  const offing = 140 * pierSize(radius) + radius * 0.03;
  const run = Math.sign(along) * Math.min(Math.abs(along) * 0.6, offing * 2);
  const out = (share: number, far: number): Point =>
    step(coast.at(along - run * share), coast.normalAt(along - run * share), offing * far);
  return evened(roundedOff([out(0, -0.02), out(0.05, 0.5), out(0.2, 1), out(0.6, 1.25), out(1, 1.4)], 3), 30);
}

/** Each is a line from the quay out to sea, some with a turn at the head. */
export function buildPiers({ coast, river, waterfront: [from, to], radius }: Terrain, stream: Stream): Point[][] {
  if (!coast) return [];
  const piers: Point[][] = [];
  const size = pierSize(radius);
  const busy = Math.min(0.7, radius / 900);
  for (
    let along = from * busy;
    along < to * busy;
    along += stream.between(70, 100) * Math.sqrt(size) + (stream.chance(0.15) ? 130 * size : 0)
  ) {
    const foot = coast.at(along);
    if (river && Math.abs(river.across(foot)) < river.halfWidth + 60) continue;
    const out = unit(step(coast.normalAt(along), coast.aside, 0.6));
    const head = step(foot, out, stream.between(60, 110) * size);
    piers.push([
      step(foot, out, -5),
      head,
      ...(stream.chance(0.3) ? [step(head, perpendicular(out), stream.pick([-20, 20]) * size)] : []),
    ]);
  }
  return piers;
}

/** Landing stages on the river, clear of the bridges and the walls. */
export function buildJetties(
  { river, coast, radius }: Terrain,
  bridges: Scenery['bridges'],
  inTown: (point: Point) => boolean,
  stream: Stream,
): Point[][] {
  if (!river) return [];
  const jetties: Point[][] = [];
  for (let along = -radius * 1.5; along < radius * 1.5; along += stream.between(70, 240)) {
    const middle = river.at(along);
    const out = scale(river.normalAt(along), stream.pick([-1, 1]));
    const clear =
      [-60, 60].every((further) => inTown(river.at(along + further))) &&
      (coast?.across(middle) ?? -Infinity) < -120 &&
      bridges.every(({ path }) => distanceToPath(middle, path) > 50 + river.halfWidth * 0.6);
    if (clear)
      jetties.push([
        step(middle, out, river.halfWidth + 3),
        step(middle, out, river.halfWidth - Math.min(36, river.halfWidth * 0.5)),
      ]);
  }
  return jetties;
}
