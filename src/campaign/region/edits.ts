// Adds, moves and removes the places of a region, and keeps the campaign's own places in step.
import { BadInput } from '../../base/errors.ts';
import type { Point } from '../../geometry/point.ts';
import type { Sort } from '../../pack/region-terms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { addPlace, adoptPlace, movePlace, removePlace, type NewPlace } from '../../region/edits.ts';
import type { Region } from '../../region/model.ts';
import { WHOLE_PLACE } from '../../sheet/sheet.ts';
import { editEntry, editPlace, entryIn, withoutParent } from '../campaign.ts';
import { withNote } from '../edits.ts';
import type { Campaign } from '../model.ts';
import { childOf } from '../openings.ts';

export function regionIn(campaign: Campaign, id: string): Region {
  const { place } = entryIn(campaign, id);
  if (place.kind !== 'region') throw new BadInput(`${place.name} is a ${place.kind}, not a region.`);
  return place as Region;
}

/** A new place's id comes from its seed, so that it never takes over what the party knew of one since removed. */
export const spotIdFor = (seed: string): string => `own-${seed.toLowerCase().replace(/[^a-z\d]+/g, '-')}`;

function newPlace(region: Region, at: Point, seed: string): NewPlace {
  const id = spotIdFor(seed);
  if (region.places.some((spot) => spot.id === id))
    throw new BadInput(`${region.name} already has a place from that seed. Give another seed.`);
  return { id, at, seed };
}

export function addToRegion(
  campaign: Campaign,
  regionId: string,
  sort: Sort,
  at: Point,
  seed: string,
  book: Rulebook,
): Campaign {
  const region = regionIn(campaign, regionId);
  return editPlace(campaign, regionId, () => addPlace(region, newPlace(region, at, seed), sort, book));
}

/** Puts on the map a place of the campaign that stands alone. */
export function putInRegion(
  campaign: Campaign,
  regionId: string,
  placeId: string,
  at: Point,
  seed: string,
  book: Rulebook,
): Campaign {
  const region = regionIn(campaign, regionId);
  const { place, parent } = entryIn(campaign, placeId);
  if (parent) throw new BadInput(`${place.name} is already part of another place. Choose one that stands alone.`);
  const spot = newPlace(region, at, seed);
  const placed = editPlace(campaign, regionId, () => adoptPlace(region, spot, place, book));
  return editEntry(placed, placeId, (entry) => ({ ...entry, parent: { place: regionId, opening: spot.id } }));
}

export function moveInRegion(campaign: Campaign, regionId: string, spot: string, to: Point, book: Rulebook): Campaign {
  const opened = childOf(campaign, regionId, spot) !== undefined;
  return editPlace(campaign, regionId, () => movePlace(regionIn(campaign, regionId), spot, to, opened, book));
}

/** If it has been opened it stays in the campaign, on its own. Notes on it and its threads join the region's own note. */
export function removeFromRegion(campaign: Campaign, regionId: string, spot: string): Campaign {
  const before = regionIn(campaign, regionId);
  const gone = [
    ...before.openings.filter(({ id }) => id === spot),
    ...before.threads.filter(({ ends }) => ends.includes(spot)),
  ];
  const after = gone
    .filter(({ id }) => Object.hasOwn(before.notes, id))
    .reduce(
      (region, { id, name }) => {
        const joined = `${region.notes[WHOLE_PLACE] ?? ''}\n${name} (removed): ${region.notes[id]}`.trim();
        return withNote(withNote(region, id, ''), WHOLE_PLACE, joined) as Region;
      },
      removePlace(before, spot),
    );
  const child = childOf(campaign, regionId, spot);
  const removed = editPlace(campaign, regionId, () => after);
  return child === undefined ? removed : editEntry(removed, child, withoutParent);
}
