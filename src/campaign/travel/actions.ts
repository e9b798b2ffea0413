// The actions of play in a region. Hexes and places are given as a GM would type them, and the party may be in any of its places.
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { times } from '../../base/lists.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkLine } from '../../play/checks.ts';
import { routeBetween } from '../../play/travel/route.ts';
import { hexNumber } from '../../region/hexes.ts';
import type { Region, Spot } from '../../region/model.ts';
import { openingOf } from '../../region/places/look-up.ts';
import { hexTitle } from '../../region/words.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import type { Actions, Luck, Throw } from '../play/actions.ts';
import { logged, partyPlace, playOf, withPlay } from '../play/state.ts';
import { percentile, rolledWith, signWagers, type Wager } from '../play/wagers.ts';
import { regionIn } from '../region/edits.ts';
import { homeOf, type Home } from '../region/home.ts';
import { approached, findHex, findHexCheck, hearRumour, presentHex, travelTo, withPartyInHex } from './steps.ts';

function partyHome(campaign: Campaign): Home {
  const { id, place } = partyPlace(campaign);
  // A lair or passage is one step further from the region than the place that it opens from.
  const home = homeOf(campaign, id) ?? homeOf(campaign, entryIn(campaign, id).parent?.place ?? '');
  if (!home) throw new BadInput(`${place.name} is in no region. Put it in one first.`);
  return home;
}

const findSpot = (region: Region, asked: string): Spot | undefined =>
  region.places.find(
    (spot) => spot.id === asked || openingOf(region, spot).name.toLowerCase() === asked.trim().toLowerCase(),
  );

function spotNamed(region: Region, asked: string): Spot {
  const spot = findSpot(region, asked);
  if (spot) return spot;
  throw new BadInput(
    `${region.name} has no place or hex ${quoted(asked)}.${nearestHint(
      asked,
      region.openings.map(({ name }) => name),
    )}`,
  );
}

const hexNamed = (region: Region, asked: string): string =>
  region.hexes.find(({ id }) => id === asked || hexNumber(id) === asked.trim())?.id ?? spotNamed(region, asked).hex;

export function arriveInRegion(campaign: Campaign, id: string, asked: string | undefined): Campaign {
  const region = regionIn(campaign, id);
  const hex = asked === undefined ? presentHex(campaign, id) : hexNamed(region, asked);
  return logged(withPartyInHex(campaign, id, hex), {
    title: `In ${region.name}`,
    tagline: hexTitle(hex).toLowerCase(),
  });
}

export function travel(campaign: Campaign, action: Actions['travel'], luck: Luck): Campaign {
  const { regionId, region } = partyHome(campaign);
  return rolledWith(luck, travelWagers(campaign, action, luck.book), (roller) =>
    travelTo(campaign, regionId, hexNamed(region, action.to), roller),
  );
}

/** Each day of the way into the first hex. */
export function travelWagers(campaign: Campaign, { to }: Actions['travel'], book: Rulebook): Wager[] {
  const { regionId, region } = partyHome(campaign);
  const [leg] = routeBetween(region, presentHex(campaign, regionId), hexNamed(region, to), book);
  if (!leg) return [];
  const days = times(Math.ceil(leg.days), (index) =>
    percentile(`legs.1.days.${index + 1}.meets`, `An encounter on day ${index + 1}`, leg.danger),
  ).flat();
  return days.length > 0 ? [...days, ...signWagers(campaign, book)] : [];
}

export function hear(campaign: Campaign, { place }: Actions['hear'], { book, seed }: Luck): Campaign {
  const { regionId, region, spot } = partyHome(campaign);
  const hex = presentHex(campaign, regionId);
  const towns = region.places.filter((other) => !other.lore && other.hex === hex);
  const town = place === undefined ? (towns.find(({ id }) => id === spot) ?? towns[0]) : spotNamed(region, place);
  if (!town || !towns.includes(town))
    throw new BadInput("Rumours are heard in a city, town or village in the party's hex. Travel to one first.");
  return hearRumour(campaign, regionId, town.id, Roller.start(book, seed));
}

function siteSought(campaign: Campaign, asked: string): { regionId: string; spot: Spot } {
  const { regionId, region } = partyHome(campaign);
  const spot = spotNamed(region, asked);
  if (!spot.lore)
    throw new BadInput(
      `Everyone knows that ${openingOf(region, spot).name} is in hex ${hexNumber(spot.hex)}. Travel there.`,
    );
  return { regionId, spot };
}

export function trace(campaign: Campaign, { place }: Actions['trace'], { book, seed, typed }: Luck): Campaign {
  const { regionId, spot } = siteSought(campaign, place);
  return findHex(campaign, regionId, spot.id, Roller.start(book, seed), typed?.[0]);
}

export function traceThrows(campaign: Campaign, { place }: Actions['trace'], book: Rulebook): Throw[] {
  const { regionId, spot } = siteSought(campaign, place);
  const check = findHexCheck(campaign, regionId, spot, book);
  return [{ dice: check.dice, label: `Find the hex: ${checkLine(check)}` }];
}

/** `arrive` puts the party in the place, by that kind's own rules. */
export function visit(
  campaign: Campaign,
  { place }: Actions['visit'],
  book: Rulebook,
  arrive: (campaign: Campaign, id: string) => Campaign,
): Campaign {
  const { regionId, region } = partyHome(campaign);
  const { after, id } = approached(campaign, regionId, spotNamed(region, place), book);
  const { log } = playOf(after);
  const arrived = arrive(after, id);
  // The approach and the arrival are one step, and are shown together.
  const { step } = log.at(-1)!;
  return withPlay(arrived, {
    log: playOf(arrived).log.map((entry, index) => (index < log.length ? entry : { ...entry, step })),
  });
}
