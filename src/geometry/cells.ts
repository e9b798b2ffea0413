import type { Box } from './box.ts';

/** Square cells, numbered row by row. Whatever lies beyond the bounds counts as in the cells at the edge. */
export class Cells {
  readonly columns: number;
  readonly rows: number;
  readonly #left: number;
  readonly #top: number;
  readonly #perFoot: number;

  constructor(bounds: Box, cellSize: number) {
    this.#left = bounds[0];
    this.#top = bounds[1];
    this.#perFoot = 1 / cellSize;
    this.columns = (Math.ceil((bounds[2] - bounds[0]) / cellSize) + 1) | 0;
    this.rows = (Math.ceil((bounds[3] - bounds[1]) / cellSize) + 1) | 0;
  }

  column(x: number): number {
    return Math.max(0, Math.min(this.columns - 1, ((x - this.#left) * this.#perFoot) | 0));
  }

  /** The number of the first cell in the row. */
  rowStart(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, ((y - this.#top) * this.#perFoot) | 0)) * this.columns;
  }

  at(x: number, y: number): number {
    return this.rowStart(y) + this.column(x);
  }
}
