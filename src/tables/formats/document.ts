import { sum } from '../../base/lists.ts';
import { resultsOf, sizeOf } from '../cover.ts';
import type { Draft, Range } from '../draft.ts';
import { rangeText } from '../ranges.ts';
import { linesOf, type Found, type Line } from './lines.ts';
import { pipeTables } from './markdown.ts';
import { numberedLists } from './numbered-list.ts';
import { plainLists } from './plain-list.ts';

/** The tables in plain text or Markdown. What has no rolls counts as a table only if nothing else does. */
export function readDocument(text: string): Draft[] {
  const lines = linesOf(text);
  const piped = claimed(pipeTables(lines));
  const numbered = claimed(numberedLists(lines, false));
  const plain = plainLists(lines);
  const choices = [
    (): Found[] => [...piped.filter(isForDice), ...numbered, ...plain.filter(isForDice)],
    (): Found[] => piped.filter(({ drafts }) => drafts.length > 0),
    (): Found[] => claimed(numberedLists(lines, true)),
    (): Found[] => plain,
  ];
  for (const choice of choices) {
    const tables = choice();
    if (tables.length > 0) return inReadingOrder(tables, lines);
  }
  return [];
}

/** Marks each table's lines as it is found, so that the next does not take one of them for its title. */
function claimed(tables: Iterable<Found>): Found[] {
  return Array.from(tables, (table) => {
    for (const line of table.lines) line.used = true;
    return table;
  });
}

function isForDice({ drafts }: Found): boolean {
  return drafts.some(
    ({ rows, dice }) =>
      rows[0]?.ranges !== undefined ||
      rows[0]?.weight !== undefined ||
      (dice !== undefined && sum(resultsOf(dice), sizeOf) === rows.length),
  );
}

function inReadingOrder(tables: Found[], lines: readonly Line[]): Draft[] {
  const ordered = tables.toSorted((a, b) => a.lines.at(-1)!.number - b.lines.at(-1)!.number);
  const drafts = ordered.flatMap((table) => table.drafts);
  for (const range of skippedLines(tables, lines)) {
    drafts[0]!.notices.add('These lines are not rows of a table with rolls, and were skipped', rangeText(range));
  }
  return drafts;
}

function skippedLines(tables: readonly Found[], lines: readonly Line[]): Range[] {
  const read = new Set(tables.flatMap((table) => table.lines));
  const skipped: Range[] = [];
  let open: Range | undefined;
  for (const line of lines.filter(({ text }) => text)) {
    if (read.has(line)) open = undefined;
    else if (open) open.max = line.number;
    else skipped.push((open = { min: line.number, max: line.number }));
  }
  return skipped;
}
