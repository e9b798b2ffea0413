// Builders for a sheet's text. A string is always plain text, in which `{@id}` stands for that thing's name.
import type { Blockquote, Emphasis, List, Paragraph, PhrasingContent, Strong, Table, TableRow } from 'mdast';
import type { Block } from './sheet.ts';

declare module 'mdast' {
  interface TableData {
    /** Set on a table that can be rolled: its first column holds the results. */
    rollable?: { title: string; dice: string };
  }
}

/** Anything falsy is left out, so that a part can be conditional. */
export type Inline = string | PhrasingContent | false | null | undefined | Inline[];

function phrasing(parts: Inline[]): PhrasingContent[] {
  return parts.flatMap((part): PhrasingContent[] => {
    if (!part) return [];
    return Array.isArray(part) ? phrasing(part) : [typeof part === 'string' ? { type: 'text', value: part } : part];
  });
}

/** A section's body, from blocks of which some may be missing. */
export function blocks(...parts: (Block | Block[] | false | '' | null | undefined)[]): Block[] {
  return parts.flatMap((part) => part || []);
}

export const strong = (...parts: Inline[]): Strong => ({ type: 'strong', children: phrasing(parts) });
export const emphasis = (...parts: Inline[]): Emphasis => ({ type: 'emphasis', children: phrasing(parts) });
export const paragraph = (...parts: Inline[]): Paragraph => ({ type: 'paragraph', children: phrasing(parts) });

/** A paragraph that opens with a bold label: "**Trap.** ...". */
export const field = (label: string, ...parts: Inline[]): Paragraph =>
  paragraph(strong(`${label}.`), parts.length > 0 && ' ', parts);

/** Text to read aloud. */
export const readAloud = (...parts: Inline[]): Blockquote => ({ type: 'blockquote', children: [paragraph(parts)] });

export function bullets(items: Inline[], ordered = false): List {
  return {
    type: 'list',
    ordered,
    spread: false,
    children: items.filter(Boolean).map((item) => ({ type: 'listItem', spread: false, children: [paragraph(item)] })),
  };
}

export function table(head: string[], rows: Inline[][]): Table {
  const row = (cells: Inline[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: phrasing([cell]) })),
  });
  return { type: 'table', children: [head, ...rows].map(row) };
}

/** A table for the GM to roll on with one die. A row takes `weight` faces, or one. Tabletops and notes can roll it too. */
export function rollTable(title: string, rows: { text: Inline; weight?: number }[]): Table {
  let faces = 0;
  const cells = rows.map(({ text, weight = 1 }) => {
    faces += weight;
    return [weight === 1 ? String(faces) : `${faces - weight + 1}-${faces}`, text];
  });
  return { ...table([`d${faces}`, title], cells), data: { rollable: { title, dice: `1d${faces}` } } };
}

/** Stands for a thing's name in any text of a place, so that a rename carries everywhere. */
export const mention = (thing: { id: string }): string => `{@${thing.id}}`;
