import { checkedCount, checkedSides } from '../limits.ts';
import { calculate, OPERATIONS, valueOf, type Values } from '../operations.ts';
import type { Pool, Term } from '../terms.ts';
import { hasFixedSize, poolTally, unbounded, type Work } from './pool.ts';
import { certain, joined, mixed, type Tally } from './tally.ts';

export function termTally(work: Work, term: Term, values: Values | undefined): Tally {
  const { budget } = work;
  switch (term.kind) {
    case 'constant':
      return certain(term.value);
    case 'name':
      return certain(valueOf(budget.text, term.name, values));
    case 'pool':
      return rolledPool(work, term, termTally(work, term.count, values), termTally(work, term.sides, values));
    case 'call': {
      const exact = (a: number, b: number): number => calculate(budget.text, term.operation, a, b);
      const bound = (a: number, b: number): number =>
        Number.isFinite(a) && Number.isFinite(b) ? exact(a, b) : OPERATIONS[term.operation](a, b) + 0;
      return joined(budget, termTally(work, term.left, values), termTally(work, term.right, values), exact, bound);
    }
  }
}

/** A pool whose count and size may themselves be rolled. */
function rolledPool(work: Work, pool: Pool, counts: Tally, sizes: Tally): Tally {
  const { budget } = work;
  const tally = mixed(budget, counts, (count) =>
    mixed(budget, sizes, (sides) =>
      poolTally(work, pool, checkedCount(budget.text, count), checkedSides(budget.text, pool, sides)),
    ),
  );
  const endlessDice = counts.most === Infinity && !hasFixedSize(pool);
  const endlessSides = sizes.most === Infinity && !pool.success && (pool.limit?.most ?? Infinity) === Infinity;
  return endlessDice || endlessSides ? unbounded(tally, tally) : tally;
}
