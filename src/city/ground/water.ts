import { clamp, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { dot, heading, perpendicular, scale, step, type Point } from '../../geometry/point.ts';

/** A smooth wobble: waves of the given lengths and heights, each from a random start. */
export function waves(stream: Stream, shapes: [length: number, height: number][]): (along: number) => number {
  const started = shapes.map(([length, height]) => ({ length, height, start: stream.float() }));
  return (along) => {
    let total = 0;
    for (const { length, height, start } of started) total += height * swell(start + along / length);
    return total;
  };
}

/** Two parabolas, which pass for a sine at a fraction of its cost. */
function swell(turns: number): number {
  const phase = turns - Math.floor(turns) - 0.5;
  return 16 * phase * (0.5 - Math.abs(phase));
}

/** From 0 to 1, with no corner at either end. */
function eased(share: number): number {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

const SAMPLE = 12;

/** A river's middle or a shore: a line that wanders to either side of an axis, and never doubles back. */
export class Waterline {
  readonly axis: Point;
  /** The axis turned to its right. */
  readonly aside: Point;
  readonly halfWidth: number;
  readonly #reach: number;
  readonly #offsets: number[];

  constructor(axis: Point, reach: number, halfWidth: number, offsetAt: (along: number) => number) {
    this.axis = axis;
    this.aside = perpendicular(axis);
    this.halfWidth = halfWidth;
    this.#reach = reach;
    this.#offsets = times(Math.ceil((2 * reach) / SAMPLE) + 2, (i) => offsetAt(i * SAMPLE - reach));
  }

  at(along: number): Point {
    const place = this.#place(along);
    const i = Math.floor(place);
    const offset = this.#offsets[i]! + (this.#offsets[i + 1]! - this.#offsets[i]!) * (place - i);
    return step(scale(this.axis, along), this.aside, offset);
  }

  /** The unit vector square to the line, to its right. */
  normalAt(along: number): Point {
    const slope = this.#slope(Math.floor(this.#place(along)));
    return scale(step(this.aside, this.axis, -slope), 1 / Math.sqrt(1 + slope * slope));
  }

  /** How far a point is to the right of the line. It is close to exact nearby, and has the right sign everywhere. */
  across(point: Point): number {
    const place = this.#place(dot(point, this.axis));
    const i = Math.floor(place);
    const slope = this.#slope(i);
    return (dot(point, this.aside) - this.#offsets[i]! - slope * SAMPLE * (place - i)) / Math.sqrt(1 + slope * slope);
  }

  /** The point, moved if need be to lie `gap` clear of the water on one side: 1 is the right, -1 the left. */
  keptOff(point: Point, side: number, gap: number): Point {
    let moved = point;
    for (let tries = 0; tries < 4; tries++) {
      const short = this.halfWidth + gap - side * this.across(moved);
      if (short <= 0) break;
      moved = step(moved, this.aside, side * (short + 2) * 1.1);
    }
    return moved;
  }

  path(spacing: number, from = -this.#reach, to = this.#reach): Point[] {
    const legs = Math.ceil(Math.abs(to - from) / spacing);
    return times(legs + 1, (i) => this.at(from + ((to - from) * i) / legs));
  }

  #place(along: number): number {
    return Math.max(0, Math.min(2 * this.#reach, along + this.#reach)) / SAMPLE;
  }

  #slope(i: number): number {
    return (this.#offsets[i + 1]! - this.#offsets[i]!) / SAMPLE;
  }
}

/** A bay before the town, with headlands to either side. The sea is on its right. */
export function shapeCoast(stream: Stream, radius: number, reach: number): Waterline {
  const bayAt = stream.between(-0.25, 0.25) * radius;
  const bayWidth = stream.between(0.55, 0.95) * Math.max(450, radius);
  const bayDepth = stream.between(0.55, 1.1) * bayWidth;
  const shore = stream.between(0.26, 0.36) * radius;
  const sweep = waves(stream, [
    [Math.max(800, radius * 1.7), radius * 0.04],
    [Math.max(520, radius * 0.6), radius * 0.014],
  ]);
  const coves = waves(stream, [
    [Math.max(330, radius * 0.43), radius * 0.022],
    [Math.max(170, radius * 0.17), radius * 0.006],
  ]);
  // A shore that runs corner to corner would leave half the sheet to the sea.
  const axis = heading(stream.pick([0, 0, 0.5, 0.5, 0.25, 0.75]) + stream.between(-0.07, 0.07));
  return new Waterline(axis, reach, 0, (along) => {
    const out = (along - bayAt) / bayWidth;
    const wild = eased(Math.abs(along) / radius - 1.1);
    return shore + (bayDepth * out * out) / (1 + out * out) + sweep(along) + wild * coves(along);
  });
}

/** A river that passes the middle of town to one side, and runs straighter as it nears the sea. */
export function shapeRiver(stream: Stream, radius: number, reach: number, coast: Waterline | undefined): Waterline {
  const halfWidth = Math.round(stream.between(0.85, 1.2) * (6 + Math.sqrt(radius) * 1.15 + radius * 0.006));
  const bend = Math.max(900, radius * stream.between(1.5, 2.3));
  const meander = waves(stream, [
    [bend, bend * 0.085],
    [bend * 0.43, bend * 0.018],
    [bend * 2.7, bend * 0.08],
  ]);
  const passes =
    stream.pick([-1, 1]) * Math.max(halfWidth + 60, radius * stream.between(0.2, 0.36) + (coast ? 130 : 0));
  const mouth = coast ? -coast.across([0, 0]) : 0;
  const strength = (along: number): number => (coast ? 0.15 + 0.85 * eased((mouth - along) / (bend * 0.5)) : 1);
  const middle = meander(0) * strength(0);
  return new Waterline(
    coast?.aside ?? heading(stream.float()),
    reach,
    halfWidth,
    (along) => passes + meander(along) * strength(along) - middle,
  );
}
