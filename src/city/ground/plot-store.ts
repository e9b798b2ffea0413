import type { Box } from '../../geometry/box.ts';
import { enlarged, Filing, slotAfter } from '../../geometry/filing.ts';
import type { Point } from '../../geometry/point.ts';

/** Each corner is its x and y, then the unit normal that points inward from the edge that leaves it. */
export const CORNER = 4;
/** Each plot is its left, top, right and bottom, where its corners begin and end, and the last search to find it. */
const PLOT = 7;

/** Convex outlines, filed by where they are. */
export class PlotStore {
  corners = new Float32Array(4096);
  /** After `search`: for each plot found, where its corners begin and end. */
  found = new Int32Array(256);
  #plots = new Int32Array(1024);
  readonly #filing: Filing;
  #cornersEnd = 0;
  #plotsEnd = 0;
  #searches = 0;

  constructor(bounds: Box, cellSize: number) {
    this.#filing = new Filing(bounds, cellSize);
  }

  /** The corners must run clockwise. */
  add(outline: readonly Point[]): void {
    const needed = this.#cornersEnd + outline.length * CORNER;
    if (needed > this.corners.length) this.corners = enlarged(this.corners, needed);
    if (this.#plotsEnd + PLOT > this.#plots.length) this.#plots = enlarged(this.#plots, this.#plotsEnd);
    const { corners } = this;
    const start = this.#cornersEnd;
    let at = start;
    let left = 1e9;
    let top = 1e9;
    let right = -1e9;
    let bottom = -1e9;
    for (let i = 0; i < outline.length; i++) {
      const x = outline[i]![0];
      const y = outline[i]![1];
      const next = outline[i + 1 < outline.length ? i + 1 : 0]!;
      const dx = next[0] - x;
      const dy = next[1] - y;
      const span = Math.sqrt(dx * dx + dy * dy);
      if (span === 0) continue;
      corners[at++] = x;
      corners[at++] = y;
      corners[at++] = -dy / span;
      corners[at++] = dx / span;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
    const plot = this.#plotsEnd;
    const plots = this.#plots;
    plots[plot] = Math.floor(left);
    plots[plot + 1] = Math.floor(top);
    plots[plot + 2] = Math.ceil(right);
    plots[plot + 3] = Math.ceil(bottom);
    plots[plot + 4] = start;
    plots[plot + 5] = at;
    this.#cornersEnd = at;
    this.#plotsEnd += PLOT;
    this.#filing.add(plot, left, top, right, bottom);
  }

  /** Lists in `found` the plots whose boxes meet a box, and returns where that list ends. */
  search(left: number, top: number, right: number, bottom: number): number {
    // Whole numbers are passed on without being boxed.
    return this.#searchWhole(Math.ceil(left) | 0, Math.ceil(top) | 0, Math.floor(right) | 0, Math.floor(bottom) | 0);
  }

  #searchWhole(left: number, top: number, right: number, bottom: number): number {
    const search = ++this.#searches;
    const plots = this.#plots;
    const { cells, newest, slots } = this.#filing;
    const first = cells.column(left - 1);
    const last = cells.column(right + 1);
    let count = 0;
    for (let row = cells.rowStart(top - 1), end = cells.rowStart(bottom + 1); row <= end; row += cells.columns) {
      for (let cell = row + first; cell <= row + last; cell++) {
        for (let slot = newest[cell]!; slot > 0; slot = slotAfter(slots, slot)) {
          const plot = slots[slot]!;
          // Negative if any of the four is. One test is quicker than four that the processor cannot foresee.
          const overlap =
            (right - plots[plot]!) | (bottom - plots[plot + 1]!) | (plots[plot + 2]! - left) | (plots[plot + 3]! - top);
          if (overlap < 0) continue;
          if (plots[plot + 6] === search) continue;
          plots[plot + 6] = search;
          if (count === this.found.length) this.found = enlarged(this.found, count);
          this.found[count++] = plots[plot + 4]!;
          this.found[count++] = plots[plot + 5]!;
        }
      }
    }
    return count;
  }
}
