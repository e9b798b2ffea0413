// Ground that is already taken, as convex outlines. A new plot is trimmed to fit between them.
import type { Box } from '../../geometry/box.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { partRightOf } from '../../geometry/convex.ts';
import { distance, type Point } from '../../geometry/point.ts';

interface Plot {
  corners: readonly Point[];
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The last search that found it, so that none finds it twice. */
  seen: number;
}

/** An overlap of less than this is hidden by the ink, and not worth a cut. */
const SLACK = 0.4;

function plotOf(corners: readonly Point[]): Plot {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < corners.length; i++) {
    const x = corners[i]![0];
    const y = corners[i]![1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
  }
  return {
    corners,
    left: Math.floor(left) | 0,
    top: Math.floor(top) | 0,
    right: Math.ceil(right) | 0,
    bottom: Math.ceil(bottom) | 0,
    seen: 0,
  };
}

export class Plots {
  readonly #buckets: Buckets<Plot>;
  #searches = 0;

  constructor(bounds: Box, cellSize: number) {
    this.#buckets = new Buckets(bounds, cellSize);
  }

  /** The corners must run clockwise. */
  take(corners: readonly Point[]): void {
    const plot = plotOf(corners);
    this.#buckets.add(plot, plot.left, plot.top, plot.right, plot.bottom);
  }

  /** Takes a strip along a line, running `overrun` past each of its points. */
  takeStrip(path: readonly Point[], halfWidth: number, overrun = 0): void {
    for (let i = 1; i < path.length; i++) {
      const from = path[i - 1]!;
      const to = path[i]!;
      const span = distance(from, to);
      if (span === 0) continue;
      const dx = (to[0] - from[0]) / span;
      const dy = (to[1] - from[1]) / span;
      const corner = (end: Point, ahead: number, aside: number): Point => [
        end[0] + dx * ahead - dy * aside,
        end[1] + dy * ahead + dx * aside,
      ];
      this.take([
        corner(from, -overrun, -halfWidth),
        corner(to, overrun, -halfWidth),
        corner(to, overrun, halfWidth),
        corner(from, -overrun, halfWidth),
      ]);
    }
  }

  /** Whether nothing comes within about `margin` of a point. */
  isFree(point: Point, margin: number): boolean {
    return this.#buckets.around(point, margin).every(({ corners }) => isOutside(corners, point, margin));
  }

  /** Adds the stretches of a straight line that are taken, as pairs of measures from `start` to `start + span`. */
  findTaken(from: Point, to: Point, start: number, span: number, taken: [number, number][]): void {
    for (const { corners } of this.#meeting(plotOf([from, to]))) {
      let enters = 0;
      let leaves = 1;
      for (let i = 0, before = corners.length - 1; i < corners.length && enters < leaves; before = i++) {
        const atStart = insideBy(corners[before]!, corners[i]!, from);
        const atEnd = insideBy(corners[before]!, corners[i]!, to);
        if (atStart < 0 && atEnd < 0) leaves = 0;
        else if (atStart < 0) enters = Math.max(enters, atStart / (atStart - atEnd));
        else if (atEnd < 0) leaves = Math.min(leaves, atStart / (atStart - atEnd));
      }
      if (enters < leaves) taken.push([start + enters * span, start + leaves * span]);
    }
  }

  /** What is left of a plot that must keep its `anchor`, once all that is taken is cut from it. */
  fitted(wanted: Point[], anchor: Point): Point[] | undefined {
    let plot = wanted;
    for (const { corners } of this.#meeting(plotOf(wanted))) {
      const cut = gentlestCut(corners, plot, anchor);
      if (cut === CLEAR || separates(plot, corners)) continue;
      if (cut === BLOCKED) return undefined;
      plot = partRightOf(plot, corners[cut]!, corners.at(cut - 1)!);
      if (plot.length < 3) return undefined;
    }
    return plot;
  }

  #meeting({ left, top, right, bottom }: Plot): Plot[] {
    const search = ++this.#searches;
    const near = this.#buckets.within(left, top, right, bottom);
    const met: Plot[] = [];
    for (const plot of near) {
      if (plot.seen === search || plot.left > right || plot.right < left || plot.top > bottom || plot.bottom < top)
        continue;
      plot.seen = search;
      met.push(plot);
    }
    return met;
  }
}

/** How far a point is to the right of an edge, times the edge's length. */
function insideBy(from: Point, to: Point, point: Point): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

function isOutside(corners: readonly Point[], point: Point, margin: number): boolean {
  for (let i = 0, before = corners.length - 1; i < corners.length; before = i++) {
    if (insideBy(corners[before]!, corners[i]!, point) < -margin * distance(corners[before]!, corners[i]!)) return true;
  }
  return false;
}

/** How far an outline reaches past an edge. */
function reachPast(from: Point, to: Point, outline: readonly Point[]): number {
  let most = -Infinity;
  for (let i = 0; i < outline.length; i++) {
    const reach = insideBy(from, to, outline[i]!);
    if (reach > most) most = reach;
  }
  return most / distance(from, to);
}

function separates(outline: readonly Point[], other: readonly Point[]): boolean {
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    if (reachPast(outline[before]!, outline[i]!, other) < SLACK) return true;
  }
  return false;
}

const CLEAR = -1;
const BLOCKED = -2;

/** The index of the corner that ends the obstacle's edge which cuts least from a plot and spares its anchor. */
function gentlestCut(obstacle: readonly Point[], plot: readonly Point[], anchor: Point): number {
  let best = BLOCKED;
  let least = Infinity;
  for (let i = 0, before = obstacle.length - 1; i < obstacle.length; before = i++) {
    const reach = reachPast(obstacle[before]!, obstacle[i]!, plot);
    if (reach < SLACK) return CLEAR;
    if (reach >= least || insideBy(obstacle[before]!, obstacle[i]!, anchor) >= 0) continue;
    least = reach;
    best = i;
  }
  return best;
}
