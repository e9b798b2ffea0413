// A saved place is never rolled again whole. Its old and new recipes are rolled, and only their difference reaches it.
import { BadInput } from '../base/errors.ts';
import { VERSION } from '../pack/built/version.ts';
import { isWithin, type RollRecord } from '../pack/ledger.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind, Part } from '../place/kind.ts';
import type { Place, Recipe } from '../place/model.ts';
import { rollPlace } from '../place/roll.ts';
import { thingsIn } from '../place/things.ts';
import { allSections, WHOLE_PLACE } from '../sheet/sheet.ts';
import { withNote, withRenames } from './edits.ts';
import { isSame, merge } from './merge.ts';
import type { Entry } from './model.ts';

/** A place's kind, and the book that it was rolled with. */
export interface Rules {
  kind: Kind;
  book: Rulebook;
}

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
  if (lockedPaths(entry).some((locked) => isWithin(path, locked)))
    throw new BadInput('This part is locked, or a locked part depends on it. Unlock that first.');
  const recipe = released(entry, path);
  const { name: _given, ...unnamed } = recipe.options;
  const options = path === 'name' ? unnamed : recipe.options;
  return steered(entry, { ...recipe, options, partSeeds: { ...recipe.partSeeds, [path]: seed } }, rules);
}

/** Rolls all that is not locked as `seed` gives it. The GM's names and notes stay. */
export function rerollRest(entry: Entry, seed: string, rules: Rules): Entry {
  return withRenames(steered(entry, { ...released(entry, ''), seed }, rules), entry.renames ?? {});
}

/** Forces the roll at `path` to give `result`; with none, leaves it to the dice again. */
export function pickResult(entry: Entry, path: string, result: string | undefined, rules: Rules): Entry {
  const { [path]: _earlier, ...others } = entry.place.recipe.pins;
  const pins = result === undefined ? others : { ...others, [path]: result };
  return steered(entry, { ...entry.place.recipe, pins }, rules);
}

function lockedPaths({ locks = {} }: Entry): string[] {
  return Object.entries(locks).flatMap(([path, needs]) => [path, ...needs]);
}

/** The recipe with nothing steered under `part`, but for locked paths, which are tied to the seeds they have now. */
function released(entry: Entry, part: string): Recipe {
  const { recipe } = entry.place;
  const locked = lockedPaths(entry).filter((path) => isWithin(path, part));
  const stays = ([path]: [string, string]): boolean =>
    !isWithin(path, part) || locked.some((lock) => isWithin(path, lock));
  const held = locked.map((path) => [path, seedAt(recipe, path)] as const);
  return {
    ...recipe,
    pins: Object.fromEntries(Object.entries(recipe.pins).filter(stays)),
    partSeeds: Object.fromEntries([...Object.entries(recipe.partSeeds).filter(stays), ...held]),
  };
}

function seedAt(recipe: Recipe, path: string): string {
  if (path === '') return recipe.seed;
  if (Object.hasOwn(recipe.partSeeds, path)) return recipe.partSeeds[path]!;
  return seedAt(recipe, path.slice(0, Math.max(0, path.lastIndexOf('.'))));
}

function steered(entry: Entry, recipe: Recipe, rules: Rules): Entry {
  const saved = entry.place;
  const rolled = (from: Recipe): Place => ({
    ...rollPlace(rules.kind, { ...from, lenient: true }, rules.book),
    recipe: saved.recipe,
  });
  const { value, clashed } = merge(saved, rolled(saved.recipe), rolled(recipe));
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
