import type { Rulebook } from '../../pack/rulebook.ts';
import type { Culture } from '../../stock/cultures.ts';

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
