// What an export needs of the worker that holds the campaign.
import { hasPlace } from '../../campaign/campaign.ts';
import type { MapEntry } from '../../place/kind.ts';
import { campaign, entryOf } from '../worker/desk.ts';
import { screenView } from '../worker/views.ts';

/**
 * The campaign as JSON, in a Blob, which passes from worker to worker without the page having to copy a city. For one
 * place it has only those that lead to it or from it, and their neighbours.
 */
export function snapshot(placeId: string | undefined): Blob {
  const whole = campaign();
  const rootOf = (id: string, passed: string[] = []): string => {
    const outer = whole.places[id]!.parent?.place;
    return outer !== undefined && hasPlace(whole, outer) && !passed.includes(outer)
      ? rootOf(outer, [...passed, id])
      : id;
  };
  const related = Object.entries(whole.places).filter(([id]) => !placeId || rootOf(id) === rootOf(placeId));
  return new Blob([JSON.stringify({ ...whole, places: Object.fromEntries(related) })]);
}

export async function offerFor(placeId: string): Promise<{ maps: MapEntry[]; openings: number }> {
  return { maps: (await screenView(placeId, 'feet')).maps, openings: entryOf(placeId).place.openings.length };
}
