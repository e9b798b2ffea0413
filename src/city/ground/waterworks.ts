// Bridges and piers.
import type { Stream } from '../../dice/stream.ts';
import { evened, stretchesWhere } from '../../geometry/path.ts';
import { perpendicular, step, unit, type Point } from '../../geometry/point.ts';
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

/** Each is a line from the quay out to sea, some with a turn at the head. */
export function buildPiers({ coast, river, waterfront: [from, to], radius }: Terrain, stream: Stream): Point[][] {
  if (!coast) return [];
  const piers: Point[][] = [];
  const size = Math.min(2, 0.45 + radius / 1100);
  for (
    let along = from * 0.72 + 30;
    along < to * 0.72;
    along += stream.between(70, 130) * size + (stream.chance(0.2) ? 160 * size : 0)
  ) {
    const foot = coast.at(along);
    if (river && Math.abs(river.across(foot)) < river.halfWidth + 60) continue;
    const out = unit(step(coast.normalAt(along), coast.aside, 0.6));
    const head = step(foot, out, stream.between(60, 125) * size);
    piers.push([
      step(foot, out, -5),
      head,
      ...(stream.chance(0.3) ? [step(head, perpendicular(out), stream.pick([-26, 26]) * size)] : []),
    ]);
  }
  return piers;
}
