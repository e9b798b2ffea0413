// The hoard's dice (S13, S14), and what its coins are worth.
import { sum, times } from '../base/lists.ts';
import type { Dice } from '../dice/compile.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Cache, Pile } from './model.ts';

export type Metal = Pile['metal'];
export type ThingKind = 'gems' | 'jewelry' | 'minorMagic' | 'magicItems' | 'artifacts';
export type Tally = Pick<Cache, 'coins' | ThingKind>;

export function rollMainHoard(roller: Roller, rating: number): Tally {
  return { coins: [rollPile(roller, 'coins', rating)], ...rollThings(roller, rating, true) };
}

export function rollScattered(roller: Roller, rating: number): Tally {
  const coins = times(rating, (row) => rollPile(roller.at('coins'), row + 1, row));
  return { coins, ...rollThings(roller, rating - 1, false) };
}

/** The dice of a rating's coins, and the worth in silver of each one that they count. */
export function coinsOfRating(book: Rulebook, rating: number): { dice: Dice; silverEach: number } {
  const { coins, text: metal, talents } = book.row('site.hoard', rating);
  return { dice: packDice(coins), silverEach: silverIn(book, [{ metal, talents, amount: 1 }]) };
}

/** How many coins a pile comes to, with its talents counted out. */
export function coinCount(book: Rulebook, { talents, amount }: Omit<Pile, 'row'>): number {
  return talents ? amount * book.number('site.talent') : amount;
}

export function silverIn(book: Rulebook, piles: readonly Omit<Pile, 'row'>[]): number {
  const rate = (metal: Metal): number => (metal === 'silver' ? 1 : book.number(`site.silver-in.${metal}`));
  return sum(piles, (pile) => coinCount(book, pile) * rate(pile.metal));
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
