import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, type Box } from '../../geometry/box.ts';
import { dot, heading, scale, type Point } from '../../geometry/point.ts';
import { signedArea } from '../../geometry/polygon.ts';
import { shapeCoast, shapeRiver, waves, type Waterline } from './water.ts';

/** The land that a town has to fill. Every point of its outline is in sight of the origin. */
export interface Terrain {
  /** That of a circle of the same area. */
  radius: number;
  outline: Point[];
  /** The direction in which the town is longest. */
  grain: Point;
  /** Holds the town, and no more. */
  bounds: Box;
  /** How far from the origin the roads and waters run: well past the edge of the sheet. */
  reach: number;
  river: Waterline | undefined;
  coast: Waterline | undefined;
  /** The measures along the coast between which the town lies on it. */
  waterfront: [from: number, to: number];
}

export function shapeTerrain(stream: Stream, area: number, wants: { river?: boolean; harbor?: boolean }): Terrain {
  const radius = Math.sqrt(area / Math.PI);
  const reach = radius * 3.2 + 1100;
  const coast = wants.harbor ? shapeCoast(stream, radius, reach) : undefined;
  const river = wants.river ? shapeRiver(stream, radius, reach, coast) : undefined;
  const grain = coast?.axis ?? (river && radius < 400 ? river.aside : heading(stream.between(-0.14, 0.14)));
  const banks = river ? (2 * river.halfWidth + 50) * 1.9 * radius : 0;
  const outline = shapeOutline(stream, radius, area + banks, grain, coast);
  const front = coast ? outline.filter((point) => coast.across(point) > -5).map((point) => dot(point, coast.axis)) : [];
  const waterfront: Terrain['waterfront'] = [Math.min(0, ...front), Math.max(0, ...front)];
  return { radius, outline, grain, bounds: boxAround(outline, 120), reach, river, coast, waterfront };
}

/** How far a point is from the nearest water; less than 0 in it. */
export function dryness({ river, coast }: Terrain, point: Point): number {
  return Math.min(
    river ? Math.abs(river.across(point)) - river.halfWidth : Infinity,
    coast ? -coast.across(point) : Infinity,
  );
}

/** A stretched and lobed blob, cut off by the shore, and sized to the area wanted. */
function shapeOutline(
  stream: Stream,
  radius: number,
  area: number,
  grain: Point,
  coast: Waterline | undefined,
): Point[] {
  const stretch = stream.between(0.06, coast ? 0.16 : 0.24);
  const detail = Math.min(1, radius / 2500);
  const lobes = waves(stream, [
    [1, 0.07],
    [1 / 3, stream.between(0.04, 0.12)],
    [1 / 4, stream.between(0.01, 0.06)],
    [1 / 5, stream.between(0.01, 0.05)],
    [1 / 7, 0.04 * detail],
    [1 / 11, 0.02 * detail],
  ]);
  const count = Math.round(36 + radius / 30);
  const rays = times(count, (i) => {
    const direction = heading(i / count);
    const alignment = dot(direction, grain);
    const share = 1 + stretch * (2 * alignment * alignment - 1) + lobes(i / count);
    return { direction, share, limit: coast ? distanceToSea(coast, direction, radius * 3) + 20 : Infinity };
  });
  let size = radius;
  let outline: Point[] = [];
  for (let round = 0; round < 5; round++) {
    outline = rays.map(({ direction, share, limit }) => scale(direction, Math.min(limit, size * share)));
    size *= Math.sqrt(area / signedArea(outline));
  }
  return outline;
}

function distanceToSea(coast: Waterline, direction: Point, most: number): number {
  for (let gone = 0; gone < most;) {
    const inland = -coast.across(scale(direction, gone));
    if (inland < 2) return gone;
    gone += Math.max(4, inland * 0.7);
  }
  return Infinity;
}
