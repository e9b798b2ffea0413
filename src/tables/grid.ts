import { BadInput, quoted } from '../base/errors.ts';
import { sum, times } from '../base/lists.ts';
import {
  columnOf,
  continues,
  isBlank,
  isDetail,
  rollColumns,
  weightColumn,
  withEndsJoined,
  type Column,
} from './columns.ts';
import { readLabel, type Label } from './die-label.ts';
import { Notices, oneLine, type Draft } from './draft.ts';
import { blocksOf, type Block, type GridRow } from './grid-blocks.ts';
import { rangeText, readRanges } from './ranges.ts';
import { addWeighted } from './weights.ts';

const MOST_COLUMNS = 200;
const SAYS_NOTHING = /^(?:results?|text|entry|items?|outcomes?|description|names?)?$/i;
const TOTAL = /^(?:sub|grand )?totals?:?$/i;

/** The columns that make one table. A table set in halves, side by side, has two. */
interface Part {
  roll?: Column;
  weight?: Column;
  texts: Column[];
}

/** The tables in rows and columns of cells, from a spreadsheet, Markdown or 5etools. */
export function readGrid(grid: readonly GridRow[], caption: string, headed: boolean): Draft[] {
  return blocksOf(grid, headed).flatMap((block) => readBlock(block, caption));
}

function readBlock(block: Block, caption: string): Draft[] {
  const { body, skipped } = withoutRepeatsAndTotals(block);
  const [titleRow, ...remarks] = block.above;
  const label = readLabel(titleRow?.cells.find(Boolean) ?? caption);
  const tables = tablesOf(withEndsJoined(columnsOf(block.header, body)));
  return tables.map((parts, index) => {
    const draft = emptyDraft(parts, label, tables.length > 1);
    if (index === 0) {
      for (const row of [...remarks, ...skipped]) noteSkipped(draft, row);
      if (tables.length > 1) draft.notices.add(`The columns were read as ${tables.length} tables`);
    }
    for (const part of parts) (part.roll ? addRolledRows : addUnrolledRows)(draft, part, body);
    return draft;
  });
}

function withoutRepeatsAndTotals({ header, body }: Block): { body: GridRow[]; skipped: GridRow[] } {
  const headerText = header?.cells.join();
  const isExtra = ({ cells }: GridRow): boolean => cells.join() === headerText || TOTAL.test(cells.find(Boolean)!);
  return { body: body.filter((row) => !isExtra(row)), skipped: body.filter(isExtra) };
}

function columnsOf(header: GridRow | undefined, body: readonly GridRow[]): Column[] {
  const width = body.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS)
    throw new BadInput(`${width} columns are past the limit of ${MOST_COLUMNS}. Split the table.`);
  return times(width, (at) =>
    columnOf(
      header?.cells[at] ?? '',
      body.map(({ cells }) => cells[at] ?? ''),
    ),
  ).filter(({ cells }) => cells.some(Boolean));
}

function tablesOf(columns: Column[]): Part[][] {
  const rolls = rollColumns(columns);
  if (rolls.length === 0) {
    const weight = weightColumn(columns);
    const texts = columns.filter((column) => column !== weight);
    return weight ? [[{ weight, texts }]] : byColumn(texts).map((own) => [{ texts: own }]);
  }
  if (rolls.length === 1) {
    return byColumn(columns.filter((column) => column !== rolls[0])).map((texts) => [{ roll: rolls[0], texts }]);
  }
  const tables: Part[][] = [];
  rolls.forEach((roll, index) => {
    if (index === 0 || !continues(rolls[index - 1]!, roll)) tables.push([]);
    tables.at(-1)!.push({ roll, texts: textsFor(roll, rolls, columns) });
  });
  return tables;
}

function byColumn(texts: Column[]): Column[][] {
  if (texts.length === 0) return [];
  return texts.slice(1).some(isDetail) ? [texts] : texts.map((column) => [column]);
}

/** The text next after a roll column, or else before it: several terrains may share one column of encounters. */
function textsFor(roll: Column, rolls: readonly Column[], columns: readonly Column[]): Column[] {
  const isText = (column: Column): boolean => !rolls.includes(column);
  const after = columns.slice(columns.indexOf(roll));
  if (isText(columns[0]!) && !isText(columns.at(-1)!) && !after.some(isText)) return columns.filter(isText);
  const from = after.slice(Math.max(0, after.findIndex(isText)));
  const end = from.findIndex((column) => !isText(column));
  return end === 0 ? columns.filter(isText) : from.slice(0, end < 0 ? undefined : end);
}

function emptyDraft([part]: Part[], caption: Label, hasSiblings: boolean): Draft {
  const { roll, texts } = part!;
  const rollLabel = readLabel(roll?.header ?? '');
  const textLabel = readLabel(texts[0]!.header);
  const place = hasSiblings && !/^(?:roll|range|die|dice|#)$/i.test(rollLabel.title) ? rollLabel.title : '';
  const own = [place, SAYS_NOTHING.test(textLabel.title) && !hasSiblings ? '' : textLabel.title];
  const title = (hasSiblings ? [caption.title, ...own] : [caption.title || own[1]]).filter(Boolean).join(': ');
  const notices = new Notices();
  if (texts.length > 1) notices.add(`${texts.length} columns were joined to make each row's text`);
  return { title, dice: rollLabel.dice ?? (roll ? undefined : textLabel.dice) ?? caption.dice, rows: [], notices };
}

/** Cells with no header over them are most often one text, cut at its commas. */
function textAt([first, ...details]: readonly Column[], row: number): string {
  let text = first!.cells[row]!;
  for (const { header, cells } of details) {
    if (isBlank(cells[row]!)) continue;
    const detail = header ? `${header}: ${cells[row]}` : cells[row]!;
    text += text ? `${header ? ';' : ','} ${detail}` : detail;
  }
  return text;
}

function addRolledRows(draft: Draft, { roll, texts }: Part, body: readonly GridRow[]): void {
  const { cells, rolls } = roll!;
  const lastRolled = rolls.findLastIndex(Boolean);
  body.forEach((row, at) => {
    const [cell, ranges, text] = [cells[at]!, rolls[at], textAt(texts, at)];
    const above = draft.rows.at(-1);
    if (ranges) {
      draft.rows.push({ ranges, text });
      if (readRanges(cell)) return;
      draft.notices.add(
        'A spreadsheet had turned ranges into dates; check them',
        `${cell} is ${rangeText(ranges[0]!)}`,
      );
    } else if (/^\d/.test(cell) && text) {
      throw new BadInput(`${row.where}: ${quoted(cell)} is not a result or a rising range. Write it as 3 or 1-4.`);
    } else if (cell === '' && text && above && at < lastRolled && !row.cells.some(readRanges)) {
      above.text += ` ${text}`;
      draft.notices.add('Text with no roll was joined to the row above', row.where);
    } else if (!isBlank(cell) || (cell === '' && text)) noteSkipped(draft, row);
  });
}

function addUnrolledRows(draft: Draft, { weight, texts }: Part, body: readonly GridRow[]): void {
  body.forEach((row, at) => {
    const text = textAt(texts, at);
    if (weight && text) addWeighted(draft, text, weight.cells[at]!, row.where);
    else if (text) draft.rows.push({ text });
    else if (weight) noteSkipped(draft, row);
  });
  const { header } = texts[0]!;
  if (!weight && header) draft.notices.add(`With no rolls to go by, ${quoted(header, 30)} was taken for a header`);
  if (weight && (!weight.header || texts.length > 1)) {
    draft.notices.add(
      `The column ${weight.header ? quoted(weight.header) : 'of numbers'} was read as how likely each row is`,
    );
  }
  const total = Math.round(sum(draft.rows, (row) => row.weight ?? 1));
  if (weight?.cells.some((cell) => cell.endsWith('%')) && total !== 100) {
    draft.notices.add(`The percentages add up to ${total}, so they were used as weights`);
  }
}

function noteSkipped({ notices }: Draft, { where, cells }: GridRow): void {
  notices.add('Skipped, as not being rows', `${where} (${quoted(oneLine(cells.join(' ')), 30)})`);
}
