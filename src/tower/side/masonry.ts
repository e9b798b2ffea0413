// The tower itself: walls, windows, battlements, what crowns it, and how it has worn.
import { times } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { boxCorners } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { foliage } from '../../plan/figures.ts';
import { disc, poly } from '../../drawing/shapes.ts';
import { rect, spaced, Stamps, type Mark } from '../../plan/marks.ts';
import { noise } from '../../plan/noise.ts';
import { strewn } from '../../plan/patches.ts';
import { SOUTH } from '../../plan/shapes.ts';
import { levelId } from '../levels.ts';
import type { Elevation, Measures } from './elevation.ts';
import { hump } from './figures.ts';

const SIDES = [-1, 1];

const flag = (x: number, y: number): Mark[] => [
  ['bold', poly(x, y, x, y - 7)],
  [
    'glow',
    poly(x, y - 7, x + 3, y - 6.9, x + 6.5, y - 5.6, x + 4.4, y - 5.5, x + 5.6, y - 4.3, x + 2.6, y - 4.9, x, y - 4.6),
  ],
];

/** In units, standing on the roof, where `half` is half its width. Each comes with its height. */
const CROWNS: Record<Elevation['crown'], (half: number) => [height: number, marks: Mark[]]> = {
  battlements: (half) => [19, [['bold', poly(half - 1, -4, half - 1, -12)], ...flag(half - 1, -11)]],
  spire: (half) => {
    const [eave, rise] = [Math.min(half - 1, 26), Math.min(half * 1.7, 40)];
    const slates = spaced(7, 0.1, 0.8, (share) =>
      poly(-eave * 0.86 * (1 - share), -11 - rise * share, eave * 0.86 * (1 - share), -11 - rise * share),
    );
    return [
      rise + 19,
      [
        ['wood', ...SIDES.map((side) => rect(side * eave * 0.8, -5.5, 0.9, 11))],
        ['dark', poly(-eave - 1, -10, -eave * 0.78, -14.5, 0, -11 - rise, eave * 0.78, -14.5, eave + 1, -10)],
        ['line', ...slates],
        ...flag(0, -11 - rise),
      ],
    ];
  },
  dome: (half) => {
    const radius = Math.min(half - 3, 24);
    const ribs = [0.35, 0.7].map((share) => hump(0, 10, 2 * radius * share, radius * 0.9));
    return [
      radius + 16,
      [
        [
          'stone',
          ...SIDES.map((side) => rect(side * (radius - 0.8), -4.5, 1.4, 9)),
          rect(0, -9.5, 2 * radius + 1.4, 1.2),
        ],
        ['leaf', hump(0, 10, 2 * radius, radius * 0.9)],
        ['line', ...ribs],
        [
          'wood',
          poly(-0.8, -10 - radius * 0.9, 0, -15 - radius * 0.9, 0.8, -10 - radius * 0.9),
          disc(0, -11 - radius * 0.9, 1),
        ],
      ],
    ];
  },
  turrets: (half) => {
    const xs = SIDES.map((side) => side * (half - 0.5));
    return [
      31,
      [
        ['stone', ...xs.map((x) => poly(x - 3.2, -13, x + 3.2, -13, x + 3.2, 0, x, 5, x - 3.2, 0))],
        ['dark', ...xs.map((x) => poly(x - 4.3, -13, x, -23.5, x + 4.3, -13))],
        ['ink', ...xs.map((x) => rect(x, -8.5, 0.8, 3))],
        ...flag(xs[1]!, -23.5),
      ],
    ];
  },
  horns: (half) => {
    const horn = (side: number): Point[] =>
      [...poly(0, 0, 2, -8, 1.8, -15, -0.8, -22, -6, -27), ...poly(-3.2, -21, -2.4, -15, -3, -8, -5.5, 0)].map(
        ([x, y]) => [side * (half - 1 + x), y],
      );
    return [
      29,
      [
        ['stone', ...SIDES.map(horn)],
        [
          'line',
          ...SIDES.flatMap((side) =>
            [
              [1, 8],
              [2, 7],
              [3, 6],
            ].map(([a, b]) => [horn(side)[a! - 1 + 1]!, horn(side)[b! - 1]!]),
          ),
        ],
      ],
    ];
  },
};

export const crownHeight = ({ crown }: Elevation, { outer, unit }: Measures): number =>
  CROWNS[crown](outer / unit)[0] * unit;

export function crownLayers({ crown }: Elevation, { outer, unit, top }: Measures, theme: Theme): Layer[] {
  return new Stamps()
    .add(CROWNS[crown](outer / unit)[1], { at: [0, top], facing: SOUTH }, unit)
    .layers(theme, 1.7 * unit);
}

/** The far battlements, seen across the roof. */
export function parapetLayer({ half, unit, top }: Measures, theme: Theme): Layer {
  const merlons = Math.max(3, Math.round(half / unit / 2.6));
  const pitch = (2 * half) / merlons;
  const [sill, crest] = [top - 2.4 * unit, top - 4.6 * unit];
  const teeth = times(merlons, (i) => {
    const [a, b] = [-half + (i + 0.22) * pitch, -half + (i + 0.78) * pitch];
    return poly(a, sill, a, crest, b, crest, b, sill);
  });
  const shapes = [[...poly(-half, top, -half, sill), ...teeth.flat(), ...poly(half, sill, half, top)]];
  return {
    shapes,
    fill: blend(theme.paper, theme.shade, 0.45),
    stroke: blend(theme.ink, theme.paper, 0.35),
    width: 0.25 * unit,
    sharp: true,
  };
}

export function bodyLayers(elevation: Elevation, measures: Measures, theme: Theme): Layer[] {
  const { half, outer, unit, top, bottom, storey } = measures;
  const flank = (side: number): Point[] =>
    poly(
      half,
      top,
      half,
      top - 5.2 * unit,
      outer + 1.6 * unit,
      top - 5.2 * unit,
      outer + 1.6 * unit,
      top + 1.2 * unit,
      outer,
      top + 3.6 * unit,
      outer,
      -storey * 0.9,
      outer + 2.4 * unit,
      0,
      outer,
      0,
      outer,
      bottom + 2 * unit,
    ).map(([x, y]) => [side * x, y]);
  const body = [[...flank(1), ...flank(-1).reverse()]];
  const course = 1.625 * unit;
  const courses = times(Math.ceil((bottom - top) / course) + 5, (i) => top + (i - 3) * course);
  const joints = courses.flatMap((y, row) =>
    times(Math.ceil(outer / (2 * unit)) + 2, (i) => (i * 4 + (row % 2) * 2) * unit - outer - 2 * unit).map((x) =>
      poly(x, y, x, y + course),
    ),
  );
  const allCut = times(elevation.height, (i) => levelId(i + 1)).every((id) =>
    elevation.storeys.some((each) => each.id === id),
  );
  const hidden = (joint: Point[]): boolean => allCut && Math.abs(joint[0]![0]) < half;
  return [
    { shapes: body, fill: blend(theme.shade, theme.faint, 0.3) },
    {
      shapes: [
        ...courses.map((y) => poly(-outer - 3 * unit, y, outer + 3 * unit, y)),
        ...joints.filter((joint) => !hidden(joint)),
      ],
      open: true,
      stroke: theme.ink,
      width: 0.1 * unit,
      opacity: 0.55,
      clip: body,
    },
    { shapes: body, stroke: theme.ink, width: 0.6 * unit, sharp: true },
    ...openingLayers(elevation, measures, theme),
  ];
}

/** A cut floor has a slit through each wall. A shut one shows its windows, or the front door. */
function openingLayers({ height, storeys }: Elevation, { half, outer, unit, storey }: Measures, theme: Theme): Layer[] {
  const stamps = new Stamps();
  const [inner, face] = [half / unit, outer / unit];
  for (let number = 1; number <= height; number++) {
    const slits = SIDES.map((side) => poly(side * inner, -8.6, side * face, -7.6, side * face, -5, side * inner, -4));
    const lights = spaced(Math.max(2, Math.round(inner / 7)), -inner * 0.6, inner * 0.6, (x): Point[] => [
      [x - 0.7, -4],
      ...hump(x, 7.5, 1.4, 1),
      [x + 0.7, -4],
    ]);
    const door: Point[] = [[-2.6, 0], ...hump(0, 5.5, 5.2, 2.8), [2.6, 0]];
    const porch: Mark[] = [
      ['pale', poly(-face - 2.4, 0, -face - 0.8, -7.6, -inner, -7.6, -inner, 0)],
      ['dark', rect(-inner - 1.3, -3.8, 1, 7.6)],
    ];
    const cut = storeys.some(({ id }) => id === levelId(number));
    const marks: Mark[] = cut
      ? number > 1
        ? [['pale', ...slits]]
        : porch
      : number > 1
        ? [['ink', ...lights]]
        : [['dark', door]];
    stamps.add(marks, { at: [0, (1 - number) * storey], facing: SOUTH }, unit);
  }
  return stamps.layers(theme, 1.5 * unit);
}

export function wearLayers({ wear }: Elevation, { outer, unit, top, storey }: Measures, theme: Theme): Layer[] {
  if (wear === 'sound') return [];
  if (wear === 'cracked') {
    const crack = (side: number, start: number, length: number): Point[] =>
      times(length, (i) => [side * (outer - (0.3 + 2.6 * noise([i, side])) * unit), start + i * 2.4 * unit]);
    const length = Math.round(-top / unit / 6);
    return [
      {
        shapes: [crack(1, top, length), crack(-1, top / 2, Math.ceil(length / 2))],
        open: true,
        stroke: theme.ink,
        width: 0.5 * unit,
        sharp: true,
      },
    ];
  }
  const climb = (side: number, reach: number): Point[] =>
    strewn(boxCorners([side * outer - 2 * unit, -reach, side * outer + 2 * unit, 0]), 1.7 * unit).filter(
      (at) => noise(at) > -at[1] / reach - 0.25,
    );
  const leaves = [...climb(-1, Math.min(-top * 0.7, 5 * storey)), ...climb(1, Math.min(-top * 0.4, 2 * storey))];
  const layer = (odd: number): Mark => [
    'leaf',
    ...leaves.filter((_, i) => i % 3 === odd).map((at) => foliage(at, 1.3 * unit, 4)),
  ];
  return new Stamps().add(times(3, layer)).layers(theme, 0.8 * unit);
}
