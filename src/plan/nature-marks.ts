import { times } from '../base/lists.ts';
import { add, heading, scale, step, type Point } from '../geometry/point.ts';
import { around, discs, foliage, MIDDLE, star, stones } from './figures.ts';
import { disc, poly } from '../drawing/shapes.ts';
import { type Mark } from './marks.ts';
import { blob } from './shapes.ts';

/** The sorts of furniture that nobody made. */
export const NATURE_MARKS = {
  bones: () => [
    [
      'line',
      poly(-0.4, -0.3, 0.7, 1.3),
      poly(-0.7, 0.5, 0.5, -0.3),
      poly(-0.4, 0.9, 0.7, 0.1),
      poly(-0.1, 1.2, 0.9, 0.5),
    ],
    ['bold', poly(0.8, -1.4, 1.6, -0.5), poly(-1.6, 1.5, -1.2, 0.5)],
    ['pale', disc(-0.8, -0.9, 0.65)],
    ['ink', ...discs(-1, -0.7, 0.15, -0.55, -0.9, 0.15)],
  ],
  boulder: () => [
    ['stone', blob(MIDDLE, 2.2, 8, 0.25)],
    ['line', poly(-0.9, 0.9, 0.2, 0.5, 0.9, -0.6), poly(0.2, 0.5, 0.7, 1.1)],
  ],
  bush: () => [
    ['leaf', foliage(MIDDLE, 2.2, 6)],
    ['ink', ...discs(-0.5, -0.3, 0.13, 0.6, 0.2, 0.13, -0.1, 0.8, 0.13)],
  ],
  crystals: () => [
    [
      'water',
      ...around(5, 1, (way, i) => [
        MIDDLE,
        add(way, [way[1] * 0.4, -way[0] * 0.4]),
        scale(way, 1.4 + (i % 2) * 0.4),
        add(way, [-way[1] * 0.4, way[0] * 0.4]),
      ]),
    ],
  ],
  mushrooms: () => [
    ['glow', ...discs(-0.7, -0.6, 1.15, 1.2, 0.3, 0.75)],
    ['pale', ...discs(-0.2, 1.3, 0.55, 1.1, -1.3, 0.42, -1.4, 1.1, 0.32)],
    ['ink', ...discs(-1.1, -0.8, 0.15, -0.4, -1, 0.15, -0.6, -0.1, 0.15, 1.2, 0.3, 0.15)],
  ],
  nest: () => [
    ['wood', star(MIDDLE, 17, 4, 3.2)],
    [
      'line',
      ...around(13, 2.8, (at) => [add(at, [at[1] * 0.35, -at[0] * 0.35]), add(at, [-at[1] * 0.3, at[0] * 0.4])]),
    ],
    ['dark', blob(MIDDLE, 2.2, 11, 0.2)],
    ['pale', ...discs(-0.5, -0.3, 0.55, 0.6, 0.4, 0.5)],
  ],
  rubble: () => [
    [
      'stone',
      ...stones(
        -0.7,
        -0.5,
        1.3,
        1.3,
        0.6,
        0.9,
        -0.4,
        1.5,
        0.65,
        1.2,
        -1.4,
        0.55,
        -2,
        1,
        0.35,
        2.1,
        -0.6,
        0.3,
        0.8,
        2.1,
        0.3,
      ),
    ],
  ],
  stalagmites: () => [
    ['stone', ...stones(-0.6, -0.5, 1.4, 1.2, 1, 0.9, -0.8, 1.5, 0.5)],
    ['dark', ...stones(-0.6, -0.5, 0.55, 1.2, 1, 0.3)],
  ],
  tree: () => [
    ['leaf', foliage(MIDDLE, 5, 10)],
    ['line', foliage([-0.3, -0.3], 2.9, 7).slice(0, 14), foliage([0.4, 0.4], 1.6, 5).slice(9)],
  ],
  web: () => [
    [
      'line',
      ...times(6, (i): Point[] => [[0, -3], step([0, -3], heading(0.04 + i * 0.084), 3.9)]),
      ...[1.2, 2.2, 3.2].map((reach) => times(6, (i) => step([0, -3], heading(0.04 + i * 0.084), reach))),
    ],
  ],
} satisfies Record<string, () => Mark[]>;
