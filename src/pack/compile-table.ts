import * as z from 'zod';
import { cached } from '../base/lists.ts';
import { diceOdds } from '../dice/odds.ts';
import { packDice } from '../dice/pack-forms.ts';
import { rowFields } from './schema.ts';
import type { Row, Table } from './types.ts';
import { checked, PackFault, type YamlPath } from './yaml-file.ts';

const RANGE = /^(-?\d+)(?:\s*[-–—]\s*(-?\d+))?$/;
const NO_FIELDS = {};
const rowSchemas = new WeakMap<z.ZodRawShape, z.ZodObject>();

interface WrittenTable {
  title?: string;
  dice?: string;
  rows: unknown[];
}

/** Checks a table as written in YAML, found at `path`, whose rows have the further fields of `shape`. */
export function compileTable(
  { title, dice, rows }: WrittenTable,
  path: YamlPath,
  shape: z.ZodRawShape = NO_FIELDS,
): Table {
  const schema = cached(rowSchemas, shape, () => z.strictObject({ ...rowFields, ...shape }));
  const compiled = rows.flatMap((written, index) => {
    const at = [...path, 'rows', index];
    return spelledOut(written).map((row) => withRange(checked(schema, row, at) as Row, at));
  });
  if (dice !== undefined) checkCover(dice, compiled, path);
  return { title, dice, rows: compiled };
}

/** A row may be bare text, or stand for several that differ only in text: `{ when: north, each: [Ulf, Aud] }`. */
function spelledOut(written: unknown): unknown[] {
  if (typeof written !== 'object' || written === null) return [{ text: written }];
  const { each, ...shared } = written as { each?: unknown };
  return Array.isArray(each) ? each.flatMap(spelledOut).map((row) => ({ ...shared, ...(row as object) })) : [written];
}

function withRange({ roll, ...row }: Row & { roll?: string | number }, path: YamlPath): Row {
  if (roll === undefined) return row;
  const [, low, high = low] = RANGE.exec(String(roll).trim()) ?? [];
  const [min, max] = [low, high].map((end) => (end === '00' ? 100 : Number(end))) as [number, number];
  if (!(min <= max))
    throw new PackFault([...path, 'roll'], `"${roll}" is not a result or a rising range, such as 3 or 1-4.`);
  return { ...row, min, max };
}

/** Each result of the dice must give exactly one row. Sorts the rows by result. */
function checkCover(dice: string, rows: Row[], path: YamlPath): void {
  if (rows.every((row) => row.min === undefined)) {
    const results = diceOdds(packDice(dice)).outcomes;
    if (results.length !== rows.length) {
      throw new PackFault(
        [...path, 'dice'],
        `${dice} has ${results.length} results for ${rows.length} rows. Give each row a "roll", or leave out "dice".`,
      );
    }
    results.forEach(({ value }, index) => Object.assign(rows[index]!, { min: value, max: value }));
  }
  const bare = rows.findIndex((row) => row.min === undefined);
  if (bare >= 0) throw new PackFault([...path, 'rows', bare], 'this row needs a "roll", as the others have one.');
  rows.sort((a, b) => a.min! - b.min!);
  const overlap = rows.find((row, index) => index > 0 && row.min! <= rows[index - 1]!.max!);
  if (overlap) throw new PackFault(path, `two rows cover the result ${overlap.min}.`);
  if (packDice(dice).names.length > 0) return;
  let index = 0;
  for (const { value } of diceOdds(packDice(dice)).outcomes) {
    while (index < rows.length && rows[index]!.max! < value) index++;
    if (index === rows.length || rows[index]!.min! > value)
      throw new PackFault(path, `no row covers the result ${value} of ${dice}.`);
  }
}
