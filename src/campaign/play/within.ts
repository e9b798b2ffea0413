// The site or tower that the party is at, ready for a delve.
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { cached } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Place } from '../../place/model.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import type { Chamber, Delve } from '../../play/delve/model.ts';
import { siteDelve } from '../../play/delve/site.ts';
import { towerDelve } from '../../play/delve/tower.ts';
import type { Progress } from '../../play/model.ts';
import type { Site } from '../../site/model.ts';
import type { Tower } from '../../tower/model.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import { partyPlace, progressIn } from './state.ts';

export interface Within {
  id: string;
  place: Place;
  delve: Delve;
  progress: Progress;
  here: Chamber;
}

export const isDelved = ({ kind }: Place): boolean => kind === 'site' || kind === 'tower';

const siteDelves = new WeakMap<Rulebook, WeakMap<Place, Delve>>();

export function delveOf(campaign: Campaign, id: string, book: Rulebook): Delve {
  const { place, parent } = entryIn(campaign, id);
  if (place.kind === 'site') {
    const known = cached(siteDelves, book, () => new WeakMap<Place, Delve>());
    return cached(known, place, () => siteDelve(place as Site, book));
  }
  const inSite = parent && campaign.places[parent.place]?.place.kind === 'site';
  return towerDelve(place as Tower, book, inSite ? delveOf(campaign, parent.place, book) : undefined);
}

export function within(campaign: Campaign, book: Rulebook): Within {
  const { id, place, spot = OUTSIDE } = partyPlace(campaign);
  if (!isDelved(place))
    throw new BadInput(`The party is in ${place.name}, and this can only be done at a site or tower.`);
  const delve = delveOf(campaign, id, book);
  const here = delve.chambers.get(spot) ?? delve.chambers.get(OUTSIDE)!;
  return { id, place, delve, progress: progressIn(campaign, id), here };
}

export function inside(campaign: Campaign, book: Rulebook): Within {
  const at = within(campaign, book);
  if (at.progress.stage === 'inside') return at;
  throw new BadInput(
    `The party has not got into ${at.place.name}. Seek it first, or put the party in one of its rooms.`,
  );
}

/** The first room that is reached from outside on the map `map`. */
export function wayInto({ chambers, passages }: Delve, map: string): Chamber | undefined {
  return chambers.get(passages.find(({ from, to }) => from === OUTSIDE && chambers.get(to)?.map === map)?.to ?? '');
}

/** By its id, its title, its number on the map that the party is on, or the id of the area that it is the way into. */
export function chamberNamed(delve: Delve, asked: string, here?: Chamber): Chamber {
  const typed = asked.trim().toLowerCase();
  const all = [...delve.chambers.values()];
  const named = all.filter(({ title }) =>
    [title, ...title.split(/(?<=^\d+) |: /)].some((name) => name.toLowerCase() === typed),
  );
  const chamber =
    delve.chambers.get(typed) ?? named.find(({ map }) => map === here?.map) ?? named[0] ?? wayInto(delve, typed);
  if (chamber) return chamber;
  const titles = all.map(({ title }) => title);
  throw new BadInput(`There is no room or level ${quoted(asked)}.${nearestHint(asked, titles)}`);
}
