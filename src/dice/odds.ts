import type { Dice, Values } from './compile.ts';
import { bitsOf, Budget } from './exact/budget.ts';
import { commonFactor, mapped, type Tally } from './exact/tally.ts';
import { termTally } from './exact/term.ts';
import { tidied } from './operations.ts';

export interface DiceOdds {
  /** -Infinity where there is no least result, as in `10-1d6!`. */
  min: number;
  /** null where there is no greatest result. */
  max: number | null;
  mean: number;
  /** From the lowest value up. A fraction starts with `≈` where it stands for an endless sum, as in `1d6!-1d6!`. */
  outcomes: { value: number; p: number; fraction: string }[];
}

type Outcome = DiceOdds['outcomes'][number];

/** An unbounded roll lists outcomes until the rest is rarer than this. */
const UNLISTED = 1e-12;
/** Longer weights are shortened before they become doubles, which end at 1,024 bits. */
const DOUBLE_BITS = 1000;
const MEAN_SCALE = 1n << 128n;

/** Odds by counting, never by sampling. A request past the budget of work is BadInput. */
export function diceOdds(dice: Dice, values?: Values): DiceOdds {
  const budget = new Budget(dice.text);
  const work = { budget, deeper: 0, cutShort: false };
  const tally = withTidyValues(termTally(work, dice.term, values));
  const all = outcomesOf(budget, tally);
  const bounds = { min: tally.least, max: tally.most === Infinity ? null : tally.most, mean: meanOf(tally, all) };
  if (!work.cutShort) return { ...bounds, outcomes: all };
  const deeper = withTidyValues(termTally({ ...work, deeper: 2 }, dice.term, values));
  return { ...bounds, outcomes: withSettledFractions(budget, withoutRareEnds(all, tally), tally, deeper) };
}

function withTidyValues(tally: Tally): Tally {
  return tally.ways.keys().every(Number.isInteger) ? tally : mapped(tally, tidied);
}

/** Fractions share one denominator, as in 6/36 beside 5/36. */
function outcomesOf(budget: Budget, { ways, total }: Tally): Outcome[] {
  const bits = bitsOf(total);
  budget.spend(ways.size * 2, bits, bits);
  const spareBits = BigInt(Math.max(0, bits - DOUBLE_BITS));
  const whole = Number(total >> spareBits);
  const denominator = `/${total}`;
  const outcomes: Outcome[] = [];
  ways.forEach((weight, value) => {
    outcomes.push({ value, p: Number(weight >> spareBits) / whole, fraction: weight + denominator });
  });
  return outcomes.sort((a, b) => a.value - b.value);
}

function meanOf({ ways, total }: Tally, outcomes: readonly Outcome[]): number {
  let wholeParts = 0n;
  let fractionalParts = 0;
  outcomes.forEach(({ value, p }) => {
    const whole = Math.trunc(value);
    wholeParts += BigInt(whole) * ways.get(value)!;
    fractionalParts += (value - whole) * p;
  });
  return Number((wholeParts * MEAN_SCALE) / total) / Number(MEAN_SCALE) + fractionalParts;
}

function withoutRareEnds(outcomes: Outcome[], { least, most }: Tally): Outcome[] {
  const openBelow = outcomes[0]!.value > least;
  const openAbove = outcomes.at(-1)!.value < most;
  const allowed = openBelow && openAbove ? UNLISTED / 2 : UNLISTED;
  const rareRun = (inward: Outcome[]): number => {
    let rest = 0;
    return inward.findIndex(({ p }) => (rest += p) >= allowed);
  };
  return outcomes.slice(
    openBelow ? rareRun(outcomes) : 0,
    outcomes.length - (openAbove ? rareRun(outcomes.toReversed()) : 0),
  );
}

/** A fraction is exact if following the explosions deeper leaves it alone. It is reduced, to lose the depth. */
function withSettledFractions(budget: Budget, outcomes: Outcome[], { ways, total }: Tally, deeper: Tally): Outcome[] {
  const bits = bitsOf(total);
  budget.spend((outcomes.length * bits) / 4, bits);
  return outcomes.map(({ value, p }) => {
    const weight = ways.get(value)!;
    const exact = weight * deeper.total === (deeper.ways.get(value) ?? 0n) * total;
    const factor = commonFactor(total, weight);
    return { value, p, fraction: `${exact ? '' : '≈'}${weight / factor}/${total / factor}` };
  });
}
