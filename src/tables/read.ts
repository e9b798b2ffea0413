import { BadInput, quoted } from '../base/errors.ts';
import { beyondDice, coverFaults } from './cover.ts';
import type { Draft, Row } from './draft.ts';
import { looksLikeCsv, readCsv } from './formats/csv.ts';
import { readJson, readYaml } from './formats/data.ts';
import { readDocument } from './formats/document.ts';
import { looksLikeRoll20, readRoll20 } from './formats/roll20.ts';
import { numberRows } from './number-rows.ts';
import { rangeText } from './ranges.ts';
import { asTemplate, idFor } from './row-text.ts';
import { withSharedJoined } from './to-rows.ts';

export interface ReadTable {
  /** Made from the title, and unique in the file. Rows call the table by it. */
  id: string;
  title: string;
  dice: string;
  /** Text is in a pack's form: `{1d4}` rolls, `{id}` calls a table, and a doubled brace stands for itself. */
  rows: Row[];
  /** Gaps, overlaps, and rows that the dice never reach. */
  problems: string[];
  /** What was mended, guessed or skipped. */
  notices: string[];
}

const MOST_CHARACTERS = 10_000_000;
const NOT_TEXT = /^(?:PK\p{Cc}|%PDF-|\{\\rtf|\s*<(?:!doctype|html|\?xml|table))|\0/iu;
/** Terminal colours, and characters that show as nothing. */
const INVISIBLE = /\p{Cc}\[[\d;]{1,20}m|(?![\t-\r])\p{Cc}|[\uFEFF\u200B\u00AD]/gu;
const LINE_END = /\r{0,2}\n|[\r\u2028\u2029]/g;
/** A code fence around the whole text, as chat programs add. */
const FENCED = /^\s*```\w*(\n[^`]*)```\s*$/;

/** Every table in a GM's file or paste. Text with no table that can be read is BadInput. */
export function readTables(text: string, fileName = ''): ReadTable[] {
  const name = fileName.split(/[/\\]/).at(-1)!;
  const [, stem = name, ending = ''] = /^(.+)\.(\w+)$/.exec(name) ?? [];
  try {
    const drafts = withRows(draftsOf(cleaned(text), ending.toLowerCase()));
    for (const draft of drafts) draft.title ||= stem || 'Table';
    return finished(drafts);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    throw new BadInput(`${name || 'The pasted text'}: ${error.message}`);
  }
}

function cleaned(text: string): string {
  if (text.length > MOST_CHARACTERS) throw new BadInput('this is past the limit of 10 MB for a table. Split it.');
  if (NOT_TEXT.test(text)) {
    throw new BadInput('this is not plain text. Save the table as CSV, or open it, copy the table and paste it.');
  }
  // Pasting from a web page brings no-break spaces, which YAML and Markdown take for letters.
  return text.replace(INVISIBLE, '').replaceAll('\u00a0', ' ').replace(LINE_END, '\n').replace(FENCED, '$1');
}

function draftsOf(text: string, ending: string): Draft[] {
  if (ending === 'db' || ending === 'jsonl') return readJson(text, true);
  if (ending === 'yml' || ending === 'yaml') return readYaml(text);
  if (ending === 'json' || /^\s*(?:\{\s*"|\[\s*[{"])/.test(text)) return readJson(text, false);
  if (ending === 'csv' || ending === 'tsv') return readCsv(text);
  if (looksLikeRoll20(text)) return readRoll20(text);
  if (/^results:\n *- /m.test(text)) return readYaml(text);
  const isMarkdown = ending === 'md' || /^ {0,3}\||--- ?\|/m.test(text);
  return !isMarkdown && looksLikeCsv(text) ? readCsv(text) : readDocument(text);
}

function withRows(drafts: Draft[]): Draft[] {
  const hasText = (draft: Draft): boolean => draft.rows.some(({ text }) => text);
  const kept = drafts.filter(hasText);
  if (kept.length === 0) {
    throw new BadInput(
      'no table was found. Give a list, CSV, a Markdown table, or a Foundry, Roll20 or 5etools export.',
    );
  }
  for (const empty of drafts.filter((draft) => !hasText(draft))) {
    kept[0]!.notices.add('Tables with no text were skipped', quoted(empty.title, 30));
  }
  return kept;
}

function finished(drafts: readonly Draft[]): ReadTable[] {
  const ids = uniqueIds(drafts);
  const idsByName = new Map<string, string>();
  drafts.forEach(({ title, alias }, index) => {
    for (const name of [ids[index]!, title, alias]) {
      if (name && !idsByName.has(name.toLowerCase())) idsByName.set(name.toLowerCase(), ids[index]!);
    }
  });
  return drafts.map((draft, index) => finishedTable(draft, ids[index]!, idsByName));
}

function uniqueIds(drafts: readonly Draft[]): string[] {
  const lastSuffix = new Map<string, number>();
  return drafts.map(({ title }) => {
    const base = idFor(title);
    let id = base;
    while (lastSuffix.has(id)) {
      lastSuffix.set(base, lastSuffix.get(base)! + 1);
      id = `${base}-${lastSuffix.get(base)}`;
    }
    lastSuffix.set(id, 1);
    return id;
  });
}

function finishedTable(draft: Draft, id: string, idsByName: ReadonlyMap<string, string>): ReadTable {
  const { title, notices } = draft;
  const { dice, rows } = numberRows(draft);
  for (const row of rows) {
    row.text = asTemplate(row.text, idsByName, notices);
    if (row.text === '') notices.add('Rows have no text', rangeText(row));
  }
  const distinct = draft.sharesRanges ? withSharedJoined(rows) : rows;
  if (distinct.length < rows.length) notices.add('Some rows overlap exactly, so that one result gives them together');
  const problems = [...coverFaults(dice, distinct), ...beyondDice(dice, rows)];
  return { id, title, dice, rows, problems, notices: notices.sentences() };
}
