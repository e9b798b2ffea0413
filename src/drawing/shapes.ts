// Short ways to write the shapes of a small symbol.
import { times } from '../base/lists.ts';
import { heading, type Point } from '../geometry/point.ts';
import type { Circle } from './drawing.ts';

export const disc = (x: number, y: number, radius: number): Circle => ({ at: [x, y], radius });

/** From x, y, x, y and so on. */
export const poly = (...xy: number[]): Point[] => times(xy.length / 2, (i) => [xy[2 * i]!, xy[2 * i + 1]!]);

/** The top half of an ellipse that stands on `foot`. */
export const dome = (x: number, foot: number, halfWidth: number, height: number): Point[] =>
  times(11, (i) => [x + heading(0.5 + i / 20)[0] * halfWidth, foot + heading(0.5 + i / 20)[1] * height]);
