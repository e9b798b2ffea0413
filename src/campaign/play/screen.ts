// All that the players' screen is told. It follows the party, never what the GM is looking at.
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Kind, PlayerView } from '../../place/kind.ts';
import { clockText, isNight } from '../../play/clock.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import { placeAsPlayed } from './as-played.ts';
import { hasProgress, knowledgeOf, playOf, progressIn, whereabouts } from './state.ts';
import { isDelved } from './within.ts';

export interface Moment {
  clock: string;
  night: boolean;
  rain: boolean;
  /** The street, room or hex where the party is. */
  spot?: string;
}

export interface PlayersScreen extends Moment {
  view?: PlayerView;
}

/**
 * The id of the place on the screen. A site that has not been located shows nothing of itself, so that a false one looks
 * like any other, before it is found out and after: the screen keeps to the region around it, if there is one.
 */
export function placeOnScreen(campaign: Campaign): string | undefined {
  const id = whereabouts(campaign)?.place;
  if (id === undefined) return undefined;
  const { place, parent } = entryIn(campaign, id);
  const { stage } = progressIn(campaign, id);
  if (!isDelved(place) || stage === 'located' || stage === 'inside') return id;
  return parent && hasProgress(campaign, parent.place) ? parent.place : undefined;
}

export function momentOf(campaign: Campaign, book: Rulebook): Moment {
  const { minute, rain } = playOf(campaign);
  const at = whereabouts(campaign);
  const spot = at?.place === placeOnScreen(campaign) ? at?.spot : undefined;
  return { clock: clockText(minute), night: isNight(minute, book), rain, ...(spot !== undefined && { spot }) };
}

/** `kind` is that of `placeOnScreen`. */
export function playersScreen(campaign: Campaign, kind: Kind | undefined, book: Rulebook): PlayersScreen {
  const id = placeOnScreen(campaign);
  const view =
    id === undefined ? undefined : kind?.redact(placeAsPlayed(campaign, id), knowledgeOf(campaign, id), book);
  return { ...momentOf(campaign, book), ...(view && { view }) };
}
