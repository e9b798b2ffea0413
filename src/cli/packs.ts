import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { BadInput } from '../base/errors.ts';
import { loadSections } from '../catalog/sections.ts';
import type { TableUse } from '../house-rules/table-pack.ts';
import { Rulebook } from '../pack/rulebook.ts';
import type { Pack } from '../pack/types.ts';
import type { KindName } from '../place/model.ts';
import type { ReadTable } from '../tables/read.ts';
import { readInput } from './input.ts';

const MOST_MEGABYTES = 10;
/** `trap.any=mine.csv` replaces a table, and `trap.any+=mine.csv` adds to it. */
const TABLE_USE = /^([\w.-]+)(\+?)=(.+)$/;

/** The rules in force, given the `--pack` flags. Schemas and YAML load only if there are any. */
export async function bookFor(
  { pack: names = [] }: { pack?: string[] },
  beneath: readonly Pack[] = [],
  only?: KindName,
): Promise<Rulebook> {
  const packs = [...beneath];
  for (const name of names) packs.push(await packNamed(name, packs));
  return new Rulebook(await loadSections(packs, only), packs);
}

async function packNamed(name: string, beneath: Pack[]): Promise<Pack> {
  const [, id, plus, file] = (!existsSync(name) && TABLE_USE.exec(name)) || [];
  if (id && file) return packOfTables(await readTableFile(file), file, beneath, { id, extend: plus === '+' });
  const { BUILT_IN_PACKS, readPack } = await import('../house-rules/read-pack.ts');
  return readPack(BUILT_IN_PACKS.get(name) ?? (await readInput(name, MOST_MEGABYTES)), name, beneath);
}

/** The tables in a GM's file. What was mended or skipped in reading them is said on standard error. */
export async function readTableFile(file: string): Promise<ReadTable[]> {
  const { readTables } = await import('../tables/read.ts');
  const tables = readTables(await readInput(file, MOST_MEGABYTES), file);
  for (const { title, notices } of tables) for (const notice of notices) console.error(`${title}: ${notice}`);
  return tables;
}

export async function packOfTables(
  tables: ReadTable[],
  file: string,
  beneath: readonly Pack[],
  use?: TableUse,
): Promise<Pack> {
  const [{ tablesAsPack }, { compilePack }] = await Promise.all([
    import('../house-rules/table-pack.ts'),
    import('../house-rules/read-pack.ts'),
  ]);
  try {
    return compilePack(tablesAsPack(tables, use), basename(file), beneath);
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${file}${use ? ` as ${use.id}` : ''}: ${error.message}`) : error;
  }
}

/** What `roll` and `odds` are asked about, if it is a table: one of the book's, or the first in a file. */
export async function tableNamed(name: string, book: Rulebook): Promise<{ id: string; book: Rulebook } | undefined> {
  if (book.tables.has(name)) return { id: name, book };
  if (!/\.(csv|tsv|txt|md|json|ya?ml|db)$/i.test(name) && !(/[./\\]/.test(name) && existsSync(name))) return undefined;
  const pack = await packOfTables(await readTableFile(name), name, book.packs);
  return { id: Object.keys(pack.tables)[0]!, book: await bookFor({}, [...book.packs, pack]) };
}
