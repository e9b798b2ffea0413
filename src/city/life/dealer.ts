import { cached } from '../../base/lists.ts';
import type { TextValues } from '../../pack/fill.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row, RowOf, TableId } from '../../pack/types.ts';

/** Rows come back into play once this share of them has been dealt. Nearer 1, finding a fresh one gets slow. */
const FRESH_SHARE = 0.8;

/** Draws rows so that a place repeats itself as late as it can. Each table is dealt apart from the others. */
export class Dealer {
  readonly #used = new Map<TableId, Set<Row>>();
  readonly #dealt = new Map<object, number>();
  #peeking = false;

  /**
   * Rolls one thing. What it would have drawn unsteered is what counts as used, so that pinning or rerolling it changes
   * nothing that is dealt later.
   */
  turn<T>(holder: Roller, roll: (holder: Roller) => T): T {
    if (!holder.ledger) return roll(holder);
    this.#peeking = true;
    const steered = roll(holder);
    this.#peeking = false;
    roll(holder.unsteered());
    return steered;
  }

  pick<Id extends TableId>(roller: Roller, name: string, id: Id, tags?: readonly string[]): RowOf<Id> {
    const used = this.used(id);
    const row = roller.pick(name, id, { tags, used });
    if (this.#peeking) return row;
    const pool = roller.book.pool(id, tags);
    const dealt = (this.#dealt.get(pool) ?? 0) + 1;
    const spent = dealt >= pool.rows.length * FRESH_SHARE;
    this.#dealt.set(pool, spent ? 0 : dealt);
    if (spent) for (const old of pool.rows) if (old !== row) used.delete(old);
    return row;
  }

  text(roller: Roller, name: string, id: TableId, tags?: readonly string[], values?: TextValues): string {
    return roller.fill(name, this.pick(roller, name, id, tags).text, { tags, values });
  }

  /** The used rows of a table, for a function that does its own drawing. */
  used(id: TableId): Set<Row> {
    const used = cached(this.#used, id, () => new Set<Row>());
    return this.#peeking ? new Set(used) : used;
  }
}
