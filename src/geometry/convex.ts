// Convex outlines, which run clockwise on the map.
import type { Box } from './box.ts';
import { cross, lerp, subtract, type Point } from './point.ts';

/** Reused, since a list that is pushed to takes room for 17. */
const kept: Point[] = [];

/** The part of an outline on the right of the line from `from` through `to`. Empty if there is none. */
export function partRightOf(outline: readonly Point[], from: Point, to: Point): Point[] {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  let count = 0;
  let before = outline[outline.length - 1]!;
  let sideBefore = dx * (before[1] - from[1]) - dy * (before[0] - from[0]);
  for (let i = 0; i < outline.length; i++) {
    const corner = outline[i]!;
    const side = dx * (corner[1] - from[1]) - dy * (corner[0] - from[0]);
    if (side >= 0 !== sideBefore >= 0) kept[count++] = lerp(before, corner, sideBefore / (sideBefore - side));
    if (side >= 0) kept[count++] = corner;
    before = corner;
    sideBefore = side;
  }
  return kept.slice(0, count);
}

/** The rectangle that stands `depth` to the right of the edge from `from` to `to`. That edge is its first. */
export function rectangleOn(from: Point, to: Point, depth: number): Point[] {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const factor = depth / (Math.sqrt(dx * dx + dy * dy) || 1);
  return [from, to, [to[0] - dy * factor, to[1] + dx * factor], [from[0] - dy * factor, from[1] + dx * factor]];
}

export function hullOf(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (ordered: Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && cross(subtract(chain.at(-1)!, chain.at(-2)!), subtract(point, chain.at(-1)!)) <= 0)
        chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}

/** The two points where a line crosses an outline. Empty if it misses. */
export function chordOf(outline: readonly Point[], from: Point, to: Point): Point[] {
  return partRightOf(outline, from, to).filter((point) => !outline.includes(point));
}

export const isWithin = (box: Box, point: Point): boolean =>
  point[0] > box[0] && point[0] < box[2] && point[1] > box[1] && point[1] < box[3];
