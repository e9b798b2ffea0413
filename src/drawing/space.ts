import type { Circle, Label } from './drawing.ts';
import { textWidth } from './metrics.ts';
import { boxSize, grown, type Box } from '../geometry/box.ts';
import { isWithin } from '../geometry/convex.ts';
import { enlarged, Filing, slotAfter } from '../geometry/filing.ts';
import { Ruler } from '../geometry/path.ts';
import type { Point } from '../geometry/point.ts';

export const widthOf = ({ text, size, face, spacing }: Omit<Label, 'at'>): number =>
  textWidth(text, size, face, spacing);

/** A chain of discs that covers a label. */
export function discsOf(label: Label): Circle[] {
  const { at, along, size } = label;
  const ruler = new Ruler(
    along ?? [
      [at[0] - 1, at[1]],
      [at[0] + 1, at[1]],
    ],
  );
  const run = Math.max(0, widthOf(label) - size * 0.6);
  const steps = Math.ceil(run / (size * 0.9));
  const discs: Circle[] = [];
  for (let i = 0; i <= steps; i++)
    discs.push({ at: ruler.at((ruler.length - run) / 2 + (run * i) / (steps || 1)), radius: size * 0.6 });
  return discs;
}

/** Each disc is its x, y and radius. */
const DISC = 3;
const CELLS_ACROSS = 120;

/** The parts of a map that are already written on. */
export class Space {
  readonly #bounds: Box;
  readonly #taken: Filing;
  #discs = new Float64Array(256 * DISC);
  #end = 0;

  constructor(bounds: Box) {
    this.#bounds = bounds;
    this.#taken = new Filing(bounds, boxSize(bounds)[0] / CELLS_ACROSS);
  }

  isFree(at: Point, radius: number): boolean {
    const { cells, newest, slots } = this.#taken;
    const discs = this.#discs;
    const x = at[0];
    const y = at[1];
    const first = cells.column(x - radius);
    const last = cells.column(x + radius);
    for (let row = cells.rowStart(y - radius), end = cells.rowStart(y + radius); row <= end; row += cells.columns) {
      for (let cell = row + first; cell <= row + last; cell++) {
        for (let slot = newest[cell]!; slot > 0; slot = slotAfter(slots, slot)) {
          const disc = slots[slot]!;
          const dx = x - discs[disc]!;
          const dy = y - discs[disc + 1]!;
          const apart = radius + discs[disc + 2]!;
          if (dx * dx + dy * dy < apart * apart) return false;
        }
      }
    }
    return true;
  }

  take(at: Point, radius: number): void {
    const disc = this.#end;
    if (disc === this.#discs.length) this.#discs = enlarged(this.#discs, disc);
    this.#discs[disc] = at[0];
    this.#discs[disc + 1] = at[1];
    this.#discs[disc + 2] = radius;
    this.#end += DISC;
    this.#taken.add(disc, at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius);
  }

  admits(label: Label): boolean {
    return this.#fit(discsOf(label));
  }

  /** Takes the room for a label, if it is on the map and free. */
  claim(label: Label): boolean {
    const discs = discsOf(label);
    if (!this.#fit(discs)) return false;
    for (const { at, radius } of discs) this.take(at, radius);
    return true;
  }

  #fit(discs: Circle[]): boolean {
    const inside = grown(this.#bounds, -discs[0]!.radius);
    return discs.every(({ at, radius }) => isWithin(inside, at) && this.isFree(at, radius));
  }
}
