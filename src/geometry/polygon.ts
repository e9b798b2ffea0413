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

/** How far along a run of `dx`, `dy` its nearest point to `x`, `y` lies, from 0 to 1. */
function nearestShare(x: number, y: number, dx: number, dy: number): number {
  const along = x * dx + y * dy;
  return along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  return lerp(from, to, nearestShare(point[0] - from[0], point[1] - from[1], to[0] - from[0], to[1] - from[1]));
}

/** How far a point is from a line, or from an outline's edge if `closed`. It is asked so often that it makes no points. */
export function distanceToPath(point: Point, path: readonly Point[], closed = false): number {
  if (path.length === 0) return Infinity;
  const start = path[closed ? path.length - 1 : 0]!;
  let x = point[0] - start[0];
  let y = point[1] - start[1];
  let leastSquare = Infinity;
  for (let i = closed ? 0 : 1; i < path.length; i++) {
    const nextX = point[0] - path[i]![0];
    const nextY = point[1] - path[i]![1];
    const share = nearestShare(x, y, x - nextX, y - nextY);
    const offX = x + (nextX - x) * share;
    const offY = y + (nextY - y) * share;
    const square = offX * offX + offY * offY;
    if (square < leastSquare) leastSquare = square;
    x = nextX;
    y = nextY;
  }
  return Math.sqrt(leastSquare);
}

/** Clockwise, with the first corner `turns` of a circle from east. */
export function regularPolygon(centre: Point, radius: number, sides: number, turns = 0): Point[] {
  return times(sides, (i) => step(centre, heading(turns + i / sides), radius));
}
