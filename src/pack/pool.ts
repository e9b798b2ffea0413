import type { Stream } from '../dice/stream.ts';
import type { Row } from './types.ts';

/** Rows to draw from by weight. */
export class Pool<R extends Row = Row> {
  readonly rows: readonly R[];
  readonly total: number;
  readonly weightOf: (row: Row) => number;
  /** The running total of weight, row by row; absent where all rows weigh the same. */
  readonly #reach: number[] | undefined;

  constructor(rows: readonly R[], weightOf: (row: Row) => number) {
    let total = 0;
    const weights = rows.map(weightOf);
    this.rows = rows;
    this.weightOf = weightOf;
    this.#reach = weights.every((weight) => weight === 1) ? undefined : weights.map((weight) => (total += weight));
    this.total = this.#reach ? total : rows.length;
  }

  only(rows: readonly R[]): Pool<R> {
    return new Pool(rows, this.weightOf);
  }

  draw(stream: Stream): R {
    const reach = this.#reach;
    if (!reach) return stream.pick(this.rows);
    const mark = stream.float() * this.total;
    return this.rows[firstPast(reach, mark)]!;
  }
}

const firstPast = (reach: number[], mark: number): number => firstIndex(reach.length, (index) => reach[index]! > mark);

/** Of `count` things in order, the first that is `past` the one sought; the last if none is. */
export function firstIndex(count: number, past: (index: number) => boolean): number {
  let low = 0;
  let high = count - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (past(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
