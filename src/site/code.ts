// Reads and writes a site's code (S1). Light enough for a form to load without the generator.
import { BadInput, quoted } from '../base/errors.ts';
import { figure, listed } from '../base/grammar.ts';
import type { Rulebook } from '../pack/rulebook.ts';

export const CHALLENGES = ['A', 'B', 'C', 'D', 'E', 'X'] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** In the order in which a code writes them. */
export const DIGIT_NAMES = [
  'denizens',
  'size',
  'type',
  'reputation',
  'protection',
  'strategy',
  'hoard',
  'threat',
] as const;
export type DigitName = (typeof DIGIT_NAMES)[number];

export type Profile = { challenge: Challenge } & Record<DigitName, number>;
export type ProfileField = keyof Profile;
export const PROFILE_FIELDS: readonly ProfileField[] = ['challenge', ...DIGIT_NAMES];

export const DIGITS = '0123456789ABCDEFGHJ';
export const TOP_DIGIT = DIGITS.indexOf('A');
const EXAMPLE = 'Write it like C564753-6-5, with ? for a value to roll.';

export const topOf = (name: DigitName): number => (name === 'hoard' ? DIGITS.length - 1 : TOP_DIGIT);

/** One value as a code writes it; `?` for one left to the dice. */
export function symbolOf(value: Challenge | number | undefined): string {
  return typeof value === 'number' ? DIGITS.charAt(value) : (value ?? '?');
}

export function writeCode(profile: Partial<Profile>): string {
  const [hoard, threat] = [symbolOf(profile.hoard), symbolOf(profile.threat)];
  const head = PROFILE_FIELDS.slice(0, -2).map((name) => symbolOf(profile[name]));
  return `${head.join('')}-${hoard}-${threat}`;
}

/** The values that a typed code sets. */
export function readCode(typed: string): Partial<Profile> {
  const refuse = (cause: string): never => {
    throw new BadInput(`The code ${quoted(typed)} ${cause} ${EXAMPLE}`);
  };
  const [head = '', ...tail] = typed
    .replace(/\s/g, '')
    .toUpperCase()
    .split(/\p{Dash}/u);
  const headLength = PROFILE_FIELDS.length - 2;
  if (tail.length > 2 || head.length > (tail.length > 0 ? headLength : PROFILE_FIELDS.length)) refuse('is too long.');
  if (tail.some((part) => part.length > 1)) refuse('has more than one digit for Hoard or Threat.');
  const symbols = tail.length > 0 ? head.padEnd(headLength, '?') + tail.map((part) => part || '?').join('') : head;

  const profile: Partial<Profile> = {};
  const letter = symbols.charAt(0) || '?';
  if (letter !== '?')
    profile.challenge =
      CHALLENGES.find((known) => known === letter) ?? refuse(`must begin with ${listed(CHALLENGES, 'or')}.`);
  DIGIT_NAMES.forEach((name, index) => {
    const symbol = symbols.charAt(index + 1) || '?';
    if (symbol === '?') return;
    const value = DIGITS.indexOf(symbol);
    if (value < 0 || value > topOf(name))
      refuse(`has ${symbol} for ${name}, which runs ${name === 'hoard' ? '0-9, then A-J without I' : '0-9, then A'}.`);
    profile[name] = value;
  });
  return profile;
}

/** What one value of a code means, in words. */
export function meaningOf(book: Rulebook, name: ProfileField, value: Challenge | number): string {
  if (name === 'challenge') return book.table('site.challenge').rows.find((row) => row.text === value)?.meaning ?? '';
  if (name !== 'hoard') return book.row(`site.scale.${name}`, Number(value)).text;
  const { coins, text: metal, talents } = book.row('site.hoard', Number(value));
  const dice = coins.replace(/\*(\d+)$/, (_, factor: string) => ` × ${figure(Number(factor))}`);
  return `${dice} ${metal}${talents ? ' talents' : ''}`;
}

/** Every value that a place in the code can take, for a form that edits it digit by digit. */
export function choicesOf(
  book: Rulebook,
  name: ProfileField,
): { value: Challenge | number; symbol: string; meaning: string }[] {
  const values = name === 'challenge' ? CHALLENGES : Array.from({ length: topOf(name) + 1 }, (_, digit) => digit);
  return values.map((value) => ({ value, symbol: symbolOf(value), meaning: meaningOf(book, name, value) }));
}
