// Which row of P1 a street is, and which it seems to be.
import { clamp } from '../base/lists.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { StreetMark } from './draw/input.ts';
import type { GroundStreet } from './ground/model.ts';
import type { Modifier } from './ground/terms.ts';
import type { Truth } from './model.ts';
import { perceivedTension } from './tension.ts';

/** The rows of P1, by what they hold. */
export const ROW = { guarded: 1, patrolled: 2, seedy: 3, lawless: 4, held: 5, waste: 6, haunt: 7, lair: 8 } as const;

type Standing = Pick<GroundStreet, 'kind' | 'tension' | 'front' | 'modifiers'>;

/** C13: any T past the last row uses that row. */
export const rowAt = (tension: number): number => clamp(tension, ROW.guarded, ROW.lair);

/** P1: a lane or alley of T-6 is held by a gang, unless it has burned. */
export function trueRow({ kind, tension, modifiers }: Standing): number {
  const lived = tension === ROW.waste && (kind === 'lane' || kind === 'alley') && !modifiers.includes('burned');
  return lived ? ROW.held : rowAt(tension);
}

/** The row as an untrained eye takes it. */
export function seemingRow(street: Standing, book: Rulebook): number {
  const perceived = perceivedTension(street, [], book);
  return street.front === null && perceived === street.tension ? trueRow(street) : rowAt(perceived);
}

/** A front hides the ruin or the empty house that would give it away. */
export function shownModifiers({ front, modifiers }: Standing): Modifier[] {
  return modifiers.filter((modifier) => front === null || modifier === 'rich' || modifier === 'guardhouse');
}

/** What a street looks like once any front is stripped away. A lair shows only if it is an undead one. */
export function groundCover({ waste, lair }: Truth): Exclude<StreetMark, 'lair'> | undefined {
  return lair?.creature.sort === 'undead' ? 'graveyard' : waste?.sort;
}

/** The worst first; among equals, in the city's own order. */
export function mostDangerous<S extends { tension: number }>(streets: readonly S[], count: number): S[] {
  return streets.toSorted((a, b) => b.tension - a.tension).slice(0, count);
}
