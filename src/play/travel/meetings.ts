// What is met on one leg of a journey: an encounter roll each day, with its sign first (P4-P6).

import { times } from '../../base/lists.ts';
import { isSite, isWater } from '../../pack/region-terms.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Reader } from '../../place/kind.ts';
import { encounterLine, rollDoing } from '../../region/encounters.ts';
import { hexesApart } from '../../region/hexes.ts';
import type { Encounter, Region, Spot } from '../../region/model.ts';
import { blocks, field, mention } from '../../sheet/blocks.ts';
import type { Block } from '../../sheet/sheet.ts';

import type { Creature } from '../../stock/model.ts';
import { rollSign, signLine, type Sign } from '../signs.ts';
import type { Leg } from './route.ts';

export interface Meeting extends Encounter {
  /** Of the leg, from 1. */
  day: number;
  sign: Sign;
  /** The id of the site that they come from. */
  home?: string;
}

export interface Wayfaring {
  region: Region;
  party: readonly Reader[];
  /** The denizens of a site that go abroad, with how many there are of each. */
  rangersOf(site: Spot): Creature[];
}

/** A sign that nobody in the party can read, and that nothing follows, is left out (P6). */
export function rollMeetings(roller: Roller, leg: Leg, wayfaring: Wayfaring): Meeting[] {
  return times(Math.ceil(leg.days), (index): Meeting[] => {
    const day = roller.at('days', index + 1);
    const encounter =
      day.chance('meets', leg.danger) && (rollStrays(day, leg, wayfaring) ?? rollNatives(day, leg, wayfaring));
    if (!encounter) return [];
    const sign = rollSign(day.at('sign'), { creature: encounter.creature, setting: 'wild', party: wayfaring.party });
    return sign.comes || sign.shown ? [{ day: index + 1, ...encounter, sign }] : [];
  }).flat();
}

function rollStrays(
  day: Roller,
  { hex, going }: Leg,
  wayfaring: Wayfaring,
): (Encounter & { home: string }) | undefined {
  const { region } = wayfaring;
  const near = region.places.filter(
    (spot) => spot.lore?.exists && isSite(spot.sort) && hexesApart(region, spot.hex, hex.id) <= 1,
  );
  if (near.length === 0 || isWater(hex.terrain) || !day.chance('from-site', 'region.encounter.from-site'))
    return undefined;
  // A site in the hex itself is twice as likely as one beside it.
  const home = day.oneOf('site', [...near, ...near.filter((spot) => spot.hex === hex.id)]);
  const bands = wayfaring.rangersOf(home);
  if (bands.length === 0) return undefined;
  const band = day.oneOf('band', bands);
  const creature = { ...band, count: Math.max(1, Math.min(band.count, day.roll('count', 'region.encounter.strays'))) };
  return { creature, doing: rollDoing(day, creature, going), home: home.id };
}

function rollNatives(day: Roller, { going }: Leg, { region }: Wayfaring): Encounter | undefined {
  const rows = region.encounters.find(({ terrain }) => terrain === going)?.rows ?? [];
  return rows.length > 0 ? day.oneOf('row', rows) : undefined;
}

export function meetingBlocks({ creature, doing, sign, home }: Meeting): Block[] {
  const whence = home === undefined ? '' : ` From ${mention({ id: home })}.`;
  return blocks(
    sign.shown && field('Sign', signLine(sign)),
    sign.comes && field('Met', encounterLine({ creature, doing }) + whence),
  );
}
