// P1 and P2: what may happen in a street at some moment, and how likely it is.
import { maxBy, times } from '../../base/lists.ts';
import { ROW, rowAt } from '../../city/rows.ts';
import { presentTension } from '../../city/tension.ts';
import { packChance, type Chance } from '../../dice/pack-forms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { RowOf } from '../../pack/types.ts';
import { signOdds } from '../signs.ts';
import type { Happening, Stay } from './model.ts';
import { fractionalPower } from './powers.ts';

export const HOURS_A_DAY = 24;

export type TensionRow = RowOf<'street.row'>;

/** As much of a street as its chances depend on. */
export interface Spot {
  dayTension: number;
  /** A gang or cult holds it. */
  held: boolean;
  /** An alley or court. */
  narrow: boolean;
  hasInformant: boolean;
}

export interface Prospect {
  type: Happening;
  chance: Chance;
  /** Rolled for each day, where the rest are rolled once. */
  daily: boolean;
  /** The row that gives the chance. */
  row: TensionRow;
}

const DAILY = new Set<Happening>(['pickpocket', 'demand', 'violence']);
const NOT_IN_SEWERS = new Set<Happening>(['patrol', 'beggars', 'idlers', 'performer', 'informant', 'pickpocket']);
const TROUBLE = new Set<Happening>([
  'pickpocket',
  'demand',
  'backstab',
  'violence',
  'challenge',
  'sandbag',
  'disease',
  'creature',
]);

export const isTrouble = (type: Happening): boolean => TROUBLE.has(type);

/** In the order in which they would be met. None has a chance of nothing. */
export function prospectsOf(spot: Spot, stay: Stay, book: Rulebook): Prospect[] {
  const lowest = rowAt(spot.dayTension);
  const now = rowAt(presentTension(spot.dayTension, stay, book));
  const rows = times(Math.abs(now - lowest) + 1, (step) => book.row('street.row', Math.min(lowest, now) + step));
  const present = book.row('street.row', now);
  const prospect = (type: Happening, chance: Chance, row = present): Prospect => ({
    type,
    chance,
    daily: DAILY.has(type),
    row,
  });
  // Each danger takes its highest chance on the way from the day's row to the present one, so night is never safer.
  const highest = (type: Happening & keyof TensionRow): Prospect => {
    const row = maxBy(rows, (each) => packChance(each[type]).p)!;
    return prospect(type, packChance(row[type]), row);
  };
  const certain = (type: Happening): Prospect => prospect(type, packChance('100%'));
  const pickpocket = highest('pickpocket');
  const staying = stay.hours >= book.number('street.gang.patience');

  return [
    prospect('patrol', packChance(present.patrol)),
    !spot.narrow && prospect('performer', packChance(present.performer)),
    spot.hasInformant && prospect('informant', book.chance('street.informant')),
    spot.held && certain(stay.known ? 'dues' : 'challenge'),
    spot.held && !stay.known && staying && certain('sandbag'),
    highest('beggars'),
    highest('idlers'),
    pickpocket,
    // Open demands come instead of pickpockets, never as well.
    (stay.sewer === true || pickpocket.chance.p === 0) && highest('demand'),
    (stay.alone ?? stay.party.length === 1) && highest('backstab'),
    highest('violence'),
    !book.avoids('disease') && highest('disease'),
    highest('creature'),
  ].filter(
    (each): each is Prospect =>
      each !== false &&
      each.chance.p > 0 &&
      !(stay.sewer && NOT_IN_SEWERS.has(each.type)) &&
      (!stay.arrived || each.daily || each.type === 'sandbag'),
  );
}

/** A bare day T stands for a lane, or from T-6 up a court. */
export const bareSpot = (dayTension: number): Spot => ({
  dayTension,
  held: dayTension === ROW.held,
  narrow: dayTension >= ROW.waste,
  hasInformant: dayTension === ROW.seedy,
});

/** The hours of each day of a stay: all 24, but for the last. */
export const daysOf = (hours: number): number[] =>
  times(Math.ceil(hours / HOURS_A_DAY), (day) => Math.min(HOURS_A_DAY, hours - day * HOURS_A_DAY));

/** P2: a daily chance, over at most a day. */
export const chanceWithin = (daily: number, hours: number): number =>
  1 - fractionalPower(1 - daily, hours / HOURS_A_DAY);

/** The chance of getting through with no trouble: that which comes once, and that of a whole day. */
export function safetyOf(prospects: readonly Prospect[], book: Rulebook): { visit: number; day: number } {
  const safety = { visit: 1, day: 1 };
  for (const { type, chance, daily } of prospects) {
    if (!isTrouble(type)) continue;
    const share = type === 'creature' ? 1 - signOdds(book)['sign-only'] : 1;
    safety[daily ? 'day' : 'visit'] *= 1 - chance.p * share;
  }
  return safety;
}

/** The exact chance that a stay brings any trouble. */
export function troubleOf(prospects: readonly Prospect[], hours: number, book: Rulebook): number {
  const { visit, day } = safetyOf(prospects, book);
  return 1 - daysOf(hours).reduce((safe, part) => safe * (1 - chanceWithin(1 - day, part)), visit);
}
