import { packDice } from '../../dice/pack-forms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { OptionValues } from '../../place/model.ts';
import { readCode, writeCode, type DigitName, type Profile, type ProfileField } from '../../site/code.ts';
import { coinsOfRating } from '../../site/hoard.ts';
import { hoardModifier, rollDigit } from '../../site/profile.ts';
import { LazySketch } from '../../site/sketch.ts';
import { certain, type Link, type Value } from '../joint.ts';
import { replayed } from '../replay.ts';

/** Stands in for the digits that a value does not depend on, so that they are not rolled. */
const ANY_PROFILE = readCode('C555555-5-5');
/** In the order of rolling (S4). Each but the last adds to the hoard's modifiers (S12). */
const DIGITS = ['denizens', 'type', 'size', 'reputation', 'protection', 'strategy', 'threat'] as const;

export function siteChain(book: Rulebook, { code, sort, foe, real }: OptionValues): Link[] {
  if (sort !== undefined || foe !== undefined || real) return [];
  const typed = readCode(String(code ?? ''));

  const profileLink = (name: ProfileField, needs: string[], chances: Link['chances']): Link => {
    const set = typed[name];
    return {
      field: `profile.${name}`,
      needs,
      sort: name === 'challenge' ? 'text' : undefined,
      chances: set === undefined ? chances : () => certain(set),
    };
  };
  const digit = (name: DigitName): Link => {
    const { names } = book.dice(`site.digit.${name}`);
    const needs = names.map((need) => (need === 'modifiers' ? 'modifiers.strategy' : `profile.${need}`));
    return profileLink(name, needs, (...given: number[]) =>
      replayed(book, (roller) => rollDigit(roller, name, named(names, given))),
    );
  };
  /** The running total of the hoard's modifiers, which lets each digit be forgotten once it is counted. */
  const modifiers = (name: Exclude<ProfileField, 'hoard' | 'threat'>, before?: string): Link => ({
    field: `modifiers.${name}`,
    needs: [`profile.${name}`, ...(before ? [`modifiers.${before}`] : [])],
    hidden: true,
    chances: (value: never, total = 0) => certain(total + hoardModifier(book, name, value)),
  });
  const derived = (
    field: string,
    names: ProfileField[],
    read: (sketch: LazySketch) => Value,
    sort?: Link['sort'],
  ): Link => ({
    field,
    sort,
    needs: names.map((name) => `profile.${name}`),
    chances: (...given: never[]) =>
      replayed(book, (roller) =>
        read(
          new LazySketch(roller, { code: writeCode({ ...ANY_PROFILE, ...(named(names, given) as Partial<Profile>) }) }),
        ),
      ),
  });

  return [
    profileLink('challenge', [], () => replayed(book, (roller) => roller.pick('challenge', 'site.challenge').text)),
    modifiers('challenge'),
    ...DIGITS.flatMap((name, index) =>
      name === 'threat' ? [digit(name)] : [digit(name), modifiers(name, DIGITS[index - 1] ?? 'challenge')],
    ),
    digit('hoard'),
    derived('exists', ['reputation'], (sketch) => sketch.exists, 'boolean'),
    derived('organized', ['challenge', 'type', 'strategy'], (sketch) => sketch.organized, 'boolean'),
    derived('checks.findHex', ['reputation'], (sketch) => sketch.checks.findHex),
    derived('checks.locate', ['protection'], (sketch) => sketch.checks.locate),
    derived('checks.enter', ['protection'], (sketch) => sketch.checks.enter),
    {
      field: 'extent.levels',
      needs: ['profile.type'],
      chances: (type: number) =>
        replayed(book, (roller) => roller.roll('levels', packDice(book.row('site.scale.type', type).levels))),
    },
    {
      field: 'hoard.main.silver',
      needs: ['profile.hoard'],
      chances(rating: number) {
        const { dice, silverEach } = coinsOfRating(book, rating);
        return replayed(book, (roller) => roller.roll('coins', dice) * silverEach);
      },
    },
  ];
}

function named<T>(names: readonly string[], values: T[]): Record<string, T> {
  return Object.fromEntries(names.map((name, index) => [name, values[index]!]));
}
