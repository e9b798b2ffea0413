// Bridges and piers.
import { maxBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { evened, roundedOff, stretchesWhere } from '../../geometry/path.ts';
import { lerp, perpendicular, step, unit, type Point } from '../../geometry/point.ts';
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
  const offing = 150 * pierSize(radius) + radius * 0.1;
  const out = (share: number, far: number): Point => step(coast.at(along * share), coast.aside, offing * far);
  const head = out(0.3, 1.45);
  return evened(roundedOff([out(1, -0.02), out(0.94, 1.05), lerp(out(0.65, 1.4), head, 0.1), head], 3), 30);
}

/** Each is a line from the quay out to sea, some with a turn at the head. */
export function buildPiers({ coast, river, waterfront: [from, to], radius }: Terrain, stream: Stream): Point[][] {
  if (!coast) return [];
  const piers: Point[][] = [];
  const size = pierSize(radius);
  for (
    let along = from * 0.62;
    along < to * 0.62;
    along += stream.between(55, 90) * size + (stream.chance(0.15) ? 110 * size : 0)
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
