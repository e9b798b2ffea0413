// What a lock promises: that all the GM sees of the locked part stays, whichever other part put it there.
import { isWithin } from '../pack/ledger.ts';
import type { Part } from '../place/kind.ts';
import type { Place } from '../place/model.ts';
import { allSections, type Section } from '../sheet/sheet.ts';
import { isCity } from './city-edits.ts';
import { isSame } from './merge.ts';
import type { Entry } from './model.ts';
import type { Rules } from './reroll.ts';

export function withLock(entry: Entry, { path, needs = [] }: Part, locked: boolean): Entry {
  const locks = { ...entry.locks, [path]: needs };
  if (!locked) delete locks[path];
  return { ...entry, locks };
}

/**
 * A test of whether another roll shows the parts at `paths` as `place` does: the same in each one's own data, and the
 * same text on every page whose parts are all among them. What that text only mentions may take another name.
 */
export function sightTest(place: Place, paths: string[], rules: Rules): (other: Place) => boolean {
  const pageIds = lockedPages(place, paths, rules);
  const sightOf = (one: Place): unknown[] => {
    const pages = pageIds.length > 0 ? pagesOf(one, rules) : [];
    const texts = pageIds.map((id) => {
      const page = pages.find((listed) => listed.id === id) ?? rules.kind.gm.entry?.(one, id, rules.book);
      return page && [page.title, page.tagline, page.body()];
    });
    return [paths.map((path) => valueAt(one, path)), texts];
  };
  const sight = sightOf(place);
  return (other) => isSame(sightOf(other), sight);
}

/** The path of every part of a place. */
export function allParts(place: Place, rules: Rules): string[] {
  return allSections(rules.kind.gm.describe(place, rules.book)).flatMap(({ id }) =>
    rules.kind.parts(place, id).map(({ path }) => path),
  );
}

/** The first page is left out, since it sums up all the others. */
function pagesOf(place: Place, { kind, book }: Rules): Section[] {
  return allSections(kind.gm.describe(place, book)).slice(1);
}

function lockedPages(place: Place, paths: string[], rules: Rules): string[] {
  // A city has too many pages to ask each one, but its paths hold their pages' ids.
  const ids = isCity(place)
    ? paths.flatMap((path) => path.split('.').slice(0, 2))
    : pagesOf(place, rules).map(({ id }) => id);
  return [...new Set(ids)].filter((id) => {
    const parts = rules.kind.parts(place, id);
    return parts.length > 0 && parts.every((part) => paths.some((path) => isWithin(part.path, path)));
  });
}

/** Most parts fill the field that their path names. A list is entered by number, from 1, or by id. */
function valueAt(place: Place, path: string): unknown {
  return path.split('.').reduce<unknown>((value, step) => {
    if (!Array.isArray(value)) return (value as Record<string, unknown> | null | undefined)?.[step];
    return value[Number(step) - 1] ?? value.find((item: { id?: string }) => item.id === step);
  }, place);
}
