// The symbol of each sort of place, drawn in a square from -10 to 10.
import { dome } from '../../drawing/shapes.ts';
import { times } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import type { Point } from '../../geometry/point.ts';
import type { Sort } from '../../pack/region-terms.ts';
import type { Mark } from './chart.ts';
import type { Palette } from './palette.ts';
import { line } from './pen.ts';

/** Painted from the back to the front. */
type Part = [paint: 'wall' | 'roof' | 'dark' | 'line', shape: Point[]];

const box = (left: number, top: number, right: number, bottom: number): Point[] =>
  line(left, top, right, top, right, bottom, left, bottom);

/** Half an ellipse, standing on `foot`. */
const door = (x: number, foot: number, half: number, height: number): Part => [
  'dark',
  [[x - half, foot], ...dome(x, foot - height + half, half, half), [x + half, foot]],
];

const house = (x: number, foot: number, half: number, wall: number, roof: number): Part[] => [
  ['wall', box(x - half, foot - wall, x + half, foot)],
  ['roof', line(x - half - 0.7, foot - wall, x, foot - wall - roof, x + half + 0.7, foot - wall)],
];

function battlement(left: number, top: number, right: number, foot: number, merlons: number): Part {
  const each = (right - left) / (merlons * 2 - 1);
  const teeth = times(merlons * 2 - 1, (i) =>
    line(left + i * each, top + (i % 2) * 1.5, left + (i + 1) * each, top + (i % 2) * 1.5),
  );
  return ['wall', [[left, foot], ...teeth.flat(), [right, foot]]];
}

const SYMBOLS: Record<Sort, Part[]> = {
  city: [
    ...house(-4.2, 3, 2, 5.5, 3),
    ...house(4.4, 3, 2, 4.5, 3),
    ...house(0, 3, 2, 8, 5),
    battlement(-7, 1, 7, 7, 5),
    ...house(-8, 7, 1.7, 7.5, 4),
    ...house(8, 7, 1.7, 7.5, 4),
    door(0, 7, 1.4, 3.6),
  ],
  town: [
    ...house(0.5, 5, 2, 9, 5.5),
    ...house(-5, 7, 3.2, 4.5, 4),
    ...house(5.4, 7, 3.2, 4, 3.8),
    door(-5, 7, 0.8, 2.4),
  ],
  village: [...house(3.8, 4.5, 3.4, 4, 4.2), ...house(-3, 6.5, 3.8, 4.4, 4.8), door(-3, 6.5, 0.9, 2.6)],
  tower: [
    ['wall', line(-3.8, 9, -2.7, -3, 2.7, -3, 3.8, 9)],
    ...house(0, -2, 3.4, 2.4, 5.6),
    door(0, 9, 1.1, 3.4),
    ['line', line(0, 0.6, 0, 2.4)],
  ],
  stronghold: [
    battlement(-8, 0, 8, 8, 5),
    battlement(-4, -8, 4, 8, 3),
    door(0, 8, 1.5, 4.4),
    ['line', line(0, -3.4, 0, -1)],
  ],
  temple: [
    ['wall', box(-6.5, -2, 6.5, 6)],
    ['dark', box(-3.9, -2, -1.7, 6)],
    ['dark', box(1.7, -2, 3.9, 6)],
    ['wall', line(-8, -2, 0, -7.5, 8, -2)],
    ['wall', box(-8.4, 5.6, 8.4, 7.6)],
  ],
  tomb: [
    ['wall', dome(0, 6.5, 9.4, 11.5)],
    ['dark', box(-2.4, 0, 2.4, 6.5)],
    ['wall', line(-4.6, -2, 4.6, -2.4, 4.4, 0.4, -4.4, 0.4)],
    ['line', line(0, -5, 0, -9)],
  ],
  ruin: [
    ['wall', line(-8, 7, -8, -7, -5.4, -7, -4.4, -4, -2, -4.6, -0.6, -1, 1.6, -0.4, 2.2, 3.4, 4, 4, 4, 7)],
    ['wall', line(5.4, 7, 5.4, -2.6, 8.4, -0.6, 8.4, 7)],
    door(-3.6, 7, 1.6, 6),
    ['line', line(-9.6, 7, 9.8, 7)],
  ],
  dungeon: [
    ['wall', box(-7.4, -6.5, 7.4, 7)],
    door(0, 7, 4.2, 10.6),
    ['wall', line(-4.2, 7, -4.2, 0.6, -1.4, 0.6, -1.4, 2.8, 1.4, 2.8, 1.4, 5, 4.2, 5, 4.2, 7)],
  ],
  cave: [
    ['wall', line(-9.6, 7, -7.4, 0, -4.6, -2, -2.4, -6.6, 2.6, -5.6, 4.6, -2.4, 7.6, -0.6, 9.6, 7)],
    ['dark', line(-4.2, 7, -3.2, 1.4, 0, -1.6, 3, 1, 4.4, 7)],
  ],
  lair: [
    ['wall', [...dome(0, -0.6, 6.8, 7), ...line(6, 2.8, 3.6, 4, 3.6, 7.6, -3.6, 7.6, -3.6, 4, -6, 2.8)]],
    ['dark', dome(-2.8, 1, 1.5, 2.8)],
    ['dark', dome(2.8, 1, 1.5, 2.8)],
    ['line', line(-1.2, 5, -1.2, 7.6)],
    ['line', line(1.2, 5, 1.2, 7.6)],
  ],
  'lost city': [
    ['wall', box(-2.4, -8, 2.4, -4)],
    ['wall', line(-4.4, -4.6, 4.4, -4.6, 5, -0.6, -5, -0.6)],
    ['wall', line(-6.6, -0.8, 6.6, -0.8, 7.2, 3.2, -7.2, 3.2)],
    ['wall', line(-8.8, 3, 8.8, 3, 9.6, 7, -9.6, 7)],
    ['dark', line(-0.6, -6, 0.6, -6, 1.6, 7, -1.6, 7)],
  ],
};

/** Half the width of each symbol, as a share of its mark's size. */
export const symbolReach = (sort: Sort): number =>
  sort === 'city' ? 0.165 : sort === 'town' ? 0.125 : sort === 'village' ? 0.085 : 0.095;

export function symbolLayers(sort: Sort, palette: Palette): Layer[] {
  const { ink, wall, roof, land } = palette;
  const width = 0.085 / symbolReach(sort);
  const fills = { wall, roof, dark: ink, line: undefined };
  return [
    { shapes: SYMBOLS[sort].map(([, shape]) => shape), stroke: land, width: width * 4, opacity: 0.85 },
    ...SYMBOLS[sort].map(([paint, shape]) => ({
      shapes: [shape],
      open: paint === 'line',
      fill: fills[paint],
      stroke: ink,
      width,
    })),
  ];
}

/** A broken ring for a place that is only rumoured, and a stroke through one that is false. */
export function standingLayers(standing: Mark['standing'], { accent }: Palette): Layer[] {
  if (standing === 'sure') return [];
  const ring: Layer = { shapes: [{ at: [0, 0], radius: 12.5 }], stroke: accent, width: 1.1, dash: [2.2, 2.7] };
  return standing === 'rumoured'
    ? [ring]
    : [ring, { shapes: [line(-9, 9, 9, -9)], open: true, stroke: accent, width: 1.6 }];
}

export function partyLayers({ accent, ink, wall }: Palette): Layer[] {
  return [
    { shapes: [line(-4, -9, 9, -5, -4, -0.5)], fill: accent, stroke: ink, width: 0.8 },
    { shapes: [line(-4, -9.5, -4, 7)], open: true, stroke: ink, width: 1.3 },
    { shapes: [{ at: [-4, 7.4], radius: 1.9 }], fill: wall, stroke: ink, width: 0.9 },
  ];
}
