import { tableCall, type Draft } from '../draft.ts';
import { readGrid } from '../grid.ts';
import { isFields, textOf, type Fields } from './fields.ts';

const TAG = /\{@(\w+)(?: ([^{}]*))?\}/g;
const MOST_NESTED_TAGS = 5;
const ROLLS = new Set(['dice', 'damage', 'autodice']);
/** Which part of a tag is shown in place of its first; the third, unless listed. */
const LABEL_PLACES: Record<string, number> = {
  chance: 1,
  deity: 3,
  card: 3,
  quickref: 4,
  classFeature: 5,
  subclassFeature: 7,
};
const SHOW_FIRST = new Set([
  'filter',
  'link',
  '5etools',
  'book',
  'adventure',
  'footnote',
  'color',
  'help',
  'area',
  'style',
]);

export function isFiveEToolsTable({ rows }: Fields): boolean {
  return Array.isArray(rows) && rows.some((row) => Array.isArray(row) || (isFields(row) && Array.isArray(row.row)));
}

export function readFiveEToolsTable(table: Fields): Draft[] {
  const labels: unknown =
    table.colLabels ?? (Array.isArray(table.colLabelRows) ? table.colLabelRows.at(-1) : undefined);
  const body = (table.rows as unknown[]).map((row, index) => ({ where: `row ${index + 1}`, cells: cellsOf(row) }));
  const grid = labels ? [{ where: 'the labels', cells: cellsOf(labels) }, ...body] : body;
  const name = entryText(table.name);
  const drafts = readGrid(grid, name || entryText(table.caption), Boolean(labels));
  if (drafts[0]) drafts[0].alias = name;
  return drafts;
}

function cellsOf(row: unknown): string[] {
  const cells = isFields(row) ? row.row : row;
  return Array.isArray(cells) ? cells.map(entryText) : [entryText(row)];
}

function entryText(entry: unknown): string {
  if (Array.isArray(entry)) return entry.map(entryText).filter(Boolean).join(' ');
  if (!isFields(entry)) return withoutTags(textOf(entry));
  if (isFields(entry.roll)) return rollText(entry.roll);
  const body = entryText([entry.entry, entry.entries, entry.items, entry.rows, entry.row]);
  return [entryText(entry.name), body].filter(Boolean).join(': ');
}

/** 5etools stores a roll of 00 as 0, and marks it to be padded. */
function rollText({ exact, min, max, pad }: Fields): string {
  const ends = exact === undefined ? [min, max] : [exact];
  return ends.map((end) => textOf(end).padStart(pad ? 2 : 0, '0')).join('-');
}

function withoutTags(tagged: string): string {
  let text = tagged;
  for (let depth = 0; depth < MOST_NESTED_TAGS && text.includes('{@'); depth++) text = text.replace(TAG, tagText);
  return text;
}

function tagText(_: string, tag: string, body = ''): string {
  const parts = body.split('|');
  const first = parts[0]!;
  if (ROLLS.has(tag)) return `[[${first}]]`;
  if (tag === 'table') return tableCall(first);
  if (tag === 'dc') return `DC ${first}`;
  if (tag === 'hit' || tag === 'd20') return /^\d/.test(first) ? `+${first}` : first;
  const label = SHOW_FIRST.has(tag) ? undefined : parts[LABEL_PLACES[tag] ?? 2];
  return label || (tag === 'chance' ? `${first}%` : first);
}
