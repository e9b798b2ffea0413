// The hoard's dice (S13, S14), and what its coins are worth.
import { sum, times } from '../base/lists.ts';
import type { Dice } from '../dice/compile.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Row } from '../pack/types.ts';
import type { TreasureSort } from '../stock/model.ts';
import { rollTrap } from '../stock/traps.ts';
import { rollTreasure, type TreasureQuery } from '../stock/treasure.ts';
import type { Cache, Coins, Lot, Pile, Site } from './model.ts';
import { trapQuery, type Setting } from './setting.ts';
import { shareOut } from './shares.ts';

type Metal = Pile['metal'];
type ThingKind = 'gems' | 'jewelry' | 'minorMagic' | 'magicItems' | 'artifacts';
type Tally = Pick<Cache, 'coins' | ThingKind>;

const SORTS: [ThingKind, TreasureSort][] = [
  ['gems', 'gem'],
  ['jewelry', 'jewelry'],
  ['minorMagic', 'minor-magic'],
  ['magicItems', 'magic-item'],
  ['artifacts', 'artifact'],
];

/** `proof` is whatever the story says lies with it. */
export function rollHoard(roller: Roller, setting: Setting, proof: string): Site['hoard'] {
  const { book } = roller;
  const { profile, form, order, tags, values } = setting;
  const used = new Set<Row>();
  const cacheOf = (name: string, tally: typeof rollMainHoard): Cache => {
    const rolled = tally(roller.at(name), profile.hoard);
    const figures = { power: Math.ceil(setting.power), rating: profile.hoard, main: Number(name === 'main') };
    const grade = roller.at(name).roll('grade', 'site.hoard.grade', figures);
    return { ...rolled, things: rollLots(roller.at(name), rolled, { used, grade }) };
  };
  const main = cacheOf('main', rollMainHoard);
  const scattered = cacheOf('scattered', rollScattered);
  const trapped = profile.protection >= book.number('site.hoard.trap-from');
  return {
    main,
    scattered,
    gp: Math.round((goldIn(book, main) + goldIn(book, scattered)) * 100) / 100,
    nature:
      `${roller.text('nature', 'site.hoard-nature', { tags: [form, order, ...tags.challenge, ...tags.hoard], values })} ${roller.fill('proof', proof, { values })}`.trim(),
    ...(trapped && { trap: rollTrap(roller, 'trap', { ...trapQuery(setting), spot: 'chest' }) }),
  };
}

/** Many gems or jewels come as a few matched lots, so that the list stays short. */
function rollLots(roller: Roller, tally: Tally, query: TreasureQuery): Lot[] {
  return SORTS.flatMap(([kind, sort]) => {
    const matched = kind === 'gems' || kind === 'jewelry';
    const lots = matched ? Math.min(tally[kind], roller.book.number('site.hoard.lots')) : tally[kind];
    const extras = shareOut(
      tally[kind] - lots,
      times(lots, (index) => lots - index),
    );
    return extras.map((extra, index) => ({
      ...rollTreasure(roller.at(kind), index + 1, sort, query),
      count: extra + 1,
    }));
  });
}

function rollMainHoard(roller: Roller, rating: number): Tally {
  return { coins: [rollPile(roller, 'coins', rating)], ...rollThings(roller, rating, true) };
}

function rollScattered(roller: Roller, rating: number): Tally {
  const coins = times(rating, (row) => rollPile(roller.at('coins'), row + 1, row));
  return { coins, ...rollThings(roller, rating - 1, false) };
}

/** The dice of a rating's coins, and the worth in silver of each one that they count. */
export function coinsOfRating(book: Rulebook, rating: number): { dice: Dice; silverEach: number } {
  const { coins, text: metal, talents } = book.row('site.hoard', rating);
  return { dice: packDice(coins), silverEach: silverIn(book, [{ metal, talents, amount: 1 }]) };
}

/** How many coins a pile comes to, with its talents counted out. */
export function coinCount(book: Rulebook, { talents, amount }: Coins): number {
  return talents ? amount * book.number('site.talent') : amount;
}

export function silverIn(book: Rulebook, piles: readonly Coins[]): number {
  const rate = (metal: Metal): number => (metal === 'silver' ? 1 : book.number(`site.silver-in.${metal}`));
  return sum(piles, (pile) => coinCount(book, pile) * rate(pile.metal));
}

export interface Find {
  coins: Coins[];
  things: Lot[];
}

export function goldIn(book: Rulebook, { coins, things }: Find): number {
  return silverIn(book, coins) / book.number('site.silver-in.gold') + sum(things, ({ gp, count }) => gp * count);
}

export function poundsIn(book: Rulebook, { coins, things }: Find): number {
  const coinWeight = sum(coins, (pile) => coinCount(book, pile)) / book.number('site.coins-a-pound');
  return coinWeight + sum(things, ({ lb, count }) => lb * count);
}

function rollPile(roller: Roller, name: string | number, row: number): Pile {
  const { coins, text: metal, talents } = roller.book.row('site.hoard', row);
  return { row, metal, talents, amount: Math.max(0, Math.floor(roller.roll(name, packDice(coins)))) };
}

function rollThings(roller: Roller, rating: number, main: boolean): Record<ThingKind, number> {
  const targets = roller.book.row('site.hoard', rating);
  const amount = (kind: ThingKind): number => {
    const part = roller.at(kind);
    const found = rating >= 0 && part.chance('found', packChance(targets[kind]));
    return found ? Math.max(0, Math.floor(part.roll('amount', `site.amount.${kind}`, { rating }))) : 0;
  };
  return {
    gems: amount('gems'),
    jewelry: amount('jewelry'),
    minorMagic: amount('minorMagic'),
    magicItems: amount('magicItems'),
    artifacts: main ? amount('artifacts') : 0,
  };
}
