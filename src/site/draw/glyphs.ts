// The small pictures on an overview. Each is drawn about a point, and reaches about 1 each way.
import { cached, times } from '../../base/lists.ts';
import type { Layer, Shape } from '../../drawing/drawing.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { heading, step, type Point } from '../../geometry/point.ts';
import { disc, dome, poly } from '../../drawing/shapes.ts';
import { rect } from '../../plan/marks.ts';
import { noise } from '../../plan/noise.ts';
import type { AreaSort, Scatter } from '../layout/model.ts';

/** Painted in order. `vary` gives numbers from 0 to 1 that differ from one copy to the next. */
export type Glyph = (vary: (which: number) => number) => [Paint, ...Shape[]][];
type Paint = keyof ReturnType<typeof paints>;

const house = (x: number, y: number, s: number): Point[] =>
  poly(x - s, y, x - s, y - s * 1.1, x, y - s * 2, x + s, y - s * 1.1, x + s, y);
const turret = (x: number, y: number, w: number, h: number): Point[] =>
  poly(
    x - w,
    y,
    x - w,
    y - h,
    x - w * 0.4,
    y - h,
    x - w * 0.4,
    y - h + 0.14,
    x + w * 0.4,
    y - h + 0.14,
    x + w * 0.4,
    y - h,
    x + w,
    y - h,
    x + w,
    y,
  );

function paints(
  { ink, floor, paper, shade, green, faint, water, accent }: Theme,
  pen: number,
): Record<
  'canopy-edge' | 'canopy' | 'pale' | 'rock' | 'stone' | 'shadow' | 'dark' | 'line' | 'faint' | 'cap',
  Omit<Layer, 'shapes'>
> {
  const edged = { stroke: ink, width: 0.8 * pen };
  return {
    'canopy-edge': {
      stroke: blend(green, ink, 0.7),
      width: 1.5 * pen,
      shadow: { by: [1.2 * pen, 1.6 * pen], color: '#000000', opacity: 0.15 },
    },
    canopy: { fill: green },
    pale: { ...edged, fill: floor },
    rock: { fill: blend(paper, floor, 0.5) },
    stone: { ...edged, fill: shade, width: 0.6 * pen },
    shadow: { fill: blend(shade, faint, 0.6) },
    dark: { fill: ink },
    line: { ...edged, open: true, width: pen },
    faint: { open: true, stroke: blend(faint, ink, 0.4), width: 0.6 * pen },
    cap: { ...edged, fill: blend(water, accent, 0.25), width: 0.6 * pen },
  };
}

export const SCATTER_GLYPHS: Record<Scatter['sort'], Glyph> = {
  tree(vary) {
    const crown = disc(0, 0, 0.92 + 0.36 * vary(0));
    return [
      ['canopy-edge', crown],
      ['canopy', crown],
      ['faint', ...(vary(1) < 0.55 ? [dome(0, 0.1, 0.5, -0.45).slice(2, 8)] : [])],
    ];
  },
  grave: (vary) => [
    [
      'faint',
      ...(vary(0) < 0.4
        ? [poly(0, -1, 0, 1), poly(-0.6, -0.35, 0.6, -0.35)]
        : [[[-0.55, 1], ...dome(0, -0.3, 0.55, 0.6), [0.55, 1], [-0.55, 1]] as Point[]]),
    ],
  ],
  rubble: (vary) => [
    [
      'stone',
      ...times(3, (i) => ({
        at: step([0, 0], heading(vary(0) + i / 3), 0.35 + 0.5 * vary(i + 1)),
        radius: 0.16 + 0.2 * vary(i + 4),
      })),
    ],
  ],
  column: () => [
    ['pale', disc(0, 0, 1)],
    ['dark', disc(0, 0, 0.4)],
  ],
  tower: () => [
    ['dark', disc(0, 0, 1)],
    ['rock', disc(0, 0, 0.45)],
  ],
  pyramid: () => [
    ['pale', rect(0, 0, 2, 2)],
    ['stone', poly(1, -1, 1, 1, 0, 0), poly(1, 1, -1, 1, 0, 0)],
    ['faint', poly(-1, -1, 0, 0)],
  ],
  fungus: (vary) => [
    ['pale', rect(0, 0.35, 0.4, 0.9)],
    ['cap', dome(0, 0, 0.7 + 0.4 * vary(0), 0.6 + 0.3 * vary(1))],
  ],
  mountain(vary) {
    const [x, top] = [0.3 * vary(0) - 0.15, -0.6 - 0.4 * vary(1)];
    const crest = poly(
      -1,
      0.45,
      -0.55,
      -0.05 - 0.1 * vary(2),
      -0.4,
      -0.1,
      x,
      top,
      0.4,
      -0.2 + 0.2 * vary(3),
      0.55,
      -0.15,
      1,
      0.45,
    );
    const ridge = poly(x, top, x + 0.12, top / 2, x - 0.06, -0.05, x + 0.2, 0.45);
    return [
      ['rock', crest],
      ['shadow', [...crest.slice(3), ...ridge.toReversed()]],
      ['line', crest],
      ['faint', ridge],
    ];
  },
  hill: (vary) => [
    ['faint', dome(0, 0.4, 1, 0.55 + 0.3 * vary(0)).slice(1, -1), poly(0.35, 0, 0.5, 0.3), poly(0.1, 0.05, 0.2, 0.3)],
  ],
  marsh: () => [
    [
      'faint',
      poly(-1, 0.4, 1, 0.4),
      poly(0, 0.4, 0, -0.5),
      poly(-0.25, 0.4, -0.55, -0.25),
      poly(0.25, 0.4, 0.55, -0.25),
    ],
  ],
  ripple: () => [['faint', poly(-1, 0.1, -0.5, -0.15, 0, 0.1, 0.5, -0.15, 1, 0.1)]],
  village: () => [
    ['stone', house(0.45, 0.2, 0.42)],
    ['pale', house(-0.35, 0.65, 0.5)],
  ],
};

const doorway = (y: number): [Paint, Shape] => ['dark', dome(0, y, 0.16, 0.38)];
const cave: Glyph = () => [
  ['stone', poly(-1, 0.6, -0.75, -0.1, -0.4, -0.3, -0.15, -0.7, 0.35, -0.55, 0.7, -0.15, 1, 0.6)],
  ['dark', dome(0, 0.6, 0.36, 0.72)],
];
const barrow: Glyph = () => [
  ['stone', dome(0, 0.6, 1, 1.1)],
  ['pale', rect(0, 0.27, 0.7, 0.66), rect(0, -0.12, 0.9, 0.18)],
  ['dark', rect(0, 0.32, 0.34, 0.56)],
];
const vault: Glyph = () => [
  ['stone', poly(-0.9, 0.6, -0.9, -0.25, -0.5, -0.25, -0.5, -0.65, 0.5, -0.65, 0.5, -0.25, 0.9, -0.25, 0.9, 0.6)],
  ['pale', dome(0, 0.6, 0.52, 1.02)],
  ['dark', dome(0, 0.6, 0.34, 0.8)],
];
const tomb: Glyph = () => [['stone', dome(0, -0.1, 0.55, 0.65)], ['pale', rect(0, 0.27, 1.4, 0.74)], doorway(0.64)];

/** For a place that has no footprint to show: one that is dug, or that lies in a kingdom. */
export const PLACE_GLYPHS: Record<AreaSort, Glyph> = {
  den: cave,
  cave,
  hideout: vault,
  dungeon: vault,
  crypt: barrow,
  mausoleum: tomb,
  tombs: tomb,
  tower: () => [['stone', rect(0, 0.4, 1.5, 0.5)], ['pale', turret(0, 0.65, 0.36, 1.55)], doorway(0.65)],
  temple: () => [
    ['stone', poly(-0.9, -0.2, 0, -0.75, 0.9, -0.2)],
    ['pale', rect(0, 0.56, 1.8, 0.18), ...times(4, (i) => rect(0.42 * i - 0.63, 0.14, 0.2, 0.66))],
  ],
  palace: () => [
    ['stone', rect(0, 0.3, 1.5, 0.7), dome(0, -0.05, 0.42, 0.62)],
    ['pale', turret(-0.75, 0.65, 0.24, 1.15), turret(0.75, 0.65, 0.24, 1.15)],
    doorway(0.65),
  ],
  district: () => [
    ['stone', house(-0.55, 0.3, 0.3), house(0.1, 0.15, 0.4), house(0.68, 0.4, 0.27)],
    ['pale', house(-0.25, 0.7, 0.3), house(0.4, 0.72, 0.27)],
  ],
};

export interface Stamp {
  glyph: Glyph;
  at: Point;
  size: number;
}

/** All the copies at once, a paint at a time, so that the crowns of trees run together into woods. */
export function stamped(stamps: readonly Stamp[], theme: Theme, pen: number): Layer[] {
  const styles = paints(theme, pen);
  const layers = new Map<Paint, Layer>();
  for (const { glyph, at, size } of stamps) {
    const seed: Point = [at[0] / pen, at[1] / pen];
    for (const [paint, ...shapes] of glyph((which) => noise(seed, which))) {
      const layer = cached(layers, paint, (): Layer => ({ ...styles[paint], shapes: [] }));
      for (const shape of shapes) {
        layer.shapes.push(
          Array.isArray(shape)
            ? shape.map((point) => step(at, point, size))
            : { at: step(at, shape.at, size), radius: shape.radius * size },
        );
      }
    }
  }
  return [...layers.values()];
}
