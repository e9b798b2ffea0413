// The worker's side of a region: the GM's edits, and travel.
import { freshSeed } from '../../base/fresh-seed.ts';
import { hasPlace, newCampaign, withEntry } from '../../campaign/campaign.ts';
import { packsInForce } from '../../campaign/packs.ts';
import { withMarks } from '../../campaign/play/state.ts';
import {
  addToRegion,
  moveInRegion,
  putInRegion,
  regionIn,
  removeFromRegion,
  spotIdFor,
} from '../../campaign/region/edits.ts';
import { outlookIn, standingsIn, type Outlook } from '../../campaign/travel/outlook.ts';
import type { Point } from '../../geometry/point.ts';
import type { Sort } from '../../pack/region-terms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { OptionValues } from '../../place/model.ts';
import { rollPlace } from '../../place/roll.ts';
import { regionKind } from '../../region/kind.ts';
import { loadBook } from '../worker/books.ts';
import { campaign, switchTo, update } from '../worker/desk.ts';
import { newPlaceId } from '../worker/services/places.ts';

const bookInForce = (): Promise<Rulebook> => loadBook(packsInForce(campaign()));

/** Starts a campaign of one new region, under the house rules in force. Gives the region's id. */
export async function begin(seed: string | undefined, options: OptionValues): Promise<string> {
  const place = rollPlace(regionKind, { seed, options }, await bookInForce());
  const id = newPlaceId(place);
  await switchTo(withEntry({ ...newCampaign(place.name), packs: campaign().packs }, id, { place }));
  return id;
}

/** Adds a new place of a sort, or one that the campaign has already. Gives the id of its spot. */
export async function add(place: string, what: { sort: Sort } | { existing: string }, at: Point): Promise<string> {
  const [seed, book] = [freshSeed(), await bookInForce()];
  update({ label: 'add', place }, (now) =>
    'sort' in what
      ? addToRegion(now, place, what.sort, at, seed, book)
      : putInRegion(now, place, what.existing, at, seed, book),
  );
  return spotIdFor(seed);
}

export async function move(place: string, spot: string, to: Point): Promise<void> {
  const book = await bookInForce();
  update({ label: 'move', place, section: spot }, (now) => moveInRegion(now, place, spot, to, book));
}

export function remove(place: string, spot: string): void {
  update({ label: 'remove', place, section: spot }, (now) => removeFromRegion(now, place, spot));
}

/** Whether a place is on the players' map. Nothing, if it is gone. */
export function isKnown(place: string, id: string): boolean | undefined {
  const spot = regionIn(campaign(), place).places.find((other) => other.id === id);
  return spot && standingsIn(campaign(), place)(spot) !== 'unheard';
}

export function tell(place: string, spot: string): void {
  update({ label: 'tell', place, section: spot }, (now) => withMarks(now, place, 'found', [spot]));
}

/** `chosen` is the id of the hex or place that the GM has picked out. */
export async function outlook(place: string, chosen: string): Promise<Outlook | undefined> {
  const book = await bookInForce();
  return hasPlace(campaign(), place) ? outlookIn(campaign(), place, chosen, book) : undefined;
}
