// Walls, bridges and woods, as all the cities have them.
import { Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { distance, type Point } from '../../../geometry/point.ts';
import { distanceToPath } from '../../../geometry/polygon.ts';
import type { Sketch } from './sketch.ts';

/** The radius of the ground that a keyed place takes. */
export const PLOT = 36;

/** Where streets pass squarely enough over a river or chasm for a bridge. */
export function crossings(streets: Point[][], obstacle: Point[], reach: number): Point[][] {
  return streets
    .flatMap((line) => stretchesWhere(line, (at) => distanceToPath(at, obstacle) < reach))
    .filter((span) => new Ruler(span).length < 4 * reach);
}

/** One on each side of every gate, and one at each of `corners` that is not by a gate. */
export function wallTowers(circuit: Point[], unbroken: (at: Point) => boolean, corners: Point[]): Point[] {
  const gates = stretchesWhere(circuit, (at) => !unbroken(at)).flatMap((gap) => [gap[0]!, gap.at(-1)!]);
  return [...gates, ...corners.filter((corner) => gates.every((gate) => distance(gate, corner) > 28))];
}

export function plantTrees(sketch: Sketch, wooded: (at: Point) => boolean): void {
  sketch.strew(
    'tree',
    sketch.lattice(11.5, 0.22).filter((at) => wooded(at) && sketch.isFree(at, 3)),
    7,
  );
}
