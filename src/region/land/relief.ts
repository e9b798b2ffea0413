// The shape of the land: where the sea stands, where the ranges run and where lakes lie.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { distance, heading, length, step, type Point } from '../../geometry/point.ts';
import type { Form } from '../../pack/region-terms.ts';
import { levelUnder, type Field, type Grid } from './grid.ts';
import { noiseOf, warpOf } from './noise.ts';

export interface Canvas {
  grid: Grid;
  grain: number;
}

export interface Relief {
  /** Above 0 on land. */
  height: Field;
  /** From 0 on the plains to about 1 on the crest of a range. */
  upland: Field;
  isSea: Uint8Array;
  /** In cells. */
  fromSea: Field;
}

/** The middle and radius of each. */
const ISLES = [
  [-0.2, 0.05, 0.47],
  [0.6, -0.3, 0.24],
  [0.52, 0.46, 0.2],
  [-0.02, -0.76, 0.14],
  [-0.2, 0.85, 0.08],
  [-0.76, -0.5, 0.08],
] as const;

/** How high each form stands before any noise, where the map runs from -1 to 1. */
const SHAPES: Record<Form, (x: number, y: number) => number> = {
  coast: (x) => -x,
  gulf: (x, y) => Math.min(0.75, length([Math.min(0, x - 0.45) * 0.9, y * 1.25])) * 1.7 - x * 0.25,
  peninsula: (x, y) => -x * 0.55 - Math.abs(y) * Math.max(0, x + 1) * 1.1,
  island: (x, y) => -length([x * 0.9, y * 1.1]) * 1.7,
  isles: (x, y) =>
    ISLES.reduce((most, isle) => Math.max(most, isle[2] - length([x - isle[0], y - isle[1]])), -Infinity) * 2.2,
  strait: (x) => Math.min(0.5, Math.abs(x - 0.33)) * 2.4,
  inland: (x) => -x,
};

/** Patches of fewer cells would be blots. */
const LEAST_ISLET = 5;
const LEAST_POOL = 14;

export function raiseLand(canvas: Canvas, form: Form, seaShare: number, stream: Stream): Relief {
  const { grid } = canvas;
  const height = heightOf(canvas, form, seaShare, stream);
  const isSea = new Uint8Array(grid.size);
  for (const patch of grid.patches((i) => height[i]! <= 0)) {
    if (patch.some((i) => grid.isEdge(i))) for (const i of patch) isSea[i] = 1;
  }
  const fromSea = grid.distanceTo((i) => isSea[i] === 1);
  const upland = raiseRanges(canvas, height, fromSea, stream);
  const relief = { height, upland, isSea, fromSea };
  sinkLakes(canvas, relief, stream);
  for (const patch of grid.patches((i) => height[i]! <= 0 && !isSea[i])) {
    if (patch.length < LEAST_POOL) for (const i of patch) height[i] = 0.01;
  }
  return relief;
}

function heightOf({ grid, grain }: Canvas, form: Form, seaShare: number, stream: Stream): Field {
  const half = (grid.columns * grid.cell) / 2;
  const turn = heading(stream.float());
  const warp = warpOf(stream, half * 0.8, half * 0.1);
  const rough = noiseOf(stream, half * 0.8, half > grain * 6 ? 7 : 6, 0.56);
  const shape = SHAPES[form];
  const raw = grid.field((i) => {
    const at = warp(grid.pointOf(i));
    const x = at[0] / half;
    const y = (at[1] * 1.12) / half;
    return shape(x * turn[0] - y * turn[1], x * turn[1] + y * turn[0]) + rough(at) * 0.21;
  });
  const seaLevel = Math.max(-9, levelUnder(raw, Math.min(0.8, seaShare)));
  const height = grid.field((i) => Math.min(0.3, raw[i]! - seaLevel));
  for (const patch of grid.patches((i) => height[i]! > 0)) {
    if (patch.length < LEAST_ISLET) for (const i of patch) height[i] = -0.01;
  }
  return height;
}

function landArea({ grid, grain }: Canvas, height: Field): number {
  let cells = 0;
  for (let i = 0; i < grid.size; i++) if (height[i]! > 0) cells++;
  return (cells * grid.cell * grid.cell) / (grain * grain);
}

/** Each range follows a wandering spine, highest in its middle, which stops short of the sea and of other ranges. */
function raiseRanges(canvas: Canvas, height: Field, fromSea: Field, stream: Stream): Field {
  const { grid, grain } = canvas;
  const upland = new Float32Array(grid.size);
  const isOpen = (at: Point): boolean => {
    const i = grid.indexAt(at);
    return height[i]! > 0 && fromSea[i]! * grid.cell > grain * 0.3 && upland[i]! < 0.04 && !grid.isEdge(i);
  };
  const area = landArea(canvas, height);
  let miles = area * grain * stream.between(0.13, 0.19);
  for (let tries = 0; miles > 0 && tries < area * 3; tries++) {
    const steps = stream.int(22, 36 + Math.floor(Math.sqrt(area) * 3));
    const spines = times(9, () => wander(grid.pointOf(stream.below(grid.size)), steps, grain / 10, isOpen, stream));
    const spine = spines.reduce((longest, other) => (other.length > longest.length ? other : longest));
    if (spine.length < 11) continue;
    miles -= (spine.length * grain) / 10;
    const breadth = grain * stream.between(0.52, 0.7);
    spine.forEach((at, index) => {
      const along = (index + 0.5) / spine.length;
      const crest = 0.55 + 0.45 * Math.min(1, 6 * along * (1 - along));
      grid.within(at, breadth * crest, (i, share) => (upland[i] = Math.max(upland[i]!, crest * (1 - share))));
    });
  }
  const spurs = noiseOf(stream, grain * 0.6, 2);
  const downs = noiseOf(stream, grain * 1.9, 2);
  return grid.field((i) => {
    const value = upland[i]!;
    if (height[i]! <= 0) return 0;
    const at = grid.pointOf(i);
    return Math.max(value && value * (1 + spurs(at) * 0.26), Math.min(0.36, (downs(at) - 0.42) * 0.8), 0);
  });
}

function wander(start: Point, steps: number, stride: number, isOpen: (at: Point) => boolean, stream: Stream): Point[] {
  const spine: Point[] = [];
  let [at, turns, bend] = [start, stream.float(), 0];
  while (spine.length < steps && isOpen(at)) {
    spine.push(at);
    bend = bend * 0.85 + stream.between(-0.011, 0.011);
    at = step(at, heading((turns += bend)), stride);
  }
  return spine;
}

function sinkLakes(canvas: Canvas, { height, upland, fromSea }: Relief, stream: Stream): void {
  const { grid, grain } = canvas;
  const warp = warpOf(stream, grain * 0.55, grain * 0.11, 3);
  let wanted = Math.round(landArea(canvas, height) / 30 + stream.between(-0.3, 0.6));
  for (let tries = wanted * 12; wanted > 0 && tries > 0; tries--) {
    const middle = stream.below(grid.size);
    if (fromSea[middle]! * grid.cell < grain * 1.2 || upland[middle]! > 0.08) continue;
    wanted--;
    const [at, lie, radius] = [grid.pointOf(middle), heading(stream.float()), grain * stream.between(0.26, 0.5)];
    const ends = [step(at, lie, radius * 0.8), step(at, lie, -radius * 0.8)] as const;
    grid.within(at, radius * 2, (i) => {
      const point = warp(grid.pointOf(i));
      const out = (distance(point, ends[0]) + distance(point, ends[1])) / (2 * radius) - 1;
      height[i] = Math.min(height[i]!, out * 0.3 + upland[i]! * 0.2);
    });
  }
}
