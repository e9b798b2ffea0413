import { asCampaign } from '../../src/campaign/campaign.ts';
import { rollOpening, withChild } from '../../src/campaign/openings.ts';
import { beyondOf } from '../../src/campaign/region/beyond.ts';
import { loadKind } from '../../src/catalog/kinds.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { regionKind } from '../../src/region/kind.ts';
import { keyOf, roll } from '../support/places.ts';

export const campaignOf = (seed, options = { radius: 2 }) => asCampaign(roll(regionKind, seed, options));
export const regionOf = (campaign) => campaign.places.region.place;

export async function opened(campaign, ids) {
  for (const id of ids) {
    const opening = regionOf(campaign).openings.find((other) => other.id === id);
    campaign = withChild(campaign, 'region', id, await rollOpening(opening, book));
  }
  return campaign;
}

/** The GM's key of a place, with all that its region adds. */
export async function keyIn(campaign, id) {
  const { place } = campaign.places[id];
  return keyOf(await loadKind(place.kind), place, { beyond: await beyondOf(() => campaign, id, { book: () => book }) });
}

export const loose = (text) => text.match(/.{0,50}(undefined|NaN|[{}]|\[[a-z]+\]).{0,50}/)?.[0];
