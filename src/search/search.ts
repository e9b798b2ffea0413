import { BadInput } from '../base/errors.ts';
import { freshSeed } from '../base/fresh-seed.ts';
import { figure, listed } from '../base/grammar.ts';
import { clamp } from '../base/lists.ts';
import { nthSeed } from '../base/readable-seed.ts';
import { PLACE_SCHEMAS } from '../catalog/schemas.ts';
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind } from '../place/kind.ts';
import type { OptionValues, Place } from '../place/model.ts';
import { checkOptions } from '../place/options.ts';
import { rollPlace, type Explained, type Request } from '../place/roll.ts';
import { BOUNDS } from './bounds.ts';
import { chanceOfPassing } from './chance.ts';
import { answers, conditionOf, type Condition } from './condition.ts';
import { refuseImpossible } from './impossible.ts';

export interface SearchRequest extends Request {
  where: readonly string[];
  /** How many seeds to try for each result before giving up. */
  tries?: number;
}

export interface Search {
  /** The exact chance that one seed passes, where it is known. */
  chance: number | undefined;
  /** Endless. It yields after every few milliseconds of work, so that the caller can show progress or stop. */
  steps: Generator<{ tried: number; place?: Explained<Place> }, never>;
}

/** What each stage of a try costs, against a budget that runs out after some tens of seconds. */
const COST = { sketch: 1, contents: 100, map: 500, person: 0.5 };
const BUDGET = 5_000_000;
const STEP = 2000;

/** Finds places that pass every test. What cannot happen is refused before anything is rolled. */
export function startSearch(kind: Kind, request: SearchRequest, book: Rulebook): Search {
  const options = checkOptions(kind.options, request.options ?? {});
  const conditions = request.where.map((text) => conditionOf(text, PLACE_SCHEMAS[kind.name]));
  const steered = Object.keys({ ...request.pins, ...request.partSeeds }).length > 0;
  const chance = steered ? undefined : chanceOfPassing(kind.name, conditions, options, book);
  refuseImpossible(conditions, BOUNDS[kind.name](options, book));
  return { chance, steps: steps(kind, request, options, conditions, book, chance) };
}

function* steps(
  kind: Kind,
  request: SearchRequest,
  options: OptionValues,
  conditions: Condition[],
  book: Rulebook,
  chance = 1,
): Search['steps'] {
  const { seed: first = freshSeed(), pins, partSeeds } = request;
  if (pins) rollPlace(kind, { ...request, seed: first }, book);
  // A known chance is worth waiting for: thirty times the mean wait fails once in ten million million.
  const budget = request.tries === undefined ? clamp(30 / chance, BUDGET, 20 * BUDGET) : Infinity;
  const mayPass = (partial: object): boolean =>
    conditions.every((condition) => !answers(partial, condition) || condition.holds(partial));
  let [spent, reported, triedBefore] = [0, 0, 0];

  function attempt(seed: string): Explained<Place> | undefined {
    spent += COST.sketch;
    if (kind.sketch && !mayPass(kind.sketch(Roller.start(book, seed, { pins, partSeeds }), options))) return undefined;
    if ('map' in kind.options && options.map !== false) {
      spent += COST.contents;
      if (
        !mayPass(rollPlace(kind, { seed, pins, partSeeds, options: { ...options, map: false }, lenient: true }, book))
      )
        return undefined;
    }
    spent += COST.map + COST.person * Number(options.population ?? 0);
    const place = rollPlace(kind, { ...request, seed, lenient: true }, book);
    return conditions.every((condition) => condition.holds(place)) ? place : undefined;
  }

  for (let tried = 1; ; tried++) {
    const place = attempt(nthSeed(first, tried - 1));
    if (place) [spent, reported, triedBefore] = [0, -STEP, tried];
    else if (spent > budget || tried - triedBefore >= (request.tries ?? Infinity)) {
      const tests = listed(conditions.map(({ text }) => text));
      throw new BadInput(
        `No ${kind.name} of the ${figure(tried - triedBefore)} tried has ${tests}. Loosen a test, pin a roll, or allow more with --tries.`,
      );
    }
    if (spent - reported < STEP) continue;
    reported = spent;
    yield { tried, place };
  }
}
