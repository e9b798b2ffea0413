// Where each street meets the next, so that a route is measured along the ground.
import { cached, minBy } from '../../base/lists.ts';
import { middleOf } from '../../city/draw/marks.ts';
import { isOpenSpace } from '../../city/ground/plan.ts';
import type { Street } from '../../city/model.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { distanceToPath, nearestOnSegment } from '../../geometry/polygon.ts';

/** A spot in a street. */
export interface Stop {
  street: Street;
  at: Point;
  /** Feet from the start of its centre line. A plaza or court has none, and is crossed straight. */
  along: number;
}

/** A spot from which one steps into another street, arriving at `beyond`. */
export interface Junction extends Stop {
  index: number;
  beyond: Junction;
}

export interface Network {
  junctions: Junction[];
  byStreet: Map<Street, Junction[]>;
}

const networks = new WeakMap<readonly Street[], Network>();

export function networkOf(streets: readonly Street[]): Network {
  return cached(networks, streets, () => {
    const network: Network = { junctions: [], byStreet: new Map(streets.map((street) => [street, []])) };
    const earlier = new Map<string, Street>();
    for (const street of streets) {
      for (const id of street.joins) if (earlier.has(id)) join(network, street, earlier.get(id)!);
      earlier.set(street.id, street);
    }
    return network;
  });
}

function join({ junctions, byStreet }: Network, a: Street, b: Street): void {
  const at = endAt(a, b) ?? endAt(b, a) ?? closestPoint(a, b);
  const [here, there] = [a, b].map((street) => {
    const junction = { street, at, along: alongOf(street, at), index: junctions.length } as Junction;
    junctions.push(junction);
    byStreet.get(street)!.push(junction);
    return junction;
  }) as [Junction, Junction];
  here.beyond = there;
  there.beyond = here;
}

/** The end of a lane or alley that lies on `other`. */
function endAt(way: Street, other: Street): Point | undefined {
  if (isOpenSpace(way)) return undefined;
  return way.parent === other.id ? way.path[0] : way.to === other.id ? way.path.at(-1) : undefined;
}

function closestPoint(a: Street, b: Street): Point {
  const gaps = (from: Street, to: Street): [Point, number][] =>
    from.path.map((point) => [point, distanceToPath(point, to.path, isOpenSpace(to))]);
  return minBy([...gaps(a, b), ...gaps(b, a)], ([, gap]) => gap)![0];
}

function alongOf(street: Street, point: Point): number {
  if (isOpenSpace(street)) return 0;
  const { path } = street;
  let [best, least, walked] = [0, Infinity, 0];
  for (let i = 1; i < path.length; i++) {
    const foot = nearestOnSegment(point, path[i - 1]!, path[i]!);
    const gap = distance(point, foot);
    if (gap < least) [best, least] = [walked + distance(path[i - 1]!, foot), gap];
    walked += distance(path[i - 1]!, path[i]!);
  }
  return best;
}

export function middleStop(street: Street): Stop {
  const at = middleOf(street);
  return { street, at, along: alongOf(street, at) };
}

/** Both stops are in one street. */
export function feetBetween(from: Stop, to: Stop): number {
  return isOpenSpace(from.street) ? distance(from.at, to.at) : Math.abs(to.along - from.along);
}

export function pathBetween(from: Stop, to: Stop): Point[] {
  const { path } = from.street;
  let walked = 0;
  const corners = path.filter((point, i) => {
    walked += i === 0 ? 0 : distance(path[i - 1]!, point);
    return walked > Math.min(from.along, to.along) && walked < Math.max(from.along, to.along);
  });
  return [from.at, ...(from.along > to.along ? corners.reverse() : corners), to.at];
}
