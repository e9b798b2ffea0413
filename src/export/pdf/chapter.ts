// Lays one place out. Its sheet is cut at each map into runs, and each run is set in the way that suits it.
import { toString } from 'mdast-util-to-string';
import { sum } from '../../base/lists.ts';
import { emphasis, paragraph } from '../../sheet/blocks.ts';
import type { Section } from '../../sheet/sheet.ts';
import type { LinkedChapter } from '../contents.ts';
import { inTurn, type ExportOptions } from '../job.ts';
import { drawMap } from '../pictures.ts';
import { headingOf, RECIPE } from '../whole-sheet.ts';
import { setBands, suitsBand, type Band } from './bands.ts';
import type { Slab } from './columns.ts';
import { fitOnPage, keySlabs, type Fitted } from './fit.ts';
import type { Measure } from './measure.ts';
import type { Pages } from './pages.ts';
import { plateOf, sidewaysPlateOf, type Figure } from './plate.ts';
import { bodySlabs, headingSlabs, isNote, marked, partSlabs, titleSlabs, type Part } from './text.ts';

/** A section with a map, and all that it holds up to the next map; or sections that belong to no map. */
type Run = { section: Section; depth: number }[];

const TITLE_SIZE = 27;
const PAGE_HEADING_SIZE = 19;
/** Of text that runs on for pages. */
const RUNNING_SIZE = 9.5;
/** It is set closer sooner than leave a stub, of less than this share, on a page of its own. */
const CLOSER_SIZES = [9.1, 8.7];
const STUB = 0.4;
/** The share of the page that a map takes above running text. */
const OPENING_MAP = 0.68;
/** The rest is for its legend. */
const FULL_MAP = 0.9;
const WORTH_REPEATING = 1.4;
const WORTH_TURNING = 1.1;
/** Running text does not start in less of a page than this. */
const LEAST_START = 0.15;
/** A map follows a title and a line or two on the same page, and otherwise starts its own. */
const LEAST_SPREAD = 0.85;
const BROAD = { columns: 5, rows: 40, letters: 40 };
/** Notes of fewer letters than this, in all, may stay on their page. */
const SHORT_NOTES = 800;

export async function setChapter(pages: Pages, chapter: LinkedChapter, options: ExportOptions): Promise<void> {
  const { view, sheet } = chapter;
  // The recipe goes in the first page's foot if it can, so that it never has a page to itself.
  const recipe = sheet.sections?.find(({ id }) => id === chapter.addressOf(RECIPE));
  const colophon = recipe && pages.footHolds(toString(recipe.body())) ? recipe : undefined;
  const runs = runsOf({ ...sheet, sections: sheet.sections?.filter((section) => section !== colophon) }, chapter.depth);
  const bands: Band[] = [];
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
    if (run !== runs[0] && figure && suitsBand(parts, figure)) {
      bands.push({ part: parts[0]!, figure });
      continue;
    }
    setBands(pages, bands.splice(0));
    if (run === runs[0]) {
      pages.turn(colophon && toString(colophon.body()));
      setFront(pages, parts, figure);
    } else if (figure) {
      pages.foot = `${sheet.title} · ${headingOf(section)}`;
      setSpread(pages, parts, figure);
    } else setRunning(pages, parts);
  }
  setBands(pages, bands);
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
  const whole = fitWhole(pages, parts, figure);
  const fitted = whole ?? (figure && !figure.drawing.tabletop ? fitWhole(pages, [first], figure) : undefined);
  if (!fitted) return flowBelowMap(pages, parts, figure);
  if (figure && !figure.drawing.upright) repeatIfSmall(pages, figure, fitted);
  if (!whole) setRunning(pages, rest);
}

/** An overview's map may be too small for its names and grid to be read. Then it has the next page to itself. */
function repeatIfSmall(pages: Pages, figure: Figure, { zoom }: Fitted): void {
  const upright = plateOf(pages.pen, figure, pages.width, pages.height * FULL_MAP);
  if (upright.zoom < zoom * WORTH_REPEATING) return;
  const sideways = sidewaysPlateOf(pages.pen, figure, pages.width, pages.height - 1);
  const plate = sideways.zoom > upright.zoom * WORTH_TURNING ? sideways : upright;
  pages.turn();
  pages.y += (pages.height - plate.height) / 2;
  pages.flow([plate], 1);
}

/** A floor plan keeps its key on its page at any cost in size. A quarter's streets run on instead. */
function setSpread(pages: Pages, parts: Part[], figure: Figure): void {
  makeRoom(pages, LEAST_SPREAD);
  pages.skip(12);
  pages.flow(headingSlabs(pages.measure(1), parts[0]!, PAGE_HEADING_SIZE), 1);
  pages.skip(6);
  if (!fitWhole(pages, parts, figure, figure.drawing.tabletop !== undefined)) flowBelowMap(pages, parts, figure);
}

/** Long notes give way: they follow the page, under the names of what they are about. */
function fitWhole(pages: Pages, parts: Part[], figure: Figure | undefined, squeeze = true): Fitted | undefined {
  const notesOf = ({ blocks }: Part): Part['blocks'] => blocks.filter(isNote);
  const noted = parts.filter((part) => notesOf(part).length > 0);
  const short = sum(noted, (part) => toString(notesOf(part)).length) < SHORT_NOTES;
  const whole = short ? fitOnPage(pages, parts, figure, squeeze) : undefined;
  if (whole || noted.length === 0) return whole;
  const pointer = paragraph(emphasis('Note follows.'));
  const bare = parts.map((part) =>
    noted.includes(part) ? { ...part, blocks: [...part.blocks.filter((block) => !isNote(block)), pointer] } : part,
  );
  const fitted = fitOnPage(pages, bare, figure, squeeze);
  if (!fitted) return undefined;
  const notes = noted.map((part) => {
    const section = { ...part.section, id: `${part.section.id} note`, entry: true, tagline: undefined };
    return { ...part, section, blocks: notesOf(part) };
  });
  setRunning(pages, notes);
  return fitted;
}

function flowBelowMap(pages: Pages, parts: Part[], figure: Figure | undefined): void {
  const height = figure?.drawing.upright ? (pages.bottom - pages.y) * FULL_MAP : pages.height * OPENING_MAP;
  if (figure) pages.flow([plateOf(pages.pen, figure, pages.width, height)], 1);
  makeRoom(pages, LEAST_START);
  pages.skip(6);
  flowSnugly(pages, (measure) => keySlabs(measure, parts));
}

/** In two columns, but for the broad tables that open some parts. */
function setRunning(pages: Pages, parts: Part[]): void {
  if (parts.length === 0) return;
  makeRoom(pages, LEAST_START);
  let waiting: ((measure: Measure) => Slab[])[] = [];
  const waitingSlabs = (measure: Measure): Slab[] => waiting.flatMap((slabsOf) => slabsOf(measure));
  for (const part of parts) {
    if (!opensBroadly(part)) {
      waiting.push((measure) => partSlabs(measure, part));
      continue;
    }
    if (waiting.length > 0) pages.skip(12);
    pages.flow(waitingSlabs(pages.measure(2, RUNNING_SIZE)), 2);
    // A lone paragraph after a table is a note on it.
    const across = part.blocks.length > 2 ? 1 : 2;
    pages.skip(12);
    pages.flow(partSlabs(pages.measure(1, RUNNING_SIZE), { ...part, blocks: part.blocks.slice(0, across) }), 1);
    waiting = part.blocks.length > across ? [(measure) => bodySlabs(measure, part.blocks.slice(across))] : [];
  }
  if (waiting.length > 0) pages.skip(12);
  flowSnugly(pages, waitingSlabs);
}

function flowSnugly(pages: Pages, slabsOf: (measure: Measure) => Slab[]): void {
  const leavesStub = (slabs: Slab[]): boolean => (pages.overrun(slabs, 2) ?? 1) < STUB;
  let slabs = slabsOf(pages.measure(2, RUNNING_SIZE));
  for (const size of leavesStub(slabs) ? CLOSER_SIZES : []) {
    const closer = slabsOf(pages.measure(2, size));
    if (leavesStub(closer)) continue;
    slabs = closer;
    break;
  }
  pages.flow(slabs, 2);
}

/** A table of few rows reads best across the page, if it has many columns or sentences in even its first. */
function opensBroadly({ blocks: [first] }: Part): boolean {
  if (first?.type !== 'table' || first.children.length > BROAD.rows) return false;
  const cells = first.children.at(-1)!.children;
  return cells.length >= BROAD.columns || (cells.length > 2 && toString(cells[0]).length > BROAD.letters);
}

/** Turns the page unless this share of it is left. */
function makeRoom(pages: Pages, share: number): void {
  if (pages.bottom - pages.y < pages.height * share) pages.turn();
}
