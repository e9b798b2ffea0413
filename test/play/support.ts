import { asCampaign } from '../../src/campaign/campaign.ts';
import { delveOffers } from '../../src/campaign/play/offers.ts';
import { perform } from '../../src/campaign/play/perform.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { roll } from '../support/places.ts';

export const book = builtInBook;

export const character = (name, calling, level = 3, skills = {}) => ({
  name,
  class: calling,
  level,
  skills: { scouting: 0, lore: 0, stealth: 0, ...skills },
});

export const step = (campaign, action, seed = 'x', typed?) =>
  perform(campaign, action, { book, seed: String(seed), typed });

export const steps = (campaign, ...actions) => actions.reduce((result, action) => step(result, action), campaign);

export const PAIR = [character('Ash', 'fighter'), character('Elm', 'cleric')];

/** The party at a new place, whose id is its kind. */
export const atPlace = (place, party = PAIR) =>
  steps(asCampaign(place), { do: 'party', party }, { do: 'arrive', place: place.kind });

export const at = (kind, seed, options = {}, party?) => atPlace(roll(kind, seed, options), party);

const GRANTED = { do: 'seek', granted: true };
export const gotIn = (campaign) => steps(campaign, GRANTED, GRANTED, GRANTED);

export const progress = ({ play }) => play.places[play.at.place];

export const lastEntry = ({ play }) => play.log.at(-1);

/** Takes the first offer that gains anything until none is left. Gives each campaign on the way. */
export function* ransacked(start, seed, most = Infinity) {
  const gains = ({ action }, now) =>
    action.do === 'go'
      ? action.to !== 'outside' && !progress(now).seen.includes(action.to)
      : ['mark', 'settle'].includes(action.do);
  for (let now = start, count = 0; count < most; count++) {
    const offers = delveOffers(now, book).filter((offer) => gains(offer, now));
    const offer = offers.find(({ action }) => action.do !== 'go') ?? offers[0];
    if (!offer) return;
    if (count > 2000) throw new Error('The delve never ends.');
    yield (now = step(now, offer.action, `${seed} ${count}`));
  }
}
