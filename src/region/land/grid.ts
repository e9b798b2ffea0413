import type { Point } from '../../geometry/point.ts';

/** A value for each cell of a grid. */
export type Field = Float32Array;

/** Square cells over the map, numbered row by row. `origin` is the middle of the first. */
export class Grid {
  readonly origin: Point;
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly size: number;

  constructor(origin: Point, cell: number, columns: number, rows: number) {
    this.origin = origin;
    this.cell = cell;
    // Kept as integers, which makes the sums on cell numbers much quicker.
    this.columns = columns | 0;
    this.rows = rows | 0;
    this.size = this.columns * this.rows;
  }

  pointOf(index: number): Point {
    const column = index % this.columns;
    return [this.origin[0] + column * this.cell, this.origin[1] + ((index - column) / this.columns) * this.cell];
  }

  /** In cells. */
  apart(one: number, other: number): number {
    const across = (one % this.columns) - (other % this.columns);
    const down = (one - other - across) / this.columns;
    return Math.sqrt(across * across + down * down);
  }

  /** The nearest cell. */
  indexAt(point: Point): number {
    const column = Math.max(0, Math.min(this.columns - 1, Math.round((point[0] - this.origin[0]) / this.cell)));
    const row = Math.max(0, Math.min(this.rows - 1, Math.round((point[1] - this.origin[1]) / this.cell)));
    return (row * this.columns + column) | 0;
  }

  isEdge(index: number): boolean {
    const column = index % this.columns;
    return column === 0 || column === this.columns - 1 || index < this.columns || index >= this.size - this.columns;
  }

  field(valueAt: (index: number) => number): Field {
    const values = new Float32Array(this.size);
    for (let index = 0; index < this.size; index++) values[index] = valueAt(index);
    return values;
  }

  /** Visits the eight cells around one, each with its distance in cells. */
  around(index: number, visit: (other: number, apart: number) => void): void {
    const { columns, size } = this;
    const column = index % columns;
    for (let down = -columns; down <= columns; down += columns) {
      const middle = index + down;
      if (middle < 0 || middle >= size) continue;
      const apart = down === 0 ? 1 : Math.SQRT2;
      if (down !== 0) visit(middle, 1);
      if (column > 0) visit(middle - 1, apart);
      if (column < columns - 1) visit(middle + 1, apart);
    }
  }

  /** Visits the cells within `reach` of a point, each with its distance as a share of that. */
  within(at: Point, reach: number, visit: (index: number, share: number) => void): void {
    const first = this.indexAt([at[0] - reach, at[1] - reach]);
    const last = this.indexAt([at[0] + reach, at[1] + reach]);
    const across = (last % this.columns) - (first % this.columns);
    for (let start = first; start <= last; start += this.columns) {
      const [left, y] = this.pointOf(start);
      for (let step = 0; step <= across; step++) {
        const dx = left + step * this.cell - at[0];
        const share = Math.sqrt(dx * dx + (y - at[1]) * (y - at[1])) / reach;
        if (share < 1) visit(start + step, share);
      }
    }
  }

  /** Each round mixes every cell with its neighbours. */
  blurred(field: Field, rounds: number): Field {
    const { columns, size } = this;
    const [values, across] = [field.slice(), new Float32Array(size)];
    for (let round = 0; round < rounds; round++) {
      for (let start = 0; start < size; start += columns) mixLine(values, across, start, start + columns - 1, 1);
      for (let start = 0; start < columns; start++) mixLine(across, values, start, start + size - columns, columns);
    }
    return values;
  }

  /** About how many cells it is from each cell to the nearest that passes. */
  distanceTo(passes: (index: number) => boolean): Field {
    const { columns, rows, size } = this;
    const far = this.field((index) => (passes(index) ? 0 : columns + rows));
    for (let start = 0; start < size; start += columns) sweepRow(far, start, columns, 1);
    for (let start = size - 1; start > 0; start -= columns) sweepRow(far, start, columns, -1);
    return far;
  }

  /** The cells that pass, in patches that touch. */
  patches(passes: (index: number) => boolean): number[][] {
    const met = new Uint8Array(this.size);
    const patches: number[][] = [];
    let patch: number[] = [];
    const join = (index: number): void => {
      if (met[index] || !passes(index)) return;
      met[index] = 1;
      patch.push(index);
    };
    for (let start = 0; start < this.size; start++) {
      if (met[start]) continue;
      join(start);
      if (patch.length === 0) continue;
      for (let i = 0; i < patch.length; i++) this.around(patch[i]!, join);
      patches.push(patch);
      patch = [];
    }
    return patches;
  }
}

function mixLine(from: Field, to: Field, first: number, last: number, stride: number): void {
  let before = from[first]!;
  let here = before;
  for (let i = first; i < last; i += stride) {
    const after = from[i + stride]!;
    to[i] = (before + here + after) / 3;
    before = here;
    here = after;
  }
  to[last] = (before + here + here) / 3;
}

/** Carries distances along a row, and on from the row that was swept before it. */
function sweepRow(far: Field, start: number, columns: number, way: number): void {
  const hasBehind = start - way * columns >= 0 && start - way * columns < far.length;
  for (let gone = 0, i = start; gone < columns; gone++, i += way) {
    let least = far[i]!;
    if (least === 0) continue;
    if (gone > 0 && far[i - way]! + 1 < least) least = far[i - way]! + 1;
    if (hasBehind) {
      const behind = i - way * columns;
      if (far[behind]! + 1 < least) least = far[behind]! + 1;
      if (gone > 0 && far[behind - way]! + Math.SQRT2 < least) least = far[behind - way]! + Math.SQRT2;
      if (gone < columns - 1 && far[behind + way]! + Math.SQRT2 < least) least = far[behind + way]! + Math.SQRT2;
    }
    far[i] = least;
  }
}

/** The value that `share` of the chosen cells are under. */
export function levelUnder(field: Field, share: number, chosen: (index: number) => boolean = () => true): number {
  const values: number[] = [];
  for (let index = 0; index < field.length; index += 5) if (chosen(index)) values.push(field[index]!);
  const sample = new Float32Array(values).sort();
  return share <= 0 ? -Infinity : (sample[Math.floor(sample.length * share)] ?? Infinity);
}
