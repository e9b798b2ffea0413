// A great city has half a million plots, so they are kept in flat arrays that the garbage collector need not walk.
import type { Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';

/** Each corner is its x and y, then the unit normal that points inward from the edge that leaves it. */
export const CORNER = 4;
/** Each plot is its left, top, right and bottom, where its corners begin and end, and the last search to find it. */
const PLOT = 7;

function doubled<T extends Int32Array | Float32Array>(numbers: T, Sort: new (length: number) => T): T {
  const larger = new Sort(numbers.length * 2);
  larger.set(numbers);
  return larger;
}

/** Convex outlines, filed by where they are. */
export class PlotStore {
  corners = new Float32Array(4096);
  /** After `search`: for each plot found, where its corners begin and end. */
  found = new Int32Array(256);
  #plots = new Int32Array(1024);
  /** Pairs: a plot, and the next pair in the same cell. 0 ends a list. */
  #links = new Int32Array(2048);
  readonly #cells: Int32Array;
  readonly #left: number;
  readonly #top: number;
  readonly #cellSize: number;
  readonly #columns: number;
  readonly #rows: number;
  #cornersEnd = 0;
  #plotsEnd = 0;
  #linksEnd = 2;
  #searches = 0;

  constructor(bounds: Box, cellSize: number) {
    this.#left = Math.floor(bounds[0]) | 0;
    this.#top = Math.floor(bounds[1]) | 0;
    this.#cellSize = Math.ceil(cellSize) | 0;
    this.#columns = Math.ceil((bounds[2] - bounds[0]) / cellSize) | 0;
    this.#rows = Math.ceil((bounds[3] - bounds[1]) / cellSize) | 0;
    this.#cells = new Int32Array(this.#columns * this.#rows);
  }

  /** The corners must run clockwise. */
  add(outline: readonly Point[]): void {
    if (this.#cornersEnd + outline.length * CORNER > this.corners.length)
      this.corners = doubled(this.corners, Float32Array);
    if (this.#plotsEnd + PLOT > this.#plots.length) this.#plots = doubled(this.#plots, Int32Array);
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
    const first = this.#column(left);
    const last = this.#column(right);
    for (let row = this.#row(top), end = this.#row(bottom); row <= end; row++) {
      for (let cell = row * this.#columns + first; cell <= row * this.#columns + last; cell++) {
        if (this.#linksEnd === this.#links.length) this.#links = doubled(this.#links, Int32Array);
        this.#links[this.#linksEnd] = plot;
        this.#links[this.#linksEnd + 1] = this.#cells[cell]!;
        this.#cells[cell] = this.#linksEnd;
        this.#linksEnd += 2;
      }
    }
  }

  /** Lists in `found` the plots whose boxes meet a box, and returns where that list ends. */
  search(left: number, top: number, right: number, bottom: number): number {
    const search = ++this.#searches;
    const plots = this.#plots;
    const links = this.#links;
    const first = this.#column(left);
    const last = this.#column(right);
    let count = 0;
    for (let row = this.#row(top), end = this.#row(bottom); row <= end; row++) {
      for (let cell = row * this.#columns + first; cell <= row * this.#columns + last; cell++) {
        for (let link = this.#cells[cell]!; link > 0; link = links[link + 1]!) {
          const plot = links[link]!;
          if (plots[plot]! > right || plots[plot + 2]! < left || plots[plot + 1]! > bottom || plots[plot + 3]! < top)
            continue;
          if (plots[plot + 6] === search) continue;
          plots[plot + 6] = search;
          if (count === this.found.length) this.found = doubled(this.found, Int32Array);
          this.found[count++] = plots[plot + 4]!;
          this.found[count++] = plots[plot + 5]!;
        }
      }
    }
    return count;
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, ((x - this.#left) / this.#cellSize) | 0));
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, ((y - this.#top) / this.#cellSize) | 0));
  }
}
