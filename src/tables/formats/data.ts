import { isScalar as isScalarNode, parseDocument, visit, type Document } from 'yaml';
import { BadInput, quoted } from '../../base/errors.ts';
import { Notices, oneLine, type Draft } from '../draft.ts';
import { readGrid } from '../grid.ts';
import { readRanges } from '../ranges.ts';
import { isFields, isScalar, textOf, type Fields } from './fields.ts';
import { isFiveEToolsTable, readFiveEToolsTable } from './five-e-tools.ts';
import { isFoundryTable, readFoundryTable } from './foundry.ts';

const MOST_NESTING = 50;

/** With `byLine`, each line is a document, as in the .db files of older Foundry packs. */
export function readJson(text: string, byLine: boolean): Draft[] {
  const parsed = (json: string): unknown => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw new BadInput(`this is not valid JSON. ${oneLine((error as Error).message)}. Mend it, or export it again.`);
    }
  };
  return tablesIn(
    byLine
      ? text
          .split('\n')
          .filter((line) => line.trim())
          .map(parsed)
      : parsed(text),
  );
}

export function readYaml(text: string): Draft[] {
  // Every value stays text, so that a row "007" keeps its zeros. The library's own test of keys is quadratic.
  const document = parseDocument(text, {
    schema: 'failsafe',
    customTags: ['null'],
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) throw new BadInput(`this is not valid YAML. ${error.message.split(/:?\n/)[0]}.`);
  refuseRepeatedKeys(document);
  try {
    return tablesIn(document.toJS());
  } catch (fault) {
    // The library throws this for aliases that are missing or that multiply without end.
    if (fault instanceof ReferenceError) throw new BadInput(`this is not valid YAML. ${fault.message}.`);
    throw fault;
  }
}

function refuseRepeatedKeys(document: Document): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalarNode(key)) continue;
        if (seen.has(key.value)) throw new BadInput(`the key ${quoted(textOf(key.value))} is given twice. Keep one.`);
        seen.add(key.value);
      }
    },
  });
}

function tablesIn(data: unknown): Draft[] {
  refuseDeepNesting(data, 0);
  const exported = exportedTables(data);
  if (exported.length > 0) return exported;
  if (isFields(data) && ('tables' in data || 'rules' in data)) {
    throw new BadInput('this is a rule pack, not a table. Load it as a pack.');
  }
  const whole = bareTable('', data);
  if (whole.length > 0 || !isFields(data)) return whole;
  // Only a file of nothing but lists: any other data has lists in it too.
  const named = Object.entries(data).map(([title, rows]) => bareTable(title, rows));
  return named.every((drafts) => drafts.length > 0) ? named.flat() : [];
}

function refuseDeepNesting(data: unknown, depth: number): void {
  if (typeof data !== 'object' || data === null) return;
  if (depth > MOST_NESTING)
    throw new BadInput(`the data is nested past the limit of ${MOST_NESTING} deep. Export the table alone.`);
  for (const inner of Object.values(data)) refuseDeepNesting(inner, depth + 1);
}

/** Tables may lie anywhere in a compendium, an adventure or a homebrew file. */
function exportedTables(data: unknown): Draft[] {
  if (Array.isArray(data)) return data.flatMap(exportedTables);
  if (!isFields(data)) return [];
  if (isFoundryTable(data)) return [readFoundryTable(data)];
  if (isFiveEToolsTable(data)) return readFiveEToolsTable(data);
  return isOwnTable(data) ? [readOwnTable(data)] : Object.values(data).flatMap(exportedTables);
}

/** What `fellmark table` prints as JSON. */
function isOwnTable({ rows }: Fields): boolean {
  return Array.isArray(rows) && rows.length > 0 && rows.every((row) => isFields(row) && 'min' in row && 'max' in row);
}

function readOwnTable({ title, dice, rows }: Fields): Draft {
  const results = (rows as Fields[]).map(({ min, max, text }) => ({
    range: [min, max],
    text: textOf(text).replace(/\{\{|\}\}/g, (pair) => pair[0]!),
  }));
  const draft = readFoundryTable({ name: title, formula: dice, results });
  return /^d666?$/.test(textOf(dice)) ? { ...draft, dice: textOf(dice) } : draft;
}

/** A list of texts, or texts under their results: `1-3: Rats`. */
function bareTable(title: string, data: unknown): Draft[] {
  if (Array.isArray(data) && data.length > 0 && data.every(isScalar)) {
    return [{ title, rows: data.map((text) => ({ text: textOf(text) })), notices: new Notices() }];
  }
  if (!isFields(data) || !Object.entries(data).every(([roll, text]) => readRanges(roll) && isScalar(text))) return [];
  const grid = Object.entries(data).map(([roll, text]) => ({ where: quoted(roll), cells: [roll, textOf(text)] }));
  return readGrid(grid, title, false);
}
