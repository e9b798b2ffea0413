import type { Slab } from './columns.ts';
import { linesOf, type Span } from './lines.ts';
import type { Pen } from './pen.ts';

/** How text is set in one column. */
export interface Measure {
  pen: Pen;
  width: number;
  size: number;
  /** Each entry is one paragraph, with what is read aloud in italics and not in a box. */
  tight?: boolean;
}

export const leadingOf = ({ size, tight }: Measure): number => size * (tight ? 1.12 : 1.19);

/** The baseline of a line of text whose top is at `y`. */
export const baselineOf = (measure: Measure, y: number): number => y + leadingOf(measure) / 2 + measure.size * 0.24;

/** A paragraph, which leaves no line alone at the head or foot of a column. */
export function textSlabs(measure: Measure, spans: Span[], gap = 0, [left, right] = [0, 0]): Slab[] {
  const lines = linesOf(measure.pen, spans, measure.size, measure.width - left - right);
  return lines.map((line, index) => ({
    height: leadingOf(measure),
    gap: index === 0 ? gap : 0,
    keep: index < lines.length - 1 && (index === 0 || index === lines.length - 2),
    paint: (x, y) => line.paint(x + left, baselineOf(measure, y)),
  }));
}

export const kept = (slabs: Slab[]): Slab[] => slabs.map((slab) => ({ ...slab, keep: true }));

export function ruleSlab({ pen, width }: Measure, weight: number, height: number, color?: string): Slab {
  return { height, paint: (x, y) => pen.rule(x, x + width, y + height / 2, weight, color) };
}

/** The same slabs, with something more painted at the first. */
export function withFirst([first, ...rest]: Slab[], paint: Slab['paint']): Slab[] {
  if (!first) return [{ height: 0, paint }];
  const both = (x: number, y: number): void => {
    first.paint(x, y);
    paint(x, y);
  };
  return [{ ...first, paint: both }, ...rest];
}
