import { BadInput } from '../../../base/errors.ts';
import { freshSeed } from '../../../base/fresh-seed.ts';
import { withAvoided, withoutPack, withPackSource, withRule, withTables } from '../../../campaign/house-rules.ts';
import type { Campaign } from '../../../campaign/model.ts';
import { packsInForce } from '../../../campaign/packs.ts';
import { rulesInForce, type RuleInForce } from '../../../house-rules/describe-rules.ts';
import { BUILT_IN_PACKS, MOST_PACK_MEGABYTES, packTitle } from '../../../house-rules/read-pack.ts';
import { rollTableRow } from '../../../house-rules/roll-table.ts';
import type { TableUse } from '../../../house-rules/table-pack.ts';
import { packYaml, writtenTable } from '../../../house-rules/write-pack.ts';
import { builtInBook } from '../../../pack/built-in.ts';
import { Roller } from '../../../pack/roller.ts';
import type { Rulebook } from '../../../pack/rulebook.ts';
import { topic } from '../../../pack/schema.ts';
import type { TableId, Topic } from '../../../pack/types.ts';
import { decodeText } from '../../../tables/decode.ts';
import { rangeText } from '../../../tables/ranges.ts';
import { readTables, type ReadTable } from '../../../tables/read.ts';
import { loadBook } from '../books.ts';
import { campaign, update } from '../desk.ts';

export interface ListedRule extends RuleInForce {
  /** What it is with no house rules. */
  usual?: string;
  changed: boolean;
}

export interface RowsPage {
  dice: string;
  total: number;
  rows: [roll: string, text: string][];
}

export type Understood = Omit<ReadTable, 'rows'> & { total: number };

const book = (): Promise<Rulebook> => loadBook(packsInForce(campaign()));
const change = (edit: (campaign: Campaign) => Campaign): void => update({ label: 'house rule' }, edit);

/** What was last pasted or dropped. It stays here, since it may have a hundred thousand rows. */
let understood: ReadTable[] = [];

export async function list(): Promise<ListedRule[]> {
  const changed = new Set(
    packsInForce(campaign()).flatMap(({ rules, tables }) => Object.keys({ ...rules, ...tables })),
  );
  return rulesInForce(await book()).map((rule) => ({
    ...rule,
    usual: builtInBook.rules.get(rule.id),
    changed: changed.has(rule.id),
  }));
}

export function setRule(id: string, typed: string): void {
  const value = typed.trim();
  const byOtherPack = (now: Campaign): boolean => packsInForce(withRule(now, id)).some(({ rules }) => id in rules);
  change((now) =>
    withRule(now, id, value === '' || (value === builtInBook.rules.get(id) && !byOtherPack(now)) ? undefined : value),
  );
}

export async function topics(): Promise<{ all: Topic[]; avoided: Topic[] }> {
  const rules = await book();
  return { all: topic.options, avoided: topic.options.filter((id) => rules.avoids(id)) };
}

export const avoid = (avoided: Topic[]): void => change((now) => withAvoided(now, avoided));

export async function rowsOf(id: string, from: number, count: number): Promise<RowsPage> {
  const { dice = 'Row', rows } = (await book()).table(id as TableId);
  const page = rows.slice(from, from + count);
  return {
    dice,
    total: rows.length,
    rows: page.map(({ min, max = 0, text }, i) => [
      min === undefined ? String(from + i + 1) : rangeText({ min, max }),
      text,
    ]),
  };
}

export async function rollRow(id: string): Promise<[field: string, value: string][]> {
  return Object.entries(rollTableRow(Roller.start(await book(), freshSeed()), id)).map(([field, value]) => [
    field,
    [value].flat().join('; '),
  ]);
}

export async function tableAsPack(id: string): Promise<string> {
  return packYaml({ name: `my-${id}`, tables: { [id]: writtenTable((await book()).table(id as TableId)) } });
}

export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_PACK_MEGABYTES * 1e6)
    throw new BadInput(`${file.name} is over ${MOST_PACK_MEGABYTES} MB, which is the limit for a table or pack.`);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export async function understand(given: string | File): Promise<Understood[]> {
  understood = typeof given === 'string' ? readTables(given) : readTables(await textOf(given), given.name);
  return understood.map(({ rows, ...table }) => ({ ...table, total: rows.length }));
}

export function understoodRows(index: number, from: number, count: number): RowsPage {
  const { dice = '', rows = [] } = understood[index] ?? {};
  return { dice, total: rows.length, rows: rows.slice(from, from + count).map((row) => [rangeText(row), row.text]) };
}

/** Keeps one of the tables that were understood, with any others of its file that are whole, since its rows may call them. */
export function keepTable(index: number, use?: TableUse): void {
  const others = understood.filter(({ problems }, other) => other !== index && problems.length === 0);
  change((now) => withTables(now, [understood[index]!, ...others], use));
}

export function packs(): { name: string; title: string; rules: number; tables: number }[] {
  return packsInForce(campaign()).map((pack) => ({
    name: pack.name,
    title: packTitle(pack),
    rules: Object.keys(pack.rules).length,
    tables: Object.keys(pack.tables).length,
  }));
}

export const sourceOf = (name: string): string => campaign().packs.find(({ pack }) => pack.name === name)?.source ?? '';
export const savePack = (source: string, fileName: string, replaces?: string): void =>
  change((now) => withPackSource(now, source, fileName, replaces));
export const addBuiltIn = (name: string): void => savePack(BUILT_IN_PACKS.get(name) ?? '', name);
export const removePack = (name: string): void => change((now) => withoutPack(now, name));
