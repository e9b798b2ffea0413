import type { Box } from '../../geometry/box.ts';
import { enlarged, Filing, slotAfter } from '../../geometry/filing.ts';
import type { Point } from '../../geometry/point.ts';

/** Each piece is its start, its run, one over the square of its length, and its half width. */
const STRIDE = 6;

/** Thick lines that a new street must keep clear of or end on. This is the innermost loop of the layout. */
export class Barriers<Owner> {
  /** After `nearest`: the clear distance to what it found, and the nearest point of that thing's centre line. */
  gap = Infinity;
  x = 0;
  y = 0;
  readonly #filing: Filing;
  #pieces = new Float32Array(256 * STRIDE);
  readonly #owners: Owner[] = [];

  constructor(bounds: Box) {
    this.#filing = new Filing(bounds, 48);
  }

  /** `sight` is how far off it can still be found. */
  add(owner: Owner, path: readonly Point[], halfWidth: number, sight: number): void {
    const reach = halfWidth + sight;
    for (let i = 1; i < path.length; i++) {
      const from = path[i - 1]!;
      const to = path[i]!;
      const dx = to[0] - from[0];
      const dy = to[1] - from[1];
      this.#filing.add(
        this.#owners.length,
        Math.min(from[0], to[0]) - reach,
        Math.min(from[1], to[1]) - reach,
        Math.max(from[0], to[0]) + reach,
        Math.max(from[1], to[1]) + reach,
      );
      const at = this.#owners.length * STRIDE;
      if (at === this.#pieces.length) this.#pieces = enlarged(this.#pieces, at);
      const pieces = this.#pieces;
      pieces[at] = from[0];
      pieces[at + 1] = from[1];
      pieces[at + 2] = dx;
      pieces[at + 3] = dy;
      pieces[at + 4] = 1 / (dx * dx + dy * dy || 1);
      pieces[at + 5] = halfWidth;
      this.#owners.push(owner);
    }
  }

  nearest(x: number, y: number, ignored?: Owner): Owner | undefined {
    const pieces = this.#pieces;
    const { cells, newest, slots } = this.#filing;
    let least = 1e9;
    let found = -1;
    let foundShare = 0;
    for (let slot = newest[cells.at(x, y)]!; slot > 0; slot = slotAfter(slots, slot)) {
      const piece = slots[slot]!;
      const at = piece * STRIDE;
      const px = x - pieces[at]!;
      const py = y - pieces[at + 1]!;
      const dx = pieces[at + 2]!;
      const dy = pieces[at + 3]!;
      const along = (px * dx + py * dy) * pieces[at + 4]!;
      // Kept from 0 to 1 without a branch.
      const share = (Math.abs(along) - Math.abs(along - 1) + 1) / 2;
      const offX = px - dx * share;
      const offY = py - dy * share;
      const gap = Math.sqrt(offX * offX + offY * offY) - pieces[at + 5]!;
      if (gap > least || (ignored !== undefined && this.#owners[piece] === ignored)) continue;
      least = gap;
      found = piece;
      foundShare = share;
    }
    this.gap = least;
    if (found < 0) return undefined;
    this.x = pieces[found * STRIDE]! + pieces[found * STRIDE + 2]! * foundShare;
    this.y = pieces[found * STRIDE + 1]! + pieces[found * STRIDE + 3]! * foundShare;
    return this.#owners[found];
  }

  gapAt(point: Point, ignored?: Owner): number {
    this.nearest(point[0], point[1], ignored);
    return this.gap;
  }
}
