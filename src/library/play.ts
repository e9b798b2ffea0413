import { freshSeed } from '../base/fresh-seed.ts';
import type { Campaign } from '../campaign/model.ts';
import { packsInForce } from '../campaign/packs.ts';
import type { Action, Going, Luck, Throw } from '../campaign/play/actions.ts';
import { routesFor } from '../campaign/play/city.ts';
import { delveOffers, type Offer } from '../campaign/play/offers.ts';
import { perform, throwsFor } from '../campaign/play/perform.ts';
import { bookWith } from '../pack/built-in.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Routes } from '../play/city/model.ts';

export { asCampaign } from '../campaign/campaign.ts';
export { campaignLog, lastStep } from '../campaign/play/standing.ts';
export { knowledgeOf } from '../campaign/play/state.ts';
export type { Character, LogEntry, Play } from '../play/model.ts';
export type { Action, Offer, Routes, Throw };

const bookOf = (campaign: Campaign): Rulebook => bookWith(packsInForce(campaign));

/** The campaign after one step of play. `lastStep` gives what the step brought. */
export function play(
  campaign: Campaign,
  action: Action,
  { seed = freshSeed(), typed }: Partial<Omit<Luck, 'book'>> = {},
): Campaign {
  return perform(campaign, action, { book: bookOf(campaign), seed, typed });
}

/** The checks of a step that real dice can decide, in the order of `typed`. */
export const throwsOf = (campaign: Campaign, action: Action): Throw[] => throwsFor(campaign, action, bookOf(campaign));

/** The shortest and the safest way from where the party is in a city. */
export const routesOf = (campaign: Campaign, going: Going): Routes => routesFor(campaign, going, bookOf(campaign));

/** What the party can do next at a site or tower, the likeliest first. */
export const offersOf = (campaign: Campaign): Offer[] => delveOffers(campaign, bookOf(campaign));
