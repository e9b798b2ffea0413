// A saved place is never rolled again whole. Its old and new recipes are rolled, and only their difference reaches it.
import { BadInput } from '../base/errors.ts';
import type { City } from '../city/model.ts';
import { VERSION } from '../pack/built/version.ts';
import { isWithin, type RollRecord } from '../pack/ledger.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Kind } from '../place/kind.ts';
import type { Place, Recipe } from '../place/model.ts';
import { thingsIn } from '../place/things.ts';
import type { Region } from '../region/model.ts';
import { allSections, WHOLE_PLACE } from '../sheet/sheet.ts';
import { isCity, partsAboveGround, withCityEdits } from './city-edits.ts';
import { withNote, withRenames } from './edits.ts';
import { sightTest } from './locks.ts';
import { isSame, merge } from './merge.ts';
import type { Entry } from './model.ts';
import { withAddedAshore } from './region/ashore.ts';
import { withRiversFollowed } from './region/rivers.ts';
import { reseed } from './reseeding.ts';
import { rollRecipe } from './roll-again.ts';

/** A place's kind, and the book that it was rolled with. */
export interface Rules {
  kind: Kind;
  book: Rulebook;
}

const HELD_BY_LOCK = 'This part is locked, or a locked part depends on it. Unlock that first.';

/** Whether these rules are known to give what the recipe gave when the place was made. */
export function rollsAsSaved({ recipe }: Place, book: Rulebook): boolean {
  const packs = book.packs.map(({ name }) => name);
  return recipe.version === VERSION && isSame(recipe.packs, packs);
}

/** The rolls at and under `paths`, each with every result that it could have had. */
export function rollsUnder({ recipe }: Pick<Place, 'recipe'>, paths: string[], rules: Rules): RollRecord[] {
  return rollRecipe(recipe, paths, rules).rolls ?? [];
}

/** Rolls the part at `path` as `seed` gives it. Locked parts stay, and so does whatever within it they show. */
export function rerollPart(entry: Entry, path: string, seed: string, rules: Rules): Entry {
  const isHeld = Object.entries(entry.locks ?? {}).some(
    ([lock, needs]) => isWithin(path, lock) || needs.includes(path),
  );
  const recipe = isHeld ? undefined : reseed(entry, [path], seed, rules);
  if (!recipe) throw new BadInput(HELD_BY_LOCK);
  const { name: _given, ...unnamed } = recipe.options;
  return steered(entry, path === 'name' ? { ...recipe, options: unnamed } : recipe, rules);
}

/** Rolls all that is not locked as `seed` gives it. The GM's names and notes stay, and so does a city's ground. */
export function rerollRest(entry: Entry, seed: string, rules: Rules): Entry {
  const recipe = reseed(entry, isCity(entry.place) ? partsAboveGround(entry.place) : [''], seed, rules);
  if (!recipe) throw new BadInput('Everything is locked, or needed by a part that is. Unlock something first.');
  return withRenames(steered(entry, recipe, rules), entry.renames ?? {});
}

/** Forces the roll at `path` to give `result`; with none, leaves it to the dice again. Only a part that holds it yields its lock. */
export function pickResult(entry: Entry, path: string, result: string | undefined, rules: Rules): Entry {
  const { recipe } = entry.place;
  const { [path]: _earlier, ...others } = recipe.pins;
  const picked = { ...recipe, pins: result === undefined ? others : { ...others, [path]: result } };
  const locked = Object.keys(entry.locks ?? {}).filter((lock) => !isWithin(path, lock));
  if (locked.length > 0) {
    const looksAlike = sightTest(rollRecipe(recipe, locked, rules), locked, rules);
    if (!looksAlike(rollRecipe(picked, locked, rules)))
      throw new BadInput('That result would change a locked part. Unlock that first.');
  }
  return steered(entry, picked, rules);
}

function steered(entry: Entry, recipe: Recipe, rules: Rules): Entry {
  const saved = entry.place;
  const rolled = [saved.recipe, recipe].map((from) => rollRecipe(from, false, rules));
  const [before, after] = isCity(saved)
    ? withCityEdits(saved, rolled[0] as City, rolled[1] as City, rules.book)
    : rolled;
  const { value, clashed } = merge(saved, before!, { ...after!, recipe: before!.recipe });
  if (clashed && !rollsAsSaved(saved, rules.book)) {
    throw new BadInput(
      'This place was made by another version or with other house rules, and this part no longer rolls as it did. It is unchanged. You can still rename things and write notes.',
    );
  }
  const isNewLand = value.kind === 'region' && !isSame((value as Region).land.cover, (saved as Region).land.cover);
  const merged = isNewLand ? withAddedAshore(value as Region, after as Region, rules.book) : value;
  const place = withStrayNotes({ ...withRiversFollowed(merged, after!), recipe }, saved, rules);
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
