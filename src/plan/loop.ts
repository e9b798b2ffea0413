import { distance, lerp, type Point } from '../geometry/point.ts';
import { firstIndex } from '../pack/pool.ts';

/** An outline, measured so that one can walk round it. */
export class Loop {
  readonly length: number;
  readonly #corners: Point[];
  /** How far round each side ends. */
  readonly #ends: number[];

  constructor(corners: Point[]) {
    let walked = 0;
    this.#corners = corners;
    this.#ends = corners.map((corner, i) => (walked += distance(corner, corners[(i + 1) % corners.length]!)));
    this.length = walked;
  }

  pointAt(feet: number): Point {
    const walked = feet % this.length;
    const side = firstIndex(this.#ends.length, (i) => this.#ends[i]! > walked);
    const start = side > 0 ? this.#ends[side - 1]! : 0;
    const share = (walked - start) / (this.#ends[side]! - start);
    return lerp(this.#corners[side]!, this.#corners[(side + 1) % this.#corners.length]!, share);
  }
}
