// The quotas and rolls of C2-C8, which settle what each street is before the ground finds it a place.
import { times } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';

export interface Quotas {
  plazas: number;
  /** Counting an avenue once for each plaza that it leaves. */
  leastAvenues: number;
  /** By class, from 1. */
  lanes: number[];
  courts: number;
}

const CLASSES = [1, 2, 3, 4] as const;
/** A house rule could otherwise have a court roll again for ever. */
const MOST_RISES = 20;

export function quotasFor(population: number, book: Rulebook): Quotas {
  const per = (people: number): number => Math.floor(population / people);
  const plazas = per(book.number('city.people-per-plaza'));
  return {
    plazas: population > book.number('city.first-plaza-above') ? Math.max(1, plazas) : 0,
    leastAvenues: per(book.number('city.people-per-avenue')),
    lanes: CLASSES.map((rank) => Math.max(rank === 1 ? 1 : 0, per(book.number(`city.people-per-lane.${rank}`)))),
    courts: per(book.number('city.people-per-court')),
  };
}

/** How many avenues each plaza gets: as rolled, then nudged within the dice's range until C4's quota holds. */
export function rollAvenueCounts(rollers: Roller[], quotas: Quotas, [least, most]: [number, number]): number[] {
  const counts = rollers.map((roller) => roller.roll('avenues', 'city.plaza.avenues'));
  let total = counts.reduce((a, b) => a + b, 0);
  times(counts.length * (most - least), (turn) => {
    const i = counts.length - 1 - (turn % counts.length);
    const change =
      total < quotas.leastAvenues && counts[i]! < most
        ? 1
        : total > 2 * quotas.leastAvenues && counts[i]! > least
          ? -1
          : 0;
    counts[i]! += change;
    total += change;
  });
  return counts;
}

export function rollAvenueBase(street: Roller): number {
  return street.book.number('city.avenue.base') + Number(street.chance('tense', 'city.avenue.tense'));
}

/** What a lane adds to its parent's base T. */
export function rollLaneRise(street: Roller, rank: number): number {
  return rank === 1 ? street.book.number('city.lane.rise') : Number(street.chance('tense', 'city.lane.tense'));
}

export function rollCourtBase(street: Roller): number {
  let base = street.book.number('city.court.least');
  for (let rolls = 1; rolls <= MOST_RISES; rolls++) {
    const { adds, again } = street.pick(rolls === 1 ? 'rise' : `rise-${rolls}`, 'city.court.rise');
    base += adds;
    if (!again) break;
  }
  return base;
}
