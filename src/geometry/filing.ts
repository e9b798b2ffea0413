// A great city has millions of small things to file, so they are kept in flat arrays that the garbage collector need not walk.
import type { Box } from './box.ts';
import { Cells } from './cells.ts';

/** A cell's numbers lie together in blocks of this many slots. The first slot of each leads on to the block before. */
const BLOCK = 8;

/** The same numbers, with room for twice `length`. */
export function enlarged<T extends Uint8Array | Int32Array | Float32Array | Float64Array>(
  numbers: T,
  length: number,
): T {
  const larger = new (numbers.constructor as new (length: number) => T)(length * 2);
  larger.set(numbers);
  return larger;
}

/** Whole numbers filed by place. A cell is read newest first, from `newest[cell]` through each `slotAfter` until 0. */
export class Filing {
  readonly cells: Cells;
  readonly newest: Int32Array;
  slots: Int32Array;
  #end = 0;

  constructor(bounds: Box, cellSize: number) {
    this.cells = new Cells(bounds, cellSize);
    this.newest = new Int32Array(this.cells.columns * this.cells.rows);
    this.slots = new Int32Array(this.newest.length * BLOCK);
  }

  /** Files a number in every cell that a box touches. */
  add(item: number, left: number, top: number, right: number, bottom: number): void {
    const { cells } = this;
    this.#addBetween(item, cells.column(left), cells.column(right), cells.rowStart(top), cells.rowStart(bottom));
  }

  #addBetween(item: number, first: number, last: number, firstRow: number, lastRow: number): void {
    const { newest } = this;
    for (let row = firstRow; row <= lastRow; row += this.cells.columns) {
      for (let cell = row + first; cell <= row + last; cell++) {
        let slot = newest[cell]!;
        if (slot === 0 || slot % BLOCK === BLOCK - 1) {
          if (this.#end === this.slots.length) this.slots = enlarged(this.slots, this.#end);
          this.slots[this.#end] = slot;
          slot = this.#end;
          this.#end += BLOCK;
        }
        newest[cell] = ++slot;
        this.slots[slot] = item;
      }
    }
  }
}

export const slotAfter = (slots: Int32Array, slot: number): number =>
  (slot & (BLOCK - 1)) === 1 ? slots[slot - 1]! : slot - 1;
