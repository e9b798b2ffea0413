// What an export needs of the worker that holds the campaign.
import type { MapEntry } from '../../place/kind.ts';
import { campaign, entryOf } from '../worker/desk.ts';
import { screenView } from '../worker/views.ts';

/** A Blob passes from worker to worker without the page having to copy a city. */
export const snapshot = (): Blob => new Blob([JSON.stringify(campaign())]);

export async function offerFor(placeId: string): Promise<{ maps: MapEntry[]; openings: number }> {
  return { maps: (await screenView(placeId, 'feet')).maps, openings: entryOf(placeId).place.openings.length };
}
