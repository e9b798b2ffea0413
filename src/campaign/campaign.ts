// A campaign is never changed: each function gives a new one that shares whatever stayed the same.
import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { Place } from '../place/model.ts';
import { FORMAT } from '../place/roll.ts';
import type { Campaign, Entry } from './model.ts';

export function newCampaign(name: string): Campaign {
  return { format: FORMAT, kind: 'campaign', name, places: {}, packs: [] };
}

/** A lone place becomes a campaign of one, whose id is its kind. */
export function asCampaign(saved: Place | Campaign): Campaign {
  return saved.kind === 'campaign' ? saved : withEntry(newCampaign(saved.name), saved.kind, { place: saved });
}

export function hasPlace(campaign: Campaign, id: string): boolean {
  return Object.hasOwn(campaign.places, id);
}

export function entryIn(campaign: Campaign, id: string): Entry {
  if (hasPlace(campaign, id)) return campaign.places[id]!;
  throw new BadInput(`The campaign has no place ${quoted(id)}.${nearestHint(id, Object.keys(campaign.places))}`);
}

/** Adds a place, or replaces the one that has this id. */
export function withEntry(campaign: Campaign, id: string, entry: Entry): Campaign {
  return { ...campaign, places: { ...campaign.places, [id]: entry } };
}

export function editEntry(campaign: Campaign, id: string, edit: (entry: Entry) => Entry): Campaign {
  return withEntry(campaign, id, edit(entryIn(campaign, id)));
}

export function editPlace(campaign: Campaign, id: string, edit: (place: Place) => Place): Campaign {
  return editEntry(campaign, id, (entry) => ({ ...entry, place: edit(entry.place) }));
}

/** The places that it opened into stay, on their own. */
export function withoutPlace(campaign: Campaign, id: string): Campaign {
  const kept = Object.entries(campaign.places).filter(([other]) => other !== id);
  const freed = (entry: Entry): Entry => (entry.parent?.place === id ? withoutParent(entry) : entry);
  return { ...campaign, places: Object.fromEntries(kept.map(([other, entry]) => [other, freed(entry)])) };
}

export function withoutParent({ parent: _lost, ...entry }: Entry): Entry {
  return entry;
}

/** `wanted`, with a number after it if that is taken. */
export function freeName(wanted: string, taken: (name: string) => boolean): string {
  let name = wanted;
  for (let number = 2; taken(name); number++) name = `${wanted}-${number}`;
  return name;
}
