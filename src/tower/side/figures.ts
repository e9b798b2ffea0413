// Figures that the side view's small pictures share. They stand on y = 0.
import { heading, type Point } from '../../geometry/point.ts';
import { poly } from '../../drawing/shapes.ts';
import { rect, spaced, type Mark } from '../../plan/marks.ts';
import type { FurnitureSort } from '../../plan/sorts.ts';

/** Standing on `base`. */
export const block = (x: number, width: number, height: number, base = 0): Point[] =>
  rect(x, -base - height / 2, width, height);

export const hump = (x: number, base: number, width: number, height: number): Point[] =>
  spaced(15, 0.5, 1, (turns): Point => [x + (heading(turns)[0] * width) / 2, -base + heading(turns)[1] * height]);

export const trestle = (width: number): Mark => [
  'wood',
  block(0, width, 0.5, 2.6),
  block(0.6 - width / 2, 0.5, 2.6),
  block(width / 2 - 0.6, 0.5, 2.6),
];
export const flame = (x: number, base: number): Mark => [
  'glow',
  poly(
    x - 0.9,
    -base,
    x - 1,
    -base - 1.2,
    x - 0.4,
    -base - 0.8,
    x,
    -base - 2.3,
    x + 0.5,
    -base - 0.9,
    x + 1,
    -base - 1.4,
    x + 0.9,
    -base,
  ),
];
export const barrel = (x: number, base: number): Point[] =>
  poly(x - 1, -base, x - 1.3, -base - 1.6, x - 1, -base - 3.2, x + 1, -base - 3.2, x + 1.3, -base - 1.6, x + 1, -base);

/** Furniture as seen from the side, for a room about 11 ft high: each sort's width, and its marks. */
export type Glyphs = Partial<Record<FurnitureSort, [width: number, marks: () => Mark[]]>>;
