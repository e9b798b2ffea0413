// How a street's tension level T is worked out, and how it looks to a passer-by (C9-C12).
import { sum } from '../base/lists.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Reader } from '../place/kind.ts';
import type { Modifier } from './ground/terms.ts';

/** The base with the standing modifiers. */
export function dayTension(street: { base: number; modifiers: readonly Modifier[] }, book: Rulebook): number {
  const change = sum(street.modifiers, (modifier) => book.number(`city.modifier.${modifier}`));
  return Math.max(book.number('city.least-tension'), street.base + change);
}

export interface Moment {
  night?: boolean;
  sewer?: boolean;
  upheaval?: number;
}

/** The T at some moment, of a street with this day T. */
export function presentTension(day: number, { night, sewer, upheaval = 0 }: Moment, book: Rulebook): number {
  return (
    day + upheaval + (night ? book.number('city.modifier.night') : 0) + (sewer ? book.number('city.modifier.sewer') : 0)
  );
}

interface Seeming {
  tension: number;
  front?: number | null;
}

const isA = (reader: Reader, name: string): boolean => reader.class.toLowerCase() === name;

/** Whether any of the party sees the tells behind a street's front. */
export function seesThroughFront(street: Seeming, party: readonly Reader[], book: Rulebook): boolean {
  return party.some(
    (reader) => isA(reader, 'assassin') && street.tension <= reader.level + book.number('city.front.sight'),
  );
}

/** The day T as the keenest of a party takes it to be. With no party, as anyone would. */
export function perceivedTension(street: Seeming, party: readonly Reader[], book: Rulebook): number {
  if (typeof street.front === 'number') return seesThroughFront(street, party, book) ? street.tension : street.front;
  const trained = party.some((reader) => isA(reader, 'assassin') || isA(reader, 'thief'));
  return street.tension === book.number('city.subtle-tension') && !trained ? street.tension - 1 : street.tension;
}
