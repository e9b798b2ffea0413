// The page being filled: its margins, its columns, its running foot, and how far down it the text has come.
import { times } from '../../base/lists.ts';
import { balanced, paintPoured, pour, type Column, type Slab } from './columns.ts';
import { linesOf } from './lines.ts';
import type { Measure } from './measure.ts';
import { LEAST_SIZE, QUIET_INK, type Pen } from './pen.ts';

const MARGIN = 34;
const TOP = 32;
const FOOT = 43;
const GUTTERS: Record<number, number> = { 1: 0, 2: 15, 3: 10 };
const USUAL_SIZE = 10;

export class Pages {
  readonly pen: Pen;
  readonly left = MARGIN;
  readonly width: number;
  readonly height: number;
  readonly bottom: number;
  y = TOP;
  /** What the foot of each new page says. */
  foot = '';

  constructor(pen: Pen) {
    this.pen = pen;
    this.width = pen.page[0] - 2 * MARGIN;
    this.bottom = pen.page[1] - FOOT;
    this.height = this.bottom - TOP;
  }

  get isBlank(): boolean {
    return this.y === TOP;
  }

  /** Whether `text` would fit in a foot. */
  footHolds(text: string): boolean {
    return linesOf(this.pen, [{ text, face: 'italic' }], LEAST_SIZE, this.width - 30).length === 1;
  }

  turn(foot = this.foot, numbered = true): void {
    const { pen, left, width } = this;
    pen.newPage();
    this.y = TOP;
    if (!numbered) return;
    const baseline = this.bottom + 17;
    pen.rule(left, left + width, baseline - 10, 0.3, QUIET_INK);
    linesOf(pen, [{ text: foot, face: 'italic', color: QUIET_INK }], LEAST_SIZE, width - 30)[0]?.paint(left, baseline);
    const type = { face: 'regular', size: 9.5 } as const;
    pen.write(String(pen.pages), left + width - pen.widthOf(String(pen.pages), type), baseline, type);
  }

  /** How text is set in one of `count` columns. */
  measure(count: number, size = USUAL_SIZE, tight = false): Measure {
    return { pen: this.pen, width: (this.width - GUTTERS[count]! * (count - 1)) / count, size, tight };
  }

  columns(count: number, top = this.y): Column[] {
    return times(count, (index) => ({ x: this.left + index * (this.measure(count).width + GUTTERS[count]!), top }));
  }

  /** Sets slabs in `count` columns from here on, over as many pages as they need. */
  flow(slabs: readonly Slab[], count: number, numbered = true): void {
    for (let next = 0; next < slabs.length;) {
      const poured = balanced(slabs, next, this.columns(count), this.bottom);
      if (poured.next === next && this.isBlank) throw new Error('Something in the PDF is taller than a page.');
      paintPoured(poured);
      [next, this.y] = [poured.next, poured.bottom];
      if (next < slabs.length) this.turn(this.foot, numbered);
    }
  }

  /** The share of their last page that slabs would fill, if they ran on to one. */
  overrun(slabs: readonly Slab[], count: number): number | undefined {
    let poured = pour(slabs, 0, this.columns(count), this.bottom);
    if (poured.next === slabs.length) return undefined;
    for (let next = -1; next < poured.next && poured.next < slabs.length;) {
      next = poured.next;
      poured = balanced(slabs, next, this.columns(count, TOP), this.bottom);
    }
    return (poured.bottom - TOP) / this.height;
  }

  /** Leaves space, but never at the head of a page. */
  skip(space: number): void {
    if (!this.isBlank) this.y += space;
  }
}
