import type { Place } from '../../place/model.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';

/** A place as it stands in play, for showing: a city has the upheaval that the GM has set since it was rolled. */
export function placeAsPlayed(campaign: Campaign, id: string): Place {
  const { place } = entryIn(campaign, id);
  const upheaval = campaign.play?.upheaval;
  return place.kind === 'city' && upheaval !== undefined ? Object.assign({}, place, { upheaval }) : place;
}
