import { times } from '../base/lists.ts';
import { closed } from '../geometry/path.ts';
import { heading, scale, step } from '../geometry/point.ts';
import { regularPolygon } from '../geometry/polygon.ts';
import { around, discs, MIDDLE, spokes, star } from './figures.ts';
import { disc, poly } from '../drawing/shapes.ts';
import { rect, spaced, type Mark } from './marks.ts';
import { NATURE_MARKS } from './nature-marks.ts';
import { blob, softened } from './shapes.ts';
import type { FurnitureSort } from './sorts.ts';

const cot = (width: number, length: number, pillows: number[]): Mark[] => [
  ['pale', rect(0, 0, width, length)],
  ['wood', rect(0, 0.9, width, length - 1.8)],
  [
    'pale',
    rect(0, 2.1 - length / 2, width, 0.6),
    ...pillows.map((x) => softened(rect(x, 0.9 - length / 2, 1.9, 1), 0.3)),
  ],
];

const COFFIN = poly(-0.7, -3, 0.7, -3, 1.35, -1.5, 0.75, 3, -0.75, 3, -1.35, -1.5);
const FLAME: Mark = ['glow', star(MIDDLE, 6, 0.95, 0.45)];

/** Each sort as seen from above, at its size in sorts.ts. Built on first use, since text needs none of it. */
export const FURNITURE_MARKS: Record<FurnitureSort, () => Mark[]> = {
  ...NATURE_MARKS,
  altar: () => [
    ['stone', rect(0, 0, 6, 3.5)],
    ['pale', rect(0, -0.2, 5, 2.3)],
    ['glow', rect(0, -0.2, 1.6, 2.3)],
    ['ink', ...discs(-1.7, -0.2, 0.28, 1.7, -0.2, 0.28)],
  ],
  anvil: () => [
    ['wood', disc(0, 0, 1)],
    ['dark', poly(-1.3, -0.55, 0.6, -0.55, 1.75, 0, 0.6, 0.55, -1.3, 0.55)],
  ],
  armour: () => [
    ['wood', rect(0, 0, 2.2, 2.2)],
    ['stone', softened(rect(0, 0, 3, 1.2), 0.5)],
    ['pale', disc(0, 0.1, 0.6)],
    ['line', poly(0, -0.5, 0, 0.7)],
  ],
  ballista: () => [
    ['wood', rect(0, -2, 3, 0.7), rect(0, 1, 2, 0.7)],
    ['wood', rect(0, 0, 1, 6)],
    ['bold', poly(-3, -1, -1.7, -2.1, 0, -2.5, 1.7, -2.1, 3, -1)],
    ['line', poly(-3, -1, 0, 1.8, 3, -1), poly(0, 1.8, 0, -3.2)],
  ],
  bed: () => [...cot(5.2, 6.8, [-1.2, 1.2]), ['ink', ...rect(0, 0, 5.2, 6.8).map(([x, y]) => disc(x, y, 0.36))]],
  bedroll: () => [
    ['wood', softened(rect(0, 0.2, 2.3, 5), 0.5)],
    ['pale', softened(rect(0, -2, 2.5, 1.2), 0.4)],
  ],
  bench: () => [
    ['wood', rect(0, 0, 6, 1.4)],
    ['line', poly(-3, 0, 3, 0)],
  ],
  brazier: () => [['bold', ...spokes(3, 1, 1.5)], ['dark', disc(0, 0, 1.15)], FLAME],
  bunk: () => cot(2.8, 6, [0]),
  cage: () => [
    ['stone', rect(0, 0, 4.6, 4.6)],
    ['line', ...spaced(5, -1.53, 1.53, (x) => poly(x, -2.3, x, 2.3))],
    ['bold', closed(rect(0, 0, 4.6, 4.6))],
    ['ink', rect(0, 2.3, 1, 0.7)],
  ],
  campfire: () => [['stone', ...around(8, 1.55, (at) => blob(at, 0.6, 6))], ['bold', ...spokes(5, 0, 1)], FLAME],
  cask: () => [
    ['wood', disc(0, 0, 1.3)],
    ['wood', disc(0, 0, 0.95)],
    ['line', poly(-0.33, -0.88, -0.33, 0.88), poly(0.33, -0.88, 0.33, 0.88)],
  ],
  cauldron: () => [
    ['bold', ...spokes(3, 1, 1.8)],
    ['dark', disc(0, 0, 1.5)],
    ['leaf', disc(0, 0, 1.1)],
    ['pale', ...discs(-0.3, -0.2, 0.25, 0.4, 0.3, 0.18)],
  ],
  chains: () => [
    ['pale', ...[-1, 1].flatMap((side) => spaced(3, -0.9, 0, (y) => disc(side * (1.4 - y * y * 0.5), y, 0.22)))],
    ['stone', ...discs(-1.4, 0.6, 0.42, 1.4, 0.6, 0.42)],
  ],
  chest: () => [
    ['wood', rect(0, 0, 3.3, 2)],
    ['bold', poly(-0.95, -0.9, -0.95, 0.9), poly(0.95, -0.9, 0.95, 0.9)],
    ['ink', rect(0, 0.95, 0.6, 0.55)],
  ],
  circle: () => [
    [
      'line',
      closed(regularPolygon(MIDDLE, 4.8, 36)),
      closed(regularPolygon(MIDDLE, 4, 36)),
      closed(times(5, (i) => step(MIDDLE, heading(i * 0.4 - 0.25), 4))),
      ...spokes(15, 4.25, 4.55),
    ],
    ['glow', ...around(5, 4, ([x, y]) => disc(x, y, 0.36))],
  ],
  coffin: () => [
    ['wood', COFFIN],
    ['line', closed(COFFIN.map(([x, y]) => [x * 0.62, y * 0.85]))],
  ],
  coins: () =>
    times(3, (heap): Mark => [
      'wood',
      ...times(10 - 3 * heap, (i) => ({
        at: step(MIDDLE, heading(i * 0.382 + heap / 5), (1.9 - heap * 0.6) * Math.sqrt((i + 1) / (10 - 3 * heap))),
        radius: 0.42,
      })),
    ]),
  column: () => [
    ['stone', rect(0, 0, 2.6, 2.6)],
    ['ink', disc(0, 0, 1.05)],
  ],
  crate: () => [
    ['wood', rect(0, 0, 2.7, 2.7)],
    ['line', closed(rect(0, 0, 2, 2)), poly(-1, -1, 1, 1), poly(1, -1, -1, 1)],
  ],
  desk: () => [
    ['wood', rect(0, -0.9, 5, 2.6), rect(0, 1.4, 1.5, 1.4)],
    ['pale', rect(-0.5, -0.8, 1, 1.3), rect(0.5, -0.8, 1, 1.3)],
    ['ink', disc(1.8, -1.5, 0.22), rect(0, 2.1, 1.7, 0.3)],
  ],
  fountain: () => [
    ['stone', regularPolygon(MIDDLE, 4.1, 8, 1 / 16)],
    ['water', disc(0, 0, 3.1)],
    ['line', ...spokes(8, 1.4, 2.2)],
    ['stone', disc(0, 0, 0.85)],
  ],
  grave: () => [
    ['wood', softened(rect(0, 0.5, 2.3, 4.8), 0.7)],
    ['stone', rect(0, -2.5, 2.6, 0.8)],
    ['line', poly(0, -0.6, 0, 1.6)],
  ],
  hearth: () => [['stone', rect(0, 0, 6.5, 3)], ['dark', poly(-1.7, -1.2, 1.7, -1.2, 2.2, 0.9, -2.2, 0.9)], FLAME],
  lectern: () => [
    ['wood', rect(0, 0, 2.5, 1.9)],
    ['pale', rect(-0.45, 0, 0.9, 1.2), rect(0.45, 0, 0.9, 1.2)],
  ],
  pedestal: () => [
    ['stone', rect(0, 0, 2.7, 2.7)],
    ['pale', disc(0, 0, 1)],
    ['ink', star(MIDDLE, 4, 0.65, 0.3)],
  ],
  pew: () => [
    ['wood', rect(0, 0, 7, 1.6)],
    ['bold', poly(-3.5, 0.6, -3.5, -0.8, 3.5, -0.8, 3.5, 0.6)],
  ],
  portal: () => [
    ['stone', disc(0, 0, 4.8)],
    ['line', ...spokes(14, 3.6, 4.8)],
    ['water', disc(0, 0, 3.6)],
    ['bold', ...times(3, (arm) => times(14, (i) => step(MIDDLE, heading(arm / 3 + i / 16), 0.3 + i * 0.22)))],
  ],
  rack: () => [
    ['wood', rect(0, 0, 3, 7.4)],
    ['dark', rect(0, -3.2, 3.6, 0.8), rect(0, 3.2, 3.6, 0.8)],
    ['line', ...[-0.7, 0.7].flatMap((x) => [poly(x, -3, x, -1.6), poly(x, 3, x, 1.6)])],
    ['pale', ...rect(0, 0, 1.4, 2.8).map(([x, y]) => disc(x, y, 0.3))],
  ],
  'round-table': () => [
    ['wood', disc(0, 0, 1.9), ...around(4, 2.7, ([x, y]) => disc(x, y, 0.55))],
    ['pale', ...discs(-0.6, -0.4, 0.4, 0.7, 0.5, 0.25)],
  ],
  rug: () => [
    ['line', ...spaced(11, -2.6, 2.6, (y) => poly(-4.5, y, 4.5, y))],
    ['glow', rect(0, 0, 8, 5.8)],
    ['line', closed(rect(0, 0, 6.8, 4.6))],
    ['pale', poly(-2.3, 0, 0, -1.5, 2.3, 0, 0, 1.5)],
  ],
  sacks: () => [
    ['wood', blob([-0.8, -0.4], 1.1, 10, 0.15), blob([0.9, -0.3], 1, 10, 0.15)],
    ['pale', blob([0, 0.6], 1, 10, 0.15)],
    ['line', poly(-0.3, 0.4, 0.3, 0.8), poly(0.3, 0.4, -0.3, 0.8)],
  ],
  sarcophagus: () => [
    ['stone', rect(0, 0, 4, 8)],
    ['pale', rect(0, 0, 3, 7)],
    ['stone', disc(0, -2.3, 0.65), poly(-1, -1.4, 1, -1.4, 0.5, 2.9, -0.5, 2.9)],
    ['line', poly(-0.9, -1, 0.5, 0), poly(0.9, -1, -0.5, 0)],
  ],
  shelves: () => [
    ['wood', rect(0, 0, 6, 1.7)],
    [
      'pale',
      ...spaced(9, -2.4, 2.4, (x, i) => rect(x, -0.1 - (i % 3) * 0.1, 0.6, 1.3 - (i % 3) * 0.2)).filter(
        (_, i) => i !== 5,
      ),
    ],
  ],
  statue: () => [
    ['pale', disc(0, 0, 1.7)],
    ['ink', star(MIDDLE, 5, 1.4, 0.56)],
  ],
  still: () => [
    ['stone', rect(-1.3, 0, 3.3, 3.3)],
    ['glow', disc(-1.3, 0, 1.3)],
    ['water', disc(2.1, 0.3, 0.85)],
    ['bold', poly(-1.3, 0, 0.3, -0.6, 0.6, 0.2, 1, -0.6, 1.3, 0.2, 2.1, 0.3)],
    ['pale', disc(-1.3, 0, 0.5)],
  ],
  table: () => [
    ['wood', rect(0, 0, 9, 3.2), ...[-2.35, 2.35].flatMap((y) => spaced(3, -2.8, 2.8, (x) => rect(x, y, 1.3, 1.1)))],
    ['pale', ...discs(-2.8, -0.7, 0.45, 0, 0.7, 0.45, 2.8, -0.7, 0.45, 2.6, 0.8, 0.25)],
  ],
  telescope: () => [
    ['bold', ...spokes(3, 0, 2.6)],
    ['wood', poly(-0.4, 2.6, -0.75, -2.6, 0.75, -2.6, 0.4, 2.6)],
    ['dark', rect(0, -2.5, 1.7, 0.6), rect(0, 0, 1.5, 0.5)],
  ],
  tent: () => [
    ['pale', rect(0, 0, 6, 7)],
    ['wood', rect(1.5, 0, 3, 7)],
    ['line', ...rect(0, 0, 6, 7).map((at) => [at, scale(at, 1.15)])],
  ],
  throne: () => [
    ['stone', rect(0, 0, 4, 4)],
    ['dark', rect(0, -0.3, 2.9, 2.8)],
    ['glow', rect(0, 0.2, 1.7, 1.9)],
    ['ink', ...discs(-1.4, -1.6, 0.36, 1.4, -1.6, 0.36)],
  ],
  trophy: () => [
    ['wood', rect(0, -1.1, 2.6, 0.7)],
    ['bold', ...[-1, 1].map((side) => poly(0, -0.3, side * 1.4, -0.1, side * 1.8, 1.1))],
    ['pale', poly(-0.65, -0.8, 0.65, -0.8, 0.35, 1.3, -0.35, 1.3)],
  ],
  tun: () => [
    ['wood', poly(-1.4, -2.5, 1.4, -2.5, 1.9, -0.9, 1.9, 0.7, 1.4, 2.3, -1.4, 2.3, -1.9, 0.7, -1.9, -0.9)],
    ['line', poly(-0.5, -2.5, -0.7, 0, -0.5, 2.3), poly(0.5, -2.5, 0.7, 0, 0.5, 2.3)],
    ['bold', poly(-1.7, -1.4, 1.7, -1.4), poly(-1.7, 1.2, 1.7, 1.2), poly(0, 2.3, 0, 2.7)],
  ],
  urn: () => [
    ['wood', disc(0, 0, 0.9)],
    ['dark', disc(0, 0, 0.42)],
  ],
  wardrobe: () => [
    ['wood', rect(0, 0, 4.5, 2)],
    ['line', poly(0, -1, 0, 1), poly(-2.25, 0.6, 2.25, 0.6)],
    ['ink', ...discs(-0.4, 1.1, 0.17, 0.4, 1.1, 0.17)],
  ],
  weapons: () => [
    ['wood', rect(0, -0.4, 6, 0.8)],
    ['line', ...spaced(5, -2.2, 2.2, (x) => poly(x, -1, x, 0.6))],
    ['ink', ...spaced(5, -2.2, 2.2, (x) => poly(x - 0.3, 0.3, x + 0.3, 0.3, x, 1.2))],
  ],
  well: () => [
    ['stone', disc(0, 0, 2.6)],
    ['line', ...spokes(10, 1.7, 2.6)],
    ['water', disc(0, 0, 1.7)],
    ['wood', rect(0, 0, 5.5, 0.5)],
  ],
  workbench: () => [
    ['wood', rect(0, 0, 7, 2.7)],
    ['water', ...discs(-2.4, -0.3, 0.55, 2.6, 0.4, 0.35)],
    ['pale', rect(0.6, 0.1, 1.6, 1.2), ...discs(-1.3, 0.5, 0.33, -1.1, -0.6, 0.28)],
    ['glow', disc(2.3, -0.6, 0.38)],
  ],
};
