import { times } from '../../base/lists.ts';
import type { Label } from '../../drawing/drawing.ts';
import { evened, roundedOff, Ruler } from '../../geometry/path.ts';
import { distance, lerp, type Point } from '../../geometry/point.ts';
import { pathLength } from '../../geometry/polygon.ts';
import { widthOf, type Space } from '../../drawing/space.ts';

export type Style = Omit<Label, 'at' | 'along'>;

/** Where along a line a name may be centred, best first. */
const SHARES = [0.5, 0.36, 0.64, 0.2, 0.8, 0.02, 0.98];
/** A name is not bent round a corner that would shorten it to less than this. */
const STRAIGHT_ENOUGH = 0.955;
/** Nor is it bent at all for less than this. */
const STRAIGHT = 0.998;

/** Writes each name in the first of its places that is free, and says whether there was one. */
export class Writer {
  readonly labels: Label[] = [];
  readonly space: Space;

  constructor(space: Space) {
    this.space = space;
  }

  write(label: Label): boolean {
    const placed = this.space.claim(label);
    if (placed) this.labels.push(label);
    return placed;
  }

  level(style: Style, spots: Point[]): boolean {
    return spots.some((at) => this.write(labelAt(style, at)));
  }

  /** It keeps `margin` from the ends of the line, or may overrun them by a negative one. */
  along(style: Style, line: Point[], margin: number): boolean {
    const width = widthOf(style) + style.size * 0.6;
    const slack = pathLength(line) - width - 2 * margin;
    if (slack < 0) return false;
    const ruler = new Ruler(line);
    for (const share of SHARES) {
      if (share !== SHARES[0] && Math.abs(share - 0.5) * slack < style.size) continue;
      const from = margin + slack * share;
      const ends = [ruler.at(from), ruler.at(from + width)];
      const straightness = distance(ends[0]!, ends[1]!) / width;
      if (straightness < STRAIGHT_ENOUGH) continue;
      const straight = straightness > STRAIGHT;
      const eased = straight
        ? ends
        : evened(roundedOff(ruler.between(from, from + width), 1), Math.max(style.size * 1.5, width / 5));
      const at = straight ? lerp(ends[0]!, ends[1]!, 0.5) : ruler.at(from + width / 2);
      if (this.write(labelAt(style, at, ends[0]![0] > ends[1]![0] ? eased.reverse() : eased))) return true;
    }
    return false;
  }
}

export function labelAt({ text, size, face, spacing, color, halo }: Style, at: Point, along?: Point[]): Label {
  return { text, at, along, size, face, spacing, color, halo };
}

/** On a gentle arch. */
export function arched(style: Style, at: Point): Label {
  const half = widthOf(style) / 2 + style.size;
  return labelAt(
    style,
    at,
    times(9, (i): Point => [at[0] + half * (i / 4 - 1), at[1] + half * 0.11 * (i / 4 - 1) * (i / 4 - 1)]),
  );
}
