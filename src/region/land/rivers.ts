// Rain runs downhill and gathers. Where enough of it runs there is a river.
import FlatQueue from 'flatqueue';
import { minBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { roundedOff } from '../../geometry/path.ts';
import { distance, lerp, rounded } from '../../geometry/point.ts';
import type { Watercourse } from '../model.ts';
import { relaxed } from './contours.ts';
import type { Field } from './grid.ts';
import { noiseOf, warpOf } from './noise.ts';
import type { Canvas, Relief } from './relief.ts';

export interface Drainage {
  /** The cell that each runs into, or -1. */
  down: Int32Array;
  /** The rain that passes each cell, in square grains of land drained. */
  flow: Field;
}

/** The flow at which a stream is first drawn, and the flow that it must reach to be drawn at all. */
const SPRING = 0.16;
const LEAST_FLOW = 0.62;
const LEAST_CELLS = 11;

/** Works inland from the sea, lowest cell first, so that a hollow drains by its lowest pass. */
export function drain({ grid, grain }: Canvas, relief: Relief, rain: number, stream: Stream): Drainage {
  const { height, upland, isSea, fromSea } = relief;
  const swell = noiseOf(stream, grain * 1.1, 3);
  const highlands = grid.blurred(upland, 12);
  const perGrain = grid.cell / grain;
  const levelOf = (i: number): number =>
    height[i]! <= 0
      ? 0
      : Math.min(fromSea[i]!, grid.columns) * perGrain * 0.2 +
        (upland[i]! + highlands[i]!) * 0.9 +
        swell(grid.pointOf(i)) * 0.085 +
        stream.float() * 0.035;

  const down = new Int32Array(grid.size).fill(-1);
  const met = isSea.slice();
  const queue = new FlatQueue<number>();
  const hasSea = isSea.includes(1);
  for (let i = 0; i < grid.size; i++) {
    if (isSea[i]) queue.push(i, -9);
    else if (grid.isEdge(i) && (hasSea ? i % 97 === 0 : i % 71 === 0)) {
      met[i] = 1;
      queue.push(i, levelOf(i) + (hasSea ? 0.35 : 0));
    }
  }
  const order: number[] = [];
  let lowest = 0;
  const flood = (other: number): void => {
    if (met[other]) return;
    met[other] = 1;
    down[other] = lowest;
    queue.push(other, levelOf(other));
  };
  while (queue.length > 0) {
    order.push((lowest = queue.pop()!));
    grid.around(lowest, flood);
  }
  const flow = grid.field((i) => (isSea[i] ? 0 : rain * perGrain * perGrain * (0.8 + upland[i]! * 2)));
  order.reverse().forEach((cell) => {
    if (down[cell]! >= 0) flow[down[cell]!]! += flow[cell]!;
  });
  return { down, flow };
}

/** Each river is followed up from its mouth by its fullest branch. The other branches are its tributaries. */
export function traceRivers(
  { grid, grain }: Canvas,
  { isSea }: Relief,
  { down, flow }: Drainage,
  stream: Stream,
): Watercourse[] {
  const meander = warpOf(stream, grain * 0.24, grain * 0.03, 1);
  const mouths: { cell: number; into?: Watercourse }[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (!isSea[cell] && flow[cell]! >= LEAST_FLOW && (down[cell]! < 0 || isSea[down[cell]!])) mouths.push({ cell });
  }
  const courses: Watercourse[] = [];
  for (const { cell: mouth, into } of mouths) {
    const cells: number[] = [];
    const branches: number[] = [];
    for (let cell: number | undefined = mouth; cell !== undefined;) {
      const feeders: number[] = [];
      cells.push(cell);
      grid.around(cell, (other) => down[other] === cell && flow[other]! >= SPRING && feeders.push(other));
      const [fullest, ...others] = feeders.sort((a, b) => flow[b]! - flow[a]! || a - b);
      branches.push(...others.filter((other) => flow[other]! >= LEAST_FLOW));
      cell = fullest;
    }
    if (cells.length < LEAST_CELLS && branches.length === 0) continue;
    cells.reverse();

    const points = [...cells, ...(down[mouth]! < 0 ? [] : [down[mouth]!])].map((cell) => grid.pointOf(cell));
    // A river runs on a little way into the sea, to be sure of crossing the shore.
    const offshore =
      into || points.length < 2 ? [] : [2, 3].map((cells) => lerp(points.at(-2)!, points.at(-1)!, cells));
    for (const point of offshore) {
      if (!isSea[grid.indexAt(point)]) break;
      points.push(point);
    }
    const path = roundedOff(relaxed(points, 2), 1).map((point) => rounded(meander(point), 100));
    if (into) path[path.length - 1] = minBy(into.path, (point) => distance(point, path.at(-1)!))!;
    const widths = path.map((_, index) => {
      const here = flow[cells[Math.min(cells.length - 1, index >> 1)]!]!;
      const flare = into ? 0 : Math.max(0, 1 - (path.length - index) / 14);
      const width = Math.min(0.046, Math.sqrt(here - SPRING * 0.95) * 0.0125) * (1 + flare * flare * 2.4);
      return Math.round(width * grain * 100) / 100;
    });
    const course = { path, widths };
    courses.push(course);
    mouths.push(...branches.map((cell) => ({ cell, into: course })));
  }
  return courses;
}
