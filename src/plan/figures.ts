// Figures that many small pictures share.
import { times } from '../base/lists.ts';
import type { Circle } from '../drawing/drawing.ts';
import { heading, scale, step, type Point } from '../geometry/point.ts';
import { regularPolygon } from '../geometry/polygon.ts';
import { disc } from '../drawing/shapes.ts';
import { blob } from './shapes.ts';

export const MIDDLE: Point = [0, 0];

export const around = <T>(count: number, radius: number, make: (at: Point, index: number) => T): T[] =>
  regularPolygon(MIDDLE, radius, count, -0.25).map(make);

export const spokes = (count: number, inner: number, outer: number): Point[][] =>
  around(count, 1, (way) => [scale(way, inner), scale(way, outer)]);

export const star = (at: Point, points: number, outer: number, inner: number): Point[] =>
  times(points * 2, (i) => step(at, heading(i / points / 2 - 0.25), i % 2 ? inner : outer));

/** A cloud of round lobes. */
export function foliage(at: Point, radius: number, lobes: number): Point[] {
  const swell = [0.8, 0.95, 1, 0.95];
  return times(lobes * 4, (i) =>
    step(at, heading(i / lobes / 4), radius * swell[i % 4]! * (1 - ((i >> 2) % 3) * 0.05)),
  );
}

export const stones = (...xyr: number[]): Point[][] =>
  times(xyr.length / 3, (i) => blob([xyr[3 * i]!, xyr[3 * i + 1]!], xyr[3 * i + 2]!, 6));

export const discs = (...xyr: number[]): Circle[] =>
  times(xyr.length / 3, (i) => disc(xyr[3 * i]!, xyr[3 * i + 1]!, xyr[3 * i + 2]!));
