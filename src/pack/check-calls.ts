import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { packDice } from '../dice/pack-forms.ts';
import { parseTemplate } from './template.ts';
import type { Row, Table } from './types.ts';
import { PackFault } from './yaml-file.ts';

const LOOKS_LIKE_ID = /^[a-z][\w-]*(\.[\w-]+)*$/i;

/** Refuses, among the tables `ids`, a slot that is neither a table nor dice, and a table that can never finish. */
export function checkCalls(ids: string[], tables: ReadonlyMap<string, Table>): void {
  for (const id of ids) {
    tables.get(id)!.rows.forEach((row, index) => {
      const fault = sourcesIn(row)
        .map((source) => faultIn(source, tables))
        .find(Boolean);
      if (fault) throw new PackFault(['tables', id, 'rows', index], fault);
    });
  }
  const endless = endlessTables(tables);
  const culprit = ids.find((id) => endless.has(id));
  if (culprit) throw new PackFault(['tables', culprit], 'this table calls itself forever. Give it a row that ends.');
}

function sourcesIn(row: Row): string[] {
  return Object.values(row)
    .flat()
    .flatMap((field) => (typeof field === 'string' && field.includes('{') ? parseTemplate(field) : []))
    .flatMap((piece) => (typeof piece !== 'string' && piece.sort === 'roll' ? [piece.source] : []));
}

function faultIn(source: string, tables: ReadonlyMap<string, Table>): string | undefined {
  if (tables.has(source)) return undefined;
  const noTable = (): string => `there is no table ${quoted(source)}.${nearestHint(source, tables.keys())}`;
  try {
    return packDice(source).names.includes(source) ? noTable() : undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return LOOKS_LIKE_ID.test(source) ? noTable() : error.message;
  }
}

/** A table finishes if some row calls only tables that finish. */
function endlessTables(tables: ReadonlyMap<string, Table>): Set<string> {
  const endless = new Set(tables.keys());
  for (let before = Infinity; endless.size < before;) {
    before = endless.size;
    for (const id of endless) {
      const ends = (row: Row): boolean => !sourcesIn({ text: row.text }).some((source) => endless.has(source));
      if (tables.get(id)!.rows.some(ends)) endless.delete(id);
    }
  }
  return endless;
}
