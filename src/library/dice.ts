import { freshSeed } from '../base/fresh-seed.ts';
import { compileDice, type Values } from '../dice/compile.ts';
import { rollTableRow } from '../house-rules/roll-table.ts';
import { bookWith } from '../pack/built-in.ts';
import type { Steering } from '../pack/ledger.ts';
import { Roller } from '../pack/roller.ts';
import type { Pack } from '../pack/types.ts';
import { oddsOf, type Odds, type OddsQuestion } from '../search/odds.ts';

interface Settings {
  seed?: string;
  packs?: readonly Pack[];
}

/** A roller under the rules in force, for the functions of play. */
export function rollerFor({ seed = freshSeed(), packs = [], ...steering }: Settings & Steering = {}): Roller {
  return Roller.start(bookWith(packs), seed, steering);
}

/** One roll, as `fellmark roll` makes it. For many, use `compileDice` and a `Stream`. */
export function roll(dice: string, settings: Settings & { values?: Values } = {}): number {
  return rollerFor(settings).roll('total', compileDice(dice), settings.values);
}

export function rollTable(id: string, settings: Settings = {}): { text: string } & Record<string, unknown> {
  return rollTableRow(rollerFor(settings), id);
}

/** The exact odds of dice, a table, a rule, or a field such as `site.profile.hoard`. */
export function odds(asked: string, { packs = [], ...question }: OddsQuestion & Pick<Settings, 'packs'> = {}): Odds {
  return oddsOf(asked, bookWith(packs), question);
}
