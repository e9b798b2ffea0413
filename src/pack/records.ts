import { BadInput } from '../base/errors.ts';
import { cached, sum } from '../base/lists.ts';
import type { Dice, Values } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import type { RollRecord } from './ledger.ts';

export type Choices = NonNullable<RollRecord['choices']>;

const knownOdds = new WeakMap<Dice, Map<string, Choices>>();

/** What dice can give; nothing where that is past the budget for exact odds. */
export function diceChoices(dice: Dice, values: Values | undefined): Choices {
  const byValues = cached(knownOdds, dice, () => new Map<string, Choices>());
  return cached(byValues, dice.names.map((name) => values?.[name]).join(), () => {
    try {
      return diceOdds(dice, values).outcomes.map(({ value, p }) => ({ result: value, p }));
    } catch (error) {
      if (error instanceof BadInput) return [];
      throw error;
    }
  });
}

export function weightedChoices<R extends { text: string }>(rows: readonly R[], weightOf: (row: R) => number): Choices {
  const total = sum(rows, weightOf);
  const chances = new Map<string, number>();
  for (const row of rows) chances.set(row.text, (chances.get(row.text) ?? 0) + weightOf(row) / total);
  return [...chances].map(([result, p]) => ({ result, p }));
}

export function diceValues(dice: Dice, values: Values | undefined): Values | undefined {
  return dice.names.length > 0 ? Object.fromEntries(dice.names.map((name) => [name, values?.[name] ?? 0])) : undefined;
}

const ANSWERS = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

export function readAnswer(pin: string): boolean | undefined {
  return ANSWERS.get(pin.toLowerCase());
}
