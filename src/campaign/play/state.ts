// Reading and changing a campaign's state of play. Every step is built from these.
import { BadInput } from '../../base/errors.ts';
import { cached } from '../../base/lists.ts';
import type { Knowledge } from '../../place/kind.ts';
import type { Place } from '../../place/model.ts';
import { thingsIn, type Thing } from '../../place/things.ts';
import { HOUR } from '../../play/clock.ts';
import { linesOf } from '../../play/log.ts';
import type { LogEntry, Play, Progress } from '../../play/model.ts';
import { withNames } from '../../sheet/finish.ts';
import type { Block } from '../../sheet/sheet.ts';
import { entryIn, hasPlace } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import { withPlacesFound } from '../region/knowledge.ts';

const UNPLAYED: Play = {
  party: [],
  minute: 8 * HOUR,
  rain: false,
  torches: { spare: 6, until: 0 },
  places: {},
  log: [],
};

const UNVISITED: Progress = {
  seen: [],
  found: [],
  cleared: [],
  known: [],
  rumours: [],
  stage: 'heard',
  alarm: false,
  slain: {},
  met: [],
  haul: [],
};

export const playOf = (campaign: Campaign): Play => campaign.play ?? UNPLAYED;

export function withPlay(campaign: Campaign, changes: Partial<Play>): Campaign {
  return { ...campaign, play: { ...playOf(campaign), ...changes } };
}

export const hasProgress = (campaign: Campaign, placeId: string): boolean =>
  Object.hasOwn(playOf(campaign).places, placeId);

export function progressIn(campaign: Campaign, placeId: string): Progress {
  return hasProgress(campaign, placeId) ? playOf(campaign).places[placeId]! : UNVISITED;
}

export function withProgress(campaign: Campaign, placeId: string, changes: Partial<Progress>): Campaign {
  const progress = { ...progressIn(campaign, placeId), ...changes };
  return withPlay(campaign, { places: { ...playOf(campaign).places, [placeId]: progress } });
}

export type Mark = 'seen' | 'found' | 'cleared' | 'opened' | 'known' | 'rumours';

/** Adds ids to one of a place's lists, or takes them off it. */
export function withMarks(
  campaign: Campaign,
  placeId: string,
  mark: Mark,
  ids: readonly string[],
  on = true,
): Campaign {
  const earlier = progressIn(campaign, placeId)[mark] ?? [];
  const marked = on ? [...new Set([...earlier, ...ids])] : earlier.filter((id) => !ids.includes(id));
  return withProgress(campaign, placeId, { [mark]: marked });
}

/** Where the party is, unless that place has been deleted. */
export function whereabouts(campaign: Campaign): Play['at'] {
  const { at } = playOf(campaign);
  return at && hasPlace(campaign, at.place) ? at : undefined;
}

/** Where the party is, for a step that needs it to be somewhere. */
export function partyPlace(campaign: Campaign): { id: string; place: Place; spot?: string; sewer: boolean } {
  const at = whereabouts(campaign);
  if (!at) throw new BadInput('The party is nowhere yet. Bring it to a place first.');
  return { id: at.place, place: entryIn(campaign, at.place).place, spot: at.spot, sewer: at.sewer === true };
}

/** Puts the party in a place, and at a spot in it, which it has then seen. */
export function withPartyAt(campaign: Campaign, place: string, spot?: string, sewer = false): Campaign {
  const at = { place, ...(spot !== undefined && { spot }), ...(sewer && { sewer }) };
  return withMarks(withPlay(campaign, { at }), place, 'seen', spot === undefined ? [] : [spot]);
}

/** The clock counts whole seconds. */
export function afterMinutes(campaign: Campaign, minutes: number): Campaign {
  return withPlay(campaign, { minute: Math.round((playOf(campaign).minute + minutes) * 60) / 60 });
}

/** What the players may be shown of a place. Of one that they have had nothing to do with, that is the handout. */
export function knowledgeOf(campaign: Campaign, placeId: string): Knowledge {
  const party = playOf(campaign).party.map((character) => ({ class: character.class, level: character.level }));
  if (!hasProgress(campaign, placeId)) return withPlacesFound(campaign, placeId, { party });
  const { seen, found } = progressIn(campaign, placeId);
  return withPlacesFound(campaign, placeId, { party, seen, found });
}

const things = new WeakMap<Place, Map<string, Thing>>();

/** Text with each mention put into its name in that place. */
export function namedIn(place: Place, text: string): string {
  return withNames(text, (id) => cached(things, place, thingsIn).get(id)?.name);
}

export interface Happened extends Pick<LogEntry, 'title' | 'tagline' | 'trouble' | 'aside'> {
  blocks?: Block[];
  /** It belongs with the entry before, as the second street of a walk does. */
  follows?: boolean;
}

/** Writes in the log at the present minute. Mentions are named from the place `placeId`. */
export function logged(campaign: Campaign, happened: Happened, placeId?: string): Campaign {
  const { minute, log } = playOf(campaign);
  const { title, tagline, trouble, aside, blocks = [], follows } = happened;
  const named = (text: string): string =>
    placeId === undefined ? text : namedIn(entryIn(campaign, placeId).place, text);
  const entry: LogEntry = {
    minute,
    step: (log.at(-1)?.step ?? 0) + (follows ? 0 : 1),
    title: named(title),
    ...(tagline && { tagline: named(tagline) }),
    ...(trouble && { trouble }),
    ...(aside && { aside }),
    lines: blocks.flatMap(linesOf).map((line) => ({ ...line, text: named(line.text) })),
  };
  return withPlay(campaign, { log: [...log, entry] });
}
