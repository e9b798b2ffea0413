import { namesRoll, namesWeight } from './columns.ts';
import { rangesBehindDate } from './dates.ts';
import { readLabel } from './die-label.ts';
import type { Range } from './draft.ts';
import { readRanges } from './ranges.ts';
import { isWeight } from './weights.ts';

export interface GridRow {
  /** Such as `line 4`, for messages. */
  where: string;
  cells: string[];
}

/** One table's share of a grid. */
export interface Block {
  /** Titles and remarks. */
  above: GridRow[];
  header: GridRow | undefined;
  body: GridRow[];
}

/** Parts tables that are stacked in one grid. `headed` says that the format has a header row. */
export function blocksOf(grid: readonly GridRow[], headed: boolean): Block[] {
  const stacks: GridRow[][] = [[]];
  let between: GridRow[] = [];
  let reached: Range | undefined;
  let rising = true;
  for (const row of grid) {
    const roll = firstRoll(row);
    between.push(row);
    if (!roll) continue;
    const startsAgain: boolean =
      reached !== undefined && roll.min <= reached.min && isBreak(between, roll.min === 1 && rising && reached.min > 1);
    if (startsAgain) stacks.push([]);
    rising = startsAgain || (rising && roll.min > (reached?.min ?? -Infinity));
    for (const waiting of between) stacks.at(-1)!.push(waiting);
    [between, reached] = [[], roll];
  }
  for (const waiting of between) stacks.at(-1)!.push(waiting);
  return stacks.map((rows) =>
    blockOf(
      rows.filter((row) => filled(row) > 0),
      headed,
    ),
  );
}

export function filled({ cells }: GridRow): number {
  return cells.reduce((count, cell) => count + Number(cell !== ''), 0);
}

/** A blank row alone parts tables only where `countsAfresh`: weights go up and down as they please. */
function isBreak(rows: readonly GridRow[], countsAfresh: boolean): boolean {
  const gap = rows.slice(0, -1);
  const hasBlank = gap.some((row) => filled(row) === 0);
  const hasText = gap.some((row) => filled(row) > 0);
  return gap.some(isLabelled) || (hasBlank && hasText) || (gap.length > 0 && countsAfresh);
}

function blockOf(rows: GridRow[], headed: boolean): Block {
  const at = headerIndex(rows, headed);
  if (at !== undefined) return { above: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
  const start = rows.some((row) => filled(row) > 1) ? rows.findIndex((row) => filled(row) > 1 || hasFigure(row)) : 0;
  return { above: rows.slice(0, start), header: undefined, body: rows.slice(start) };
}

function headerIndex(rows: GridRow[], headed: boolean): number | undefined {
  const firstFigure = rows.findIndex((row) => filled(row) > 1 && hasFigure(row));
  const head = firstFigure < 0 ? rows : rows.slice(0, firstFigure);
  if (head.length === 0) return undefined;
  if (headed) return 0;
  const wide = (row: GridRow): boolean => filled(row) > 1;
  const figured = rows.filter(hasFigure).length * 2 >= rows.length - firstFigure && firstFigure >= 0;
  const labelled = figured ? head.findLastIndex((row) => wide(row) && isLabelled(row)) : -1;
  const at = labelled >= 0 ? labelled : figured ? head.findLastIndex(wide) : head.findIndex(wide);
  return at < 0 ? undefined : at;
}

function isLabelled({ cells }: GridRow): boolean {
  return cells.some((cell) => namesRoll(cell) || namesWeight(cell));
}

function hasFigure(row: GridRow): boolean {
  return firstRoll(row) !== undefined || (!startsWithDie(row) && row.cells.some((cell) => isWeight(cell)));
}

function firstRoll(row: GridRow): Range | undefined {
  for (const cell of row.cells) {
    const roll = readRanges(cell)?.[0] ?? rangesBehindDate(cell)[0];
    if (roll) return startsWithDie(row) ? undefined : roll;
  }
  return undefined;
}

/** A header may name its columns by number: `d6, 1-3, 4-6`. */
function startsWithDie({ cells }: GridRow): boolean {
  return /^(?:\d{0,2}d[\d%]|dice:|\[\[)/i.test(cells[0]!) && readLabel(cells[0]!).title === '';
}
