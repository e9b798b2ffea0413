import type { Region } from '../../region/model.ts';
import { entryIn, hasPlace } from '../campaign.ts';
import type { Campaign } from '../model.ts';

/** A region, and where in it a place lies. */
export interface Home {
  regionId: string;
  region: Region;
  /** The id of the place's spot. None for the region itself. */
  spot?: string;
}

/** The region that a place is, or stands in. */
export function homeOf(campaign: Campaign, placeId: string): Home | undefined {
  if (!hasPlace(campaign, placeId)) return undefined;
  const { place, parent } = entryIn(campaign, placeId);
  if (place.kind === 'region') return { regionId: placeId, region: place as Region };
  const outer = parent && hasPlace(campaign, parent.place) ? entryIn(campaign, parent.place).place : undefined;
  if (!parent || outer?.kind !== 'region' || !outer.openings.some(({ id }) => id === parent.opening)) return undefined;
  return { regionId: parent.place, region: outer as Region, spot: parent.opening };
}
