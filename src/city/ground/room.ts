import FlatQueue from 'flatqueue';
import type { Point } from '../../geometry/point.ts';
import { segmentsOf } from '../../geometry/polygon.ts';
import { dryness, type Terrain } from './terrain.ts';

const CELL = 32;
/** Ground further than this from everything is all equally empty. */
const MOST = 300;
/** The edge of town takes only one row of houses, so it crowds a place less than a street does. */
const EDGE_SLACK = 45;

/** How far each spot in town is from the nearest street, roughly. It is 0 out of town and in water. */
export class Room {
  readonly #room: Float32Array;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;

  constructor(terrain: Terrain) {
    const { bounds, outline } = terrain;
    [this.#left, this.#top] = bounds;
    this.#columns = Math.ceil((bounds[2] - bounds[0]) / CELL) | 0;
    this.#rows = Math.ceil((bounds[3] - bounds[1]) / CELL) | 0;
    this.#room = new Float32Array(this.#columns * this.#rows);
    const edges = segmentsOf(outline, true);
    for (let row = 0; row < this.#rows; row++) {
      const y = this.#top + (row + 0.5) * CELL;
      const crossings = edges
        .filter(([a, b]) => a[1] > y !== b[1] > y)
        .map(([a, b]) => Math.round((a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]) - this.#left) / CELL))
        .sort((a, b) => a - b);
      for (let i = 0; i < crossings.length; i += 2) {
        for (let cell = row * this.#columns + crossings[i]!; cell < row * this.#columns + crossings[i + 1]!; cell++) {
          const dry = dryness(terrain, this.#middleOf(cell));
          this.#room[cell] = dry < 0 ? 0 : Math.min(MOST, dry + EDGE_SLACK);
        }
      }
    }
    for (const point of outline) this.#crowd(point, MOST, EDGE_SLACK);
  }

  at(x: number, y: number): number {
    const column = Math.floor((x - this.#left) / CELL) | 0;
    if (column < 0 || column >= this.#columns) return 0;
    return this.#room[(Math.floor((y - this.#top) / CELL) | 0) * this.#columns + column] ?? 0;
  }

  /** Notes a new street. Ground beyond `reach` is left as it was. */
  take(path: readonly Point[], reach = MOST): void {
    const stride = reach < MOST ? 1 : 2;
    for (let i = path.length - 1; i >= 0; i -= stride) this.#crowd(path[i]!, reach, 1);
  }

  /** Spots in town, about `spacing` apart, with at least `least` room. */
  spots(spacing: number, least = 1): Point[] {
    return this.#cellsWith(least, Math.max(1, Math.round(spacing / CELL))).map((cell) => this.#middleOf(cell));
  }

  /** Spots with at least `least` room, always the emptiest of those left as streets are laid. */
  *emptiest(least: number, tieBreak: () => number): Generator<Point, undefined> {
    const room = this.#room;
    const cells = this.#cellsWith(least, 2);
    const offered = new Float32Array(cells.length);
    const queue = new FlatQueue<number>();
    const offer = (spot: number): void => {
      offered[spot] = room[cells[spot]!]!;
      if (offered[spot] >= least) queue.push(spot, -offered[spot] - tieBreak());
    };
    for (let spot = 0; spot < cells.length; spot++) offer(spot);
    for (let spot = queue.pop(); spot !== undefined; spot = queue.pop()) {
      if (room[cells[spot]!]! < offered[spot]!) offer(spot);
      else yield this.#middleOf(cells[spot]!);
    }
  }

  #cellsWith(least: number, stride: number): number[] {
    const found: number[] = [];
    for (let row = 0; row < this.#rows; row += stride) {
      for (let cell = row * this.#columns; cell < (row + 1) * this.#columns; cell += stride) {
        if (this.#room[cell]! >= least) found.push(cell);
      }
    }
    return found;
  }

  #middleOf(cell: number): Point {
    return [
      this.#left + ((cell % this.#columns) + 0.5) * CELL,
      this.#top + (Math.floor(cell / this.#columns) + 0.5) * CELL,
    ];
  }

  #crowd(point: Point, reach: number, slack: number): void {
    const room = this.#room;
    const x = (point[0] - this.#left) / CELL - 0.5;
    const y = (point[1] - this.#top) / CELL - 0.5;
    const cells = (reach - slack) / CELL;
    const first = Math.max(0, Math.ceil(x - cells)) | 0;
    const last = Math.min(this.#columns - 1, Math.floor(x + cells)) | 0;
    const lastRow = Math.min(this.#rows - 1, Math.floor(y + cells)) | 0;
    for (let row = Math.max(0, Math.ceil(y - cells)) | 0; row <= lastRow; row++) {
      const down = (row - y) * (row - y);
      const start = row * this.#columns;
      for (let column = first; column <= last; column++) {
        const away = Math.sqrt((column - x) * (column - x) + down) * CELL + slack;
        if (away < room[start + column]!) room[start + column] = away;
      }
    }
  }
}
