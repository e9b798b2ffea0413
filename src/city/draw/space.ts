import type { Circle, Label } from '../../drawing/drawing.ts';
import { textWidth } from '../../drawing/metrics.ts';
import { boxSize, grown, type Box } from '../../geometry/box.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { isWithin } from '../../geometry/convex.ts';
import { Ruler } from '../../geometry/path.ts';
import { distance, type Point } from '../../geometry/point.ts';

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

/** Most discs are no larger than this, and need look only in their own cell. */
const SMALL = 6;

/** The parts of a map that are already written on. */
export class Space {
  readonly #bounds: Box;
  readonly #taken: Buckets<Circle>;

  constructor(bounds: Box) {
    this.#bounds = bounds;
    this.#taken = new Buckets(bounds, Math.max(48, boxSize(bounds)[0] / 300));
  }

  isFree(at: Point, radius: number): boolean {
    for (const other of this.#taken.at(at[0], at[1])) if (distance(at, other.at) < radius + other.radius) return false;
    return (
      radius <= SMALL ||
      this.#taken.around(at, radius).every((other) => distance(at, other.at) >= radius + other.radius)
    );
  }

  take(at: Point, radius: number): void {
    const reach = radius + SMALL;
    this.#taken.add({ at, radius }, at[0] - reach, at[1] - reach, at[0] + reach, at[1] + reach);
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
