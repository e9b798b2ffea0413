import { BadInput, quoted } from '../../base/errors.ts';
import { listed } from '../../base/grammar.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { CULTURES, type Culture } from '../../stock/cultures.ts';
import { cultureNotes, rollCulture } from '../../stock/people.ts';

export type Size = 'village' | 'town' | 'city';

/** What colours every roll in one place. */
export interface Setting {
  culture: Culture;
  size: Size;
}

export function sizeOf(population: number, book: Rulebook): Size {
  if (population <= book.number('city.first-plaza-above')) return 'village';
  return population < book.number('city.city-from') ? 'town' : 'city';
}

export function settingOf(city: { culture: Culture; population: number }, book: Rulebook): Setting {
  return { culture: city.culture, size: sizeOf(city.population, book) };
}

/** At street level a city is just more town. */
export const builtTag = ({ size }: Setting): string => (size === 'village' ? 'village' : 'town');

/** Tags from a list in which some may be missing. */
export const tagsOf = (...tags: (string | false | null | undefined)[]): string[] => tags.filter(Boolean) as string[];

/** The culture that the GM asked for, by its id or its people's name, or else a rolled one. */
export function chooseCulture(roller: Roller, asked: string | undefined): Culture {
  if (asked === undefined) return rollCulture(roller, 'culture');
  const wanted = asked.toLowerCase();
  const culture = CULTURES.find((id) => id === wanted || cultureNotes(roller.book, id).name.toLowerCase() === wanted);
  if (!culture) throw new BadInput(`The culture must be ${listed(CULTURES, 'or')}, not ${quoted(asked)}.`);
  return culture;
}
