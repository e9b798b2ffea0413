// How many places there are, of what sorts, and where. No name or contents is rolled here.
import { times } from '../../base/lists.ts';
import type { Point } from '../../geometry/point.ts';
import { isSettlement, isWater, type Sort } from '../../pack/region-terms.ts';
import type { Roller } from '../../pack/roller.ts';
import type { NumberId } from '../../pack/types.ts';
import type { Region } from '../model.ts';
import { Siting } from './siting.ts';

export interface Plot {
  id: string;
  number: number;
  sort: Sort;
  at: Point;
  /** The starting city, or one of the sites near it. */
  starting: boolean;
}

export type Country = Pick<Region, 'radius' | 'hexMiles' | 'land' | 'hexes' | 'peoples' | 'climate'>;

/** S11 asks for the first three. The lair is for the bandits of the first fence. */
const STARTING: Sort[] = ['city', 'tower', 'ruin', 'tomb', 'lair'];
const MOST_OF_A_SORT = 400;

/** How many of something there are. A wide region is more thinly filled, so that its map and key stay of use. */
export function quota(roller: Roller, { hexes, land, hexMiles }: Country, rule: NumberId): number {
  const spread = Math.max(1, land.grain / hexMiles);
  const dry = hexes.filter(({ terrain }) => !isWater(terrain)).length / (spread * Math.sqrt(spread));
  return Math.min(MOST_OF_A_SORT, Math.round((dry * roller.book.number(rule)) / 100));
}

export function plotPlaces(roller: Roller, country: Country): Plot[] {
  const more = (rule: NumberId, already: number): number => Math.max(0, quota(roller, country, rule) - already);
  const sorts: Sort[] = [
    ...STARTING,
    ...times(more('region.cities', 1), (): Sort => 'city'),
    ...times(more('region.towns', 0), (): Sort => 'town'),
    ...times(more('region.villages', 0), (): Sort => 'village'),
  ];
  const sites = more('region.sites', STARTING.length - 1);
  const used = new Set<never>();
  for (let i = 0; i < sites; i++) {
    // The first few all differ, so that a small region has some of everything.
    const options = i < 4 ? { used, where: ({ text }: { text: Sort }): boolean => !STARTING.includes(text) } : {};
    sorts.push(roller.at('places', sorts.length + 1).pick('sort', 'region.site-sort', options).text);
  }

  const siting = new Siting(country, country.land, roller.book);
  const plots: Plot[] = [];
  sorts.forEach((sort, index) => {
    const stream = roller.at('places', index + 1).stream('at');
    const starting = index < STARTING.length;
    const at = isSettlement(sort)
      ? siting.settle(sort, stream, starting)
      : siting.hide(sort, stream, starting ? plots[0]!.at : undefined);
    plots.push({ id: `place-${index + 1}`, number: index + 1, sort, at, starting });
  });
  return plots;
}
