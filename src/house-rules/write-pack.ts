import { Document, visit } from 'yaml';
import type { Row, Table } from '../pack/types.ts';

/** A table as a pack writes it, to copy out and change. */
export function writtenTable({ title, dice, rows }: Table): { title?: string; dice?: string; rows: unknown[] } {
  return { title, dice, rows: rows.map(writtenRow) };
}

function writtenRow({ min, max, ...fields }: Row): unknown {
  const roll = min === undefined ? undefined : min === max ? min : `${min}-${max}`;
  const given = Object.entries({ roll, ...fields }).filter(([, value]) => value !== undefined);
  return given.length === 1 ? fields.text : Object.fromEntries(given);
}

/** A pack as YAML, a row to a line. */
export function packYaml(pack: object): string {
  const document = new Document(pack, { aliasDuplicateObjects: false });
  visit(document, {
    Map(key, map) {
      map.flow = typeof key === 'number';
    },
  });
  return document.toString({ lineWidth: 0 });
}
