import type { Box } from './box.ts';
import type { Point } from './point.ts';

const NONE: readonly never[] = [];

/** Things filed by where they are, in square cells. Whatever lies beyond the bounds goes in the cells at the edge. */
export class Buckets<T> {
  readonly #cells: (T[] | undefined)[];
  readonly #left: number;
  readonly #top: number;
  readonly #perFoot: number;
  readonly #columns: number;
  readonly #rows: number;

  constructor(bounds: Box, cellSize: number) {
    [this.#left, this.#top] = bounds;
    this.#perFoot = 1 / cellSize;
    this.#columns = Math.ceil((bounds[2] - bounds[0]) / cellSize) + 1;
    this.#rows = Math.ceil((bounds[3] - bounds[1]) / cellSize) + 1;
    this.#cells = Array<T[] | undefined>(this.#columns * this.#rows).fill(undefined);
  }

  /** Files a thing in every cell that a box touches. */
  add(item: T, left: number, top: number, right = left, bottom = top): void {
    const first = this.#column(left);
    const last = this.#column(right);
    for (let row = this.#row(top), end = this.#row(bottom); row <= end; row++) {
      for (let column = first; column <= last; column++) (this.#cells[row * this.#columns + column] ??= []).push(item);
    }
  }

  /** All that is filed in the cell of a point. */
  at(x: number, y: number): readonly T[] {
    return this.#cells[this.#row(y) * this.#columns + this.#column(x)] ?? NONE;
  }

  /** All that is filed in the cells that a box touches, once for each cell. */
  within(left: number, top: number, right: number, bottom: number): T[] {
    const found: T[] = [];
    const first = this.#column(left);
    const last = this.#column(right);
    for (let row = this.#row(top), end = this.#row(bottom); row <= end; row++) {
      for (let column = first; column <= last; column++) {
        const cell = this.#cells[row * this.#columns + column];
        if (cell) for (let i = 0; i < cell.length; i++) found.push(cell[i]!);
      }
    }
    return found;
  }

  around([x, y]: Point, reach: number): T[] {
    return this.within(x - reach, y - reach, x + reach, y + reach);
  }

  #column(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, ((x - this.#left) * this.#perFoot) | 0));
  }

  #row(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, ((y - this.#top) * this.#perFoot) | 0));
  }
}
