import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';

/** Rolls one of a run of parts that share `used`, so that pinning or rerolling it changes none that follows. */
export function steadily<T>(roller: Roller, used: Set<Row>, roll: (roller: Roller, used: Set<Row>) => T): T {
  if (!roller.ledger) return roll(roller, used);
  const steered = roll(roller, new Set(used));
  roll(roller.unsteered(), used);
  return steered;
}
