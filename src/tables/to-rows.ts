import { BadInput, quoted } from '../base/errors.ts';
import { coverFaults, resultsOf, sizeOf, sortedUpward } from './cover.ts';
import type { Row } from './draft.ts';
import { rangeText } from './ranges.ts';

interface PackRows {
  dice?: string;
  rows: { roll?: string; weight?: number; text: string }[];
}

const ONE_DIE = /^1d(?:(?!666?$)\d+|\(\d+\))$/;
/** No GM rolls a larger die than this: it comes from adding up weights. */
const LARGEST_REAL_DIE = 1000;

/** A table that was read, as a pack writes it. Gaps and partial overlaps are BadInput. */
export function packRows({ title, dice, rows }: { title: string; dice: string; rows: readonly Row[] }): PackRows {
  const joined = withSharedJoined(rows);
  const faults = coverFaults(dice, joined);
  if (faults.length > 0) throw new BadInput(`The table ${quoted(title)} cannot be rolled yet. ${faults.join(' ')}`);
  const sides = resultsOf(dice)[0]!.max;
  if (ONE_DIE.test(dice) && joined[0]!.min === 1 && joined.at(-1)!.max === sides) {
    if (joined.length === sides) return { rows: joined.map(({ text }) => ({ text })) };
    if (sides > LARGEST_REAL_DIE) return { rows: joined.map((row) => ({ weight: sizeOf(row), text: row.text })) };
  }
  return { dice, rows: joined.map((row) => ({ roll: rangeText(row), text: row.text })) };
}

/** In rising order, with the rows that have the same range made one. */
export function withSharedJoined(rows: readonly Row[]): Row[] {
  const joined: Row[] = [];
  let before = '';
  for (const row of sortedUpward(rows)) {
    const last = joined.at(-1);
    if (last?.min === row.min && last.max === row.max) last.text += `${/[.!?]$/.test(before) ? '' : ';'} ${row.text}`;
    else joined.push({ ...row });
    before = row.text;
  }
  return joined;
}
