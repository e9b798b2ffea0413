// What the party can do next in a region, the likeliest first.
import { counted, percent } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import type { Point } from '../../geometry/point.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { chanceOfMeeting, routeBetween, type Leg } from '../../play/travel/route.ts';
import { hexCentre, hexesApart, hexNumber } from '../../region/hexes.ts';
import { hexKey } from '../../region/marks.ts';
import type { Region, Spot } from '../../region/model.ts';
import { openingOf } from '../../region/places/look-up.ts';
import { hexTitle } from '../../region/words.ts';
import type { Campaign } from '../model.ts';
import type { Offer } from '../play/offers.ts';
import { knowledgeOf } from '../play/state.ts';
import { regionIn } from '../region/edits.ts';
import { findHexCheck, presentHex } from './steps.ts';

/** How much the party knows of where a place is. */
export type Standing = 'unheard' | 'heard' | 'hex' | 'located';

export interface Outlook {
  /** The middle of the party's hex, then of each hex on the way to the one that is chosen. */
  path: Point[];
  /** That way, in a sentence. */
  way?: string;
  offers: Offer[];
  /** The nearest of the places that the party knows of. */
  leads: { id: string; title: string }[];
}

const MOST_LEADS = 24;
const MOST_TRACED = 4;

export function standingsIn(campaign: Campaign, regionId: string): (spot: Spot) => Standing {
  const known = knowledgeOf(campaign, regionId);
  const [seen, found] = [new Set(known.seen), new Set(known.found)];
  return ({ id, lore }) =>
    !lore || seen.has(id)
      ? 'located'
      : found.has(hexKey(id))
        ? 'hex'
        : found.has(id) || lore.common
          ? 'heard'
          : 'unheard';
}

/** `chosen` is the id of a hex or place that the GM has picked out. Any other id is passed over. */
export function outlookIn(campaign: Campaign, regionId: string, chosen: string | undefined, book: Rulebook): Outlook {
  const region = regionIn(campaign, regionId);
  const hex = presentHex(campaign, regionId);
  const standingOf = standingsIn(campaign, regionId);
  const nameOf = (spot: Spot): string => openingOf(region, spot).name;
  const picked = region.places.find(({ id }) => id === chosen);
  const to = picked?.hex ?? region.hexes.find(({ id }) => id === chosen)?.id ?? hex;
  const legs = routeBetween(region, hex, to, book);
  const known = region.places
    .filter((spot) => standingOf(spot) !== 'unheard')
    .sort((a, b) => hexesApart(region, hex, a.hex) - hexesApart(region, hex, b.hex));

  const isVague = (spot: Spot): boolean => ['heard', 'unheard'].includes(standingOf(spot));
  const offersAt = (spot: Spot): Offer[] => {
    const [place, detail] = [spot.id, nameOf(spot)];
    if (isVague(spot))
      return [
        {
          label: 'Find the hex',
          detail: `${detail}, ${percent(findHexCheck(campaign, regionId, spot, book).p)}`,
          action: { do: 'trace', place },
        },
      ];
    if (spot.hex !== hex) return [];
    if (spot.lore)
      return [{ label: standingOf(spot) === 'hex' ? 'Search for' : 'Go to', detail, action: { do: 'visit', place } }];
    return [
      { label: 'Go into', detail, action: { do: 'visit', place } },
      { label: 'Hear a rumour', detail: `in ${detail}`, action: { do: 'hear', place } },
    ];
  };
  const others = known.filter((spot) => spot !== picked);
  return {
    path: [hex, ...legs.map((leg) => leg.hex.id)].map((id) => hexCentre(region, id)),
    way: legs.length > 0 ? wayLine(region, legs, picked) : undefined,
    offers: [
      ...(picked ? offersAt(picked) : []),
      ...travelOffers(legs),
      ...[...others.filter((spot) => !isVague(spot)), ...others.filter(isVague).slice(0, MOST_TRACED)].flatMap(
        offersAt,
      ),
      ...(legs.length > 0
        ? [
            {
              label: 'Skip the journey',
              detail: `to hex ${hexNumber(to)}`,
              action: { do: 'arrive', place: regionId, spot: to },
            } as const,
          ]
        : []),
    ],
    leads: known.slice(0, MOST_LEADS).map((spot) => ({
      id: spot.id,
      title: `${nameOf(spot)} (${spot.sort}, ${isVague(spot) ? 'rumoured' : `hex ${hexNumber(spot.hex)}`})`,
    })),
  };
}

export function regionStanding(campaign: Campaign, regionId: string): { where: string; facts: string[] } {
  const { name, hexes } = regionIn(campaign, regionId);
  const hex = presentHex(campaign, regionId);
  return { where: hexTitle(hex), facts: [...hexes.filter(({ id }) => id === hex).map(({ terrain }) => terrain), name] };
}

const daysOf = (legs: Leg[]): string =>
  counted(
    sum(legs, ({ days }) => days),
    'day',
  );

function travelOffers(legs: Leg[]): Offer[] {
  const offer = (label: string, part: Leg[]): Offer => {
    const to = hexNumber(part.at(-1)!.hex.id);
    return { label, detail: `to ${to}, ${daysOf(part)}`, action: { do: 'travel', to } };
  };
  return legs.length === 0
    ? []
    : [offer('Travel', legs), ...(legs.length > 1 ? [offer('One hex', legs.slice(0, 1))] : [])];
}

function wayLine(region: Region, legs: Leg[], picked: Spot | undefined): string {
  const goal = picked ? openingOf(region, picked).name : `hex ${hexNumber(legs.at(-1)!.hex.id)}`;
  const goings = [...new Set(legs.map(({ going }) => going))].join(', ');
  return `To ${goal}: ${daysOf(legs)} (${goings}), with a ${percent(chanceOfMeeting(legs))} chance of an encounter or its sign.`;
}
