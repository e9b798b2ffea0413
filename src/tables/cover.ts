import { compileDice } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import { listed, type Range } from './draft.ts';
import { rangeText } from './ranges.ts';

const PLAIN_DICE = /^(\d+)d(?:(?!666?\b)(\d+)|\((\d+)\))([+-]\d+)?$/;

/** Everything that `dice` can give, as rising runs. */
export function resultsOf(dice: string): Range[] {
  const [, count, sides, bracketed, bonus = 0] = PLAIN_DICE.exec(dice) ?? [];
  if (count)
    return [{ min: Number(count) + Number(bonus), max: Number(count) * Number(sides ?? bracketed) + Number(bonus) }];
  return runsOf(diceOdds(compileDice(dice)).outcomes.map(({ value }) => ({ min: value, max: value })));
}

export function sizeOf({ min, max }: Range): number {
  return max - min + 1;
}

export function sortedUpward<T extends Range>(ranges: readonly T[]): T[] {
  return ranges.toSorted((a, b) => a.min - b.min || a.max - b.max);
}

/** Sentences that name the gaps and the overlaps. */
export function coverFaults(dice: string, rows: readonly Range[]): string[] {
  const sorted = sortedUpward(rows);
  const overlaps = runsOf(overlapsOf(sorted));
  const gaps = without(resultsOf(dice), runsOf(sorted));
  return [
    ...sentence(overlaps, (at) => `Rows overlap at ${at}. Give each result to one row.`),
    ...sentence(gaps, (at) => `There is a gap at ${at}: ${dice} can give that, but no row has it. Add or widen a row.`),
  ];
}

export function beyondDice(dice: string, rows: readonly Range[]): string[] {
  const results = resultsOf(dice);
  const reach = { min: results[0]!.min, max: results.at(-1)!.max };
  const beyond = without(runsOf(sortedUpward(rows)), [reach]);
  return sentence(beyond, (at) => `The rows have ${at}, which ${dice} never gives. Change the dice or the rows.`);
}

function sentence(ranges: Range[], say: (at: string) => string): string[] {
  return ranges.length > 0 ? [say(listed(ranges.map(rangeText)))] : [];
}

function overlapsOf(sorted: readonly Range[]): Range[] {
  const overlaps: Range[] = [];
  let reached = -Infinity;
  for (const { min, max } of sorted) {
    if (min <= reached) overlaps.push({ min, max: Math.min(max, reached) });
    reached = Math.max(reached, max);
  }
  return overlaps;
}

function runsOf(sorted: readonly Range[]): Range[] {
  const runs: Range[] = [];
  for (const { min, max } of sorted) {
    const last = runs.at(-1);
    if (last && (min <= last.max || min === last.max + 1)) last.max = Math.max(last.max, max);
    else runs.push({ min, max });
  }
  return runs;
}

/** What is left of some rising runs when others are taken away. */
function without(runs: readonly Range[], taken: readonly Range[]): Range[] {
  const left: Range[] = [];
  let next = 0;
  for (const run of runs) {
    let from = run.min;
    for (let cut = taken[next]; cut && cut.min <= run.max; cut = taken[++next]) {
      if (cut.min > from) left.push({ min: from, max: cut.min - 1 });
      from = Math.max(from, cut.max + 1);
      if (cut.max > run.max) break;
    }
    if (from <= run.max) left.push({ min: from, max: run.max });
  }
  return left;
}
