import * as z from 'zod';
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import { compileDice } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';
import { mayBeDice } from '../house-rules/roll-table.ts';
import { ruleNotes } from '../pack/built/notes.ts';
import { weightedChoices } from '../pack/records.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { TableId } from '../pack/types.ts';
import type { OptionValues } from '../place/model.ts';
import { CHAINS } from './chains.ts';
import { givenBy, possible } from './chance.ts';
import { conditionOf } from './condition.ts';
import { jointChances, type Chances, type Link } from './joint.ts';

export interface Odds {
  /** These three are null where the outcomes are not numbers. `max` is also null where there is no greatest. */
  min: number | null;
  max: number | null;
  mean: number | null;
  outcomes: { value: number | string; p: number; fraction?: string }[];
  /** The chance of the conditions, where there are any. */
  given?: number;
}

export interface OddsQuestion {
  /** Tests on other fields of the same kind, such as `profile.type=5`. */
  where?: readonly string[];
  /** What the odds depend on: a city's `population`; an informant's `class`, `level` and `about`; named values in dice. */
  options?: OptionValues;
}

/** The chained values that have exact odds, such as `site.profile.hoard`. */
export function oddsFields(book: Rulebook): string[] {
  return Object.entries(CHAINS).flatMap(([kind, chain]) =>
    chain(book, {}).flatMap(({ field, hidden }) => (hidden ? [] : `${kind}.${field}`)),
  );
}

/** The exact odds of a field, a table, a rule or dice, under the rules in `book`. */
export function oddsOf(asked: string, book: Rulebook, { where = [], options = {} }: OddsQuestion = {}): Odds {
  const [kind = '', ...path] = asked.split('.');
  const chain = Object.hasOwn(CHAINS, kind) ? CHAINS[kind]!(book, options) : [];
  const link = chain.find(({ field }) => field === path.join('.'));
  if (link)
    return fieldOdds(
      chain,
      link,
      where.map((test) => test.replace(`${kind}.`, '')),
    );
  const odds = plainOdds(asked, book, options);
  if (where.length > 0)
    throw new BadInput(`Only a field such as site.profile.hoard takes conditions, and ${quoted(asked)} is not one.`);
  return odds;
}

function plainOdds(asked: string, book: Rulebook, options: OptionValues): Odds {
  const table = book.tables.get(asked);
  if (table) {
    const choices = weightedChoices(book.pool(asked as TableId).rows, (row) => book.weightOf(table, row));
    return tallied(new Map(choices.map(({ result, p }) => [result, p])));
  }
  const rule = book.rules.get(asked);
  if (rule !== undefined && ruleNotes.some(({ id, sort }) => id === asked && sort === 'chance')) {
    const { p } = packChance(rule);
    return tallied(
      new Map([
        ['yes', p],
        ['no', 1 - p],
      ]),
    );
  }
  if (rule !== undefined) return diceOdds(packDice(rule), options as Record<string, number>);
  if (mayBeDice(asked)) return diceOdds(compileDice(asked), options as Record<string, number>);
  throw new BadInput(
    `${quoted(asked)} is not dice, a table or a field with exact odds.${nearestHint(asked, [...oddsFields(book), ...book.tables.keys()])}`,
  );
}

function fieldOdds(chain: Link[], target: Link, where: readonly string[]): Odds {
  const conditions = where.map((test) =>
    conditionOf(
      test,
      schemaOf(
        chain.filter(({ hidden }) => !hidden),
        0,
      ),
    ),
  );
  const loose = conditions.find(({ simple }) => !chain.some(({ field }) => field === simple?.field));
  if (loose)
    throw new BadInput(
      `A condition on odds compares one value, as profile.type=5 does, and ${quoted(loose.text)} does not.`,
    );
  const given = possible(chain, conditions);
  const odds = tallied(jointChances(chain, target.field, givenBy(conditions)), given);
  const endless =
    target.unbounded && !conditions.some(({ simple }) => simple?.field === target.field && !simple.passes(Infinity));
  return { ...odds, max: endless ? null : odds.max, given: where.length > 0 ? given : undefined };
}

/** The fields of a chain, nested by their dots, for tests to be checked against. */
function schemaOf(links: Link[], depth: number): z.ZodType {
  const stepOf = ({ field }: Link): string | undefined => field.split('.')[depth];
  const [first] = links;
  if (first && stepOf(first) === undefined)
    return { number: z.number(), text: z.string(), boolean: z.boolean() }[first.sort ?? 'number'];
  return z.object(
    Object.fromEntries(
      links.map((link) => [
        stepOf(link),
        schemaOf(
          links.filter((other) => stepOf(other) === stepOf(link)),
          depth + 1,
        ),
      ]),
    ),
  );
}

function tallied(chances: Chances, total = 1): Odds {
  const outcomes = [...chances].map(([value, p]) => ({
    value: typeof value === 'number' ? value : String(value),
    p: p / total,
  }));
  if (outcomes.some(({ value }) => typeof value !== 'number')) return { min: null, max: null, mean: null, outcomes };
  outcomes.sort((a, b) => Number(a.value) - Number(b.value));
  return {
    min: Number(outcomes[0]!.value),
    max: Number(outcomes.at(-1)!.value),
    mean: sum(outcomes, ({ value, p }) => Number(value) * p),
    outcomes,
  };
}
