import type * as z from 'zod';
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { seedKey } from '../dice/stream.ts';
import { builtInBook, bookWith } from '../pack/built-in.ts';
import { AS_PRINTED } from '../pack/built/as-printed.ts';
import { rowShapes } from '../pack/built/row-shapes.ts';
import { checkCalls } from '../pack/check-calls.ts';
import { compileTable } from '../pack/compile-table.ts';
import { packFile } from '../pack/schema.ts';
import type { Pack, Table } from '../pack/types.ts';
import { checked, PackFault, readYaml } from '../pack/yaml-file.ts';
import { checkRule } from './check-rule.ts';

/** A table that replaces none of Fellmark's starts with this, so that a misspelled id is never taken for a new one. */
export const OWN_PREFIX = 'own.';
export const MOST_PACK_MEGABYTES = 10;

/** The packs that come with Fellmark, as YAML, by name. */
export const BUILT_IN_PACKS: ReadonlyMap<string, string> = new Map([['as-printed', AS_PRINTED]]);

/** Checks a GM's pack, written in YAML or JSON. Its rows may call the tables of the packs `beneath` it. */
export function readPack(text: string, fileName = 'pack', beneath: readonly Pack[] = []): Pack {
  if (text.length > MOST_PACK_MEGABYTES * 1e6)
    throw new BadInput(`${fileName} is over ${MOST_PACK_MEGABYTES} MB, which is the limit for a pack.`);
  return readYaml(text, fileName, (data) => compilePack(data, fileName.replace(/^.*[/\\]|\.\w+$/g, ''), beneath));
}

/** The same for a pack that is already data, such as one made by a form. */
export function compilePack(data: unknown, name: string, beneath: readonly Pack[] = []): Pack {
  const file = checked(packFile, data);
  const pack: Pack = { name: file.name ?? name, avoid: file.avoid, rules: {}, tables: {}, extends: [] };
  for (const [id, value] of Object.entries(file.rules)) pack.rules[id] = checkRule(id, String(value));
  for (const [id, written] of Object.entries(file.tables)) {
    if (!id.startsWith(OWN_PREFIX) && !builtInBook.tables.has(id)) {
      const hint = nearestHint(id, builtInBook.tables.keys());
      throw new PackFault(
        ['tables', id],
        `there is no such table.${hint} A new one's id starts with ${quoted(OWN_PREFIX)}.`,
      );
    }
    const table = compileTable(written, ['tables', id], (rowShapes as Record<string, z.ZodRawShape>)[id]);
    const extend = 'extend' in written && written.extend === true;
    checkLookUp(id, table, extend);
    pack.tables[id] = table;
    if (extend) pack.extends.push(id);
  }
  checkCalls(Object.keys(pack.tables), bookWith([...beneath, pack]).tables);
  const digest = (seedKey(JSON.stringify(pack))[0] >>> 8).toString(16).padStart(6, '0');
  return { ...pack, name: `${pack.name}@${digest}` };
}

/** A pack's name as the GM gave it. In full it ends in a digest, so that a recipe never takes another pack for it. */
export const packTitle = ({ name }: Pack): string => name.replace(/@[\da-f]{6}(?=$|-)/, '');

/** Some tables are read by a digit or level and not rolled. Each result must still find its own row. */
function checkLookUp(id: string, table: Table, extend: boolean): void {
  const builtIn = builtInBook.tables.get(id);
  if (!builtIn || builtIn.dice !== undefined || builtIn.rows[0]?.min === undefined) return;
  const { rows } = table;
  const [first, last] = [builtIn.rows[0].min, builtIn.rows.at(-1)!.max!];
  const unbroken = rows.every((row, index) => row.min === (index === 0 ? first : rows[index - 1]!.max! + 1));
  if (extend || !unbroken || rows.at(-1)!.max! < last) {
    throw new PackFault(
      ['tables', id],
      `this table is looked up, so it needs a "roll" for each of ${first} to ${last}, in order. Start from: fellmark tables ${id}`,
    );
  }
}
