// The worker's side of a region: the GM's edits, and travel.
import { freshSeed } from '../../base/fresh-seed.ts';
import { sum } from '../../base/lists.ts';
import { newCampaign, withEntry } from '../../campaign/campaign.ts';
import type { Campaign } from '../../campaign/model.ts';
import { childOf } from '../../campaign/openings.ts';
import { packsInForce } from '../../campaign/packs.ts';
import { knowledgeOf, withMarks } from '../../campaign/play/state.ts';
import {
  addToRegion,
  moveInRegion,
  putInRegion,
  regionIn,
  removeFromRegion,
  spotIdFor,
} from '../../campaign/region/edits.ts';
import { homeOf } from '../../campaign/region/home.ts';
import {
  findHex,
  findHexCheck,
  goTo,
  hearRumour,
  presentHex,
  travelTo,
  withPartyInHex,
} from '../../campaign/travel/steps.ts';
import type { Point } from '../../geometry/point.ts';
import type { Sort, Terrain } from '../../pack/region-terms.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { OptionValues } from '../../place/model.ts';
import { rollPlace } from '../../place/roll.ts';
import type { Check } from '../../play/checks.ts';
import { chanceOfMeeting, routeBetween } from '../../play/travel/route.ts';
import { hexCentre, hexesApart } from '../../region/hexes.ts';
import { regionKind } from '../../region/kind.ts';
import { hexKey } from '../../region/marks.ts';
import type { Spot } from '../../region/model.ts';
import { openingOf } from '../../region/places/look-up.ts';
import { loadBook } from '../worker/books.ts';
import { campaign, switchTo, update, type Change } from '../worker/desk.ts';
import { newPlaceId } from '../worker/services/places.ts';

const bookInForce = (): Promise<Rulebook> => loadBook(packsInForce(campaign()));

async function change(what: Change, edit: (now: Campaign, roller: Roller) => Campaign): Promise<void> {
  const roller = Roller.start(await bookInForce(), freshSeed());
  update(what, (now) => edit(now, roller));
}

/** Starts a campaign of one new region, under the house rules in force. Gives the region's id. */
export async function begin(seed: string | undefined, options: OptionValues): Promise<string> {
  const place = rollPlace(regionKind, { seed, options }, await bookInForce());
  const id = newPlaceId(place);
  await switchTo(withEntry({ ...newCampaign(place.name), packs: campaign().packs }, id, { place }));
  return id;
}

/** Adds a new place of a sort, or one that the campaign has already. Gives the id of its spot. */
export async function add(place: string, what: { sort: Sort } | { existing: string }, at: Point): Promise<string> {
  const seed = freshSeed();
  await change({ label: 'add', place }, (now, { book }) =>
    'sort' in what
      ? addToRegion(now, place, what.sort, at, seed, book)
      : putInRegion(now, place, what.existing, at, seed, book),
  );
  return spotIdFor(seed);
}

export function move(place: string, spot: string, to: Point): Promise<void> {
  return change({ label: 'move', place, section: spot }, (now, { book }) => moveInRegion(now, place, spot, to, book));
}

export function remove(place: string, spot: string): void {
  update({ label: 'remove', place, section: spot }, (now) => removeFromRegion(now, place, spot));
}

/** How much the party knows of where a place is. */
export type Standing = 'unheard' | 'heard' | 'hex' | 'located';

function standingsIn(place: string): (spot: Spot) => Standing {
  const known = knowledgeOf(campaign(), place);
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

export function standing(place: string, id: string): Standing | undefined {
  const spot = regionIn(campaign(), place).places.find((other) => other.id === id);
  return spot && standingsIn(place)(spot);
}

export function tell(place: string, spot: string): void {
  update({ label: 'tell', place, section: spot }, (now) => withMarks(now, place, 'found', [spot]));
}

export interface Lead {
  id: string;
  name: string;
  sort: Sort;
  hex: string;
  standing: Standing;
  /** To find its hex, while that is not known. */
  check?: Check;
}

export interface Outlook {
  hex: string;
  terrain: Terrain;
  at: Point;
  /** The way to the hex or place that is chosen, if it is another. */
  route?: { to: string; path: Point[]; days: number; afloat: boolean; trouble: number };
  /** The settlements in this hex, and the nearest of the sites that the party has heard of. */
  leads: Lead[];
}

const MOST_LEADS = 12;

export async function outlook(place: string, chosen: string): Promise<Outlook | undefined> {
  const book = await bookInForce();
  const now = campaign();
  if (homeOf(now, place)?.regionId !== place) return undefined;
  const region = regionIn(now, place);
  const hex = presentHex(now, place);
  const to = region.places.find(({ id }) => id === chosen)?.hex ?? region.hexes.find(({ id }) => id === chosen)?.id;
  const legs = to === undefined ? [] : routeBetween(region, hex, to, book);
  const standingOf = standingsIn(place);
  const leads = region.places
    .filter((spot) => (spot.lore ? standingOf(spot) !== 'unheard' : spot.hex === hex))
    .sort((a, b) => hexesApart(region, hex, a.hex) - hexesApart(region, hex, b.hex))
    .filter(({ id }, rank) => rank < MOST_LEADS || id === chosen)
    .map((spot): Lead => {
      const check = standingOf(spot) === 'heard' ? findHexCheck(now, place, spot, book) : undefined;
      return {
        id: spot.id,
        name: openingOf(region, spot).name,
        sort: spot.sort,
        hex: spot.hex,
        standing: standingOf(spot),
        check,
      };
    });
  const route =
    to !== undefined && legs.length > 0
      ? {
          to,
          path: [hex, ...legs.map((leg) => leg.hex.id)].map((id) => hexCentre(region, id)),
          days: sum(legs, ({ days }) => days),
          afloat: legs.some(({ going }) => going === 'sea' || going === 'lake'),
          trouble: chanceOfMeeting(legs),
        }
      : undefined;
  return { hex, terrain: region.hexes.find(({ id }) => id === hex)!.terrain, at: hexCentre(region, hex), route, leads };
}

export function travel(place: string, to: string, most?: number): Promise<void> {
  return change({ label: 'travel', place, section: to }, (now, roller) => travelTo(now, place, to, roller, most));
}

export function putParty(place: string, hex: string): void {
  update({ label: 'move the party', place, section: hex }, (now) => withPartyInHex(now, place, hex));
}

/** `place` is a region and `town` a spot of it; or else `place` is a city that stands in a region. */
export function hear(place: string, town?: string): Promise<void> {
  const { regionId, spot } = homeOf(campaign(), place)!;
  return change({ label: 'rumour', place }, (now, roller) => hearRumour(now, regionId, (town ?? spot)!, roller));
}

export function seekHex(place: string, spot: string, typed?: number): Promise<void> {
  return change({ label: 'search', place, section: spot }, (now, roller) => findHex(now, place, spot, roller, typed));
}

/** Gives the id of the place that the party has come to. */
export async function visit(place: string, spot: string): Promise<string> {
  await change({ label: 'visit', place, section: spot }, (now, { book }) => goTo(now, place, spot, book));
  return childOf(campaign(), place, spot)!;
}
