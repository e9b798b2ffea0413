// Which rows of the creature table suit a spot.
import { cached } from '../base/lists.ts';
import { narrowed, type Rulebook } from '../pack/rulebook.ts';
import type { RowOf } from '../pack/types.ts';
import type { CreatureSort } from './model.ts';

export type CreatureRow = RowOf<'creature.any'>;

export interface Need {
  least: number;
  most: number;
  sorts: readonly CreatureSort[];
  habitats: readonly string[];
  /** Creatures that are only met alone must have at least this HD. */
  loneFrom: number;
  /** A creature of the habitat may be raised to this many times its HD, sooner than a stranger be brought in. */
  stretch: number;
}

const suitedByBook = new WeakMap<Rulebook, Map<string, Set<CreatureRow>>>();
const MOST_REMEMBERED = 5000;

const habitatSets = new Map<string, Set<string>>();
const habitatsIn = (words: string): Set<string> => cached(habitatSets, words, () => new Set(words.split(' ')));

/** Never empty: sort counts for most, then habitat, and HD gives way to the nearest that there is. */
export function suitedRows(book: Rulebook, need: Need): Set<CreatureRow> {
  const suited = cached(suitedByBook, book, () => new Map<string, Set<CreatureRow>>());
  if (suited.size > MOST_REMEMBERED) suited.clear();
  const key = `${need.least} ${need.most} ${need.loneFrom} ${need.stretch} ${need.sorts.join()} ${need.habitats.join()}`;
  return cached(suited, key, () => new Set(search(book, need)));
}

function search(book: Rulebook, { least, most, sorts, habitats, loneFrom, stretch }: Need): readonly CreatureRow[] {
  const ofSort = narrowed(book.pool('creature.any').rows, (row) =>
    sorts.length > 0 ? sorts.includes(sortOf(row)) : row.sort !== 'townsfolk',
  );
  const rows = narrowed(ofSort, ({ alone, hd = loneFrom }) => !alone || hd >= loneFrom);
  const gap = ({ hd = least }: CreatureRow): number => Math.max(least - hd * stretch, hd - most, 0);

  const variety = book.number('creature.variety');

  let native: readonly CreatureRow[] = [];
  for (const reach of wideningHabitats(book, habitats)) {
    native = rows.filter(({ habitat }) => habitat === '' || !habitatsIn(habitat).isDisjointFrom(reach));
    if (native.filter((row) => gap(row) === 0).length >= variety) break;
  }
  if (native.length === 0) native = rows;
  // Near misses make up the numbers, or every lair of one HD would hold the same beast.
  const gaps = native.map(gap).sort((a, b) => a - b);
  const widest = gaps[Math.min(variety, gaps.length) - 1]!;
  const near = native.filter((row) => gap(row) <= Math.min(widest, leeway(book, row)));
  return near.length > 0 ? near : native.filter((row) => gap(row) === gaps[0]);
}

/** A library; then that and the tower it is in; then those and any dungeon. */
function wideningHabitats(book: Rulebook, habitats: readonly string[]): Set<string>[] {
  const { rows } = book.table('creature.habitat');
  const steps: Set<string>[] = [];
  for (let reach = new Set(habitats); reach.size > (steps.at(-1)?.size ?? 0);) {
    steps.push(reach);
    const wider = rows.flatMap(({ text, within }) => (reach.has(text) ? within : []));
    reach = reach.union(new Set(wider));
  }
  return steps;
}

/** How many HD a creature may gain or lose, and still go by its own name. */
export function leeway(book: Rulebook, { hd = 0 }: CreatureRow): number {
  return hd * book.number('creature.leeway');
}

/** A GM's bare name counts as a beast. */
export function sortOf(row: CreatureRow): CreatureSort {
  return row.sort ?? 'beast';
}
