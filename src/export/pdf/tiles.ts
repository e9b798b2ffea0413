// Maps larger than a page, cut into pages that are trimmed and laid edge to edge.
import { BadInput } from '../../base/errors.ts';
import { figure } from '../../base/grammar.ts';
import { times } from '../../base/lists.ts';
import type { Drawing } from '../../drawing/drawing.ts';
import { cropped } from '../../drawing/transform.ts';
import { boxAround, boxCorners, boxesMeet, boxSize, grown, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { inTurn, type ExportOptions, type Volume } from '../job.ts';
import { drawMap, drawnInTurn, finishedMap, picturesOf, plansOf } from '../pictures.ts';
import { linesOf } from './lines.ts';
import { paintDrawing } from './paint.ts';
import { INK, LEAST_SIZE, QUIET_INK, type Pen } from './pen.ts';

const INCH = 72;
/** Whole inches that both A4 and Letter can print, so that battle maps are cut along their grid. */
const TILE: Point = [7 * INCH, 10 * INCH];
const MOST_PAGES = 1000;

interface Tile {
  title: string;
  drawing: Drawing;
  zoom: number;
  bounds: Box;
  /** Counted from 0, and how many there are, across and down. */
  at: Point;
  of: Point;
}

export async function setPosters(pen: Pen, volume: Volume, options: ExportOptions): Promise<void> {
  const { view, map, title } = picturesOf(volume, { map: options.map })[0]!;
  const drawing = finishedMap(view, { ...options, map });
  await setTiles(pen, tilesOf(title, drawing, (options.poster! * TILE[0]) / boxSize(drawing.bounds)[0]), options);
}

/** As on a virtual tabletop, the picture shows nothing secret. Pages of bare rock are left out. */
export async function setBattleMaps(pen: Pen, volume: Volume, options: ExportOptions): Promise<void> {
  const tiles: Tile[] = [];
  for await (const { view, map, title } of drawnInTurn(plansOf(volume, options), options)) {
    const drawing = drawMap(view, { ...options, map, bare: true });
    const { walls } = drawing.tabletop!;
    const floors = [
      ...drawing.targets.map(({ points }) => boxAround(points)),
      ...walls.flat().map((end) => boxAround([end], 1)),
    ];
    const used = grown(boxAround(floors.flatMap(boxCorners)), 1);
    const bounds =
      floors.length > 0
        ? (used.map((edge, i) => (i < 2 ? Math.floor : Math.ceil)(edge / SQUARE) * SQUARE) as Box)
        : drawing.bounds;
    const all = tilesOf(title, { ...drawing, bounds }, INCH / SQUARE);
    const lines = walls.flatMap((wall) => wall.slice(1).map((end, i) => boxAround([wall[i]!, end], 1)));
    tiles.push(
      ...all.filter((tile) => floors.length === 0 || [...floors, ...lines].some((box) => boxesMeet(box, tile.bounds))),
    );
    checkPages(tiles);
  }
  await setTiles(pen, tiles, options);
}

function checkPages(tiles: Tile[]): void {
  if (tiles.length > MOST_PAGES)
    throw new BadInput(
      `This would take over ${figure(MOST_PAGES)} pages, which is the limit. Choose one map with --map.`,
    );
}

function tilesOf(title: string, drawing: Drawing, zoom: number): Tile[] {
  const [left, top, right, bottom] = drawing.bounds;
  const [width, height] = [TILE[0] / zoom, TILE[1] / zoom];
  const of: Point = [Math.ceil((right - left) / width - 1e-6), Math.ceil((bottom - top) / height - 1e-6)];
  return times(of[0] * of[1], (index) => {
    const at: Point = [index % of[0], Math.floor(index / of[0])];
    const [x, y] = [left + at[0] * width, top + at[1] * height];
    return { title, drawing, zoom, at, of, bounds: [x, y, Math.min(right, x + width), Math.min(bottom, y + height)] };
  });
}

async function setTiles(pen: Pen, tiles: Tile[], options: ExportOptions): Promise<void> {
  let last: { tile: Tile; row: Drawing } | undefined;
  for await (const tile of inTurn(tiles, ({ title }) => `Tiling ${title}`, options)) {
    const { drawing, bounds } = tile;
    const sameMap = last?.tile.drawing === drawing;
    // Cutting a row once spares each of its pages a search of the whole map.
    const row =
      last && sameMap && last.tile.at[1] === tile.at[1]
        ? last.row
        : cropped(drawing, [-Infinity, bounds[1], Infinity, bounds[3]]);
    pen.newPage();
    if (!sameMap) pen.bookmark(tile.title, 0);
    const labels = drawing.labels.filter(({ at, size, text }) =>
      boxesMeet(boxAround([at], size * text.length), bounds),
    );
    paintTile(pen, tile, { ...cropped(row, bounds), labels });
    last = { tile, row };
  }
}

function paintTile(pen: Pen, { title, zoom, at, of }: Tile, piece: Drawing): void {
  const [left, top] = [(pen.page[0] - TILE[0]) / 2, (pen.page[1] - TILE[1]) / 2 - 4];
  const [across, down] = boxSize(piece.bounds);
  const box: Box = [left, top, left + across * zoom, top + down * zoom];
  pen.fill(box, piece.theme.paper);
  paintDrawing(pen, piece, [left, top], zoom);
  for (const [x, y] of boxCorners(box)) {
    const [outX, outY] = [x === left ? -1 : 1, y === top ? -1 : 1];
    pen.fill(
      boxAround(
        [
          [x + 3 * outX, y],
          [x + 12 * outX, y],
        ],
        0.2,
      ),
      INK,
    );
    pen.fill(
      boxAround(
        [
          [x, y + 3 * outY],
          [x, y + 12 * outY],
        ],
        0.2,
      ),
      INK,
    );
  }
  const text = `Row ${at[1] + 1} of ${of[1]}, column ${at[0] + 1} of ${of[0]} · Print at 100% and trim to the marks · ${title}`;
  linesOf(pen, [{ text, face: 'italic', color: QUIET_INK }], LEAST_SIZE, TILE[0] - 16)[0]!.paint(
    left + 8,
    top + TILE[1] + 19,
  );
}
