import { rangeText } from '../../src/tables/ranges.ts';
import { readTables } from '../../src/tables/read.ts';

/** Each table on one line, as `1d6: 1-3 Rats | 4-6 Bats`, with `!` before it if it has problems. */
export function read(text: string, fileName?: string) {
  return readTables(text, fileName)
    .map(
      ({ dice, rows, problems }) =>
        `${problems.length > 0 ? '!' : ''}${dice}: ${rows.map((row) => `${rangeText(row)} ${row.text}`).join(' | ')}`,
    )
    .join('\n');
}

export const titles = (text: string, fileName?: string) => readTables(text, fileName).map(({ title }) => title);
export const notices = (text: string, fileName?: string) =>
  readTables(text, fileName)
    .flatMap((table) => table.notices)
    .join(' ');
export const problems = (text: string, fileName?: string) =>
  readTables(text, fileName)
    .flatMap((table) => table.problems)
    .join(' ');
