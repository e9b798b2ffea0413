import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';

/** Rolls item `index` of a list whose items share `used`, so that pinning or rerolling it changes none that follows. */
export function steadily<T>(list: Roller, index: number, used: Set<Row>, roll: (item: Roller, used: Set<Row>) => T): T {
  if (!list.ledger) return roll(list.at(index), used);
  const steered = roll(list.at(index), new Set(used));
  roll(list.unsteered().at(index), used);
  return steered;
}
