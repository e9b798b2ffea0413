import { BadInput } from '../../../base/errors.ts';
import { packsInForce } from '../../../campaign/packs.ts';
import { builtInBook } from '../../../pack/built-in.ts';
import { barsOf, type Bar } from '../../../search/bars.ts';
import { oddsFields, oddsOf, type Odds, type OddsQuestion } from '../../../search/odds.ts';
import { loadBook } from '../books.ts';
import { campaign } from '../desk.ts';

export interface Chart {
  /** The rules in force; then the default, if house rules change these odds. */
  sets: Omit<Odds, 'outcomes'>[];
  bars: Bar[];
  /** Of a very long table. */
  leftOut: number;
}

const MOST_BARS = 300;

export async function subjects(): Promise<{ fields: string[]; tables: string[] }> {
  const book = await loadBook(packsInForce(campaign()));
  return { fields: oddsFields(book), tables: [...book.tables.keys()] };
}

export async function chart(asked: string, question: OddsQuestion): Promise<Chart> {
  const book = await loadBook(packsInForce(campaign()));
  const inForce = oddsOf(asked, book, question);
  const usual = book.packs.length > 0 ? usualOdds(asked, question) : undefined;
  const compared = usual && JSON.stringify(usual) !== JSON.stringify(inForce) ? [inForce, usual] : [inForce];
  const bars = barsOf(compared);
  return {
    sets: compared.map(({ outcomes: _all, ...summary }) => summary),
    bars: bars.slice(0, MOST_BARS),
    leftOut: Math.max(0, bars.length - MOST_BARS),
  };
}

/** Nothing where the question makes sense only under the house rules. */
function usualOdds(asked: string, question: OddsQuestion): Odds | undefined {
  try {
    return oddsOf(asked, builtInBook, question);
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}
