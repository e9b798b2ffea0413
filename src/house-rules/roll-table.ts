import type { Roller } from '../pack/roller.ts';
import type { TableId } from '../pack/types.ts';

/** A row of any table, with the slots of all its fields rolled. */
export function rollTableRow(roller: Roller, id: string): { text: string } & Record<string, unknown> {
  const { min: _min, max: _max, weight: _weight, when: _when, ...row } = roller.pick('row', id as TableId);
  const filled = Object.entries(row).map(([field, value]) => [
    field,
    typeof value === 'string' ? roller.fill(field, value, { alone: true }) : value,
  ]);
  return Object.fromEntries(filled) as { text: string };
}

/** Text with no digit in it was more likely meant as a name. */
export const mayBeDice = (text: string): boolean => /\d|h\s*-\s*l|d%|\bdf\b/i.test(text);
