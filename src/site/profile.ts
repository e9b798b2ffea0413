// The profile's dice (S2, S4, S12). Only roll and pick are used, so that exact odds can run this very code.
import { BadInput } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { cached, clamp, minBy, sum } from '../base/lists.ts';
import type { Values } from '../dice/compile.ts';
import type { Roller } from '../pack/roller.ts';
import { narrowed, type Rulebook } from '../pack/rulebook.ts';
import type { DiceId, RowOf } from '../pack/types.ts';
import { readCode, symbolOf, TOP_DIGIT, topOf, type Challenge, type DigitName, type Profile } from './code.ts';
import type { SiteOptions } from './options.ts';

const TRIBAL = 'BCD';
const HOARD_COLUMNS = ['challenge', 'denizens', 'size', 'type', 'reputation', 'protection', 'strategy'] as const;

type Scale = Exclude<(typeof HOARD_COLUMNS)[number], 'challenge'>;

// A search rolls millions of digits, and an id that is joined anew must be hashed anew.
const digitRules = new Map<DigitName, DiceId>();
const scaleTables = new Map<Scale, `site.scale.${Scale}`>();
const digitRule = (name: DigitName): DiceId => `site.digit.${name}`;
const scaleTable = (name: Scale): `site.scale.${Scale}` => `site.scale.${name}`;

/** `site` is the roller of the whole place. A value that the options set is not rolled. */
export function rollProfile(site: Roller, options: Partial<SiteOptions>): Profile {
  const roller = site.at('profile');
  const set = settledBy(options);
  const digit = (name: DigitName, values?: Values, rule?: DiceId): number =>
    set[name] ?? rollDigit(roller, name, values, rule);

  const where = options.folk === undefined ? undefined : ({ text }: { text: string }): boolean => TRIBAL.includes(text);
  const challenge = set.challenge ?? roller.pick('challenge', 'site.challenge', { where }).text;
  const denizens = digit('denizens');
  const type = typeOfSort(site.book, digit('type', { denizens }), options, set.type !== undefined);
  const size = digit('size', { denizens });
  const reputation = digit('reputation', undefined, options.real ? 'site.digit.real-reputation' : undefined);
  const protection = digit('protection', { reputation });
  const strategy = digit('strategy', { protection });
  const threat = digit('threat');
  const rolled = { challenge, denizens, size, type, reputation, protection, strategy };
  const modifiers = sum(HOARD_COLUMNS, (column) => hoardModifier(site.book, column, rolled[column]));
  const hoard = digit('hoard', { modifiers });
  return { challenge, denizens, size, type, reputation, protection, strategy, hoard, threat };
}

/** `roller` is that of the profile. */
export function rollDigit(
  roller: Roller,
  name: DigitName,
  values?: Values,
  rule: DiceId = cached(digitRules, name, digitRule),
): number {
  return clamp(Math.floor(roller.roll(name, rule, values)), 0, topOf(name));
}

export function hoardModifier(
  book: Rulebook,
  column: (typeof HOARD_COLUMNS)[number],
  value: Challenge | number,
): number {
  if (column === 'challenge') return challengeRow(book, value as Challenge)?.hoard ?? 0;
  return book.row(cached(scaleTables, column, scaleTable), Number(value)).hoard;
}

export function challengeRow(book: Rulebook, challenge: Challenge): RowOf<'site.challenge'> | undefined {
  return book.table('site.challenge').rows.find((row) => row.text === challenge);
}

function settledBy({ code, foe, folk, real }: Partial<SiteOptions>): Partial<Profile> {
  const set = code === undefined ? {} : readCode(code);
  if (real && set.reputation === TOP_DIGIT)
    throw new BadInput('Reputation A is a false site, so it cannot be real. Change that digit, or leave out "real".');
  if (folk !== undefined && (foe !== undefined || !TRIBAL.includes(set.challenge ?? 'B')))
    throw new BadInput(
      'Only Challenges B, C and D have tribes. Begin the code with one of them or ?, and name no foe.',
    );
  if (foe === undefined) return set;
  if ((set.challenge ?? 'A') !== 'A')
    throw new BadInput('Only Challenge A has an epic foe. Begin the code with A or ?, or leave out "foe".');
  return { ...set, challenge: 'A' };
}

/** A site that must be a tower, say, takes the nearest Type that can be one, and is made vast only if it must be. */
function typeOfSort(book: Rulebook, type: number, { sort }: Partial<SiteOptions>, typed: boolean): number {
  const types = sort && book.table('site.theme').rows.find((row) => row.text === sort)?.types;
  if (!types || types.includes(type)) return type;
  if (typed)
    throw new BadInput(
      `A ${sort} is of Type ${listed(types.map(symbolOf), 'or')}, not ${symbolOf(type)}. Change the code's fourth place, or put ? there.`,
    );
  const modest = narrowed(types, (other) => !book.row('site.scale.type', other).tags.includes('vast'));
  return minBy(modest, (other) => Math.abs(other - type)) ?? type;
}
