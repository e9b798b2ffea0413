// A saved place is never rolled again whole. Its old and new recipes are rolled, and only their difference reaches it.
import { BadInput } from '../base/errors.ts';
import type { City } from '../city/model.ts';
import { VERSION } from '../pack/built/version.ts';
import { anyId, isWithin, type RollRecord } from '../pack/ledger.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind, Part } from '../place/kind.ts';
import type { Place, Recipe } from '../place/model.ts';
import { rollPlace } from '../place/roll.ts';
import { thingsIn } from '../place/things.ts';
import { allSections, WHOLE_PLACE } from '../sheet/sheet.ts';
import { isCity, partsAboveGround, withCityEdits } from './city-edits.ts';
import { withNote, withRenames } from './edits.ts';
import { isSame, merge } from './merge.ts';
import type { Entry } from './model.ts';

/** A place's kind, and the book that it was rolled with. */
export interface Rules {
  kind: Kind;
  book: Rulebook;
}

/** Pinning one roll can bring back others that had strayed with it. */
const HOLDING_ROUNDS = 3;

/** Whether these rules are known to give what the recipe gave when the place was made. */
export function rollsAsSaved({ recipe }: Place, book: Rulebook): boolean {
  const packs = book.packs.map(({ name }) => name);
  return recipe.version === VERSION && isSame(recipe.packs, packs);
}

/** The rolls at and under `paths`, each with every result that it could have had. */
export function rollsUnder({ recipe }: Place, paths: string[], { kind, book }: Rules): RollRecord[] {
  return rollPlace(kind, { ...recipe, explain: paths, lenient: true }, book).rolls ?? [];
}

export function withLock(entry: Entry, { path, needs = [] }: Part, locked: boolean): Entry {
  const locks = { ...entry.locks, [path]: needs };
  if (!locked) delete locks[path];
  return { ...entry, locks };
}

/** Rolls the part at `path` as `seed` gives it. Locked parts within it stay. */
export function rerollPart(entry: Entry, path: string, seed: string, rules: Rules): Entry {
  if (Object.entries(entry.locks ?? {}).some(([locked, needs]) => isWithin(path, locked) || needs.includes(path)))
    throw new BadInput('This part is locked, or a locked part depends on it. Unlock that first.');
  const recipe = withLocksHeld(entry, reseeded(entry, [path], seed, rules), rules);
  const { name: _given, ...unnamed } = recipe.options;
  return steered(entry, path === 'name' ? { ...recipe, options: unnamed } : recipe, rules);
}

/** Rolls all that is not locked as `seed` gives it. The GM's names and notes stay, and so does a city's ground. */
export function rerollRest(entry: Entry, seed: string, rules: Rules): Entry {
  const parts = isCity(entry.place) ? partsAboveGround(entry.place) : [''];
  const recipe = withLocksHeld(entry, reseeded(entry, parts, seed, rules), rules);
  return withRenames(steered(entry, recipe, rules), entry.renames ?? {});
}

/** Forces the roll at `path` to give `result`; with none, leaves it to the dice again. */
export function pickResult(entry: Entry, path: string, result: string | undefined, rules: Rules): Entry {
  const { [path]: _earlier, ...others } = entry.place.recipe.pins;
  const pins = result === undefined ? others : { ...others, [path]: result };
  return steered(entry, { ...entry.place.recipe, pins }, rules);
}

/** The recipe with `parts` under a new seed and nothing else steered in them, but for what is locked. */
function reseeded({ place, locks = {} }: Entry, parts: string[], seed: string, rules: Rules): Recipe {
  const { recipe } = place;
  const isFreed = (path: string): boolean => parts.some((part) => isWithin(path, part) || isWithin(anyId(path), part));
  // A need that is one roll, such as a tower's height, keeps only its result: the floors under its path may change.
  const needs = [...new Set(Object.values(locks).flat())].filter(isFreed);
  const needed = needs.length > 0 ? rollsUnder(place, needs, rules).filter(({ path }) => needs.includes(path)) : [];
  const held = [
    ...Object.keys(locks).filter(isFreed),
    ...needs.filter((need) => !needed.some(({ path }) => path === need)),
  ];
  const stays = ([path]: [string, string]): boolean => !isFreed(path) || held.some((lock) => isWithin(path, lock));
  return {
    ...recipe,
    seed: parts.includes('') ? seed : recipe.seed,
    pins: Object.fromEntries([
      ...Object.entries(recipe.pins).filter(stays),
      ...needed.map(({ path, result }) => [path, String(result)] as const),
    ]),
    partSeeds: Object.fromEntries([
      ...parts.filter((part) => part !== '').map((part) => [part, seed] as const),
      ...Object.entries(recipe.partSeeds).filter(stays),
      ...held.map((path) => [path, seedAt(recipe, path)] as const),
    ]),
  };
}

/** A locked part's seed is not always enough, as when a neighbour now takes the row that it had. Such rolls are pinned. */
function withLocksHeld({ place, locks = {} }: Entry, recipe: Recipe, rules: Rules): Recipe {
  const paths = Object.keys(locks);
  if (paths.length === 0) return recipe;
  const results = new Map(rollsUnder(place, paths, rules).map(({ path, result }) => [path, String(result)]));
  let held = recipe;
  for (let round = 0; round < HOLDING_ROUNDS; round++) {
    const strayed = rollsUnder({ ...place, recipe: held }, paths, rules).filter(
      ({ path, result }) => results.has(path) && ![String(result), held.pins[path]].includes(results.get(path)),
    );
    if (strayed.length === 0) break;
    held = {
      ...held,
      pins: { ...held.pins, ...Object.fromEntries(strayed.map(({ path }) => [path, results.get(path)!])) },
    };
  }
  return held;
}

function seedAt(recipe: Recipe, path: string): string {
  if (path === '') return recipe.seed;
  const key = [path, anyId(path)].find((one) => Object.hasOwn(recipe.partSeeds, one));
  return key ? recipe.partSeeds[key]! : seedAt(recipe, path.slice(0, Math.max(0, path.lastIndexOf('.'))));
}

function steered(entry: Entry, recipe: Recipe, rules: Rules): Entry {
  const saved = entry.place;
  const rolled = [saved.recipe, recipe].map((from) => rollPlace(rules.kind, { ...from, lenient: true }, rules.book));
  const [before, after] = isCity(saved)
    ? withCityEdits(saved, rolled[0] as City, rolled[1] as City, rules.book)
    : rolled;
  const { value, clashed } = merge(saved, before!, { ...after!, recipe: before!.recipe });
  if (clashed && !rollsAsSaved(saved, rules.book)) {
    throw new BadInput(
      'This place was made by another version or with other house rules, and this part no longer rolls as it did. It is unchanged. You can still rename things and write notes.',
    );
  }
  const place = withStrayNotes({ ...value, recipe }, saved, rules);
  return { ...entry, place, renames: entry.renames && standing(entry.renames, place) };
}

/** The GM's names that no roll has replaced. */
function standing(renames: Record<string, string>, place: Place): Record<string, string> {
  const things = thingsIn(place);
  return Object.fromEntries(Object.entries(renames).filter(([id, name]) => things.get(id)?.name === name));
}

/** A note on something that is gone moves to the place's own note, where it can still be read. */
function withStrayNotes(place: Place, earlier: Place, { kind, book }: Rules): Place {
  if (Object.keys(place.notes).length === 0) return place;
  const listed = new Set(allSections(kind.gm.describe(place, book)).map(({ id }) => id));
  const strays = Object.keys(place.notes).filter((id) => !listed.has(id) && !kind.gm.entry?.(place, id, book));
  if (strays.length === 0) return place;
  const things = thingsIn(earlier);
  const lines = strays.map((id) => `${things.get(id)?.name ?? id} (rerolled away): ${place.notes[id]}`);
  const cleared = strays.reduce((result, id) => withNote(result, id, ''), place);
  return withNote(cleared, WHOLE_PLACE, [place.notes[WHOLE_PLACE] ?? '', ...lines].join('\n').trim());
}
