import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { cached } from '../base/lists.ts';
import type { Dice } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import { packChance, packDice, type Chance } from '../dice/pack-forms.ts';
import { firstIndex, Pool } from './pool.ts';
import type { ChanceId, DiceId, NumberId, Pack, PackSection, Row, RowOf, Table, TableId, Topic } from './types.ts';

/** Pools are found tag by tag, which is quicker than joining the tags into a key. */
interface Shelf {
  pool: Pool | undefined;
  next: Map<string, Shelf>;
}

const emptyShelf = (): Shelf => ({ pool: undefined, next: new Map() });

/** The rules in force: the built-in pack with a GM's packs laid over it, in order. */
export class Rulebook {
  readonly packs: readonly Pack[];
  readonly rules = new Map<string, string>();
  readonly tables = new Map<string, Table>();
  readonly #avoided: Set<Topic>;
  readonly #pools = new Map<string, Shelf>();
  readonly #weights = new Map<Table, Map<Row, number>>();

  constructor(sections: readonly PackSection[], packs: readonly Pack[] = []) {
    this.packs = packs;
    this.#avoided = new Set(packs.flatMap((pack) => pack.avoid));
    for (const layer of [...sections, ...packs] as (PackSection & Partial<Pack>)[]) {
      for (const [id, value] of Object.entries(layer.rules)) this.rules.set(id, value);
      for (const [id, table] of Object.entries(layer.tables)) {
        const beneath = this.tables.get(id);
        const title = table.title ?? beneath?.title;
        this.tables.set(
          id,
          beneath && layer.extends?.includes(id) ? { title, rows: this.#joined(beneath, table) } : { ...table, title },
        );
      }
    }
  }

  dice(id: DiceId): Dice {
    return packDice(this.rules.get(id)!);
  }

  chance(id: ChanceId): Chance {
    return packChance(this.rules.get(id)!);
  }

  number(id: NumberId): number {
    return Number(this.rules.get(id));
  }

  table<Id extends TableId>(id: Id): Table<RowOf<Id>> {
    const table = this.tables.get(id);
    if (!table) throw new BadInput(`There is no table ${quoted(id)}.${nearestHint(id, this.tables.keys())}`);
    return table as Table<RowOf<Id>>;
  }

  /** The row that a result gives, in a table whose rows have a `roll`. Results past either end give the end row. */
  row<Id extends TableId>(id: Id, result: number): RowOf<Id> {
    const { rows } = this.table(id);
    return rows[firstIndex(rows.length, (index) => (rows[index]!.max ?? index) >= result)]!;
  }

  /** Whether the GM has switched this topic off. */
  avoids(topic: Topic | undefined): boolean {
    return topic !== undefined && this.#avoided.has(topic);
  }

  /** The rows that may be drawn where `tags` hold. If none suits, all may, so that any GM's table works. */
  pool<Id extends TableId>(id: Id, tags?: readonly string[]): Pool<RowOf<Id>> {
    let shelf = cached(this.#pools, id, emptyShelf);
    if (tags) {
      shelf = cached(shelf.next, '', emptyShelf);
      for (const tag of tags) shelf = cached(shelf.next, tag, emptyShelf);
    }
    return (shelf.pool ??= this.#poolOf(this.table(id), tags)) as Pool<RowOf<Id>>;
  }

  /** How likely a row is beside the others of its table; 1 for an ordinary row. */
  weightOf(table: Table, row: Row): number {
    const { dice } = table;
    if (dice === undefined || packDice(dice).names.length > 0) return statedWeight(row);
    return cached(this.#weights, table, () => weightsByDice(table.rows, dice)).get(row) ?? 0;
  }

  #poolOf(table: Table, tags: readonly string[] | undefined): Pool {
    const allowed = this.#avoided.size > 0 ? narrowed(table.rows, (row) => !this.avoids(row.topic)) : table.rows;
    const suited = tags ? narrowed(allowed, suits(tags)) : allowed;
    return new Pool(suited, table.dice === undefined ? statedWeight : (row) => this.weightOf(table, row));
  }

  #joined(...tables: Table[]): Row[] {
    return tables.flatMap((table) =>
      table.rows.map((row) => ({ ...row, min: undefined, max: undefined, weight: this.weightOf(table, row) })),
    );
  }
}

/** The rows that pass, or all of them if none does. */
export function narrowed<R>(rows: readonly R[], passes: (row: R) => boolean): readonly R[] {
  const kept = rows.filter(passes);
  return kept.length > 0 ? kept : rows;
}

const statedWeight = (row: Row): number => row.weight ?? (row.max ?? 0) - (row.min ?? 0) + 1;

const conditions = new Map<string, string[][]>();

/** Rows with the same condition mostly come together, so the last answer is kept. */
function suits(tags: readonly string[]): (row: Row) => boolean {
  let asked: string | undefined;
  let answer = true;
  return ({ when }) => {
    if (when !== asked) answer = when === undefined || holds(when, tags);
    asked = when;
    return answer;
  };
}

function holds(when: string, tags: readonly string[]): boolean {
  const clauses = cached(conditions, when, () =>
    when
      .trim()
      .split(/\s+/)
      .map((clause) => clause.split('|')),
  );
  return clauses.every((options) =>
    options.some((tag) => (tag.startsWith('!') ? !tags.includes(tag.slice(1)) : tags.includes(tag))),
  );
}

function weightsByDice(rows: Row[], dice: string): Map<Row, number> {
  const weights = new Map<Row, number>();
  for (const { value, p } of diceOdds(packDice(dice)).outcomes) {
    const row = rows[firstIndex(rows.length, (index) => rows[index]!.max! >= value)]!;
    weights.set(row, (weights.get(row) ?? 0) + p * rows.length);
  }
  return weights;
}
