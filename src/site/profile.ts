// The profile's dice (S2, S4, S12). Only roll and pick are used, so that exact odds can run this very code.
import { BadInput } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { clamp, minBy } from '../base/lists.ts';
import type { Values } from '../dice/compile.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { DiceId, RowOf } from '../pack/types.ts';
import { readCode, symbolOf, TOP_DIGIT, topOf, type Challenge, type DigitName, type Profile } from './code.ts';
import type { SiteOptions } from './options.ts';

/** `site` is the roller of the whole place. A value that the options set is not rolled. */
export function rollProfile(site: Roller, options: Partial<SiteOptions>): Profile {
  const roller = site.at('profile');
  const set = settledBy(options);
  const digit = (name: DigitName, values?: Values, rule: DiceId = `site.digit.${name}`): number =>
    set[name] ?? clamp(Math.floor(roller.roll(name, rule, values)), 0, topOf(name));

  const challenge = set.challenge ?? roller.pick('challenge', 'site.challenge').text;
  const denizens = digit('denizens');
  const type = typeOfSort(site.book, digit('type', { denizens }), options, set.type !== undefined);
  const size = digit('size', { denizens });
  const reputation = digit('reputation', undefined, options.real ? 'site.digit.real-reputation' : undefined);
  const protection = digit('protection', { reputation });
  const strategy = digit('strategy', { protection });
  const threat = digit('threat');
  const modifiers = hoardModifiers(site.book, { challenge, denizens, size, type, reputation, protection, strategy });
  const hoard = digit('hoard', { modifiers });
  return { challenge, denizens, size, type, reputation, protection, strategy, hoard, threat };
}

export function challengeRow(book: Rulebook, challenge: Challenge): RowOf<'site.challenge'> | undefined {
  return book.table('site.challenge').rows.find((row) => row.text === challenge);
}

function settledBy({ code, foe, real }: Partial<SiteOptions>): Partial<Profile> {
  const set = code === undefined ? {} : readCode(code);
  if (real && set.reputation === TOP_DIGIT)
    throw new BadInput('Reputation A is a false site, so it cannot be real. Change that digit, or leave out "real".');
  if (foe === undefined) return set;
  if ((set.challenge ?? 'A') !== 'A')
    throw new BadInput('Only Challenge A has an epic foe. Begin the code with A or ?, or leave out "foe".');
  return { ...set, challenge: 'A' };
}

/** A site that must be a tower, say, takes the nearest Type that can be one. */
function typeOfSort(book: Rulebook, type: number, { sort }: Partial<SiteOptions>, typed: boolean): number {
  const types = sort && book.table('site.theme').rows.find((row) => row.text === sort)?.types;
  if (!types || types.includes(type)) return type;
  if (typed)
    throw new BadInput(
      `A ${sort} is of Type ${listed(types.map(symbolOf), 'or')}, not ${symbolOf(type)}. Change the code's fourth place, or put ? there.`,
    );
  return minBy(types, (other) => Math.abs(other - type)) ?? type;
}

function hoardModifiers(book: Rulebook, profile: Omit<Profile, 'hoard' | 'threat'>): number {
  return (
    (challengeRow(book, profile.challenge)?.hoard ?? 0) +
    book.row('site.scale.denizens', profile.denizens).hoard +
    book.row('site.scale.size', profile.size).hoard +
    book.row('site.scale.type', profile.type).hoard +
    book.row('site.scale.reputation', profile.reputation).hoard +
    book.row('site.scale.protection', profile.protection).hoard +
    book.row('site.scale.strategy', profile.strategy).hoard
  );
}
