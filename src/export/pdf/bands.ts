// Small plans, such as a tower's, each with its key beside it. Several share a page, and grow until they fill it.
import { sum } from '../../base/lists.ts';
import { boxSize } from '../../geometry/box.ts';
import type { Block } from '../../sheet/sheet.ts';
import { balanced, paintPoured, pour, type Slab } from './columns.ts';
import type { Pages } from './pages.ts';
import { legendOf, pictureOf, type Figure } from './plate.ts';
import { bodySlabs, headingSlabs, type Part } from './text.ts';

export interface Band {
  part: Part;
  figure: Figure;
}

/** A band at one size: its heading, plan and legend across the page, and in columns whatever had no room beside the plan. */
interface SetBand {
  across: Slab[];
  below: Slab[];
  height: number;
}

/** The sides that a plan may have, from the least up. The least lets three share a page of Letter. */
const SIDES = [190, 205, 225, 250, 275, 300];
/** In feet. A larger plan has a page to itself. */
const WIDEST_PLAN = 240;
const HEADING_SIZE = 14;
const GUTTER = 14;
const ABOVE = 7;
/** A key may run this far past its plan sooner than continue beneath it. */
const OVERHANG = 50;

export const suitsBand = ([first, ...rest]: Part[], { drawing }: Figure): boolean =>
  rest.length === 0 &&
  first!.blocks.length > 0 &&
  drawing.tabletop !== undefined &&
  Math.max(...boxSize(drawing.bounds)) <= WIDEST_PLAN;

export function setBands(pages: Pages, bands: Band[]): void {
  const least = bands.map((band) => measured(pages, band, SIDES[0]!));
  const fit = (some: SetBand[]): boolean => pages.y + sum(some, ({ height }) => height) <= pages.bottom;
  for (let from = 0, to = 1; from < bands.length; from = to++) {
    if (!fit([least[from]!]) && !pages.isBlank) pages.turn();
    while (to < bands.length && fit(least.slice(from, to + 1))) to++;
    let chosen = least.slice(from, to);
    for (const side of SIDES.slice(1)) {
      const larger = bands.slice(from, to).map((band) => measured(pages, band, side));
      if (!fit(larger)) break;
      chosen = larger;
    }
    for (const { across, below } of chosen) {
      pages.skip(ABOVE);
      pages.flow(across, 1);
      pages.flow(below, 2);
    }
  }
}

function measured(pages: Pages, { part, figure }: Band, side: number): SetBand {
  const plan = pictureOf(pages.pen, figure, side, side);
  const narrow = { ...pages.measure(1), width: pages.width - side - GUTTER };
  const blocks = part.blocks.flatMap(itemByItem);
  const stacks = blocks.map((block) => bodySlabs(narrow, [block]));
  const count = countBeside(stacks, plan.height);
  const key = pour(stacks.slice(0, count).flat(), 0, [{ x: 0, top: 0 }], Infinity);
  const legend = legendOf(pages.pen, figure, plan.zoom, pages.width, 'start');
  const foot = Math.max(plan.height, key.bottom) + 1;
  const pair: Slab = {
    height: foot + legend.height,
    gap: 4,
    paint(x, y) {
      plan.paint(x, y);
      // The legend goes in before the key, so that the key can be copied or read aloud without a break.
      legend.paint(x, y + foot);
      paintPoured({ ...key, placed: key.placed.map((each) => ({ ...each, x: x + side + GUTTER, y: y + each.y })) });
    },
  };
  const [title, ...heading] = headingSlabs(pages.measure(1), part, HEADING_SIZE);
  const rest = bodySlabs(pages.measure(2), blocks.slice(count));
  const across = [{ ...title!, gap: 0 }, ...heading, pair];
  const depth = balanced(rest, 0, pages.columns(2, 0), heightOf(rest)).bottom;
  return { across, below: rest, height: ABOVE + heightOf(across) + depth };
}

const heightOf = (slabs: Slab[]): number => sum(slabs, ({ height, gap = 0 }) => height + gap);

/** So that a list can begin beside the plan and end beneath it. */
const itemByItem = (block: Block): Block[] =>
  block.type === 'list' && !block.ordered ? block.children.map((item) => ({ ...block, children: [item] })) : [block];

/** How many blocks go beside a plan of this height. A label is not parted from what it opens. */
function countBeside(stacks: Slab[][], height: number): number {
  if (heightOf(stacks.flat()) <= height + OVERHANG) return stacks.length;
  let [count, reached] = [0, 0];
  while ((reached += heightOf(stacks[count]!)) <= height + OVERHANG / 4) count++;
  return stacks[count - 1]?.at(-1)?.keep ? count - 1 : count;
}
