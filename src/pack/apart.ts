import type { Roller } from './roller.ts';
import type { Row } from './types.ts';

/**
 * Rolls one of many things that share `used`, so that pinning or rerolling anything beneath `roller` cannot change which
 * rows are left for the things after it. A steered thing also keeps clear of the `shunned` rows.
 */
export function rollApart<T>(
  roller: Roller,
  used: Set<Row>,
  roll: (roller: Roller, used: Set<Row>) => T,
  shunned: Iterable<Row> = [],
): T {
  if (!roller.isSteered) return roll(roller, used);
  const steered = roll(roller, new Set([...used, ...shunned]));
  roll(roller.unsteered(), used);
  return steered;
}
