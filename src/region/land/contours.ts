import { lerp, type Point } from '../../geometry/point.ts';
import type { Field, Grid } from './grid.ts';

/** The outlines of all that is above `level`, by marching squares. The grid's rim counts as below, so each closes. */
export function contours(grid: Grid, field: Field, level: number): Point[][] {
  const { columns, size } = grid;
  const above = new Uint8Array(size);
  for (let i = 0; i < size; i++) above[i] = field[i]! > level && !grid.isEdge(i) ? 1 : 0;

  // A side is numbered by the cell at its top or left end: twice that, and one more if it runs down.
  const next = new Map<number, number>();
  for (let i = 0; i < size - columns - 1; i++) {
    const count = above[i]! + above[i + 1]! + above[i + columns + 1]! + above[i + columns]!;
    if (count === 0 || count === 4) continue;
    const corners = [i, i + 1, i + columns + 1, i + columns];
    const sides = [2 * i, 2 * (i + 1) + 1, 2 * (i + columns), 2 * i + 1];
    const isAbove = (corner: number): boolean => above[corners[corner & 3]!] === 1;
    for (let side = 0; side < 4; side++) {
      if (!isAbove(side) || isAbove(side + 1)) continue;
      let exit = side + 1;
      while (!isAbove(exit + 1)) exit++;
      next.set(sides[side]!, sides[exit & 3]!);
    }
  }

  function crossing(side: number): Point {
    const from = side >> 1;
    const to = from + (side & 1 ? columns : 1);
    const share = (level - field[from]!) / (field[to]! - field[from]!);
    return lerp(grid.pointOf(from), grid.pointOf(to), share >= 0 && share <= 1 ? share : 0.5);
  }

  const outlines: Point[][] = [];
  for (const start of next.keys()) {
    const outline: Point[] = [];
    for (let side = start, after = next.get(side); after !== undefined; side = after, after = next.get(side)) {
      outline.push(crossing(side));
      next.delete(side);
    }
    outlines.push(outline);
  }
  return outlines;
}

/** Each point drawn towards its neighbours, `rounds` times over. The ends stay. */
export function relaxed(path: readonly Point[], rounds: number): Point[] {
  const eased = path.map((point, i) =>
    i === 0 || i === path.length - 1 ? point : lerp(point, lerp(path[i - 1]!, path[i + 1]!, 0.5), 0.55),
  );
  return rounds > 1 ? relaxed(eased, rounds - 1) : eased;
}
