// What GMs most often search by, in plain words. Each choice stands for one test, as `--where` takes it.
import { capitalised } from '../../base/grammar.ts';
import { diceOdds } from '../../dice/odds.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { choicesOf, type ProfileField } from '../../site/code.ts';
import { SITE_THEMES } from '../../site/options.ts';

export interface Wish {
  label: string;
  choices: { test: string; title: string }[];
}

const wish = (label: string, titles: Record<string, string>): Wish => ({
  label,
  choices: Object.entries(titles).map(([test, title]) => ({ test, title })),
});

const among = (label: string, start: string, values: readonly (string | number)[]): Wish =>
  wish(label, Object.fromEntries(values.map((value) => [`${start}${value}`, capitalised(String(value))])));

function siteWishes(book: Rulebook): Wish[] {
  const digit = (label: string, field: ProfileField, sign: string): Wish => ({
    label,
    choices: choicesOf(book, field).map(({ symbol, meaning }) => ({
      test: `profile.${field}${sign}${symbol}`,
      title: `${symbol} · ${meaning}`,
    })),
  });
  return [
    among('Sort', 'sort=', SITE_THEMES),
    digit('Challenge', 'challenge', '='),
    digit('Type', 'type', '='),
    digit('Size, at least', 'size', '>='),
    digit('Size, at most', 'size', '<='),
    digit('Hoard, at least', 'hoard', '>='),
    digit('Threat, at most', 'threat', '<='),
    wish('Denizens', { 'organized=true': 'Organised', 'organized=false': 'Haphazard' }),
    wish('The story', { 'exists=true': 'Is true', 'exists=false': 'Is false' }),
  ];
}

function towerWishes(book: Rulebook): Wish[] {
  const heights = diceOdds(book.dice('tower.floors')).outcomes.map(({ value }) => value);
  const rowsOf = (id: 'tower.shape' | 'tower.floor' | 'tower.basement'): string[] =>
    book.table(id).rows.flatMap((row) => ('twice' in row && row.twice ? [] : row.text));
  return [
    among('Shape', 'shape=', rowsOf('tower.shape')),
    among('Floors, at least', 'floors>=', heights),
    among('Floors, at most', 'floors<=', heights),
    wish('Basements', { 'basements>=1': 'Some', 'basements=0': 'None' }),
    among('On some floor', 'floors.uses.type=', rowsOf('tower.floor')),
    among('In some basement', 'basements.uses.type=', rowsOf('tower.basement')),
  ];
}

function cityWishes(): Wish[] {
  return [
    wish('A lair', { 'streets.truth.lair': 'Anywhere', 'streets[tension>=8, front]': 'Behind a front' }),
    wish('A haunted street', { 'streets.truth.haunt': 'Yes', '!streets.truth.haunt': 'No' }),
    wish('A cult', { 'gangs.sort=cult': 'Yes', '!gangs.sort=cult': 'No' }),
  ];
}

export const WISHES = { site: siteWishes, tower: towerWishes, city: cityWishes };
export type Findable = keyof typeof WISHES;
