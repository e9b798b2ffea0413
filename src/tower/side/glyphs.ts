// Furniture as seen from the side, standing on y = 0, for a room about 11 ft high.
import { times } from '../../base/lists.ts';
import { heading, step, type Point } from '../../geometry/point.ts';
import { discs, foliage, star } from '../../plan/figures.ts';
import { disc, poly, rect, spaced, type Mark } from '../../plan/marks.ts';
import { blob, softened } from '../../plan/shapes.ts';
import type { FurnitureSort } from '../../plan/sorts.ts';

/** Standing on `base`. */
const block = (x: number, width: number, height: number, base = 0): Point[] =>
  rect(x, -base - height / 2, width, height);

export const hump = (x: number, base: number, width: number, height: number): Point[] =>
  spaced(15, 0.5, 1, (turns): Point => [x + (heading(turns)[0] * width) / 2, -base + heading(turns)[1] * height]);

const trestle = (width: number): Mark => [
  'wood',
  block(0, width, 0.5, 2.6),
  block(0.6 - width / 2, 0.5, 2.6),
  block(width / 2 - 0.6, 0.5, 2.6),
];
const flame = (x: number, base: number): Mark => [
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
const barrel = (x: number, base: number): Point[] =>
  poly(x - 1, -base, x - 1.3, -base - 1.6, x - 1, -base - 3.2, x + 1, -base - 3.2, x + 1.3, -base - 1.6, x + 1, -base);

type Glyph = [width: number, marks: () => Mark[]];

export const GLYPHS: Partial<Record<FurnitureSort, Glyph>> = {
  altar: [
    5.5,
    () => [
      ['stone', block(0, 4.4, 2.6), block(0, 5.4, 0.6, 2.6)],
      ['pale', block(-1.7, 0.4, 1.5, 3.2), block(1.7, 0.4, 1.5, 3.2)],
    ],
  ],
  armour: [
    3.6,
    () => [
      ['wood', block(0, 2.4, 0.4)],
      [
        'stone',
        block(-0.45, 0.7, 2.8, 0.4),
        block(0.45, 0.7, 2.8, 0.4),
        poly(-0.8, -3.2, -1.3, -5.5, 1.3, -5.5, 0.8, -3.2),
        hump(0, 5.5, 1.3, 1.5),
      ],
      ['bold', poly(1.6, 0, 1.6, -8), poly(-0.4, -6.2, 0.4, -6.2)],
    ],
  ],
  ballista: [
    7,
    () => [
      ['wood', poly(-2, 0, 0, -3.2, 2, 0), poly(-3.2, -2.4, 3, -4.6, 3.2, -4, -3, -1.8)],
      ['bold', poly(0.6, -6.2, 1.9, -5.2, 2.2, -4, 2.5, -2.6, 2, -1.4)],
      ['line', poly(0.6, -6.2, -2, -2.6, 2, -1.4)],
    ],
  ],
  bed: [
    8,
    () => [
      ['pale', block(0, 7, 1.4, 1), hump(-2.4, 2.4, 1.8, 0.9)],
      ['glow', block(1, 5, 1.8, 0.8), block(0, 7.8, 1.1, 7), poly(-3.5, -7, -1.6, -7, -3.5, -3.4)],
      ['wood', block(-3.6, 0.5, 7), block(3.6, 0.5, 7)],
    ],
  ],
  bones: [
    4.5,
    () => [
      ['line', ...spaced(4, -0.2, 1.6, (x) => hump(x, 0, 1, 1.5).slice(0, 10))],
      ['pale', disc(-1.4, -0.8, 0.8)],
      ['ink', ...discs(-1.65, -0.85, 0.18, -1.1, -0.85, 0.18)],
    ],
  ],
  brazier: [
    3,
    () => [
      ['bold', poly(-1, 0, 0.5, -2.4), poly(1, 0, -0.5, -2.4)],
      ['dark', poly(-1.4, -3.2, 1.4, -3.2, 0.8, -2.3, -0.8, -2.3)],
      flame(0, 3.2),
    ],
  ],
  bunk: [
    6.6,
    () => [
      ['pale', ...[1, 4.2].flatMap((base) => [block(0, 6, 0.8, base), hump(-2, base + 0.8, 1.5, 0.6)])],
      ['wood', block(-3, 0.45, 6.4), block(3, 0.45, 6.4), block(0.8, 4, 1.1, 0.9), block(0.8, 4, 1.1, 4.1)],
    ],
  ],
  bush: [4, () => [['leaf', foliage([0, -1.6], 2, 6)]]],
  cage: [
    5.4,
    () => [
      ['stone', block(0, 5, 7)],
      ['bold', ...spaced(6, -2.5, 2.5, (x) => poly(x, 0, x, -7)), poly(-2.5, -7, 2.5, -7), poly(-2.5, -3.5, 2.5, -3.5)],
    ],
  ],
  campfire: [4, () => [['bold', poly(-1.8, 0, 1.2, -1), poly(1.8, 0, -1.2, -1)], flame(0, 0.8)]],
  cask: [
    5.6,
    () => [
      ['wood', barrel(-1.35, 0), barrel(1.35, 0), barrel(0, 3.2)],
      [
        'line',
        ...[
          [-1.35, 0],
          [1.35, 0],
          [0, 3.2],
        ].flatMap(([x, base]) => [0.8, 2.4].map((y) => poly(x! - 1.15, -base! - y, x! + 1.15, -base! - y))),
      ],
    ],
  ],
  cauldron: [
    4,
    () => [
      ['bold', poly(-1.3, 0, -0.9, -1), poly(1.3, 0, 0.9, -1)],
      ['dark', hump(0, 2.8, 3.6, -2.3), block(0, 4, 0.4, 2.7)],
      ['leaf', ...discs(-0.5, -3.7, 0.35, 0.5, -4.5, 0.25)],
    ],
  ],
  chains: [
    3.4,
    () => [
      ['dashed', poly(-1, -10.5, -1, -5), poly(1, -10.5, 1, -4)],
      ['stone', ...discs(-1, -4.6, 0.5, 1, -3.6, 0.5)],
    ],
  ],
  chest: [
    4,
    () => [
      ['wood', block(0, 3.6, 1.8), hump(0, 1.8, 3.6, 1.1)],
      ['bold', poly(-1.1, 0, -1.1, -2.6), poly(1.1, 0, 1.1, -2.6)],
      ['ink', block(0, 0.5, 0.8, 1.3)],
    ],
  ],
  coffin: [
    3.4,
    () => [
      ['wood', poly(-0.8, 0, -1.5, -4.8, -0.8, -6.6, 0.8, -6.6, 1.5, -4.8, 0.8, 0)],
      ['line', poly(0, -2.4, 0, -5.4), poly(-0.7, -4.5, 0.7, -4.5)],
    ],
  ],
  coins: [
    5,
    () => [
      ['wood', poly(-2.5, 0, -1.2, -1.4, 0, -2.3, 1.1, -1.5, 2.5, 0)],
      ['pale', ...discs(-0.9, -0.6, 0.3, 0.1, -1.3, 0.3, 0.9, -0.5, 0.3)],
      ['ink', star([1.4, -3], 4, 0.7, 0.15)],
    ],
  ],
  crate: [
    3.4,
    () => [
      ['wood', block(0, 3, 3)],
      ['line', poly(-1.5, 0, 1.5, -3), poly(1.5, 0, -1.5, -3)],
    ],
  ],
  crystals: [
    3.6,
    () => [
      [
        'water',
        poly(-0.6, 0, -1.8, -2, -1.5, -2.9, -0.7, -2.4, 0.2, 0),
        poly(0, 0, 0.9, -2, 1.7, -2.3, 1.8, -1.5, 0.9, 0),
      ],
      ['water', poly(-0.5, 0, -0.6, -3.4, 0, -4.3, 0.6, -3.4, 0.5, 0)],
    ],
  ],
  desk: [
    5.4,
    () => [
      trestle(5),
      ['pale', block(-0.8, 2, 0.5, 3.1), block(-0.7, 1.6, 0.5, 3.6), block(1.5, 0.35, 1.3, 3.1)],
      ['glow', disc(1.5, -4.8, 0.3)],
    ],
  ],
  fountain: [
    7,
    () => [
      ['stone', block(0, 6.6, 1.6), block(0, 0.8, 2.2, 1.6), hump(0, 4.4, 3, -0.8)],
      ['water', block(0, 5.6, 0.4, 1.6)],
    ],
  ],
  hearth: [
    7,
    () => [
      ['stone', block(0, 6.4, 4.8), poly(-3.2, -4.8, -1.8, -7.5, -1.8, -11.6, 1.8, -11.6, 1.8, -7.5, 3.2, -4.8)],
      ['dark', hump(0, 0, 4.6, 4)],
      flame(0, 0),
    ],
  ],
  lectern: [
    2.8,
    () => [
      ['wood', block(0, 1.8, 0.4), block(0, 0.5, 3.3, 0.4)],
      ['pale', poly(-1.3, -3.2, 1.2, -4.3, 1.3, -4.9, -1.4, -3.8)],
    ],
  ],
  mushrooms: [
    6,
    () => [
      ['pale', block(-0.8, 0.9, 4.2), block(1.9, 0.55, 1.8)],
      ['glow', hump(-0.8, 4.2, 4.6, 2), hump(1.9, 1.8, 2.3, 1.1)],
      ['pale', ...discs(-1.8, -4.9, 0.3, -0.5, -5.4, 0.33, 0.5, -4.7, 0.25)],
    ],
  ],
  nest: [
    10,
    () => [
      ['dark', hump(0, 1, 7.5, 5)],
      [
        'wood',
        poly(
          -4,
          0,
          -5,
          -2.4,
          -3.4,
          -1.7,
          -2.4,
          -2.4,
          -1,
          -1.6,
          0.5,
          -2.3,
          2,
          -1.6,
          3.2,
          -2.4,
          3.8,
          -1.8,
          5,
          -2.5,
          4,
          0,
        ),
      ],
      ['pale', poly(-1.9, -4.2, -0.5, -3.5, -1.5, -3.2), poly(1.9, -4.2, 0.5, -3.5, 1.5, -3.2)],
    ],
  ],
  pedestal: [
    3,
    () => [
      ['stone', block(0, 1.5, 3), block(0, 2.3, 0.5, 3), block(0, 2.3, 0.4)],
      ['glow', poly(-0.6, -3.5, -0.15, -4.2, -0.9, -5.6, 0.9, -5.6, 0.15, -4.2, 0.6, -3.5)],
    ],
  ],
  portal: [
    10,
    () => [
      ['stone', disc(0, -4.8, 4.8)],
      ['water', disc(0, -4.8, 3.7)],
      ['bold', times(34, (i) => step([0, -4.8], heading(i / 13), 0.2 + i * 0.095))],
    ],
  ],
  rack: [
    8,
    () => [
      ['wood', block(-3, 0.6, 2), block(3, 0.6, 3.4), poly(-3.8, -1.6, 3.6, -3.4, 3.7, -4, -3.9, -2.2)],
      ['dark', disc(3, -4.2, 1)],
      ['bold', poly(1.8, -5.4, 4.2, -3), poly(4.2, -5.4, 1.8, -3)],
    ],
  ],
  rubble: [5, () => [['stone', blob([-0.9, -1], 1.4, 6), blob([1.2, -0.6], 0.9, 5), blob([2.2, -0.3], 0.45, 5)]]],
  sacks: [
    4.2,
    () => [
      [
        'wood',
        softened(block(-1, 2.1, 2.7), 0.7),
        softened(block(1, 2.1, 2.1), 0.7),
        poly(-1, -2.7, -1.5, -3.4, -0.5, -3.4),
      ],
    ],
  ],
  sarcophagus: [
    8,
    () => [
      ['stone', block(0, 7, 2.6), block(0, 7.8, 0.6, 2.6)],
      ['pale', disc(-2.5, -3.8, 0.6), poly(-1.8, -3.2, -1.2, -4.4, 2.4, -3.7, 2.9, -4.4, 3, -3.2)],
    ],
  ],
  shelves: [
    6,
    () => [
      ['dark', block(0, 5.6, 8.6)],
      [
        'pale',
        ...[0.4, 2.5, 4.6, 6.7].flatMap((base, row) =>
          spaced(7, -2.15, 2.15, (x, i) => block(x, 0.66, 1.6 - ((i + row) % 3) * 0.22, base)).filter(
            (_, i) => (i + row * 3) % 8 !== 6,
          ),
        ),
      ],
    ],
  ],
  stalagmites: [4, () => [['stone', poly(-1.9, 0, -0.9, -4.4, 0.1, 0), poly(0.2, 0, 1.1, -2.4, 1.9, 0)]]],
  statue: [
    3,
    () => [
      ['stone', block(0, 2.6, 1.6)],
      ['pale', poly(-1, -1.6, -0.6, -4.4, -1.1, -6, 1.1, -6, 0.6, -4.4, 1, -1.6), disc(0, -6.7, 0.65)],
    ],
  ],
  still: [
    7,
    () => [
      ['stone', block(-1.6, 3.2, 1.8)],
      ['bold', poly(-1.6, -5.5, -1.2, -7, 0.4, -6.6, 1.6, -5.4, 2.8, -5, 1.6, -4.3, 2.8, -3.7, 2.2, -2.2)],
      ['glow', disc(-1.6, -3.5, 1.8), block(-1.6, 1, 0.9, 5.1)],
      ['water', disc(2.2, -1.1, 1.1)],
    ],
  ],
  table: [
    9,
    () => [trestle(8.4), ['pale', hump(-2, 3.1, 2, 0.9), block(0.6, 0.9, 1.4, 3.1), block(2.5, 1.6, 0.25, 3.1)]],
  ],
  telescope: [
    7,
    () => [
      ['bold', poly(-1.6, 0, 0, -4, 1.6, 0)],
      ['wood', poly(-2.8, -2.2, 2.6, -7.2, 3.5, -6, -2.4, -1.7)],
    ],
  ],
  tent: [
    8,
    () => [
      ['pale', poly(-4, 0, 0, -5.4, 4, 0)],
      ['dark', poly(-1.2, 0, 0, -4, 1.2, 0)],
    ],
  ],
  tree: [
    9,
    () => [
      ['wood', poly(-0.9, 0, -0.4, -2, -0.5, -6, 0.5, -6, 0.4, -2, 0.9, 0)],
      ['leaf', foliage([0, -8], 4.6, 9)],
      ['line', foliage([-0.4, -8.2], 2.6, 6).slice(1, 11)],
    ],
  ],
  trophy: [
    4.6,
    () => [
      ['wood', poly(-1.2, -7, 1.2, -7, 1.2, -5, 0, -3.9, -1.2, -5)],
      [
        'bold',
        ...[-1, 1].flatMap((side) => [
          poly(0, -6.4, side * 1.6, -7.6, side * 2, -9.2),
          poly(side * 1.1, -7.2, side * 0.8, -8.6),
        ]),
      ],
      ['pale', poly(-0.7, -6.7, 0.7, -6.7, 0.3, -4.7, -0.3, -4.7)],
    ],
  ],
  tun: [
    5.6,
    () => [
      ['dark', poly(-2.4, 0, -1.6, -1.5, 1.6, -1.5, 2.4, 0)],
      ['wood', disc(0, -3.2, 2.6)],
      ['wood', disc(0, -3.2, 2.1)],
      ['line', poly(-0.7, -1.2, -0.7, -5.2), poly(0.7, -1.2, 0.7, -5.2)],
      ['ink', disc(0, -2.1, 0.3)],
    ],
  ],
  urn: [
    2.6,
    () => [['wood', poly(-0.6, 0, -1.2, -1.9, -0.45, -2.8, -0.8, -3.3, 0.8, -3.3, 0.45, -2.8, 1.2, -1.9, 0.6, 0)]],
  ],
  wardrobe: [
    4.6,
    () => [
      ['wood', block(0, 4, 6.8), block(0, 4.6, 0.5, 6.8)],
      ['line', poly(0, 0, 0, -6.8)],
      ['ink', ...discs(-0.45, -3.4, 0.17, 0.45, -3.4, 0.17)],
    ],
  ],
  weapons: [
    5.6,
    () => [
      ['wood', block(0, 5.4, 0.5, 3.6), block(0, 5.4, 0.6)],
      ['line', ...spaced(4, -2, 2, (x) => poly(x, -0.6, x, -7))],
      ['ink', ...spaced(4, -2, 2, (x) => poly(x, -8.4, x + 0.4, -7.1, x, -6.6, x - 0.4, -7.1))],
      ['glow', disc(0, -2.6, 1.3)],
      ['ink', disc(0, -2.6, 0.35)],
    ],
  ],
  web: [
    6,
    () => [
      [
        'line',
        ...spaced(5, 0.06, 0.44, (turns): Point[] => [[0, -11.6], step([0, -11.6], heading(turns), 3.8)]),
        ...[1.5, 3].map((reach) => spaced(5, 0.06, 0.44, (turns) => step([0, -11.6], heading(turns), reach))),
      ],
    ],
  ],
  workbench: [
    7,
    () => [
      trestle(6.6),
      ['water', disc(-2, -3.9, 0.8), block(-2, 0.45, 1, 4.6)],
      ['glow', poly(-0.4, -3.1, 0.3, -5, 1, -3.1)],
      ['pale', block(2.1, 0.9, 1.5, 3.1)],
    ],
  ],
};
