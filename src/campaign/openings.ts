import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { byId } from '../base/lists.ts';
import { loadKind } from '../catalog/kinds.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Opening, Place } from '../place/model.ts';
import { rollPlace } from '../place/roll.ts';
import type { Region } from '../region/model.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import type { Site } from '../site/model.ts';
import { editEntry, editPlace, entryIn, freeName, hasPlace, withEntry, withoutParent } from './campaign.ts';
import { rename, withRenames } from './edits.ts';
import type { Campaign } from './model.ts';
import { homeOf } from './region/home.ts';
import { riverOf, TOWN_RIVER } from './region/rivers.ts';

export function openingIn(place: Place, openingId: string): Opening {
  const opening = place.openings.find(({ id }) => id === openingId);
  if (opening) return opening;
  const ids = place.openings.map(({ id }) => id);
  throw new BadInput(`${place.name} has no opening ${quoted(openingId)}.${nearestHint(openingId, ids)}`);
}

/** The id of the place that an opening leads to, if it has been opened. */
export function childOf(campaign: Campaign, placeId: string, openingId: string): string | undefined {
  return Object.keys(campaign.places).find((id) => {
    const { parent } = campaign.places[id]!;
    return parent?.place === placeId && parent.opening === openingId;
  });
}

/** The place behind an opening, under the opening's name. */
export async function rollOpening({ kind, seed, options, name }: Opening, book: Rulebook): Promise<Place> {
  return rollPlace(await loadKind(kind), { seed, options: { ...options, name } }, book);
}

/** Keeps `child` as the place behind an opening, unless one is there already. */
export function withChild(campaign: Campaign, placeId: string, openingId: string, child: Place): Campaign {
  if (childOf(campaign, placeId, openingId) !== undefined) return campaign;
  const id = freeName(`${placeId}-${openingId}`, (wanted) => hasPlace(campaign, wanted));
  return withEntry(campaign, id, { place: child, parent: { place: placeId, opening: openingId } });
}

/** Renames a thing. An opening and the place behind it share one name, and so do a region's river and its towns'. */
export function renameIn(campaign: Campaign, placeId: string, thingId: string, name: string): Campaign {
  const home = thingId === TOWN_RIVER ? homeOf(campaign, placeId) : undefined;
  const river = home?.spot && riverOf(home.region, openingIn(home.region, home.spot));
  const { place, parent } = entryIn(campaign, placeId);
  const own = editEntry(campaign, placeId, (entry) => rename(entry, thingId, name));
  if (river) return renameIn(own, home.regionId, river, name);
  const result = withRiversCarried(own, placeId, place);
  const [otherId, otherThing] =
    thingId === WHOLE_PLACE && parent
      ? [parent.place, parent.opening]
      : [childOf(campaign, placeId, thingId), WHOLE_PLACE];
  if (otherId === undefined || !hasPlace(result, otherId)) return result;
  return editEntry(result, otherId, (entry) => withRenames(entry, { [otherThing]: name }));
}

/**
 * After a reroll of `placeId`, a place whose opening is gone or now leads elsewhere stays, on its own. A rerolled name
 * carries between an opening and the place behind it.
 */
export function withChildrenChecked(campaign: Campaign, placeId: string, earlier: Place): Campaign {
  const { place, parent } = entryIn(campaign, placeId);
  const carried = (from: Campaign, to: string, id: string, name: string): Campaign =>
    editEntry(from, to, (entry) => withRenames(entry, { [id]: name }));
  const renamed = parent && hasPlace(campaign, parent.place) && place.name !== earlier.name;
  const checked = earlier.openings.reduce(
    (result, { id, kind, seed, name }) => {
      const childId = childOf(result, placeId, id);
      if (childId === undefined) return result;
      const stayed = place.openings.find((now) => now.id === id && now.kind === kind && now.seed === seed);
      if (!stayed) return editEntry(result, childId, withoutParent);
      return stayed.name === name ? result : carried(result, childId, WHOLE_PLACE, stayed.name);
    },
    withCodeCarried(renamed ? carried(campaign, parent.place, parent.opening, place.name) : campaign, placeId, earlier),
  );
  return withRiversCarried(checked, placeId, earlier);
}

/** Towns that have been opened take the new names of their rivers. */
function withRiversCarried(campaign: Campaign, placeId: string, earlier: Place): Campaign {
  const before = byId(earlier.openings);
  return entryIn(campaign, placeId).place.openings.reduce((result, { id, options: { riverName } }) => {
    if (typeof riverName !== 'string' || riverName === before.get(id)?.options.riverName) return result;
    const town = childOf(result, placeId, id);
    return town === undefined
      ? result
      : editEntry(result, town, (entry) => withRenames(entry, { [TOWN_RIVER]: riverName }));
  }, campaign);
}

/** A region's key quotes the code of each of its sites, and its rumours follow from that. */
function withCodeCarried(campaign: Campaign, placeId: string, earlier: Place): Campaign {
  const { place, parent } = entryIn(campaign, placeId);
  const { udp: code, exists, checks } = place as Site;
  if (!parent || code === (earlier as Site).udp || campaign.places[parent.place]?.place.kind !== 'region')
    return campaign;
  return editPlace(campaign, parent.place, (region) => ({
    ...region,
    openings: region.openings.map((one) =>
      one.id === parent.opening ? { ...one, options: { ...one.options, code } } : one,
    ),
    places: (region as Region).places.map((spot) =>
      spot.id === parent.opening && spot.lore
        ? { ...spot, lore: { ...spot.lore, exists, heardOf: checks.heardOf } }
        : spot,
    ),
  }));
}
