import { sum } from '../base/lists.ts';
import { rangesBehindDate } from './dates.ts';
import { isDice, readLabel } from './die-label.ts';
import type { Range } from './draft.ts';
import { follows, readRanges } from './ranges.ts';
import { isWeight } from './weights.ts';

const ROLL_HEADER = /^(?:(?:die|dice) ?(?:roll|result)?|rolls?|ranges?|d|#|%)$/i;
const WEIGHT_HEADER =
  /^(?:weight(?:ing)?s?|chances?|freq(?:uency)?|probability|likelihood|odds|percent(?:age)?)(?: ?\(?%\)?)?$/i;
const DETAIL_HEADER =
  /^(?:notes?|remarks?|comments?|desc(?:ription)?|details?|effects?|no\.?|number.*|qty|quantity|amount|hd|hp|ac|cr|xp|level|value|cost|price|weight.*|page|source|stats?)$/i;
const NOTHING = /^\p{Dash}*$/u;

export interface Column {
  header: string;
  cells: string[];
  /** For each cell, the results that it names, if it does. */
  rolls: (Range[] | undefined)[];
}

export function columnOf(header: string, cells: string[]): Column {
  let before: Range[] | undefined;
  const rolls = cells.map((cell) => {
    const roll = readRanges(cell) ?? undated(cell, before);
    before = roll ?? before;
    return roll;
  });
  return { header, cells, rolls };
}

function undated(cell: string, before: Range[] | undefined): Range[] | undefined {
  const readings = rangesBehindDate(cell).map((range) => [range]);
  return readings.find((reading) => before && follows(before, reading)) ?? readings[0];
}

/** Sheets made for look-up formulas keep the two ends of each range in two columns. */
export function withEndsJoined(columns: Column[]): Column[] {
  const [low, high, ...rest] = columns;
  if (
    !low ||
    !high ||
    rest.length === 0 ||
    ![low, high].every(({ cells }) => cells.every((cell) => /^\d*$/.test(cell)))
  )
    return columns;
  const cells = low.cells.map((cell, row) => (high.cells[row] ? `${cell}-${high.cells[row]}` : cell));
  const joined = columnOf(low.header, cells);
  const { rolls } = joined;
  return rolls.every((roll) => roll !== undefined) &&
    isTidy(rolls) &&
    cells.some((_, row) => low.cells[row] !== high.cells[row])
    ? [joined, ...rest]
    : columns;
}

export function isBlank(cell: string): boolean {
  return NOTHING.test(cell);
}

export function namesRoll(header: string): boolean {
  return ROLL_HEADER.test(header) || readLabel(header).dice !== undefined;
}

export function namesWeight(header: string): boolean {
  return WEIGHT_HEADER.test(header);
}

/** The columns that give results: the first may be untidy, since its faults are to be named, but later ones may not. */
export function rollColumns(columns: readonly Column[]): Column[] {
  const found: Column[] = [];
  for (const column of columns) {
    const rolls = column.rolls.filter((roll) => roll !== undefined);
    if (!mostly(column, (_, row) => column.rolls[row] !== undefined) || isPercentages(column)) continue;
    const tidy = isTidy(rolls);
    const spans = rolls.some(([range]) => range!.min < range!.max);
    if (namesWeight(column.header) && !spans) continue;
    const previous = found.at(-1);
    const leads = column === columns[0] && (column.header === '' || spans || isRising(rolls));
    const accepted = previous
      ? tidy && (spans || continues(previous, column) || namesRoll(column.header))
      : leads || namesRoll(column.header) || (tidy && !DETAIL_HEADER.test(column.header));
    if (accepted) found.push(column);
  }
  return found.length < columns.length ? found : found.slice(0, columns.length > 1 ? 1 : 0);
}

/** A long table is often set in two halves, side by side. */
export function continues(left: Column, right: Column): boolean {
  return follows(left.rolls.findLast(Boolean)!, right.rolls.find(Boolean)!);
}

export function weightColumn(columns: readonly Column[]): Column | undefined {
  if (columns.length < 2) return undefined;
  const numeric = columns.filter((column) => mostly(column, (cell) => isWeight(cell)));
  const unnamed = columns.length === 2 ? numeric.find((column) => column.header === '') : undefined;
  return columns.find((column) => namesWeight(column.header)) ?? numeric.find(isPercentages) ?? unnamed;
}

/** Whether a column says more about the one before it, instead of being a table of its own. */
export function isDetail(column: Column): boolean {
  if (column.header === '' || DETAIL_HEADER.test(column.header)) return true;
  return mostly(column, (cell, row) => column.rolls[row] !== undefined || isWeight(cell) || isDice(cell));
}

function isPercentages(column: Column): boolean {
  if (mostly(column, (cell) => cell.endsWith('%') && isWeight(cell))) return true;
  return column.header === '%' && Math.abs(sum(column.cells, Number) - 100) < 2;
}

function mostly({ cells }: Column, test: (cell: string, row: number) => boolean): boolean {
  let lead = 0;
  let any = false;
  cells.forEach((cell, row) => {
    if (isBlank(cell)) return;
    any = true;
    lead += test(cell, row) ? 1 : -1;
  });
  return any && lead >= 0;
}

function isRising(rolls: readonly Range[][]): boolean {
  return rolls[0]![0]!.min <= 3 && rolls.every((roll, row) => row === 0 || roll[0]!.min > rolls[row - 1]![0]!.min);
}

/** No gap and no overlap, in whatever order the rows were sorted. */
function isTidy(rolls: readonly Range[][]): boolean {
  const sorted = rolls.toSorted((a, b) => a[0]!.min - b[0]!.min);
  return rolls.length > 1 && sorted.every((roll, row) => row === 0 || follows(sorted[row - 1]!, roll));
}
