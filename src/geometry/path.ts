// Lines of many points: smoothing them, measuring along them and cutting them.
import { times } from '../base/lists.ts';
import { distance, lerp, towards, type Point } from './point.ts';
import { pathLength } from './polygon.ts';

/** The line with its corners cut, `rounds` times over. Its ends stay where they are. */
export function roundedOff(path: readonly Point[], rounds: number): Point[] {
  const cut = [path[0]!];
  for (let i = 1; i < path.length - 1; i++)
    cut.push(lerp(path[i]!, path[i - 1]!, 0.25), lerp(path[i]!, path[i + 1]!, 0.25));
  cut.push(path.at(-1)!);
  return rounds > 1 ? roundedOff(cut, rounds - 1) : cut;
}

/** An outline as a line, which ends where it starts. */
export const closed = (outline: readonly Point[]): Point[] => [...outline, outline[0]!];

/** A place on a line, and the way that the line runs there. */
export interface Station {
  at: Point;
  ahead: Point;
}

/** Measures along a line. It is quickest when asked for places in order. */
export class Ruler {
  readonly length: number;
  readonly #path: readonly Point[];
  readonly #reached = [0];
  #leg = 1;

  constructor(path: readonly Point[]) {
    this.#path = path;
    let length = 0;
    for (let i = 1; i < path.length; i++) this.#reached.push((length += distance(path[i - 1]!, path[i]!)));
    this.length = length;
  }

  /** The point `along` from the start. Past either end the line runs straight on. */
  at(along: number): Point {
    const reached = this.#reached;
    let leg = this.#leg;
    while (leg > 1 && reached[leg - 1]! > along) leg--;
    while (leg < reached.length - 1 && reached[leg]! < along) leg++;
    this.#leg = leg;
    const from = reached[leg - 1]!;
    return lerp(this.#path[leg - 1]!, this.#path[leg]!, (along - from) / (reached[leg]! - from || 1));
  }

  station(along: number): Station {
    const at = this.at(along);
    return { at, ahead: towards(this.#path[this.#leg - 1]!, this.#path[this.#leg]!) };
  }

  /** Evenly spaced from end to end, about `spacing` apart. */
  stations(spacing: number): Station[] {
    return this.spaced(spacing, (along) => this.station(along));
  }

  spaced<T>(spacing: number, make: (along: number) => T): T[] {
    const legs = Math.max(1, Math.round(this.length / spacing));
    return times(legs + 1, (leg) => make((this.length * leg) / legs));
  }

  /** The part of the line between two measures. */
  between(from: number, to: number): Point[] {
    const within = this.#path.filter((_, i) => this.#reached[i]! > from && this.#reached[i]! < to);
    return [this.at(from), ...within, this.at(to)];
  }
}

export function evened(path: readonly Point[], spacing: number): Point[] {
  const ruler = new Ruler(path);
  return ruler.spaced(spacing, (along) => ruler.at(along));
}

export const midway = (path: readonly Point[]): Station => new Ruler(path).station(pathLength(path) / 2);

/** The line moved `amount` to its right, which may differ from point to point. Its bends must be gentle beside that. */
export function movedAside(path: readonly Point[], amount: number | ((index: number) => number)): Point[] {
  const last = path.length - 1;
  return path.map((point, i): Point => {
    const before = path[i > 0 ? i - 1 : 0]!;
    const after = path[i < last ? i + 1 : last]!;
    const factor = (typeof amount === 'number' ? amount : amount(i)) / (distance(before, after) || 1);
    return [point[0] - (after[1] - before[1]) * factor, point[1] + (after[0] - before[0]) * factor];
  });
}

/** The stretches of a line that pass a test, cut where it begins to fail. */
export function stretchesWhere(path: readonly Point[], passes: (point: Point) => boolean): Point[][] {
  const boundary = (good: Point, bad: Point): Point => {
    for (let halvings = 0; halvings < 10; halvings++) {
      const middle = lerp(good, bad, 0.5);
      if (passes(middle)) good = middle;
      else bad = middle;
    }
    return good;
  };
  const stretches: Point[][] = [];
  let open: Point[] | undefined;
  path.forEach((point, i) => {
    if (passes(point)) {
      if (!open) stretches.push((open = i > 0 ? [boundary(point, path[i - 1]!)] : []));
      open.push(point);
    } else if (open) {
      open.push(boundary(path[i - 1]!, point));
      open = undefined;
    }
  });
  return stretches.filter((stretch) => stretch.length > 1);
}
