import type { Point } from '../../geometry/point.ts';
import type { HexLayout } from '../hexes.ts';
import type { Land, Road } from '../model.ts';
import type { Sort } from '../../pack/region-terms.ts';

/** A place as it is shown. One that is `rumoured` may not be where it is put, and one that is `false` is not there at all. */
export interface Mark {
  id: string;
  name: string;
  sort: Sort;
  at: Point;
  standing: 'sure' | 'rumoured' | 'false';
}

/** All that a map of a region is drawn from, for the GM or the players. */
export interface Chart extends HexLayout {
  name: string;
  land: Land;
  roads: Road[];
  marks: Mark[];
  /** The hex that the party is in. */
  party?: string;
}

/** The size by which a place's symbol and name are drawn. Small places grow less than the land does. */
export function markSize({ land: { grain }, hexMiles }: Chart, sort: Sort): number {
  return sort === 'city' ? grain : Math.sqrt(grain * Math.sqrt(grain * hexMiles));
}
