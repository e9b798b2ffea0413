// What the party knows of a region follows in part from what it has done in the region's places.
import type { Knowledge } from '../../place/kind.ts';
import { hexKey } from '../../region/marks.ts';
import type { Region } from '../../region/model.ts';
import { hasPlace } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import { homeOf } from './home.ts';

/** The hex that the party is in, or was last in. None before it has set foot in the region. */
export function partyHex(campaign: Campaign, regionId: string, region: Region): string | undefined {
  const passed = new Set<string>();
  for (let id = campaign.play?.at?.place; id !== undefined && hasPlace(campaign, id) && !passed.has(id);) {
    const { parent } = campaign.places[id]!;
    if (parent?.place === regionId) return region.places.find((spot) => spot.id === parent.opening)?.hex;
    passed.add(id);
    id = parent?.place;
  }
  return campaign.play?.places[regionId]?.seen.findLast((id) => region.hexes.some((hex) => hex.id === id));
}

/** Adds the sites that have been searched for, and puts the party's hex last. Any other kind of place gains nothing. */
export function withPlacesFound(campaign: Campaign, placeId: string, known: Knowledge): Knowledge {
  const home = homeOf(campaign, placeId);
  if (!home || home.spot !== undefined) return known;
  const [seen, found] = [[...(known.seen ?? [])], [...(known.found ?? [])]];
  for (const [id, { parent }] of Object.entries(campaign.places)) {
    const stage = parent?.place === placeId ? campaign.play?.places[id]?.stage : undefined;
    if (stage === 'hex') found.push(hexKey(parent!.opening));
    else if (stage !== undefined && stage !== 'heard') seen.push(parent!.opening);
  }
  const hex = partyHex(campaign, placeId, home.region);
  return { ...known, seen: hex === undefined ? seen : [...seen, hex], found };
}
