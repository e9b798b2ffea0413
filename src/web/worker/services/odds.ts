import { BadInput } from '../../../base/errors.ts';
import { packsInForce } from '../../../campaign/packs.ts';
import { builtInBook } from '../../../pack/built-in.ts';
import type { Rulebook } from '../../../pack/rulebook.ts';
import { barsOf, type Bar } from '../../../search/bars.ts';
import { oddsFields, oddsOf, type Odds, type OddsQuestion } from '../../../search/odds.ts';
import { choicesOf, PROFILE_FIELDS } from '../../../site/code.ts';
import { loadBook } from '../books.ts';
import { campaign } from '../desk.ts';

export interface Chart {
  /** The rules in force; then the default, if house rules change these odds. */
  sets: Omit<Odds, 'outcomes'>[];
  /** A digit of a site's code comes with what it means. */
  bars: (Bar & { meaning?: string })[];
  /** Of a very long table. */
  leftOut: number;
}

const MOST_BARS = 300;

export async function fields(): Promise<string[]> {
  return oddsFields(await loadBook(packsInForce(campaign())));
}

export async function chart(asked: string, question: OddsQuestion): Promise<Chart> {
  const book = await loadBook(packsInForce(campaign()));
  const inForce = oddsOf(asked, book, question);
  const usual = book.packs.length > 0 ? usualOdds(asked, question) : undefined;
  const compared = usual && JSON.stringify(usual) !== JSON.stringify(inForce) ? [inForce, usual] : [inForce];
  const bars = barsOf(compared);
  return {
    sets: compared.map(({ outcomes: _all, ...summary }) => summary),
    bars: withMeanings(bars.slice(0, MOST_BARS), asked, book),
    leftOut: Math.max(0, bars.length - MOST_BARS),
  };
}

function withMeanings(bars: Bar[], asked: string, book: Rulebook): Chart['bars'] {
  const field = PROFILE_FIELDS.find((name) => asked === `site.profile.${name}`);
  const digits = field ? choicesOf(book, field) : [];
  return bars.map((bar) => {
    const digit = digits.find(({ value }) => String(value) === bar.label);
    return digit ? { ...bar, label: digit.symbol, meaning: digit.meaning } : bar;
  });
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
