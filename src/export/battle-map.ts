// The picture that every virtual tabletop is given, and the grid that places walls on it.
import { figure } from '../base/grammar.ts';
import type { Drawing, Tabletop } from '../drawing/drawing.ts';
import { boxSize } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { SQUARE } from '../plan/sorts.ts';
import type { ExportOptions } from './job.ts';
import { drawMap, type Picture } from './pictures.ts';
import { MOST_PIXELS, toPng } from './png.ts';

/** The sizes of square that tabletops are used to, from the best down. */
const USUAL_SQUARES = [100, 70, 50];
/** Many graphics cards hold no larger picture. */
const EASY_SIDE = 8192;

export interface BattleMap {
  drawing: Drawing;
  tabletop: Tabletop;
  /** Across and down. */
  squares: Point;
  /** Pixels to a square. */
  square: number;
  png: Uint8Array;
  /** A point of the drawing, in squares from the picture's corner. */
  onGrid: (point: Point) => Point;
}

/** The picture is fit for players: it has no numbers or traps, and secret doors look like wall. */
export async function battleMap({ view, map, title }: Picture, options: ExportOptions): Promise<BattleMap> {
  const drawing = drawMap(view, { ...options, map, bare: true });
  const squares = boxSize(drawing.bounds).map((feet) => Math.round(feet / SQUARE)) as Point;
  const longest = Math.max(...squares);
  const wanted = options.square ?? USUAL_SQUARES.find((size) => size * longest <= EASY_SIDE) ?? USUAL_SQUARES.at(-1)!;
  const square = Math.min(wanted, Math.floor(MOST_PIXELS / longest));
  if (square < (options.square ?? 0))
    options.warn?.(`${title} has ${square} pixels to a square, since no side may pass ${figure(MOST_PIXELS)}.`);
  const [left, top] = drawing.bounds;
  return {
    drawing,
    tabletop: drawing.tabletop!,
    squares,
    square,
    png: await toPng(drawing, options, squares[0] * square),
    onGrid: ([x, y]) => [(x - left) / SQUARE, (y - top) / SQUARE],
  };
}
