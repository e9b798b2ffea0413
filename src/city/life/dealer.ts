import { cached } from '../../base/lists.ts';
import type { TextValues } from '../../pack/fill.ts';
import { isPattern } from '../../pack/patterns.ts';
import type { Pool } from '../../pack/pool.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row, RowOf, TableId } from '../../pack/types.ts';

/** With this share of the rows out, the oldest comes back into play. Nearer 1, finding a fresh one gets slow. */
const MOST_OUT = 0.75;
/** A pattern avoids the parts that the last few patterns used. */
const RECENT_PARTS = 48;

const plainRows = new WeakMap<Pool, Set<Row>>();

/** Draws rows so that each comes again as late as it can. Each table is dealt apart from the others. */
export class Dealer {
  readonly #used = new Map<TableId | 'parts', Set<Row>>();
  /** Copies of those sets, while a steered thing is being rolled. */
  #scratch: Map<TableId | 'parts', Set<Row>> | undefined;

  /**
   * Rolls one thing. What it would have drawn unsteered is what counts as used, so that pinning or rerolling it changes
   * nothing that is dealt later. `natural` stands in for `roll` where what that is given was itself steered.
   */
  turn<T>(holder: Roller, roll: (holder: Roller) => T, natural?: (holder: Roller) => unknown): T {
    if (!natural && !holder.isSteered) return roll(holder);
    this.#scratch = new Map();
    const steered = roll(holder);
    this.#scratch = undefined;
    (natural ?? roll)(holder.unsteered());
    return steered;
  }

  pick<Id extends TableId>(roller: Roller, name: string, id: Id, tags?: readonly string[]): RowOf<Id> {
    const used = this.used(id);
    const row = roller.pick(name, id, { tags, used });
    if (isPattern(row)) used.delete(row);
    else releaseOldest(used, roller.book.pool(id, tags));
    return row;
  }

  text(roller: Roller, name: string, id: TableId, tags?: readonly string[], values?: TextValues): string {
    const row = this.pick(roller, name, id, tags);
    const used = isPattern(row) ? this.used('parts') : undefined;
    if (used) keepNewest(used, RECENT_PARTS);
    return roller.fill(name, row.text, { tags, values, used });
  }

  /** The used rows of a table, oldest first, for a function that does its own drawing. */
  used(id: TableId | 'parts'): Set<Row> {
    const used = cached(this.#used, id, () => new Set<Row>());
    return this.#scratch ? cached(this.#scratch, id, () => new Set(used)) : used;
  }
}

function keepNewest(used: Set<Row>, count: number): void {
  for (const old of used) {
    if (used.size <= count) return;
    used.delete(old);
  }
}

function releaseOldest(used: Set<Row>, pool: Pool): void {
  const plain = cached(plainRows, pool, () => new Set(pool.rows.filter((row) => !isPattern(row))));
  const most = Math.max(1, Math.floor(plain.size * MOST_OUT));
  if (used.size <= most) return;
  const out: Row[] = [];
  for (const row of used) if (plain.has(row)) out.push(row);
  for (let i = 0; i < out.length - most; i++) used.delete(out[i]!);
}
