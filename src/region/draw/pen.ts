// Small figures are set out as lists of x, y pairs about the origin, and stamped where they are wanted.
import { times } from '../../base/lists.ts';
import { movedAside } from '../../geometry/path.ts';
import type { Point } from '../../geometry/point.ts';

export const line = (...pairs: number[]): Point[] => times(pairs.length / 2, (i) => [pairs[2 * i]!, pairs[2 * i + 1]!]);

export function stamped(shape: readonly Point[], at: Point, across: number, down = across): Point[] {
  return shape.map((point) => [at[0] + point[0] * across, at[1] + point[1] * down]);
}

/** The outline of a line whose width changes along it. */
export function ribbon(path: readonly Point[], widthAt: (index: number) => number): Point[] {
  const bank = (side: number): Point[] => movedAside(path, (index) => (side * widthAt(index)) / 2);
  return [...bank(-1), ...bank(1).reverse()];
}

/** A pen stroke, which swells in its middle. */
export function swelling(path: readonly Point[], width: number): Point[] {
  return ribbon(path, (index) => {
    const along = index / (path.length - 1);
    return width * (0.15 + 3.4 * along * (1 - along));
  });
}
