// Streets and houses, made by cutting convex ground again and again.
import { maxBy } from '../../../base/lists.ts';
import { boxCorners } from '../../../geometry/box.ts';
import { partRightOf } from '../../../geometry/convex.ts';
import { evened } from '../../../geometry/path.ts';
import {
  add,
  distance,
  heading,
  lerp,
  perpendicular,
  rotate,
  step,
  subtract,
  unit,
  type Point,
} from '../../../geometry/point.ts';
import { centreOf, contains, distanceToPath, segmentsOf, signedArea, type Segment } from '../../../geometry/polygon.ts';
import { PAGE, type Sketch } from './sketch.ts';

export interface StreetPlan {
  /** The lines of the main streets, each right across the page. */
  avenues: Segment[];
  /** How far lesser streets may turn from square, in turns. */
  skew: number;
  /** How far the whole plan is bent. */
  warp: number;
  vastness: number;
}

export const AVENUE_WIDTH = 13;

/** Draws the blocks within an outline, and gives the houses that stand clear of all that is claimed. */
export function buildBlocks(sketch: Sketch, outline: Point[], plan: StreetPlan): Point[][] {
  const { avenues, skew, vastness } = plan;
  const house = 17 - 7.5 * vastness;
  const bend = (points: Point[]): Point[] => points.map((point) => bent(sketch, point, plan.warp));
  const quarters = avenues.reduce(
    (cells, line) => cells.flatMap((cell) => parted(cell, line, AVENUE_WIDTH)),
    [boxCorners(PAGE)],
  );
  const blocks = quarters
    .flatMap((cell) => divided(sketch, cell, 24 * house * house, house * 0.42, skew))
    .filter((block) => bend(block).some((corner) => contains(outline, corner)));
  sketch.draw('block', blocks.map(bend));

  const stands = (corner: Point): boolean => contains(outline, corner) && sketch.isFree(corner);
  return blocks.flatMap((block) =>
    divided(sketch, block, 1.25 * house * house, 0, 0)
      .filter((lot) => lot.length > 3 && lot.some((corner) => distanceToPath(corner, block, true) < 0.1))
      .map((lot) => bend(setBack(lot, sketch.stream.between(0.02, 0.16))))
      .filter((lot) => lot.every(stands)),
  );
}

/** The main streets as they lie once the plan is bent. */
export function avenueLines(sketch: Sketch, { avenues, warp }: StreetPlan): Point[][] {
  return avenues.map((line) => evened(line, 12).map((point) => bent(sketch, point, warp)));
}

/** One main street from west to east, and two that cross it. */
export function rollAvenues({ stream }: Sketch, slant: number): Segment[] {
  const tilt = heading(stream.between(-0.025, 0.025));
  const through = (at: Point, ahead: Point): Segment => {
    const way = rotate(rotate(ahead, tilt), heading(stream.between(-slant, slant)));
    return [step(at, way, -560), step(at, way, 560)];
  };
  return [
    through([0, stream.between(-50, 50)], [1, 0]),
    through([stream.between(-210, -110), 0], [0, 1]),
    through([stream.between(40, 140), 0], [0, 1]),
  ];
}

function bent(sketch: Sketch, point: Point, warp: number): Point {
  return add(point, [warp * sketch.noise(point, 520, 60), warp * sketch.noise(point, 520, 61)]);
}

function setBack(lot: Point[], share: number): Point[] {
  const middle = centreOf(lot);
  return lot.map((corner) => lerp(corner, middle, share));
}

/** The two sides of a street. */
function parted(cell: Point[], [from, to]: Segment, width: number): Point[][] {
  const aside = perpendicular(unit(subtract(to, from)));
  const kerb = (point: Point, side: number): Point => step(point, aside, (side * width) / 2);
  return [partRightOf(cell, kerb(from, 1), kerb(to, 1)), partRightOf(cell, kerb(to, -1), kerb(from, -1))].filter(
    (part) => part.length > 2 && signedArea(part) > 20,
  );
}

/** Cuts across the longest side until every part is about `most` in area or less. */
function divided(sketch: Sketch, cell: Point[], most: number, gap: number, skew: number): Point[][] {
  const { stream } = sketch;
  if (signedArea(cell) < most * stream.between(0.7, 1.4)) return [cell];
  const [from, to] = maxBy(segmentsOf(cell, true), (side) => distance(...side))!;
  const at = lerp(from, to, stream.between(0.38, 0.62));
  const across = rotate(perpendicular(unit(subtract(to, from))), heading(stream.between(-skew, skew)));
  return parted(cell, [at, add(at, across)], gap).flatMap((part) => divided(sketch, part, most, gap, skew));
}
