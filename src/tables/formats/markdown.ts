import { readGrid } from '../grid.ts';
import { withoutMarkdown } from '../markup.ts';
import { captionOf, type Found, type Line } from './lines.ts';

const PIPE = /(?<!\\)\|/;
const RULE_CELL = /^:?\p{Dash}+:?$/u;
const BLOCK_ID = /^\^([\w-]+)$/;
const LINK_PIPE = /(\[\[[^[\]|\\]*)\|/g;

/** Markdown and Obsidian tables. They are cut by hand, since the parser's time grows with the square of the rows. */
export function* pipeTables(lines: readonly Line[]): Generator<Found> {
  for (let start = 0; start < lines.length; start++) {
    const headed = isRule(lines[start + 1]) && lines[start]!.raw.includes('|');
    if (!headed && !(lines[start]!.raw.startsWith('|') && lines[start + 1]?.raw.startsWith('|'))) continue;
    const end = endOf(lines, start);
    yield readPipeTable(lines, lines.slice(start, end), headed);
    start = end - 1;
  }
}

/** Blank lines that an editor put between rows do not end a table; a new header does. */
function endOf(lines: readonly Line[], start: number): number {
  let end = start + 2;
  for (let at = end; at < lines.length; at++) {
    const { raw } = lines[at]!;
    if (raw === '') continue;
    if (!(at === end ? raw.includes('|') : raw.startsWith('|')) || (at > start + 2 && isRule(lines[at + 1]))) break;
    end = at + 1;
  }
  return end;
}

function readPipeTable(lines: readonly Line[], own: Line[], headed: boolean): Found {
  const caption = captionOf(lines, own[0]!);
  const grid = own
    .filter((line) => line.raw && !isRule(line))
    .map(({ number, raw }) => ({ where: `line ${number}`, cells: cellsOf(raw).map(withoutMarkdown) }));
  const drafts = readGrid(grid, caption.title, headed && grid[0]?.cells.some(Boolean) === true);
  const last = own.at(-1)!.number;
  const idLines = lines.slice(last, last + 2).filter(({ raw }) => BLOCK_ID.test(raw));
  for (const draft of drafts) draft.dice ??= caption.dice;
  if (drafts[0]) drafts[0].alias = idLines[0]?.raw.slice(1);
  return { drafts, lines: [...caption.lines, ...own, ...idLines] };
}

function cellsOf(raw: string): string[] {
  const cells = raw
    .replace(LINK_PIPE, '$1\\|')
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(PIPE);
  return cells.map((cell) => cell.replaceAll('\\|', '|').trim());
}

function isRule(line: Line | undefined): boolean {
  return (
    line !== undefined &&
    /^[|:\p{Dash}]/u.test(line.raw) &&
    line.raw.includes('|') &&
    /^[|:\s\p{Dash}]+$/u.test(line.raw) &&
    cellsOf(line.raw).every((cell) => RULE_CELL.test(cell))
  );
}
