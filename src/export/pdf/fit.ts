// Finds the best way to get a map and its key on to one side of one sheet (S11).
import { toString } from 'mdast-util-to-string';
import { maxBy, sum } from '../../base/lists.ts';
import type { Block } from '../../sheet/sheet.ts';
import { balanced, paintPoured, pour, type Column, type Slab } from './columns.ts';
import type { Measure } from './measure.ts';
import type { Pages } from './pages.ts';
import { leastZoom, plateOf, type Figure, type Plate } from './plate.ts';
import { bodySlabs, partSlabs, type Part } from './text.ts';

type Setting = [size: number, columns: number, tight: boolean];

const EASY: Setting[] = [
  [10.5, 2, false],
  [10, 2, false],
  [9.5, 2, false],
];
const SQUEEZED: Setting[] = [
  [9.5, 3, false],
  [9, 2, false],
  ...[9.5, 9, 8.5, 8].flatMap((size): Setting[] => [
    [size, 2, true],
    [size, 3, true],
  ]),
];
/** More letters than this cannot fit, however they are set. */
const MOST_LETTERS = 14_000;
/** A map gains nothing by taking more of the page than the first share, and cannot be read below the second. */
const AMPLE_MAP = 0.58;
const LEAST_MAP = 0.1;
/** What a point of type, and boxes and paragraphs, are worth against an ample map. */
const WORTH_OF_A_POINT = 0.11;
const WORTH_OF_AIR = 0.05;
const COST_OF_NARROW_TEXT = 0.02;
const COST_OF_NARROW_TABLES = 0.12;
const BELOW_MAP = 6;
const SHRINK = 0.975;

/** Slabs and the columns that they go down. */
type Stream = [slabs: Slab[], columns: Column[]];

export interface Fitted {
  zoom: number;
}

interface Layout {
  streams: Stream[];
  map?: { plate: Plate; x: number };
  merit: number;
}

/** The first part's heading is on the page already. */
export function keySlabs(measure: Measure, [first, ...rest]: Part[]): Slab[] {
  return [...bodySlabs(measure, first!.blocks), ...rest.flatMap((part) => partSlabs(measure, part))];
}

/** Fills the rest of the page and says at what zoom the map went in, or gives nothing if they do not fit. */
export function fitOnPage(
  pages: Pages,
  parts: Part[],
  figure: Figure | undefined,
  squeeze: boolean,
): Fitted | undefined {
  if (sum(parts, ({ blocks }) => toString(blocks).length) > MOST_LETTERS) return undefined;
  let best: Layout | undefined;
  for (const setting of squeeze ? [...EASY, ...SQUEEZED] : EASY) {
    // Setting text is the costly part, and even an ample map could not make up for type this small.
    if (best && best.merit >= legibilityOf(setting) + (figure ? 1 : 0)) continue;
    const layouts = [
      ...evenLayouts(pages, parts, figure, setting),
      ...(figure && setting[1] === 2 ? sidebarLayouts(pages, parts, figure, setting) : []),
    ];
    best = maxBy(best ? [best, ...layouts] : layouts, ({ merit }) => merit);
  }
  if (!best) return undefined;
  best.map?.plate.paint(best.map.x, pages.y);
  for (const [slabs, columns] of best.streams) {
    const poured = balanced(slabs, 0, columns, pages.bottom);
    paintPoured(poured);
    pages.y = Math.max(pages.y, poured.bottom);
  }
  return { zoom: best.map?.plate.zoom ?? 0 };
}

/** 1 for an ample map, and falling ever faster as it shrinks. */
const worthOfMap = (share: number): number => 1.7 - 0.7 * Math.sqrt(Math.max(1, AMPLE_MAP / share));
const isTable = ({ type }: Block): boolean => type === 'table';
const legibilityOf = ([size, , tight]: Setting): number => size * WORTH_OF_A_POINT + (tight ? 0 : WORTH_OF_AIR);
const fits = ({ bottom }: Pages, [slabs, columns]: Stream): boolean =>
  pour(slabs, 0, columns, bottom).next === slabs.length;

/** Equal columns, with the map across one or more of them from the right. */
function evenLayouts(pages: Pages, parts: Part[], figure: Figure | undefined, setting: Setting): Layout[] {
  const [size, count, tight] = setting;
  const stream: Stream = [keySlabs(pages.measure(count, size, tight), parts), pages.columns(count)];
  const cramp =
    count < 3 ? 0 : parts.some(({ blocks }) => blocks.some(isTable)) ? COST_OF_NARROW_TABLES : COST_OF_NARROW_TEXT;
  const merit = legibilityOf(setting) - cramp;
  if (!fits(pages, stream)) return [];
  if (!figure) return [{ streams: [stream], merit }];
  return stream[1].flatMap(({ x }) => withLargestMap(pages, figure, x, { streams: [stream], merit }));
}

/** A narrow column of text, beside a wide one that holds the map and, beneath it, the tables. */
function sidebarLayouts(pages: Pages, [first, ...rest]: Part[], figure: Figure, setting: Setting): Layout[] {
  const [size, , tight] = setting;
  const { blocks } = first!;
  const [left, right] = pages.columns(3) as [Column, Column];
  const narrow = pages.measure(3, size, tight);
  const wide = { ...narrow, width: pages.left + pages.width - right.x };
  if (![first!, ...rest].some((part) => part.blocks.some(isTable))) return [];
  for (let count = blocks.some(isTable) ? blocks.findIndex(isTable) : blocks.length; count > 0; count--) {
    const beside: Stream = [bodySlabs(narrow, blocks.slice(0, count)), [left]];
    if (beside[0].at(-1)?.keep || !fits(pages, beside)) continue;
    const below: Stream = [keySlabs(wide, [{ ...first!, blocks: blocks.slice(count) }, ...rest]), [right]];
    return withLargestMap(pages, figure, right.x, { streams: [beside, below], merit: legibilityOf(setting) });
  }
  return [];
}

/** The layout with a map from `x` to the right margin, as large as leaves room for the text. Nothing, if that is too small. */
function withLargestMap(pages: Pages, figure: Figure, x: number, { streams, merit }: Layout): Layout[] {
  const room = pages.bottom - pages.y;
  const least = leastZoom(figure.drawing, pages.width, room);
  for (let height = room; ;) {
    const plate = plateOf(pages.pen, figure, pages.left + pages.width - x, height);
    const share = (plate.size[0] * plate.size[1]) / (pages.width * room);
    if (plate.zoom < least || (share < LEAST_MAP && height < room / 2)) return [];
    const lowered = streams.map(([slabs, columns]): Stream => [
      slabs,
      columns.map((column) => (column.x < x ? column : { ...column, top: column.top + plate.height + BELOW_MAP })),
    ]);
    if (plate.height <= room && lowered.every((stream) => fits(pages, stream)))
      return [{ streams: lowered, map: { plate, x }, merit: merit + worthOfMap(share) }];
    height = plate.size[1] * SHRINK;
  }
}
