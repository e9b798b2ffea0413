import { lerp, type Point } from '../../geometry/point.ts';
import type { Field, Grid } from './grid.ts';

/** The outlines of all that is above `level`, by marching squares. The grid's rim counts as below, so each closes. */
export function contours(grid: Grid, field: Field, level: number): Point[][] {
  const { columns } = grid;
  const next = sidesCrossed(cellsAbove(grid, field, level), columns);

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

function cellsAbove({ columns, size }: Grid, field: Field, level: number): Uint8Array {
  const above = new Uint8Array(size);
  for (let start = columns; start < size - columns; start += columns)
    for (let i = start + 1; i < start + columns - 1; i++) if (field[i]! > level) above[i] = 1;
  return above;
}

/** From each side that an outline crosses to the next. A side is numbered by the cell at its top or left end: twice that, and one more if it runs down. */
function sidesCrossed(above: Uint8Array, columns: number): Map<number, number> {
  const next = new Map<number, number>();
  const sides = [0, 3, 2 * columns, 1];
  for (let i = 0; i < above.length - columns - 1; i++) {
    // A bit for each corner, clockwise.
    const corners = above[i]! | (above[i + 1]! << 1) | (above[i + columns + 1]! << 2) | (above[i + columns]! << 3);
    if (corners === 0 || corners === 15) continue;
    for (let side = 0; side < 4; side++) {
      if (!isAbove(corners, side) || isAbove(corners, side + 1)) continue;
      let exit = side + 1;
      while (!isAbove(corners, exit + 1)) exit++;
      next.set(2 * i + sides[side]!, 2 * i + sides[exit & 3]!);
    }
  }
  return next;
}

const isAbove = (corners: number, corner: number): boolean => ((corners >> (corner & 3)) & 1) === 1;

/** Each point drawn towards its neighbours, `rounds` times over. The ends stay. */
export function relaxed(path: readonly Point[], rounds: number): Point[] {
  const eased = path.map((point, i) =>
    i === 0 || i === path.length - 1 ? point : lerp(point, lerp(path[i - 1]!, path[i + 1]!, 0.5), 0.55),
  );
  return rounds > 1 ? relaxed(eased, rounds - 1) : eased;
}
