import Papa from 'papaparse';
import { BadInput } from '../../base/errors.ts';
import { maxBy, sum } from '../../base/lists.ts';
import { namesRoll, namesWeight } from '../columns.ts';
import { rangesBehindDate } from '../dates.ts';
import { oneLine, type Draft } from '../draft.ts';
import { filled, type GridRow } from '../grid-blocks.ts';
import { readGrid } from '../grid.ts';
import { readRanges } from '../ranges.ts';
import { isWeight } from '../weights.ts';
import { readDocument } from './document.ts';

const DELIMITERS = ['\t', ';', '|', ','];
/** Excel's way of naming the delimiter. */
const SEP_LINE = /^"?sep=(.)"?(?=\n)/i;
const LIST_ROW = /^(?:\d[\d\p{Dash}]*[.)]? \S|[•*-](?: |$))/u;
const SAMPLE_ROWS = 50;
const MOST_TITLE_ROWS = 6;
const NO_CHARACTER = '\0';

export function readCsv(whole: string): Draft[] {
  const text = whole.replace(SEP_LINE, '');
  const delimiter = SEP_LINE.exec(whole)?.[1] ?? delimiterOf(text);
  const grid = gridOf(text, delimiter ?? NO_CHARACTER);
  if (grid.some((row) => filled(row) > 1)) return readGrid(grid, '', false);
  return readDocument(grid.map(({ cells }) => cells.join('')).join('\n'));
}

/** Whether text that came with no telling file name is cells, and not a list whose rows have commas in them. */
export function looksLikeCsv(text: string): boolean {
  if (SEP_LINE.test(text)) return true;
  const delimiter = delimiterOf(text);
  if (delimiter === undefined) return false;
  const sample = sampleOf(text, delimiter);
  const rows = sample.slice(
    Math.max(
      0,
      sample.slice(0, MOST_TITLE_ROWS).findIndex((cells) => cells.some(isFigure)),
    ),
  );
  const mostly = (test: (cells: string[]) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  if (mostly(([first]) => LIST_ROW.test(first!) && !isFigure(first!))) return false;
  // A numbered list set with tabs is still a list if its rows wrap.
  if (delimiter === '\t')
    return rows.every(isParted) || mostly((cells) => cells.length > 2 || (isParted(cells) && !isFigure(cells[0]!)));
  const [header] = sample as [string[]];
  const headed = isParted(header) && header.some((cell) => cell.length < 12 && (namesWeight(cell) || namesRoll(cell)));
  return (
    mostly(isRolled) ||
    mostly((cells) => isParted(cells) && (headed ? cells.length === header.length : isFigure(cells.at(-1)!)))
  );
}

function isParted(cells: string[]): boolean {
  return cells.length > 1;
}

/** In the list row `11,12 Rats` the comma parts two results, not two cells. */
function isRolled([roll, next]: string[]): boolean {
  return next !== undefined && isFigure(roll!) && parseInt(next) !== Number(roll) + 1;
}

/** The one that parts the most rows, and parts figures from text. Titles mislead the library's own guess. */
function delimiterOf(text: string): string | undefined {
  const scored = DELIMITERS.map((delimiter) => {
    const rows = sampleOf(text, delimiter);
    const score = sum(rows, (cells) => (cells.length < 2 ? 0 : cells.some(isFigure) ? 3 : 1));
    return { delimiter, score: score / rows.length };
  });
  const best = maxBy(scored, ({ score }) => score)!;
  return best.score > 0.6 ? best.delimiter : undefined;
}

function sampleOf(text: string, delimiter: string): string[][] {
  const { data } = Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, newline: '\n', skipEmptyLines: 'greedy' });
  return data.slice(0, SAMPLE_ROWS).map((cells) => cells.map(oneLine));
}

function isFigure(cell: string): boolean {
  return readRanges(cell) !== undefined || isWeight(cell) || rangesBehindDate(cell).length > 0;
}

function gridOf(text: string, delimiter: string): GridRow[] {
  // People type a space after the comma, and the quotes that follow would then count as text.
  const snug =
    text.includes(`${delimiter}"`) || text.includes('"""') ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  let parsed = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
  const [error] = parsed.errors;
  if (error && (delimiter === ',' || delimiter === ';')) {
    throw new BadInput(
      `row ${(error.row ?? 0) + 1}: a quotation mark is not closed. Close it, and double any inside the cell.`,
    );
  }
  // Cells copied from a page are not quoted, so their quotation marks are text.
  if (error) parsed = Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: true });
  return parsed.data.map((cells, index) => ({ where: `row ${index + 1}`, cells: cells.map(oneLine) }));
}
