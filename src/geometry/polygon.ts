import { times } from '../base/lists.ts';
import { cross, distance, heading, lerp, step, type Point } from './point.ts';

export type Segment = [from: Point, to: Point];

/** The segments of a line, or of an outline if `closed`. */
export function segmentsOf(points: readonly Point[], closed = false): Segment[] {
  return times(points.length - (closed ? 0 : 1), (i): Segment => [points[i]!, points[(i + 1) % points.length]!]);
}

export function pathLength(points: readonly Point[]): number {
  let total = 0;
  for (let i = 1; i < points.length; i++) total += distance(points[i - 1]!, points[i]!);
  return total;
}

/** Positive where the outline runs clockwise on the map. */
export function signedArea(outline: readonly Point[]): number {
  let twice = 0;
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++)
    twice += cross(outline[before]!, outline[i]!);
  return twice / 2;
}

/** The mean of the corners. */
export function centreOf(points: readonly Point[]): Point {
  let [x, y] = [0, 0];
  for (const point of points) {
    x += point[0];
    y += point[1];
  }
  return [x / points.length, y / points.length];
}

export function contains(outline: readonly Point[], point: Point): boolean {
  let inside = false;
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    const a = outline[i]!;
    const b = outline[before]!;
    if (a[1] > point[1] !== b[1] > point[1] && point[0] < a[0] + ((point[1] - a[1]) / (b[1] - a[1])) * (b[0] - a[0]))
      inside = !inside;
  }
  return inside;
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return lerp(from, to, Math.max(0, Math.min(1, along)));
}

/** How far a point is from a line, or from an outline's edge if `closed`. */
export function distanceToPath(point: Point, path: readonly Point[], closed = false): number {
  let least = Infinity;
  for (let i = closed ? 0 : 1; i < path.length; i++) {
    least = Math.min(least, distance(point, nearestOnSegment(point, path.at(i - 1)!, path[i]!)));
  }
  return least;
}

/** Clockwise, with the first corner `turns` of a circle from east. */
export function regularPolygon(centre: Point, radius: number, sides: number, turns = 0): Point[] {
  return times(sides, (i) => step(centre, heading(turns + i / sides), radius));
}
