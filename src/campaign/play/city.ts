// The party's steps in a city: arriving, walking and lingering (P1, P2), and seeing through fronts (C12).
import { BadInput } from '../../base/errors.ts';
import { counted, percent } from '../../base/grammar.ts';
import { findStreet } from '../../city/find-street.ts';
import type { City } from '../../city/model.ts';
import { SEWERS } from '../../city/redact.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { chanceWithin, isTrouble, prospectsOf } from '../../play/city/chances.ts';
import { eventLabel, piercedBlocks, routeSummary, stayBlocks, stayTagline } from '../../play/city/describe.ts';
import { newlyPierced } from '../../play/city/fronts.ts';
import type { Journey, Route, Routes, Stay, StreetStay } from '../../play/city/model.ts';
import { findRoutes, legStay, walkRoute } from '../../play/city/routes.ts';
import { outingIn, spotOf, stayInStreet } from '../../play/city/stay.ts';
import { HOUR, isNight, minutesOfLight, spanText } from '../../play/clock.ts';
import type { Character } from '../../play/model.ts';
import { blocks, mention, paragraph } from '../../sheet/blocks.ts';
import { isCity } from '../city-edits.ts';
import type { Campaign } from '../model.ts';
import type { Actions, Going, Luck, Marking } from './actions.ts';
import { afterMinutes, hasProgress, logged, playOf, partyPlace, progressIn, withMarks, withPartyAt } from './state.ts';
import { percentile, rolledWith, signWagers, type Wager } from './wagers.ts';

/** The party in a city, as things stand. */
export interface Abroad {
  id: string;
  city: City;
  street: string;
  sewer: boolean;
  outing: Omit<Journey, 'from' | 'to'>;
}

const MOST_UNSEEN_FRONTS = 5;

const firstStreet = ({ gates, streets }: City): string => gates[0]?.street ?? streets[0]!.id;

export function abroad(campaign: Campaign, book: Rulebook, alone?: boolean): Abroad {
  const { id, place: city, spot, sewer } = partyPlace(campaign);
  if (!isCity(city)) throw new BadInput(`The party is in ${city.name}, and this can only be done in a city.`);
  const { party, minute, rain, upheaval } = playOf(campaign);
  const { known: knownIn, rumours } = progressIn(campaign, id);
  const street = city.streets.find((each) => each.id === spot)?.id ?? firstStreet(city);
  const outing = { party, night: isNight(minute, book), rain, upheaval, knownIn, rumours, ...(alone && { alone }) };
  return { id, city, street, sewer: sewer && city.sewers.includes(street), outing: outingIn(city, outing) };
}

/** The troubles of a stay that are in doubt, and likely enough for percentile dice to show. */
function stayWagers(city: City, streetId: string, stay: Stay, path: string, book: Rulebook): Wager[] {
  const street = findStreet(city, streetId);
  return prospectsOf(spotOf(street), stay, book)
    .filter(({ type }) => isTrouble(type))
    .flatMap(({ type, chance, daily }) =>
      percentile(
        `${path}.${type}`,
        `${eventLabel(type)} in ${street.name}`,
        daily ? chanceWithin(chance.p, stay.hours) : chance.p,
      ),
    );
}

const withSigns = (wagers: Wager[], campaign: Campaign, book: Rulebook): Wager[] =>
  wagers.some(({ path }) => path.endsWith('.creature')) ? [...wagers, ...signWagers(campaign, book)] : wagers;

const isTroubled = ({ events }: StreetStay): boolean => events.some(({ trouble }) => trouble);

function afterStay(campaign: Campaign, id: string, stay: StreetStay, follows: boolean): Campaign {
  const met = [...new Set(stay.events.map(({ type }) => eventLabel(type).toLowerCase()))].join(', ');
  const there = withPartyAt(afterMinutes(campaign, stay.hours * HOUR), id, stay.street, stay.sewer);
  const happened = {
    title: mention({ id: stay.street! }),
    tagline: stayTagline(stay) + (met && `; ${met}`),
    trouble: isTroubled(stay),
    blocks: stayBlocks(stay),
    follows,
  };
  return logged(stay.sewer ? withMarks(there, id, 'found', [SEWERS]) : there, happened, id);
}

export function arriveInCity(
  campaign: Campaign,
  id: string,
  city: City,
  spot: string | undefined,
  luck: Luck,
): Campaign {
  const street = spot === undefined ? firstStreet(city) : findStreet(city, spot).id;
  const there = withPartyAt(campaign, id, street);
  const stay = { ...stayOf(abroad(there, luck.book), 0), arrived: false };
  return afterStay(there, id, stayInStreet(Roller.start(luck.book, luck.seed), city, street, stay), false);
}

export function routesFor(campaign: Campaign, { to, sewer, cart, alone }: Going, book: Rulebook): Routes {
  const { city, street, outing } = abroad(campaign, book, alone);
  return findRoutes(city, { ...outing, from: street, to, sewer, cart }, book);
}

const routeFor = (campaign: Campaign, going: Going, book: Rulebook): Route =>
  routesFor(campaign, going, book)[going.safest ? 'safest' : 'shortest'];

export function walkWagers(campaign: Campaign, going: Going, book: Rulebook, route?: Route): Wager[] {
  const { city, outing } = abroad(campaign, book, going.alone);
  const wagers = (route ?? routeFor(campaign, going, book)).legs.flatMap((leg, index) =>
    stayWagers(city, leg.street, legStay(leg, index, outing), `legs.${index + 1}`, book),
  );
  return withSigns(wagers, campaign, book);
}

/** The walk stops in the first street that brings trouble, so that it can be played before anyone goes on. */
export function walk(campaign: Campaign, going: Going, luck: Luck): Campaign {
  const { id, city, street, outing } = abroad(campaign, luck.book, going.alone);
  const goal = findStreet(city, going.to);
  if (goal.id === street) throw new BadInput(`The party is in ${goal.name} already. Choose another street, or linger.`);
  const route = routeFor(campaign, going, luck.book);
  const stays = rolledWith(luck, walkWagers(campaign, going, luck.book, route), (roller) =>
    walkRoute(roller, city, route, outing),
  );
  const stop = stays.findIndex(isTroubled);
  const walked = stays.slice(0, stop < 0 ? undefined : stop + 1).filter((stay, at) => at > 0 || stay.events.length > 0);
  const heading = { title: `Towards ${mention(goal)}`, tagline: routeSummary(route) };
  const leaving = walked[0] === stays[0] ? 0 : route.legs[0]!.minutes;
  const started = afterMinutes(logged(campaign, heading, id), leaving);
  return walked.reduce((result, stay) => afterStay(result, id, stay, true), started);
}

const stayOf = ({ street, sewer, outing }: Abroad, minutes: number): Stay => ({
  ...outing,
  hours: minutes / HOUR,
  arrived: true,
  sewer,
  known: outing.knownIn?.includes(street),
});

/** As much of a stay as passes before dusk or dawn changes the street's T. */
function spellOf(campaign: Campaign, { minutes, alone }: Actions['linger'], book: Rulebook): [Abroad, Stay] {
  const here = abroad(campaign, book, alone);
  return [here, stayOf(here, Math.min(minutes, minutesOfLight(playOf(campaign).minute, book)))];
}

export function lingerWagers(campaign: Campaign, action: Actions['linger'], book: Rulebook): Wager[] {
  const [{ city, street }, stay] = spellOf(campaign, action, book);
  return withSigns(stayWagers(city, street, stay, 'spells.1', book), campaign, book);
}

export function linger(campaign: Campaign, action: Actions['linger'], luck: Luck): Campaign {
  return rolledWith(luck, lingerWagers(campaign, action, luck.book), (roller) => lingered(campaign, action, roller));
}

/** It ends early after a day or a night that brings trouble. */
function lingered(campaign: Campaign, action: Actions['linger'], roller: Roller): Campaign {
  let result = campaign;
  for (let spell = 1, left = action.minutes; left > 1 / HOUR; spell++) {
    const [{ id, city, street }, asked] = spellOf(result, { ...action, minutes: left }, roller.book);
    const stay = stayInStreet(roller.at('spells', spell), city, street, asked);
    const tagline = `${spanText(stay.hours * HOUR)}, ${percent(stay.trouble)} chance of trouble`;
    result = afterStay(logged(result, { title: 'Lingering', tagline, follows: spell > 1 }), id, stay, true);
    left = isTroubled(stay) ? 0 : left - stay.hours * HOUR;
  }
  return result;
}

export function markStreet(campaign: Campaign, { mark, id: asked, off }: Marking, book: Rulebook): Campaign {
  const { id, city, street: here } = abroad(campaign, book);
  if (mark !== 'known' && mark !== 'exposed')
    throw new BadInput(`A street can be marked known or exposed, but not ${mark}.`);
  const street = findStreet(city, asked ?? here);
  const titles = {
    known: off ? 'Strangers again in' : 'Known in',
    exposed: off ? 'Hidden again: the truth of' : 'The players learn the truth of',
  };
  const marked = withMarks(campaign, id, mark === 'known' ? mark : 'found', [street.id], !off);
  return logged(marked, { title: `${titles[mark]} ${street.name}` });
}

/** Logs the tells of each front that the party sees through now and did not `before`: first those of streets it has walked. */
export function withTells(campaign: Campaign, before: readonly Character[], book: Rulebook): Campaign {
  return Object.entries(campaign.places).reduce((result, [id, { place }]) => {
    if (!isCity(place) || !hasProgress(campaign, id)) return result;
    const seen = new Set(progressIn(campaign, id).seen);
    const fronts = newlyPierced(place, before, playOf(campaign).party, book);
    if (fronts.length === 0) return result;
    const walked = fronts.filter(({ street }) => seen.has(street));
    const others = fronts.filter(({ street }) => !seen.has(street));
    const unsaid = others.length - MOST_UNSEEN_FRONTS;
    const told = blocks(
      piercedBlocks(walked),
      others.length > 0 && paragraph('In streets that the party has not walked yet:'),
      piercedBlocks(others.slice(0, MOST_UNSEEN_FRONTS)),
      unsaid > 0 && paragraph(`The tells of ${counted(unsaid, 'other street')} are given when the party gets there.`),
    );
    return logged(result, { title: 'Fronts pierced', tagline: place.name, blocks: told, follows: true }, id);
  }, campaign);
}
