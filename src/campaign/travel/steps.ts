// The steps of play in a region. Each gives a new campaign, with the clock moved on and the log written.
import { BadInput } from '../../base/errors.ts';
import { counted, listed } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import { packDice } from '../../dice/pack-forms.ts';
import { isSettlement } from '../../pack/region-terms.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkFor, resultLine, rollCheck, type Check } from '../../play/checks.ts';
import { DAY, HOUR, spanText } from '../../play/clock.ts';
import { meetingBlocks, rollMeetings, type Wayfaring } from '../../play/travel/meetings.ts';
import { routeBetween, type Leg } from '../../play/travel/route.ts';
import { hexNumber } from '../../region/hexes.ts';
import { hexKey, taleKey } from '../../region/marks.ts';
import type { Spot } from '../../region/model.ts';
import { openingOf, searchModifiers, spotIn, startOf } from '../../region/places/look-up.ts';
import { rumoursIn } from '../../region/rumours.ts';
import { hexLine, hexTitle } from '../../region/words.ts';
import { blocks, field, mention, paragraph, readAloud } from '../../sheet/blocks.ts';
import type { Site } from '../../site/model.ts';
import { creaturePhrase } from '../../stock/lines.ts';
import type { Campaign } from '../model.ts';
import { childOf, withChild } from '../openings.ts';
import { afterMinutes, logged, playOf, progressIn, withMarks, withPartyAt, withProgress } from '../play/state.ts';
import { regionIn } from '../region/edits.ts';
import { partyHex } from '../region/knowledge.ts';
import { placeAt } from '../region/places.ts';

/** A party that has not yet set out is at the starting city. */
export function presentHex(campaign: Campaign, regionId: string): string {
  const region = regionIn(campaign, regionId);
  return partyHex(campaign, regionId, region) ?? startOf(region)?.hex ?? region.hexes[region.hexes.length >> 1]!.id;
}

/** With no time spent. The hex goes last among those seen, which is how it is remembered while the party is elsewhere. */
export function withPartyInHex(campaign: Campaign, regionId: string, hex: string): Campaign {
  return withPartyAt(withMarks(campaign, regionId, 'seen', [hex], false), regionId, hex);
}

/** Goes towards the hex `to`, and stops after any hex in which something is met. */
export function travelTo(campaign: Campaign, regionId: string, to: string, roller: Roller): Campaign {
  const from = presentHex(campaign, regionId);
  const legs = routeBetween(regionIn(campaign, regionId), from, to, roller.book);
  if (legs.length === 0) throw new BadInput('The party is in that hex already. Choose another.');
  let now = withPartyInHex(campaign, regionId, from);
  for (const [index, leg] of legs.entries()) {
    const { after, met } = crossed(now, regionId, leg, roller.at('legs', index + 1), index > 0);
    now = after;
    if (met) break;
  }
  return now;
}

function crossed(
  campaign: Campaign,
  regionId: string,
  leg: Leg,
  roller: Roller,
  follows: boolean,
): { after: Campaign; met: boolean } {
  const { hex, going, days } = leg;
  const wayfaring = wayfaringIn(campaign, regionId, roller.book);
  const meetings = rollMeetings(roller, leg, wayfaring);
  let [now, elapsed] = [campaign, 0];
  meetings.forEach((meeting, index) => {
    const { creature, sign } = meeting;
    const due = Math.min(days, meeting.day - 1);
    const happened = {
      title: sign.comes ? `Encounter: ${creaturePhrase(creature)}` : 'A sign',
      tagline: `day ${meeting.day} towards hex ${hexNumber(hex.id)}`,
    };
    now = logged(
      afterMinutes(now, (due - elapsed) * DAY),
      { ...happened, trouble: sign.comes, blocks: meetingBlocks(meeting), follows: follows || index > 0 },
      regionId,
    );
    elapsed = due;
  });
  const { land, places } = wayfaring.region;
  const towns = places.filter((spot) => spot.hex === hex.id && isSettlement(spot.sort));
  const arrival = {
    title: hexTitle(hex.id),
    tagline: `${counted(days, 'day')}${going === 'road' ? ' by road' : ''}, ${hex.terrain}`,
    blocks: blocks(
      paragraph([hex.sight, hexLine(land, hex)].join(' ').trim()),
      towns.length > 0 && field('Here', `${listed(towns.map(mention))}.`),
    ),
    follows: follows || meetings.length > 0,
  };
  const arrived = withPartyInHex(afterMinutes(now, (days - elapsed) * DAY), regionId, hex.id);
  return { after: logged(arrived, arrival, regionId), met: meetings.some(({ sign }) => sign.comes) };
}

/** The dead and made things of Challenge E stay at home, and the slain do not come. */
function wayfaringIn(campaign: Campaign, regionId: string, book: Rulebook): Wayfaring {
  const region = regionIn(campaign, regionId);
  return {
    region,
    party: playOf(campaign).party,
    rangersOf(spot) {
      const { groups, profile } = placeAt(campaign, { regionId, region }, spot.id, book) as Site;
      const { slain } = progressIn(campaign, childOf(campaign, regionId, spot.id) ?? '');
      const living = groups.map(({ id, members }) => ({ ...members, count: members.count - (slain[id] ?? 0) }));
      return profile.challenge === 'E' ? [] : living.filter(({ count }) => count > 0);
    },
  };
}

/** Rolls on a settlement's rumour table, and puts the place that it names on the players' map. */
export function hearRumour(campaign: Campaign, regionId: string, townId: string, roller: Roller): Campaign {
  const region = regionIn(campaign, regionId);
  const town = spotIn(region, townId);
  const rumours = rumoursIn(region, town, roller.book);
  if (rumours.length === 0)
    throw new BadInput(`Nobody in ${openingOf(region, town).name} has heard of any site. Add one to the region.`);
  let face = roller.roll('rumour', packDice(`1d${sum(rumours, ({ weight }) => weight)}`));
  const { place, tale, text } = rumours.find(({ weight }) => (face -= weight) <= 0)!;
  const marked = withMarks(campaign, regionId, 'found', [place, taleKey(place, tale)]);
  return logged(
    marked,
    { title: `A rumour in ${mention(town)}`, tagline: "now on the players' map", blocks: [readAloud(text)] },
    regionId,
  );
}

export function findHexCheck(campaign: Campaign, regionId: string, spot: Spot, book: Rulebook): Check {
  return checkFor(
    'findHex',
    searchModifiers(regionIn(campaign, regionId), spot, book).findHex,
    playOf(campaign).party,
    book,
  );
}

/** S6. A false site's supposed hex is found like any other (S7). `typed` is what real dice showed. */
export function findHex(
  campaign: Campaign,
  regionId: string,
  spotId: string,
  roller: Roller,
  typed?: number,
): Campaign {
  const spot = spotIn(regionIn(campaign, regionId), spotId);
  const minutes = roller.book.number('play.find-hex-hours') * HOUR;
  const result = rollCheck(roller, findHexCheck(campaign, regionId, spot, roller.book), typed);
  const marked = withMarks(
    afterMinutes(campaign, minutes),
    regionId,
    'found',
    result.success ? [spotId, hexKey(spotId)] : [spotId],
  );
  const outcome = result.success
    ? `It lies in hex ${hexNumber(spot.hex)}.`
    : 'The accounts do not agree. They may try again.';
  const happened = {
    title: `Seeking the hex of ${mention(spot)}`,
    tagline: spanText(minutes),
    blocks: [paragraph(resultLine(result), ' ', outcome)],
  };
  return logged(marked, happened, regionId);
}

/** Opens a place in the party's hex, if it has not been, and gives its id. A site must then be located (S8). */
export function approached(
  campaign: Campaign,
  regionId: string,
  spot: Spot,
  book: Rulebook,
): { after: Campaign; id: string } {
  const region = regionIn(campaign, regionId);
  if (spot.hex !== presentHex(campaign, regionId))
    throw new BadInput(`${openingOf(region, spot).name} is in hex ${hexNumber(spot.hex)}. Travel there first.`);
  const here = withMarks(withPartyInHex(campaign, regionId, spot.hex), regionId, 'found', [spot.id]);
  const opened = withChild(here, regionId, spot.id, placeAt(campaign, { regionId, region }, spot.id, book));
  const id = childOf(opened, regionId, spot.id)!;
  const staged =
    spot.lore && progressIn(opened, id).stage === 'heard' ? withProgress(opened, id, { stage: 'hex' }) : opened;
  return {
    after: logged(staged, { title: `Towards ${mention(spot)}`, blocks: [readAloud(spot.approach)] }, regionId),
    id,
  };
}
