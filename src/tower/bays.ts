// A wide level is laid out in rings: columns, and between them bays that each hold one group of furniture.
import { times } from '../base/lists.ts';
import { distance, lerp, rounded, subtract, unit, type Point } from '../geometry/point.ts';
import { distanceToPath, segmentsOf } from '../geometry/polygon.ts';
import { Loop } from '../plan/loop.ts';
import type { Piece } from '../plan/model.ts';
import { from } from '../plan/shapes.ts';
import { FURNITURE, type FurnitureSort } from '../plan/sorts.ts';
import type { Shell } from './shell.ts';

/** In feet: from the wall to the first ring of columns, from one ring to the next, and from one bay to the next. */
const [AISLE, RING, BAY] = [13, 38, 32];
/** Bays need this much floor between the first ring of columns and the middle. */
const LEAST_REACH = 30;

/** The wall, drawn in toward the middle. */
export const ringAt = ({ outline, centre }: Shell, share: number): Point[] =>
  outline.map((point) => rounded(lerp(centre, point, share)));

/** How far out each ring of columns and of bays lies, as a share of the way to the wall; the outermost first. */
export function ringsOf({ centre, outline }: Shell): { columns: number[]; bays: number[] } {
  const nearest = distanceToPath(centre, outline, true);
  const outer = Math.max(0.5, 1 - AISLE / nearest);
  const reach = outer * nearest;
  const count = Math.max(1, Math.round(reach / RING));
  const columns = times(count, (i) => outer * (1 - i / count));
  const bays = times(count, (i) => outer * (1 - (i + 0.5) / count)).slice(0, -1);
  return { columns, bays: count > 1 ? bays : reach >= LEAST_REACH ? [outer * 0.66] : [] };
}

/** Points about `spacing` apart round a ring, with one at each corner if it has few. */
export function spreadRound(ring: Point[], spacing: number): Point[] {
  const sides = segmentsOf(ring, true);
  if (ring.length <= 12 && sides.every((side) => distance(...side) > spacing * 0.6))
    return sides.flatMap(([a, b]) => {
      const count = Math.max(1, Math.round(distance(a, b) / spacing));
      return times(count, (i) => lerp(a, b, i / count));
    });
  const loop = new Loop(ring);
  const count = 2 * Math.round(loop.length / spacing / 2);
  return times(count, (i) => loop.pointAt((loop.length * i) / count));
}

export const baysOf = (shell: Shell): Point[] =>
  ringsOf(shell).bays.flatMap((share) => spreadRound(ringAt(shell, share), BAY));

/** A block of pieces that faces the middle, or stands square to the grid in a tower with square corners. */
export function groupAt(bay: Point, sort: FurnitureSort, count: number, { centre, outline }: Shell): Piece[] {
  const [x, y] = unit(subtract(centre, bay));
  const squared = segmentsOf(outline, true).every(([a, b]) => a[0] === b[0] || a[1] === b[1]);
  const across = Math.abs(x) > Math.abs(y) + 0.01;
  const facing: Point = squared ? (across ? [Math.sign(x), 0] : [0, Math.sign(y)]) : rounded([x, y], 1000);
  const scale = count === 1 ? 1.9 : 1.15;
  const [width, depth] = [FURNITURE[sort][0] * scale + 1.5, FURNITURE[sort][1] * scale + 2.5];
  const files = Math.ceil(count / Math.max(1, Math.round(Math.sqrt((count * width) / depth))));
  const ranks = Math.ceil(count / files);
  return times(count, (i) => {
    const [file, rank] = [(i % files) - (files - 1) / 2, Math.floor(i / files) - (ranks - 1) / 2];
    return { sort, at: rounded(from({ at: bay, facing }, file * width, rank * depth)), facing, scale };
  });
}
