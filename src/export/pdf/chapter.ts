// Lays one place out. Its sheet is cut at each map into runs, and each run is set in the way that suits it.
import { toString } from 'mdast-util-to-string';
import { sum } from '../../base/lists.ts';
import { boxSize } from '../../geometry/box.ts';
import { emphasis, paragraph } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import type { LinkedChapter } from '../contents.ts';
import { inTurn, type ExportOptions } from '../job.ts';
import { drawMap } from '../pictures.ts';
import { headingOf, RECIPE } from '../whole-sheet.ts';
import { paintPoured, pour, type Slab } from './columns.ts';
import { fitOnPage, keySlabs } from './fit.ts';
import type { Pages } from './pages.ts';
import { legendOf, pictureOf, plateOf, type Figure } from './plate.ts';
import { bodySlabs, headingSlabs, isNote, marked, partSlabs, titleSlabs, type Part } from './text.ts';

/** A section with a map, and all that it holds up to the next map; or sections that belong to no map. */
type Run = { section: Section; depth: number }[];

const TITLE_SIZE = 27;
const PAGE_HEADING_SIZE = 19;
const BAND_HEADING_SIZE = 14;
/** Of text that runs on for pages. */
const RUNNING_SIZE = 9.5;
/** Shares of the page's height: of a map above running text, and of a key beside its plan. */
const OPENING_MAP = 0.56;
const LONGEST_BAND = 0.7;
/** Running text does not start in less of a page than this. */
const LEAST_START = 0.15;
/** A map follows a title and a line or two on the same page, and otherwise starts its own. */
const LEAST_SPREAD = 0.85;
/** In feet. */
const WIDEST_BAND_PLAN = 240;
const BANDS_A_PAGE = 3;
/** The height that a band's heading and legend take. */
const AROUND_BAND = 47;
const BAND_GUTTER = 14;

export async function setChapter(pages: Pages, chapter: LinkedChapter, options: ExportOptions): Promise<void> {
  const { view, sheet } = chapter;
  // The recipe goes in the first page's foot if it can, so that it never has a page to itself.
  const recipe = sheet.sections?.find(({ id }) => id === chapter.addressOf(RECIPE));
  const colophon = recipe && pages.footHolds(toString(recipe.body())) ? recipe : undefined;
  const runs = runsOf({ ...sheet, sections: sheet.sections?.filter((section) => section !== colophon) }, chapter.depth);
  for await (const run of inTurn(runs, ([first]) => `Setting ${first!.section.title}`, options)) {
    const parts = run.map(({ section, depth }): Part => ({
      section,
      depth,
      level: depth - chapter.depth,
      blocks: section.body(),
    }));
    const { section } = parts[0]!;
    const { map } = section;
    const figure =
      map === undefined ? undefined : { drawing: drawMap(view, { ...options, map }), metric: view.units === 'metres' };
    pages.foot = sheet.title;
    if (run === runs[0]) {
      pages.turn(colophon && toString(colophon.body()));
      setFront(pages, parts, figure);
    } else if (!figure) setRunning(pages, parts);
    else if (isBand(parts, figure)) setBand(pages, parts[0]!, figure);
    else {
      pages.foot = `${sheet.title} · ${headingOf(section)}`;
      if (pages.bottom - pages.y < pages.height * LEAST_SPREAD) pages.turn();
      pages.skip(12);
      setSpread(pages, parts, figure);
    }
  }
}

function runsOf(sheet: Section, top: number): Run[] {
  const runs: Run[] = [];
  const visit = (section: Section, depth: number, within: Run | undefined): void => {
    const last = runs.at(-1);
    const joins = last && !section.map && (last === within || (runs.length > 1 && !last[0]!.section.map));
    if (!joins) runs.push([]);
    const run = runs.at(-1)!;
    run.push({ section, depth });
    for (const inner of section.sections ?? []) visit(inner, depth + 1, run);
  };
  visit(sheet, top, undefined);
  return runs;
}

/** The first page: all that comes before the next map if that fits, and otherwise at least the overview. */
function setFront(pages: Pages, parts: Part[], figure: Figure | undefined): void {
  const [first, ...rest] = parts as [Part, ...Part[]];
  const measure = pages.measure(1);
  pages.flow(marked(measure, first, titleSlabs(measure, first.section.title, first.section.tagline, TITLE_SIZE)), 1);
  pages.skip(8);
  if (fitWhole(pages, parts, figure)) return;
  if (figure && !figure.drawing.tabletop && fitWhole(pages, [first], figure)) setRunning(pages, rest);
  else flowBelowMap(pages, parts, figure);
}

/** A floor plan keeps its key on its page at any cost in size. A quarter's streets run on instead. */
function setSpread(pages: Pages, parts: Part[], figure: Figure): void {
  pages.flow(headingSlabs(pages.measure(1), parts[0]!, PAGE_HEADING_SIZE), 1);
  pages.skip(6);
  if (!fitWhole(pages, parts, figure, figure.drawing.tabletop !== undefined)) flowBelowMap(pages, parts, figure);
}

/** Long notes give way: they follow the page, under the names of what they are about. */
function fitWhole(pages: Pages, parts: Part[], figure: Figure | undefined, squeeze = true): boolean {
  const notesOf = ({ blocks }: Part): Part['blocks'] => blocks.filter(isNote);
  const noted = parts.filter((part) => notesOf(part).length > 0);
  const short = sum(noted, (part) => toString(notesOf(part)).length) < 800;
  if (short && fitOnPage(pages, parts, figure, squeeze)) return true;
  const pointer = paragraph(emphasis('Note follows.'));
  const bare = parts.map((part) =>
    noted.includes(part) ? { ...part, blocks: [...part.blocks.filter((block) => !isNote(block)), pointer] } : part,
  );
  if (noted.length === 0 || !fitOnPage(pages, bare, figure, squeeze)) return false;
  const notes = noted.map((part) => {
    const section = { ...part.section, id: `${part.section.id} note`, entry: true, tagline: undefined };
    return { ...part, section, blocks: notesOf(part) };
  });
  setRunning(pages, notes);
  return true;
}

function flowBelowMap(pages: Pages, parts: Part[], figure: Figure | undefined): void {
  const height = figure?.drawing.upright ? (pages.bottom - pages.y) * 0.92 : pages.height * OPENING_MAP;
  if (figure) pages.flow([plateOf(pages.pen, figure, pages.width, height)], 1);
  pages.skip(6);
  pages.flow(keySlabs(pages.measure(2, RUNNING_SIZE), parts), 2);
}

function setRunning(pages: Pages, parts: Part[]): void {
  if (parts.length > 0 && pages.bottom - pages.y < pages.height * LEAST_START) pages.turn();
  pages.skip(12);
  const measure = pages.measure(2, RUNNING_SIZE);
  pages.flow(
    parts.flatMap((part) => partSlabs(measure, part)),
    2,
  );
}

const isBand = ([first, ...rest]: Part[], { drawing }: Figure): boolean =>
  rest.length === 0 &&
  first!.blocks.length > 0 &&
  drawing.tabletop !== undefined &&
  Math.max(...boxSize(drawing.bounds)) <= WIDEST_BAND_PLAN;

/** A small plan with its key beside it. Several share a page, and what the key has no room for follows in columns. */
function setBand(pages: Pages, part: Part, figure: Figure): void {
  const heading = headingSlabs(pages.measure(1), part, BAND_HEADING_SIZE);
  const side = pages.height / BANDS_A_PAGE - AROUND_BAND;
  const plan = pictureOf(pages.pen, figure, side, side);
  const legend = legendOf(pages.pen, figure, plan.zoom, pages.width, 'start');
  const beside = { ...pages.measure(1), width: pages.width - side - BAND_GUTTER };
  const heightOf = (blocks: Block[]): number => sum(bodySlabs(beside, blocks), ({ height, gap = 0 }) => height + gap);
  // A key of more than a page, or a long note, would leave the column under the plan empty.
  const long = part.blocks.findIndex(
    (block, index) => heightOf(part.blocks.slice(0, index + 1)) > (isNote(block) ? side : pages.height * LONGEST_BAND),
  );
  const [key, more] = long < 0 ? [part.blocks, []] : [part.blocks.slice(0, long), part.blocks.slice(long)];
  const poured = pour(bodySlabs(beside, key), 0, [{ x: side + BAND_GUTTER, top: 0 }], Infinity);
  const band: Slab = {
    height: Math.max(plan.height, poured.bottom) + 1,
    gap: 4,
    keep: true,
    paint(x, y) {
      plan.paint(x, y);
      paintPoured({ ...poured, placed: poured.placed.map((each) => ({ ...each, x: x + each.x, y: y + each.y })) });
    },
  };
  pages.skip(6);
  pages.flow([...heading, band, legend], 1);
  pages.flow(bodySlabs(pages.measure(2), more), 2);
}
