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
    this.columns = columns;
    this.rows = rows;
    this.size = columns * rows;
  }

  pointOf(index: number): Point {
    const column = index % this.columns;
    return [this.origin[0] + column * this.cell, this.origin[1] + ((index - column) / this.columns) * this.cell];
  }

  /** The nearest cell. */
  indexAt(point: Point): number {
    const column = Math.max(0, Math.min(this.columns - 1, Math.round((point[0] - this.origin[0]) / this.cell)));
    const row = Math.max(0, Math.min(this.rows - 1, Math.round((point[1] - this.origin[1]) / this.cell)));
    return row * this.columns + column;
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
      for (let i = 0; i < size; i++) {
        const column = i % columns;
        across[i] = (values[column > 0 ? i - 1 : i]! + values[i]! + values[column < columns - 1 ? i + 1 : i]!) / 3;
      }
      for (let i = 0; i < size; i++)
        values[i] =
          (across[i >= columns ? i - columns : i]! + across[i]! + across[i + columns < size ? i + columns : i]!) / 3;
    }
    return values;
  }

  /** About how many cells it is from each cell to the nearest that passes. */
  distanceTo(passes: (index: number) => boolean): Field {
    const { columns, rows, size } = this;
    const far = this.field((index) => (passes(index) ? 0 : columns + rows));
    for (const way of [1, -1]) {
      for (let i = way > 0 ? 0 : size - 1; i >= 0 && i < size; i += way) {
        const column = i % columns;
        const behind = i - way * columns;
        let least = far[i]!;
        if (column !== (way > 0 ? 0 : columns - 1)) least = Math.min(least, far[i - way]! + 1);
        if (behind >= 0 && behind < size) {
          least = Math.min(least, far[behind]! + 1);
          if (column > 0) least = Math.min(least, far[behind - 1]! + Math.SQRT2);
          if (column < columns - 1) least = Math.min(least, far[behind + 1]! + Math.SQRT2);
        }
        far[i] = least;
      }
    }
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
      join(start);
      if (patch.length === 0) continue;
      for (let i = 0; i < patch.length; i++) this.around(patch[i]!, join);
      patches.push(patch);
      patch = [];
    }
    return patches;
  }
}

/** The value that `share` of the chosen cells are under. */
export function levelUnder(field: Field, share: number, chosen: (index: number) => boolean = () => true): number {
  const sample = field.filter((_, index) => index % 5 === 0 && chosen(index)).sort();
  return share <= 0 ? -Infinity : (sample[Math.floor(sample.length * share)] ?? Infinity);
}
