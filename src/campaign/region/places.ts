import { cached } from '../../base/lists.ts';
import { cityKind } from '../../city/kind.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Kind } from '../../place/kind.ts';
import type { Opening, Place } from '../../place/model.ts';
import { rollPlace } from '../../place/roll.ts';
import { openingOf } from '../../region/places/look-up.ts';
import { siteKind } from '../../site/kind.ts';
import { towerKind } from '../../tower/kind.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import { childOf } from '../openings.ts';
import type { Home } from './home.ts';

const KINDS = { city: cityKind, site: siteKind, tower: towerKind } as unknown as Record<Opening['kind'], Kind>;
const previews = new WeakMap<Rulebook, WeakMap<Opening, Place>>();

/** The place at a spot: as it is kept, or else as it will be when it is opened. */
export function placeAt(campaign: Campaign, { regionId, region }: Home, spot: string, book: Rulebook): Place {
  const child = childOf(campaign, regionId, spot);
  if (child !== undefined) return entryIn(campaign, child).place;
  const rolled = cached(previews, book, () => new WeakMap<Opening, Place>());
  return cached(rolled, openingOf(region, { id: spot }), ({ kind, seed, options, name }) =>
    rollPlace(KINDS[kind], { seed, options: { ...options, name } }, book),
  );
}
