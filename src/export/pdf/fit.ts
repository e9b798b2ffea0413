// Finds the best way to get a map and its key on to one side of one sheet (S11).
import { toString } from 'mdast-util-to-string';
import { maxBy, sum } from '../../base/lists.ts';
import { balanced, paintPoured, pour, type Column, type Slab } from './columns.ts';
import type { Measure } from './measure.ts';
import type { Pages } from './pages.ts';
import { plateOf, type Figure, type Plate } from './plate.ts';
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
/** What a point of type, and boxes and paragraphs, are worth against the width of an ample map. */
const WORTH_OF_A_POINT = 0.11;
const WORTH_OF_AIR = 0.05;
const COST_OF_A_COLUMN = 0.02;
const BELOW_MAP = 6;
const SHRINK = 0.975;

interface Layout {
  slabs: Slab[];
  columns: Column[];
  map?: { plate: Plate; x: number };
  merit: number;
}

/** The first part's heading is on the page already. */
export function keySlabs(measure: Measure, [first, ...rest]: Part[]): Slab[] {
  return [...bodySlabs(measure, first!.blocks), ...rest.flatMap((part) => partSlabs(measure, part))];
}

/** Fills the rest of the page and says so, or leaves it alone if they do not fit. */
export function fitOnPage(pages: Pages, parts: Part[], figure: Figure | undefined, squeeze: boolean): boolean {
  if (sum(parts, ({ blocks }) => toString(blocks).length) > MOST_LETTERS) return false;
  const layouts = (squeeze ? [...EASY, ...SQUEEZED] : EASY).flatMap((setting) =>
    layoutsFor(pages, parts, figure, setting),
  );
  const best = maxBy(layouts, ({ merit }) => merit);
  if (!best) return false;
  const poured = balanced(best.slabs, 0, best.columns, pages.bottom);
  best.map?.plate.paint(best.map.x, pages.y);
  paintPoured(poured);
  pages.y = poured.bottom;
  return true;
}

/** For each number of columns that the map could span from the right, the largest map that leaves room for the text. */
function layoutsFor(pages: Pages, parts: Part[], figure: Figure | undefined, [size, count, tight]: Setting): Layout[] {
  const slabs = keySlabs(pages.measure(count, size, tight), parts);
  const whole = pages.columns(count);
  const fits = (columns: Column[]): boolean => pour(slabs, 0, columns, pages.bottom).next === slabs.length;
  const tabled = parts.some(({ blocks }) => blocks.some(({ type }) => type === 'table'));
  const cramp = count * (tabled ? COST_OF_A_COLUMN * 4 : COST_OF_A_COLUMN);
  const legibility = size * WORTH_OF_A_POINT + (tight ? 0 : WORTH_OF_AIR) - cramp;
  if (!fits(whole)) return [];
  if (!figure) return [{ slabs, columns: whole, merit: legibility }];
  const room = pages.bottom - pages.y;
  return whole.flatMap(({ x }, first): Layout[] => {
    const width = pages.left + pages.width - x;
    for (let height = room; ;) {
      const plate = plateOf(pages.pen, figure, width, height);
      const share = (plate.size[0] * plate.size[1]) / (pages.width * room);
      const columns = whole.map((column, index) =>
        index < first ? column : { ...column, top: column.top + plate.height + BELOW_MAP },
      );
      if (share < LEAST_MAP && height < room / 2) return [];
      if (plate.height <= room && fits(columns))
        return [{ slabs, columns, map: { plate, x }, merit: legibility + Math.sqrt(Math.min(1, share / AMPLE_MAP)) }];
      height = plate.size[1] * SHRINK;
    }
  });
}
