import { BadInput } from '../base/errors.ts';
import { figure, listed } from '../base/grammar.ts';
import { sum } from '../base/lists.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { OptionValues } from '../place/model.ts';
import { CHAINS } from './chains.ts';
import type { Condition } from './condition.ts';
import { jointChances, type Given, type Link } from './joint.ts';

/** A search for anything rarer would take minutes. */
const RAREST = 1e-7;

/** The exact chance that a place passes every condition, if its odds are known. What cannot happen is refused. */
export function chanceOfPassing(
  kind: string,
  conditions: Condition[],
  options: OptionValues,
  book: Rulebook,
): number | undefined {
  const chain = CHAINS[kind]?.(book, options) ?? [];
  const known = conditions.filter(({ simple }) => chain.some(({ field }) => field === simple?.field));
  const chance = possible(chain, known);
  if (chance < RAREST) {
    throw new BadInput(
      `Only 1 ${kind} in ${figure(1 / chance, 0)} has ${textOf(known)}, which is past the limit for a search. Set or pin some of it.`,
    );
  }
  return known.length === conditions.length ? chance : undefined;
}

/** The chance of all the conditions, each of which is about a field of `chain`. Refuses, with the reason, if it is nil. */
export function possible(chain: readonly Link[], conditions: Condition[]): number {
  const chanceOf = (some: Condition[]): number => sum(jointChances(chain, undefined, givenBy(some)).values(), Number);
  const chance = chanceOf(conditions);
  if (chance > 0) return chance;
  const culprit = conditions.findIndex((_, index) => chanceOf(conditions.slice(0, index + 1)) === 0);
  const { text, simple } = conditions[culprit]!;
  const before = chanceOf([conditions[culprit]!]) === 0 ? [] : conditions.slice(0, culprit);
  const values = [...jointChances(chain, simple!.field, givenBy(before)).keys()];
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  const range =
    numbers.length > 8
      ? `${numbers.slice(0, 3).join(', ')} and so on to ${numbers.at(-1)}`
      : listed((numbers.length > 0 ? numbers : values).map(String), 'or');
  throw new BadInput(
    `Nothing can have ${text}: ${before.length > 0 ? `with ${textOf(before)}, ` : ''}${simple!.field} is ${range}.`,
  );
}

export const givenBy = (conditions: Condition[]): Given[] => conditions.map(({ simple }) => simple!);

const textOf = (conditions: Condition[]): string => listed(conditions.map(({ text }) => text));
