import { figure } from '../base/grammar.ts';
import { cached, sum, times } from '../base/lists.ts';
import type { Odds } from './odds.ts';

/** One line of a chart, with its chance under each set of odds that the chart compares. */
export interface Bar {
  label: string;
  chances: number[];
}

const MOST_BARS = 60;
/** A tail with less than this in it shares one bar. */
const TAIL = 1e-5;

/** Where there are too many numbers for a screen, neighbours share a bar. */
export function barsOf(compared: Odds[]): Bar[] {
  const byValue = new Map<number | string, number[]>();
  compared.forEach(({ outcomes }, index) => {
    for (const { value, p } of outcomes) cached(byValue, value, () => times(compared.length, () => 0))[index] = p;
  });
  if (compared.some(({ mean }) => mean === null))
    return [...byValue].map(([value, chances]) => ({ label: String(value), chances }));

  const rows = [...byValue].sort(([a], [b]) => Number(a) - Number(b));
  const crowded = rows.length > MOST_BARS;
  const endless = compared.some(({ max }) => max === null);
  let below = 0;
  const sides = rows.map(([, chances]) => {
    const before = below;
    below += sum(chances, Number) / compared.length;
    return crowded && below < TAIL ? -1 : (crowded || endless) && before > 1 - TAIL ? 1 : 0;
  });
  const each = Math.ceil(sides.filter((side) => side === 0).length / MOST_BARS);
  const start = sides.indexOf(0);
  const groups = Map.groupBy(rows.keys(), (index) =>
    sides[index] === 0 ? Math.floor((index - start) / each) : sides[index]! * Infinity,
  );
  return [...groups].map(([key, indexes]) => {
    const [first = '', last] = [indexes[0]!, indexes.at(-1)!].map((index) => figure(Number(rows[index]![0])));
    const label = key === Infinity && endless ? `${first}+` : first === last ? first : `${first} to ${last}`;
    return { label, chances: times(compared.length, (which) => sum(indexes, (index) => rows[index]![1][which]!)) };
  });
}
