// Tests that no place can pass: they ask for what the options or tables rule out, or contradict one another.
import { BadInput } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import type { Bounds } from './bounds.ts';
import { answers, type Condition, type Demand } from './condition.ts';

export function refuseImpossible(conditions: readonly Condition[], { settled, values }: Bounds): void {
  for (const condition of conditions) {
    if (!answers(settled, condition) || condition.holds(settled)) continue;
    const field = condition.paths[0]![0]!;
    const value = [settled[field] ?? []].flat().join() || 'none';
    throw new BadInput(
      `Nothing can have ${condition.text}: with these options, ${field} is ${value}. Change the option.`,
    );
  }
  const demands = conditions.flatMap(({ text, demands: own }, index) =>
    own.map((demand) => ({
      ...demand,
      text,
      key: `${demand.item && index + demand.item} ${demand.field} ${demand.counts}`,
    })),
  );
  for (const together of Map.groupBy(demands, ({ key }) => key).values()) {
    const { field, counts } = together[0]!;
    const known = counts ? undefined : values[field];
    if ((known ?? trialValues(together)).some((value) => together.every(({ passes }) => passes(value)))) continue;
    const tests = listed([...new Set(together.map(({ text }) => text))]);
    const reason = known
      ? `${field} is ${listed(
          known.map((value) => String(value ?? 'absent')),
          'or',
        )}`
      : `no ${counts ? 'number' : 'value'} of ${field} would do`;
    throw new BadInput(`Nothing can have ${tests}: ${reason}.`);
  }
}

/** If any value meets the demands, one of these does. */
function trialValues(demands: readonly Demand[]): unknown[] {
  const { type, counts } = demands[0]!;
  const named = demands.flatMap((demand) => demand.named);
  if (!counts && type.choices) return [...type.choices, null];
  if (!counts && type.sort !== 'number') return [...named, `other than ${named.join()}`, true, false, null];
  const marks = [0, ...named.filter((value) => typeof value === 'number')].sort((a, b) => a - b);
  const numbers = marks.flatMap((mark, index) => [mark - 1, mark, mark + 1, (mark + (marks[index + 1] ?? mark)) / 2]);
  return counts ? numbers.map(Math.floor).filter((count) => count >= 0) : [...numbers, null];
}
