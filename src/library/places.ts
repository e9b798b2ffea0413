import { cityKind } from '../city/kind.ts';
import type { City } from '../city/model.ts';
import type { CityOptions } from '../city/options.ts';
import { bookWith } from '../pack/built-in.ts';
import type { Steering } from '../pack/ledger.ts';
import type { Pack } from '../pack/types.ts';
import type { Kind } from '../place/kind.ts';
import type { KindName, Place, Recipe } from '../place/model.ts';
import { present, type Presentation, type PresentOptions } from '../place/present.ts';
import { rollPlace, type Explained } from '../place/roll.ts';
import { regionKind } from '../region/kind.ts';
import type { Region } from '../region/model.ts';
import type { RegionOptions } from '../region/options.ts';
import { startSearch } from '../search/search.ts';
import { siteKind } from '../site/kind.ts';
import type { Site } from '../site/model.ts';
import type { SiteOptions } from '../site/options.ts';
import { towerKind } from '../tower/kind.ts';
import type { Tower } from '../tower/model.ts';
import type { TowerOptions } from '../tower/options.ts';

export const KINDS = { tower: towerKind, site: siteKind, city: cityKind, region: regionKind } as unknown as Record<
  KindName,
  Kind
>;

export interface RollSettings extends Steering {
  /** Any text. Without one, a readable seed is made up. */
  seed?: string;
  /** From `readPack`, laid over the built-in rules in order. */
  packs?: readonly Pack[];
  /** Tests that the place must pass, as for `--where`. Seeds are tried in turn, from `seed` on. */
  where?: readonly string[];
  tries?: number;
}

function roll<P extends Place>(
  name: KindName,
  { seed, pins, partSeeds, explain, packs = [], where = [], tries, ...options }: RollSettings,
): Explained<P> {
  const request = { seed, pins, partSeeds, explain, options };
  if (where.length === 0) return rollPlace(KINDS[name], request, bookWith(packs)) as Explained<P>;
  const { steps } = startSearch(KINDS[name], { ...request, where, tries }, bookWith(packs));
  for (;;) {
    const { place } = steps.next().value;
    if (place) return place as Explained<P>;
  }
}

export const rollTower = (settings: RollSettings & Partial<TowerOptions> = {}): Explained<Tower> =>
  roll('tower', settings);
export const rollSite = (settings: RollSettings & Partial<SiteOptions> = {}): Explained<Site> => roll('site', settings);
export const rollCity = (settings: RollSettings & Partial<CityOptions> = {}): Explained<City> => roll('city', settings);
export const rollRegion = (settings: RollSettings & Partial<RegionOptions> = {}): Explained<Region> =>
  roll('region', settings);

/** The place that a recipe gives. */
export function rollRecipe(
  { kind, ...recipe }: Pick<Recipe, 'kind' | 'seed' | 'options'> & Partial<Recipe>,
  packs: readonly Pack[] = [],
): Place {
  return rollPlace(KINDS[kind], { ...recipe, lenient: true }, bookWith(packs));
}

export type ViewSettings = Omit<PresentOptions, 'book'> & { packs?: readonly Pack[] };

/** A place's key and maps: the GM's, or with `players` only what they may see. */
export function viewOf(place: Place, { packs = [], ...options }: ViewSettings = {}): Presentation {
  return present(KINDS[place.kind], place, { ...options, book: bookWith(packs) });
}
