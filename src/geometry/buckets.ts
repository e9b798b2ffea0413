import type { Box } from './box.ts';
import { Cells } from './cells.ts';
import type { Point } from './point.ts';

/** Things filed by where they are. */
export class Buckets<T> {
  readonly #cells: Cells;
  readonly #lists: (T[] | undefined)[];

  constructor(bounds: Box, cellSize: number) {
    this.#cells = new Cells(bounds, cellSize);
    this.#lists = Array<T[] | undefined>(this.#cells.columns * this.#cells.rows).fill(undefined);
  }

  add(item: T, x: number, y: number): void {
    (this.#lists[this.#cells.at(x, y)] ??= []).push(item);
  }

  /** All that is filed in the cells within `reach` of a point. */
  around(at: Point, reach: number): T[] {
    const cells = this.#cells;
    const found: T[] = [];
    const first = cells.column(at[0] - reach);
    const last = cells.column(at[0] + reach);
    for (
      let row = cells.rowStart(at[1] - reach), end = cells.rowStart(at[1] + reach);
      row <= end;
      row += cells.columns
    ) {
      for (let cell = row + first; cell <= row + last; cell++) {
        const list = this.#lists[cell];
        if (list) for (let i = 0; i < list.length; i++) found.push(list[i]!);
      }
    }
    return found;
  }
}
