// T8 and T9: the inside of a tower's wall.
import { times } from '../base/lists.ts';
import { boxAround, boxCentre, boxCorners, boxSize } from '../geometry/box.ts';
import { heading, rounded, scale, step, type Point } from '../geometry/point.ts';
import { regularPolygon } from '../geometry/polygon.ts';
import { poly } from '../drawing/shapes.ts';
import { spaced } from '../plan/marks.ts';
import { SQUARE } from '../plan/sorts.ts';
import type { Tower } from './model.ts';

type Outline = NonNullable<Tower['weird']>['outline'] | Exclude<Tower['shape'], 'weird'>;

const MIDDLE: Point = [0, 0];

const arc = (centre: Point, radius: number, first: number, last: number): Point[] =>
  spaced(2 * Math.ceil(Math.abs(last - first) * 22), first, last, (turns) => step(centre, heading(turns), radius));

/** Each runs clockwise, at any size, and can be seen whole from its origin. */
const OUTLINES: Record<Outline, () => Point[]> = {
  round: () => regularPolygon(MIDDLE, 1, 60, 1 / 120),
  square: () => boxCorners([-1, -1, 1, 1]),
  octagon: () => regularPolygon(MIDDLE, 1, 8, 1 / 16),
  triangle: () => regularPolygon(MIDDLE, 1, 3, -1 / 4),
  star: () => times(12, (i) => scale(heading(i / 12), i % 2 ? 0.66 : 1)),
  cross: () => poly(-1, -2, 1, -2, 1, -1, 2, -1, 2, 1, 1, 1, 1, 2, -1, 2, -1, 1, -2, 1, -2, -1, -1, -1),
  trefoil: () =>
    [1 / 4, 7 / 12, 11 / 12].flatMap((turns) =>
      arc(scale(heading(turns), 0.8), 1, turns - 0.288, turns + 0.288).slice(0, -1),
    ),
  crescent: () => [...arc([0, -0.3], 1, -0.135, 0.635), ...arc([0, -1.15], 0.66, 0.45, 0.05)],
  keyhole: () => [...arc(MIDDLE, 1, 0.34, 1.16), ...poly(0.85, 2, -0.85, 2)],
  shell: () => spaced(56, 0, 1, (turns) => scale(heading(turns - 0.02), 0.55 + 0.45 * turns)),
  teardrop: () => [...arc(MIDDLE, 1, -0.1, 0.6), [0, -1.7]],
  cog: () =>
    times(8, (i) =>
      [
        [-0.042, 0.8],
        [-0.028, 1],
        [0.028, 1],
        [0.042, 0.8],
      ].map(([turns, radius]) => scale(heading(i / 8 + turns!), radius!)),
    ).flat(),
};

/** Its longer way across is the width, and its west and south edges lie on the grid. */
export function outlineOf({ shape, weird, widthFeet }: Pick<Tower, 'shape' | 'weird' | 'widthFeet'>): {
  outline: Point[];
  centre: Point;
} {
  const figure = OUTLINES[shape === 'weird' ? (weird?.outline ?? 'star') : shape]();
  const box = boxAround(figure);
  const factor = widthFeet / Math.max(...boxSize(box));
  const [half, south] = [widthFeet / 2, box[3] * factor];
  const centre: Point = [(half % SQUARE) - boxCentre(box)[0] * factor, Math.round(south / SQUARE) * SQUARE - south];
  return { outline: figure.map((point) => rounded(step(centre, point, factor), 100)), centre: rounded(centre, 100) };
}
