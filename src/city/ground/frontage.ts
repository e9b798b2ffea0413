// Cuts the side of a street into plots that stand square to it, shoulder to shoulder.
import type { Stream } from '../../dice/stream.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { movedAside, Ruler } from '../../geometry/path.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { signedArea } from '../../geometry/polygon.ts';
import type { Plots } from './plots.ts';

export interface PlotSize {
  width: number;
  depth: number;
}

export interface PlotStyle extends PlotSize {
  /** How much the depth varies, as a share of it. */
  ragged: number;
  /** Left open between neighbours. */
  gap: number;
  /** The most that one stands back from the street. */
  setback: number;
}

/** The end of a row reaches this far into the corner, to be cut to its shape. */
const INTO_CORNER = 9;
/** A plot is dropped if it fills less than this of the rectangle around it. A triangle fills half. */
const LEAST_SQUARENESS = 0.68;
const LEAST_EDGE = 2.5;
/** Free frontage is measured this far back, clear of the street's own bends. */
const PROBE = 3;

/** Takes plots along the right of a line, `offset` from it. The first edge of each faces the line. */
export function plotsAlong(
  plots: Plots,
  stream: Stream,
  line: readonly Point[],
  offset: number,
  style: PlotStyle,
): Point[][] {
  const front = movedAside(line, offset + PROBE);
  const ruler = new Ruler(front);
  const row: Point[][] = [];
  for (const [from, to] of freeStretches(plots, front, style.width * 0.45)) {
    const count = Math.max(1, Math.round((to - from) / (style.width + style.gap)));
    const pitch = (to - from) / count;
    let start = from;
    for (let i = 1; i <= count; i++) {
      const end = i === count ? to : from + pitch * (i + stream.between(-0.22, 0.22));
      const gap = Math.min(style.gap, (end - start) * 0.3) / 2;
      const tight = gap === 0;
      const left = ruler.at(start + gap - (tight && i === 1 && from > 0 ? INTO_CORNER : 0));
      const right = ruler.at(end - gap + (tight && i === count && to < ruler.length - 1 ? INTO_CORNER : 0));
      const setback = stream.float() * style.setback - PROBE;
      const depth = style.depth * (1 + stream.between(-1, 1) * style.ragged);
      // In a sharp corner, a shallow house may fit where a deep one would be a wedge.
      const plot =
        plotOn(plots, left, right, setback, depth, style) ?? plotOn(plots, left, right, setback, depth * 0.58, style);
      if (plot) row.push(plot);
      start = end;
    }
  }
  return row;
}

function freeStretches(plots: Plots, front: Point[], least: number): [number, number][] {
  const taken: [number, number][] = [];
  let gone = 0;
  for (let i = 1; i < front.length; i++) {
    const span = distance(front[i - 1]!, front[i]!);
    plots.findTaken(front[i - 1]!, front[i]!, gone, span, taken);
    gone += span;
  }
  taken.push([gone, gone]);
  const free: [number, number][] = [];
  let reached = 0;
  for (const stretch of taken) {
    if (stretch[0] - reached >= least) free.push([reached, stretch[0]]);
    reached = Math.max(reached, stretch[1]);
  }
  return free;
}

/** Takes the plot behind an edge, if enough of it is free. */
export function plotOn(
  plots: Plots,
  left: Point,
  right: Point,
  setback: number,
  depth: number,
  style: PlotSize,
): Point[] | undefined {
  const width = distance(left, right) || 1;
  const dx = (right[0] - left[0]) / width;
  const dy = (right[1] - left[1]) / width;
  const from: Point = [left[0] - dy * setback, left[1] + dx * setback];
  const to: Point = [right[0] - dy * setback, right[1] + dx * setback];
  const wanted = rectangleOn(from, to, depth);
  const fitted = plots.fitted(wanted, [(from[0] + to[0]) / 2 - dy * 5, (from[1] + to[1]) / 2 + dx * 5]);
  const plot = fitted === wanted ? wanted : fitted && tidied(fitted, dx, dy, style);
  if (plot) plots.take(plot);
  return plot;
}

/** A cut plot without its tiny edges and with its front first; nothing if it is a sliver or a wedge. */
function tidied(cut: Point[], dx: number, dy: number, style: PlotSize): Point[] | undefined {
  const corners: Point[] = [];
  for (const corner of cut)
    if (corners.length === 0 || distance(corner, corners[corners.length - 1]!) > LEAST_EDGE) corners.push(corner);
  if (distance(corners[0]!, corners[corners.length - 1]!) <= LEAST_EDGE) corners.pop();
  let left = Infinity;
  let right = -Infinity;
  let near = Infinity;
  let far = -Infinity;
  let front = 0;
  let frontRun = 0;
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i]!;
    const next = corners[(i + 1) % corners.length]!;
    const along = corner[0] * dx + corner[1] * dy;
    const deep = corner[1] * dx - corner[0] * dy;
    left = Math.min(left, along);
    right = Math.max(right, along);
    near = Math.min(near, deep);
    far = Math.max(far, deep);
    const run = next[0] * dx + next[1] * dy - along;
    if (run <= frontRun) continue;
    frontRun = run;
    front = i;
  }
  const area = signedArea(corners);
  const sound =
    corners.length > 3 &&
    Math.min(right - left, far - near) > style.width * 0.48 &&
    area > style.width * style.depth * 0.2 &&
    area > (right - left) * (far - near) * LEAST_SQUARENESS;
  return sound ? corners.map((_, i) => corners[(front + i) % corners.length]!) : undefined;
}
