import { times } from '../../base/lists.ts';
import { heading, step, type Point } from '../../geometry/point.ts';
import { discs, foliage, star } from '../../plan/figures.ts';
import { disc, poly } from '../../drawing/shapes.ts';
import { spaced } from '../../plan/marks.ts';
import { blob } from '../../plan/shapes.ts';
import { barrel, block, flame, hump, type Glyphs } from './figures.ts';

/** What is found in cellars and out of doors. */
export const CELLAR_GLYPHS: Glyphs = {
  altar: [
    5.5,
    () => [
      ['stone', block(0, 4.4, 2.6), block(0, 5.4, 0.6, 2.6)],
      ['pale', block(-1.7, 0.4, 1.5, 3.2), block(1.7, 0.4, 1.5, 3.2)],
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
  chains: [
    3.4,
    () => [
      ['dashed', poly(-1, -10.5, -1, -5), poly(1, -10.5, 1, -4)],
      ['stone', ...discs(-1, -4.6, 0.5, 1, -3.6, 0.5)],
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
  fountain: [
    7,
    () => [
      ['stone', block(0, 6.6, 1.6), block(0, 0.8, 2.2, 1.6), hump(0, 4.4, 3, -0.8)],
      ['water', block(0, 5.6, 0.4, 1.6)],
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
  sarcophagus: [
    8,
    () => [
      ['stone', block(0, 7, 2.6), block(0, 7.8, 0.6, 2.6)],
      ['pale', disc(-2.5, -3.8, 0.6), poly(-1.8, -3.2, -1.2, -4.4, 2.4, -3.7, 2.9, -4.4, 3, -3.2)],
    ],
  ],
  stalagmites: [4, () => [['stone', poly(-1.9, 0, -0.9, -4.4, 0.1, 0), poly(0.2, 0, 1.1, -2.4, 1.9, 0)]]],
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
};
