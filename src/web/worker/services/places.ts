import { freshSeed } from '../../../base/fresh-seed.ts';
import { editEntry, withoutPlace } from '../../../campaign/campaign.ts';
import { linkNotices, linkTo, readLink, type Link } from '../../../campaign/link.ts';
import type { Entry } from '../../../campaign/model.ts';
import { childOf, openingIn, rollOpening, withChild } from '../../../campaign/openings.ts';
import { packsFor, packsInForce } from '../../../campaign/packs.ts';
import type { Pack } from '../../../pack/types.ts';
import type { Place } from '../../../place/model.ts';
import type { Site } from '../../../site/model.ts';
import { loadBook } from '../books.ts';
import { campaign, entryOf, keptCampaign, setDraft, update } from '../desk.ts';
import { isSlowToRoll, unpacked } from '../packing.ts';
import { rollLink } from './rolling.ts';

export interface Order {
  link: Link;
  packs: Pack[];
  notices: string[];
  /** The id of a kept place that has this very link. */
  kept?: string;
  /** It should be rolled where it can be cancelled. */
  slow: boolean;
}

/** What it takes to open a link. One with no version was typed or made by a form, and takes the house rules in force. */
export function order(hash: string): Order {
  const link = readLink(hash);
  const typed = link.version === undefined && link.packs.length === 0;
  const packs = typed ? packsInForce(campaign()) : packsFor(campaign(), link);
  const kept = Object.entries(keptCampaign().places).find(([, entry]) => linkTo(entry) === hash)?.[0];
  return { link, packs, notices: linkNotices(link, packs), kept, slow: isSlowToRoll(link.options) };
}

export const newPlaceId = (place: Place): string => `${place.kind}-${freshSeed()}`;

function drafted(entry: Entry): string {
  const id = newPlaceId(entry.place);
  setDraft(id, entry);
  return id;
}

/** Gives the new place's id. It joins the campaign when it is kept or changed. */
export async function roll(link: Link, packs: Pack[]): Promise<string> {
  return drafted(await rollLink(link, packs));
}

/** The same for a place that another worker rolled. */
export function adopt(bytes: Uint8Array): string {
  return drafted(unpacked<Entry>(bytes));
}

/** A place's seed and options, as a form holds them. A site's include the code that it rolled. */
export function optionsOf(placeId: string): Record<string, string> {
  const { place } = entryOf(placeId);
  const asText = (value: string | number | boolean): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  const options = Object.entries(place.recipe.options).map(([name, value]) => [name, asText(value)] as const);
  return {
    ...Object.fromEntries(options),
    seed: place.seed,
    ...(place.kind === 'site' && { code: (place as Site).udp }),
  };
}

export function keep(place: string): void {
  update({ label: 'keep', place }, (now) => editEntry(now, place, (entry) => ({ ...entry })));
}

export function remove(place: string): void {
  update({ label: 'delete', place }, (now) => withoutPlace(now, place));
}

/** The id of the place behind an opening, which is rolled the first time and kept. */
export async function enter(place: string, openingId: string): Promise<string> {
  if (childOf(campaign(), place, openingId) === undefined) {
    const opening = openingIn(entryOf(place).place, openingId);
    const child = await rollOpening(opening, await loadBook(packsInForce(campaign()), opening.kind));
    update({ label: 'open', place, section: opening.from }, (now) => withChild(now, place, openingId, child));
  }
  return childOf(campaign(), place, openingId)!;
}
