// Ground that is already taken, as convex outlines. A new plot is trimmed to fit between them.
import type { Box } from '../../geometry/box.ts';
import { partRightOf, rectangleOn } from '../../geometry/convex.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { CORNER, PlotStore } from './plot-store.ts';

/** An overlap of less than this is hidden by the ink, and not worth a cut. */
const SLACK = 0.4;
const CLEAR = -1;
const BLOCKED = -2;

export class Plots {
  readonly #store: PlotStore;

  constructor(bounds: Box, cellSize: number) {
    this.#store = new PlotStore(bounds, cellSize);
  }

  /** The corners must run clockwise. */
  take(corners: readonly Point[]): void {
    this.#store.add(corners);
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
      const start: Point = [from[0] - dx * overrun + dy * halfWidth, from[1] - dy * overrun - dx * halfWidth];
      const end: Point = [to[0] + dx * overrun + dy * halfWidth, to[1] + dy * overrun - dx * halfWidth];
      this.take(rectangleOn(start, end, halfWidth * 2));
    }
  }

  /** Whether nothing comes within about `margin` of a point. */
  isFree(point: Point, margin: number): boolean {
    const count = this.#store.search(point[0] - margin, point[1] - margin, point[0] + margin, point[1] + margin);
    const { found, corners } = this.#store;
    for (let i = 0; i < count; i += 2) {
      let corner = found[i]!;
      while (corner < found[i + 1]! && insideBy(corners, corner, point) > -margin) corner += CORNER;
      if (corner === found[i + 1]) return false;
    }
    return true;
  }

  /** Adds the stretches of a straight line that are taken, in order, as pairs of measures from `start` to `start + span`. */
  findTaken(from: Point, to: Point, start: number, span: number, taken: [number, number][]): void {
    const count = this.#store.search(
      Math.min(from[0], to[0]),
      Math.min(from[1], to[1]),
      Math.max(from[0], to[0]),
      Math.max(from[1], to[1]),
    );
    const { found, corners } = this.#store;
    for (let i = 0; i < count; i += 2) {
      let enters = 0;
      let leaves = 1;
      for (let corner = found[i]!; corner < found[i + 1]! && enters < leaves; corner += CORNER) {
        const atStart = insideBy(corners, corner, from);
        const atEnd = insideBy(corners, corner, to);
        if (atStart < 0 && atEnd < 0) leaves = 0;
        else if (atStart < 0) enters = Math.max(enters, atStart / (atStart - atEnd));
        else if (atEnd < 0) leaves = Math.min(leaves, atStart / (atStart - atEnd));
      }
      if (enters >= leaves) continue;
      const stretch: [number, number] = [start + enters * span, start + leaves * span];
      let place = taken.length;
      for (; place > 0 && taken[place - 1]![0] > stretch[0]; place--) taken[place] = taken[place - 1]!;
      taken[place] = stretch;
    }
  }

  /** What is left of a rectangle that must keep its `anchor`, once all that is taken is cut from it. */
  fitted(wanted: Point[], anchor: Point): Point[] | undefined {
    const a = wanted[0]!;
    const b = wanted[1]!;
    const c = wanted[2]!;
    const d = wanted[3]!;
    const count = this.#store.search(
      Math.min(a[0], b[0], c[0], d[0]),
      Math.min(a[1], b[1], c[1], d[1]),
      Math.max(a[0], b[0], c[0], d[0]),
      Math.max(a[1], b[1], c[1], d[1]),
    );
    const { found, corners } = this.#store;
    let plot = wanted;
    for (let i = 0; i < count; i += 2) {
      const cut = gentlestCut(corners, found[i]!, found[i + 1]!, plot, anchor);
      if (cut === CLEAR || separates(plot, corners, found[i]!, found[i + 1]!)) continue;
      if (cut === BLOCKED) return undefined;
      const x = corners[cut]!;
      const y = corners[cut + 1]!;
      plot = partRightOf(plot, [x, y], [x - corners[cut + 3]!, y + corners[cut + 2]!]);
      if (plot.length < 3) return undefined;
    }
    return plot;
  }
}

/** How far a point is inside the edge that leaves a stored corner. */
function insideBy(corners: Float32Array, corner: number, point: Point): number {
  return (
    (point[0] - corners[corner]!) * corners[corner + 2]! + (point[1] - corners[corner + 1]!) * corners[corner + 3]!
  );
}

/** Of the edges of an obstacle, the one that cuts least from a plot and spares its anchor. */
function gentlestCut(corners: Float32Array, start: number, end: number, plot: readonly Point[], anchor: Point): number {
  let best = BLOCKED;
  let least = 1e9;
  for (let corner = start; corner < end; corner += CORNER) {
    let reach = insideBy(corners, corner, plot[0]!);
    for (let i = 1; i < plot.length; i++) {
      // The greater of the two, without a branch.
      const further = insideBy(corners, corner, plot[i]!) - reach;
      reach += (further + Math.abs(further)) / 2;
    }
    if (reach < SLACK) return CLEAR;
    if (reach >= least || insideBy(corners, corner, anchor) >= 0) continue;
    least = reach;
    best = corner;
  }
  return best;
}

/** Whether an obstacle lies wholly beyond some edge of a plot. */
function separates(plot: readonly Point[], corners: Float32Array, start: number, end: number): boolean {
  for (let i = 0, before = plot.length - 1; i < plot.length; before = i++) {
    const x = plot[before]![0];
    const y = plot[before]![1];
    const dx = plot[i]![0] - x;
    const dy = plot[i]![1] - y;
    const slack = SLACK * Math.sqrt(dx * dx + dy * dy);
    let corner = start;
    while (corner < end && dx * (corners[corner + 1]! - y) - dy * (corners[corner]! - x) < slack) corner += CORNER;
    if (corner === end) return true;
  }
  return false;
}
