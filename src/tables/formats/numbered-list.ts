import { quoted } from '../../base/errors.ts';
import { readLabel } from '../die-label.ts';
import { Notices, type Range } from '../draft.ts';
import { follows } from '../ranges.ts';
import { withBuriedRows } from './buried-rows.ts';
import { captionOf, type Found, type Line } from './lines.ts';
import { itemsOf, type Item } from './list-items.ts';

/** A row, with the further lines of its text. */
interface Entry extends Item {
  more: Line[];
  /** The row before has its text beside its number, so this one is not from a web page. */
  afterInline: boolean;
}

/** Lists such as `1. Rats` and `01-40 Rats`, amid prose or not. With `byHeadings`, the rows are numbered headings. */
export function* numberedLists(lines: readonly Line[], byHeadings: boolean): Generator<Found> {
  const items = itemsOf(lines.filter((line) => !line.used && (line.kind === 'heading') === byHeadings));
  for (const run of runsOf(lines, items, byHeadings)) {
    const found = readRun(lines, run);
    if (found) yield found;
  }
}

function runsOf(lines: readonly Line[], items: ReadonlyMap<Line, Item>, byHeadings: boolean): Entry[][] {
  const ordered = [...items.values()];
  const runs: Entry[][] = [];
  let passed = 0;
  /** The row that the next line may add to; undefined once other text has come between. */
  let open: Entry | undefined;
  for (const line of lines) {
    if (line.text === '') continue;
    const item = items.get(line);
    if (item) passed++;
    const next = ordered[passed];
    if (open && !line.used && (byHeadings ? line.kind !== 'heading' : belongsTo(open, line, item, next))) {
      open.more.push(line);
    } else if (item) {
      const run = runs.at(-1);
      const carriesOn = run !== undefined && continuesRun(run, item, open !== undefined);
      open = { ...item, more: [], afterInline: carriesOn && run.at(-1)!.text !== '' };
      if (carriesOn) run.push(open);
      else runs.push([open]);
    } else open = undefined;
  }
  return runs;
}

/** Whether a line is more of a row's text: wrapped in a PDF, set under its number by a web page, or indented. */
function belongsTo(row: Entry, line: Line, item: Item | undefined, next: Item | undefined): boolean {
  if (line.kind === 'heading') return false;
  const isNextRow = item !== undefined && follows(row.ranges, item.ranges);
  const resumes = next !== undefined && follows(row.ranges, next.ranges);
  if (row.text === '' && row.more.length === 0)
    return !(isNextRow && (row.afterInline || (item.text === '' && !resumes)));
  if (line.indent > row.line.indent + 1)
    return !(isNextRow && item.mark === row.mark && !hasNestedRows(row) && !resumes);
  if (line.number > (row.more.at(-1) ?? row.line).number + 1) return false;
  if (!item) return resumes || !(line.kind === 'bullet' || isTitle(line, row, next));
  if (item.mark === row.mark && item.mark !== '') return false;
  if (isNextRow) return resumes && item.mark !== row.mark;
  if (resumes) return item.mark !== row.mark || (!isSpan(item.ranges) && lowest(item) !== lowest(row));
  if (next && follows(item.ranges, next.ranges)) return false;
  return !isSpan(item.ranges) && item.mark === '' && (row.mark !== '' || lowest(item) < lowest(row));
}

function hasNestedRows(row: Entry): boolean {
  return /^\d/.test(row.more.at(-1)?.text ?? '');
}

function isTitle({ text, number }: Line, row: Entry, next: Item | undefined): boolean {
  if (!next || lowest(next) > lowest(row) || next.line.number > number + 2) return false;
  return readLabel(text).dice !== undefined || /^\p{Lu}.*[^.]$/u.test(text);
}

function continuesRun(run: readonly Entry[], item: Item, unbroken: boolean): boolean {
  const last = run.at(-1)!;
  if (follows(last.ranges, item.ranges)) return true;
  const startsAgain = lowest(item) === lowest(run[0]!) && lowest(item) < lowest(last);
  const touches = item.line.number === (last.more.at(-1) ?? last.line).number + 1;
  return unbroken && !startsAgain && (touches || (item.mark === last.mark && lowest(item) >= lowest(last)));
}

function readRun(lines: readonly Line[], run: Entry[]): Found | undefined {
  const { title, dice, lines: captionLines } = captionOf(lines, run[0]!.line);
  if (!isTable(run, dice !== undefined)) return undefined;
  const notices = new Notices();
  // Markdown lets every row be numbered 1.
  const unnumbered =
    run.length > 1 && run.every((entry) => entry.mark === '.' && lowest(entry) === 1 && !isSpan(entry.ranges));
  const rows = run.map(({ text, more, ranges }) => {
    for (const line of text ? more : more.slice(1)) {
      notices.add('Lines were joined to the row above', `line ${line.number} (${quoted(line.text, 20)})`);
    }
    return { text: [text, ...more.map((line) => line.text)].join(' ').trim(), ranges: unnumbered ? undefined : ranges };
  });
  const own = run.flatMap((entry) => [entry.line, ...entry.more]);
  return {
    drafts: [{ title, dice, rows: unnumbered ? rows : withBuriedRows(rows, notices), notices }],
    lines: [...captionLines, ...own],
  };
}

/** Prose and plain lists also have lines that start with a number, such as `3 goblins`. */
function isTable(run: readonly Entry[], namesDice: boolean): boolean {
  const first = run[0]!;
  if (run.every((entry) => entry.text === '' && entry.more.length === 0)) return false;
  if (run.length === 1) return lowest(first) === 1 && (first.mark !== '' || (namesDice && isSpan(first.ranges)));
  if (run.every((entry) => entry.mark !== '')) return true;
  const steps = run.slice(1).map((entry, index) => [run[index]!, entry] as const);
  const inOrder = steps.filter(([before, entry]) => follows(before.ranges, entry.ranges)).length;
  const rising = steps.every(([before, entry]) => lowest(entry) >= lowest(before));
  const spans = run.filter((entry) => isSpan(entry.ranges)).length;
  if (inOrder * 2 >= steps.length) return namesDice || run.length > 3 || spans > 0 || lowest(first) <= 1;
  // Rows with many gaps or overlaps are a table only if nothing about them suggests counts of things.
  if (!rising || namesDice) return rising;
  if (spans === 0) return lowest(first) <= 1 && run.every((entry) => entry.more.length === 0);
  return lowest(first) <= 1 || steps.every(([before, entry]) => lowest(entry) > before.ranges.at(-1)!.max);
}

function lowest({ ranges }: Item): number {
  return ranges[0]!.min;
}

function isSpan(ranges: readonly Range[]): boolean {
  return ranges[0]!.min < ranges.at(-1)!.max;
}
