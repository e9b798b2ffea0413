// Finds the recipe for a reroll: as much as was asked for under a new seed, short of changing what is locked.
import { anyId, isWithin } from '../pack/ledger.ts';
import type { Place, Recipe } from '../place/model.ts';
import { isCity } from './city-edits.ts';
import { allParts, sightTest } from './locks.ts';
import type { Entry } from './model.ts';
import type { Rules } from './reroll.ts';
import { rollRecipe } from './roll-again.ts';

type Locks = NonNullable<Entry['locks']>;

/** Pinning one roll can bring back others that had strayed with it. */
const HOLDING_ROUNDS = 3;

/**
 * The recipe with `parts` rolled from `seed`. Where that would change a locked part, as a new hoard changes a room's
 * share of it, the cause is found by halving and stays as it was. Gives nothing if all of it has to stay.
 */
export function reseed({ place, locks = {} }: Entry, parts: string[], seed: string, rules: Rules): Recipe | undefined {
  const locked = Object.keys(locks);
  if (locked.length === 0) return reseeded(place.recipe, parts, seed, { locks, results: new Map() });

  const watched = [...new Set([...locked, ...Object.values(locks).flat()])];
  const before = rollRecipe(place.recipe, watched, rules);
  const results = new Map(before.rolls!.map(({ path, result }) => [path, String(result)]));
  const looksAlike = sightTest(rollRecipe(place.recipe, locked, rules), locked, rules);
  const isHeld = (path: string): boolean =>
    locked.some((lock) => isWithin(path, lock)) || (watched.includes(path) && !results.has(path));
  let known: string[] | undefined;
  let freed: string[] = [];
  let best: Recipe | undefined;

  function free(paths: string[]): void {
    if (paths.length === 0) return;
    const recipe = reseeded(place.recipe, [...freed, ...paths], seed, { locks, results });
    const after = withStraysPinned(recipe, locked, results, rules);
    if (looksAlike(after)) {
      [freed, best] = [[...freed, ...paths], after.recipe];
    } else if (paths.length > 1) {
      free(paths.slice(0, paths.length >> 1));
      free(paths.slice(paths.length >> 1));
    } else {
      known ??= knownParts(place, rules);
      free(stepsWithin(paths[0]!, known).filter((path) => !isHeld(path)));
    }
  }

  free(parts);
  return best;
}

/** Every part, and whatever else is rolled at the top. A city's parts are asked for singly already. */
function knownParts(place: Place, rules: Rules): string[] {
  if (isCity(place)) return [];
  const tops = rollRecipe(place.recipe, true, rules).rolls!.map(({ path }) => path.split('.')[0]!);
  return [...tops, ...allParts(place, rules)];
}

/** The paths one step further in than `outer`, on the way to any of `paths`. */
function stepsWithin(outer: string, paths: string[]): string[] {
  const depth = outer === '' ? 1 : outer.split('.').length + 1;
  const inner = paths.filter((path) => path !== outer && isWithin(path, outer));
  return [...new Set(inner.map((path) => path.split('.').slice(0, depth).join('.')))];
}

/** The recipe with `parts` under a new seed and nothing else steered in them, but for what is locked. */
function reseeded(
  recipe: Recipe,
  parts: string[],
  seed: string,
  { locks, results }: { locks: Locks; results: Map<string, string> },
): Recipe {
  const isFreed = (path: string): boolean => parts.some((part) => isWithin(path, part) || isWithin(anyId(path), part));
  // A need that is one roll, such as a tower's height, keeps only its result: the floors under its path may change.
  const needs = [...new Set(Object.values(locks).flat())].filter(isFreed);
  const held = [...Object.keys(locks).filter(isFreed), ...needs.filter((need) => !results.has(need))];
  const stays = ([path]: [string, string]): boolean => !isFreed(path) || held.some((lock) => isWithin(path, lock));
  return {
    ...recipe,
    seed: parts.includes('') ? seed : recipe.seed,
    pins: Object.fromEntries([
      ...Object.entries(recipe.pins).filter(stays),
      ...needs.filter((need) => results.has(need)).map((need) => [need, results.get(need)!] as const),
    ]),
    partSeeds: Object.fromEntries([
      ...parts.filter((part) => part !== '').map((part) => [part, seed] as const),
      ...Object.entries(recipe.partSeeds).filter(stays),
      ...held.map((path) => [path, seedAt(recipe, path)] as const),
    ]),
  };
}

/** A locked part's seed is not always enough, as when a neighbour now takes the row that it had. Such rolls are pinned. */
function withStraysPinned(recipe: Recipe, locked: string[], results: Map<string, string>, rules: Rules): Place {
  let rolled = rollRecipe(recipe, locked, rules);
  for (let round = 0; round < HOLDING_ROUNDS; round++) {
    const { pins } = rolled.recipe;
    const strayed = rolled.rolls!.filter(
      ({ path, result }) => results.has(path) && ![String(result), pins[path]].includes(results.get(path)),
    );
    if (strayed.length === 0) break;
    const more = Object.fromEntries(strayed.map(({ path }) => [path, results.get(path)!]));
    rolled = rollRecipe({ ...recipe, pins: { ...pins, ...more } }, locked, rules);
  }
  return { ...rolled, recipe: { ...recipe, pins: rolled.recipe.pins } };
}

function seedAt(recipe: Recipe, path: string): string {
  if (path === '') return recipe.seed;
  const key = [path, anyId(path)].find((one) => Object.hasOwn(recipe.partSeeds, one));
  return key ? recipe.partSeeds[key]! : seedAt(recipe, path.slice(0, Math.max(0, path.lastIndexOf('.'))));
}
