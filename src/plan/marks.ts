// Small pictures are lists of marks, drawn in feet about their own middle, with y pointing the way they face.
import { poly } from '../drawing/shapes.ts';
import { cached, times } from '../base/lists.ts';
import type { Layer, LegendEntry, Shape } from '../drawing/drawing.ts';
import { blend, type Theme } from '../drawing/theme.ts';
import type { Point } from '../geometry/point.ts';
import { from, SOUTH, type Spot } from './shapes.ts';

type PenStyle = Omit<Layer, 'shapes'>;

type Fill = 'pale' | 'wood' | 'stone' | 'dark' | 'water' | 'leaf' | 'glow' | 'ink' | 'leafOfDoor' | 'badge';
export type Pen = Fill | 'line' | 'bold' | 'dashed' | 'warning' | 'warningDashed';

function pensOf({ floor, ink, shade, faint, water, green, accent }: Theme): Record<Pen, PenStyle> {
  const edged = (fill: string): PenStyle => ({ fill, stroke: ink, width: 0.2 });
  return {
    pale: edged(floor),
    wood: edged(blend(floor, shade, 0.8)),
    stone: edged(blend(floor, faint, 0.4)),
    dark: edged(blend(shade, ink, 0.55)),
    water: edged(water),
    leaf: edged(green),
    glow: edged(blend(floor, accent, 0.4)),
    ink: { fill: ink },
    line: { stroke: ink, width: 0.16, open: true },
    bold: { stroke: ink, width: 0.36, open: true },
    dashed: { stroke: ink, width: 0.18, open: true, dash: [0.5, 0.5] },
    leafOfDoor: { fill: floor, stroke: ink, width: 0.34, sharp: true },
    badge: { fill: floor, stroke: accent, width: 0.3 },
    warning: { stroke: accent, width: 0.42, open: true },
    warningDashed: { stroke: accent, width: 0.3, open: true, dash: [0.8, 0.7] },
  };
}

export type Mark = [pen: Pen, ...shapes: Shape[]];

/** By its middle. */
export function rect(x: number, y: number, width: number, height: number): Point[] {
  const [left, top] = [x - width / 2, y - height / 2];
  return poly(left, top, left + width, top, left + width, top + height, left, top + height);
}

/** `count` things at even steps from `first` to `last`. */
export function spaced<T>(count: number, first: number, last: number, make: (at: number, index: number) => T): T[] {
  return times(count, (i) => make(first + ((last - first) * i) / Math.max(1, count - 1), i));
}

/** Gathers many small pictures into few layers, keeping the order of each one's marks. */
export class Stamps {
  readonly #depths: Map<Pen, Shape[]>[] = [];

  add(marks: Mark[], spot: Spot = { at: [0, 0], facing: SOUTH }, scale = 1): this {
    const moved = ([x, y]: Point): Point => from(spot, x * scale, y * scale);
    marks.forEach(([pen, ...shapes], depth) => {
      const gathered = cached((this.#depths[depth] ??= new Map()), pen, (): Shape[] => []);
      for (const shape of shapes)
        gathered.push(Array.isArray(shape) ? shape.map(moved) : { at: moved(shape.at), radius: shape.radius * scale });
    });
    return this;
  }

  /** `weight` thickens every line. */
  layers(theme: Theme, weight = 1): Layer[] {
    const pens = pensOf(theme);
    return this.#depths.flatMap((depth) =>
      [...depth]
        .filter(([, shapes]) => shapes.length > 0)
        .map(([pen, shapes]) => {
          const { width, dash, ...style } = pens[pen];
          return {
            ...style,
            shapes,
            ...(width && { width: width * weight }),
            ...(dash && { dash: dash.map((part) => part * weight) }),
          };
        }),
    );
  }
}

/** `size` is how many feet of the picture the entry shows. */
export function legendEntry(text: string, marks: Mark[], size: number, theme: Theme): LegendEntry {
  return { text, layers: new Stamps().add(marks, undefined, 20 / size).layers(theme, 3.2) };
}
