import type { DraftRow, Notices } from '../draft.ts';
import { follows, readRanges } from '../ranges.ts';

const ROW_START = / (\d{1,9}(?:\p{Dash}\d{1,9})?[.):]?) /gu;
/** Fewer could be chance: "1 Rats, 3 of them" and "2 Bats, 4 of them". */
const FEWEST_ROWS = 3;
const MOST_COLUMNS = 6;

/** Digs out rows that a paste left inside others: a list run together on one line, or a page set in columns. */
export function withBuriedRows(rows: DraftRow[], notices: Notices): DraftRow[] {
  const all = rows.length === 1 ? alongLine(rows[0]!) : acrossColumns(rows);
  if (all.length > rows.length) notices.add('Lines that held several numbered rows were split');
  return all;
}

function alongLine(row: DraftRow): DraftRow[] {
  const rows = [{ ...row }];
  let from = 0;
  for (const { 0: whole, 1: number, index } of row.text.matchAll(ROW_START)) {
    const [last, ranges] = [rows.at(-1)!, readRanges(number!)];
    if (!ranges || !follows(last.ranges!, ranges)) continue;
    last.text = row.text.slice(from, index);
    from = index + whole.length;
    rows.push({ ranges, text: row.text.slice(from) });
  }
  return rows.length >= FEWEST_ROWS ? rows : [row];
}

function acrossColumns(rows: DraftRow[], columnsLeft = MOST_COLUMNS): DraftRow[] {
  const left: DraftRow[] = [];
  const right: DraftRow[] = [];
  for (const row of rows) {
    const before = (right.at(-1) ?? rows.at(-1)!).ranges!;
    const start = [...row.text.matchAll(ROW_START)].find(([, number]) =>
      follows(before, readRanges(number!) ?? before),
    );
    if (!start) break;
    left.push({ ...row, text: row.text.slice(0, start.index) });
    right.push({ ranges: readRanges(start[1]!), text: row.text.slice(start.index + start[0].length) });
  }
  // The right column may be a row shorter.
  if (right.length < Math.max(FEWEST_ROWS, rows.length - 1)) return rows;
  const further = columnsLeft > 2 ? acrossColumns(right, columnsLeft - 1) : right;
  return [...left, ...rows.slice(left.length), ...further];
}
