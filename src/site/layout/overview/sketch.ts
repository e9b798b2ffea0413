// An overview while it is being laid out, on a page of fixed size that is scaled to the site's extent at the end.
import { createNoise2D } from 'simplex-noise';
import { maxBy, times } from '../../../base/lists.ts';
import type { Stream } from '../../../dice/stream.ts';
import { boxAround, boxesMeet, type Box } from '../../../geometry/box.ts';
import { evened, roundedOff } from '../../../geometry/path.ts';
import { distance, heading, lerp, perpendicular, step, subtract, unit, type Point } from '../../../geometry/point.ts';
import { contains, distanceToPath } from '../../../geometry/polygon.ts';
import type { Feature, Scatter } from '../model.ts';

export const PAGE: Box = [-500, -375, 500, 375];

/** The ground that a keyed place takes. */
export interface Plot {
  at: Point;
  radius: number;
}

/** What each sort of overview is asked for, and what it gives back. */
export interface Survey {
  /** Places in plain view. The last is the chief. */
  places: number;
  /** From 0 for the smallest of its Type to 1 for the largest. */
  vastness: number;
  extent: number;
}
export interface Surveyed {
  /** The edge of the settled ground, which is what the extent measures. */
  outline: Point[];
  plots: Plot[];
}

interface Claim {
  box: Box;
  points: Point[];
  reach: number;
  solid: boolean;
}

export class Sketch {
  readonly features: Feature[] = [];
  readonly scatters: Scatter[] = [];
  readonly stream: Stream;
  readonly #claims: Claim[] = [];
  readonly #noise: (x: number, y: number) => number;

  constructor(stream: Stream) {
    this.stream = stream;
    this.#noise = createNoise2D(() => stream.float());
  }

  /** From -1 to 1, in patches about `size` across. Each `layer` is unlike the others. */
  noise([x, y]: Point, size: number, layer = 0): number {
    return this.#noise(x / size + 37 * layer, y / size);
  }

  draw(sort: Feature['sort'], shapes: Point[][], width?: number): void {
    if (shapes.length > 0) this.features.push({ sort, shapes, ...(width && { width }) });
  }

  strew(sort: Scatter['sort'], at: Point[], size: number): void {
    if (at.length > 0) this.scatters.push({ sort, at, size });
  }

  /** Keeps all else `reach` from a line or a point; or from an outline and out of it, if `solid`. */
  claim(points: Point[], reach: number, solid = false): void {
    this.#claims.push({ box: boxAround(points, reach), points, reach, solid });
  }

  isFree(at: Point, margin = 0): boolean {
    const box = boxAround([at], margin);
    return !this.#claims.some(
      (claim) =>
        boxesMeet(box, claim.box) &&
        ((claim.solid && contains(claim.points, at)) ||
          distanceToPath(at, claim.points, claim.solid || claim.points.length === 1) < claim.reach + margin),
    );
  }

  /** Points over the whole page, about `spacing` apart. */
  lattice(spacing: number, jitter = 0.35): Point[] {
    const [across, down] = [Math.ceil((2 * PAGE[2]) / spacing), Math.ceil((2 * PAGE[3]) / (spacing * 0.87))];
    const shake = (): number => this.stream.between(-jitter, jitter);
    return times(across * (down + 1), (i): Point => {
      const row = Math.floor(i / across);
      return [
        PAGE[0] + ((i % across) + (row % 2) / 2 + 0.25 + shake()) * spacing,
        PAGE[1] + (row + shake()) * spacing * 0.87,
      ];
    });
  }

  /** An uneven oval, a little squarer than an ellipse. */
  oval(centre: Point, [across, down]: Point, corners: number, roughness: number, squareness = 0.4): Point[] {
    const layer = this.stream.between(1, 50);
    return times(corners, (i): Point => {
      const toward = heading(i / corners);
      const [x, y] = toward;
      const swell =
        1 +
        squareness * x * x * y * y +
        roughness * (this.noise(toward, 1.1, layer) + 0.4 * this.noise(toward, 0.33, layer));
      return [centre[0] + x * across * swell, centre[1] + y * down * swell];
    });
  }

  /** An outline about the middle of the page with each long side pressed in somewhere: a wedge, a kidney or a waist. */
  pressed(outline: Point[]): Point[] {
    const dents = times(2, () => ({
      x: this.stream.between(-430, 430),
      depth: this.stream.between(0.25, 0.6),
      width: this.stream.between(110, 220),
    }));
    return outline.map(([x, y]): Point => {
      const dent = dents[y < 0 ? 0 : 1]!;
      const off = (x - dent.x) / dent.width;
      return [x, y * (1 - dent.depth / (1 + off * off * off * off))];
    });
  }

  /** A line that wanders up to about `sway` from the straight, in bends about `bend` long. */
  meander(from: Point, to: Point, sway: number, bend: number): Point[] {
    const aside = perpendicular(unit(subtract(to, from)));
    const parts = Math.max(2, Math.round(distance(from, to) / bend));
    const drift = this.stream.between(-1.5, 1.5);
    const knots = times(parts - 1, (i) => {
      const t = (i + 1) / parts;
      return step(lerp(from, to, t), aside, sway * (this.stream.between(-1, 1) + 4 * drift * t * (1 - t)));
    });
    return evened(roundedOff([from, ...knots, to], 3), 9);
  }

  /** The free spot within an outline that is furthest from its edge and from `others`, of many tried. */
  openSpot(outline: Point[], others: readonly Point[], margin: number, bias: (at: Point) => number = () => 0): Point {
    const [left, top, right, bottom] = boxAround(outline);
    const spots = times(90, (): Point => [this.stream.between(left, right), this.stream.between(top, bottom)]);
    return maxBy(spots, (at) => {
      const inset = distanceToPath(at, outline, true);
      const penalty = !contains(outline, at)
        ? 3e3
        : (inset < margin + 8 ? 1e3 : 0) + (this.isFree(at, margin) ? 0 : this.isFree(at, margin / 2) ? 300 : 1500);
      // Names run across the page, so spots want more room that way.
      const apart = others.map(([x, y]) => distance([(x - at[0]) * 0.8, y - at[1]], [0, 0]));
      return Math.min(2.2 * inset, ...apart) + bias(at) - penalty;
    })!;
  }

  /** Plots for the keyed places, from the west, where one arrives, to the chief in the east. */
  plots(outline: Point[], count: number, radius: number): Plot[] {
    const chief = this.openSpot(outline, [], radius * 1.5, ([x]) => 2.4 * Math.min(x, 230));
    this.claim([chief], radius * 1.5);
    const spots = [chief];
    while (spots.length < count) {
      const at = this.openSpot(outline, spots, radius);
      this.claim([at], radius);
      spots.push(at);
    }
    const lesser = spots.slice(1).sort((a, b) => a[0] - b[0]);
    return [...lesser.map((at) => ({ at, radius })), { at: chief, radius: radius * 1.5 }];
  }
}
