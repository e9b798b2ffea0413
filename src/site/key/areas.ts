// Each area's page. A room reads in play order: what is seen, who is there, what is found, what is secret.
import { capitalised, listed, sentence } from '../../base/grammar.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Stair } from '../../plan/model.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { blocks, emphasis, field, mention, paragraph, strong, type Inline } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import { statLine, trapLine } from '../../stock/lines.ts';
import type { Area, MappedSite, SiteRoom } from '../model.ts';
import { bandPhrase, coinPhrase, isMagic, pricedLot, ranges, worth, type Gazetteer } from './words.ts';

interface Page {
  site: MappedSite;
  area: Area;
  gazetteer: Gazetteer;
  book: Rulebook;
}

const MOST_FIGURES = 6;
const STAIRS: Record<Stair['form'], string> = {
  straight: 'stairs',
  spiral: 'spiral stairs',
  ladder: 'ladder',
  shaft: 'shaft',
};

export function areaSection(page: Page): Section {
  const { site, area } = page;
  const place = site.overview?.places.find((keyed) => keyed.area === area.id);
  const district = place && mention({ id: place.district });
  return {
    id: area.id,
    title: area.name,
    map: area.id,
    ...(place && { mark: String(place.number), tagline: `in ${district}` }),
    body: () => blocks(paragraph(spaced([waysIn(page), area.look, holders(page)])), figures(page)),
    sections: area.rooms.map((room) => ({
      id: room.id,
      title: room.name,
      mark: String(room.number),
      entry: true,
      body: () => [paragraph(spaced(roomParts(room, page)))],
    })),
  };
}

export function overviewSection(site: MappedSite): Section[] {
  const { overview, districts } = site;
  if (!overview) return [];
  const sections = overview.districts.map(({ id, name }): Section => {
    const places = overview.places.filter(({ district }) => district === id);
    const named = places.map(
      ({ area, number, hidden }) => `${mention({ id: area })} (${number}${hidden ? ', hidden' : ''})`,
    );
    const text = districts.find(({ district }) => district === id)?.text;
    return {
      id,
      title: name,
      entry: true,
      body: () => [paragraph(text, named.length > 0 && ` Here: ${listed(named)}.`)],
    };
  });
  const travel = `Check for wanderers on entering each district, and each turn within a keyed place. Those at large live in the districts around their group's places.`;
  return [
    { id: 'overview', title: 'Districts', map: 'overview', body: () => blocks(field('Travel', travel)), sections },
  ];
}

function spaced(parts: Inline[]): Inline[] {
  return parts.filter(Boolean).flatMap((part, index) => (index > 0 ? [' ', part] : [part]));
}

function waysIn({ site, area, gazetteer }: Page): string {
  const ways = site.links.filter(({ from, to }) => from === OUTSIDE && gazetteer.areaOf(to) === area);
  const rooms = ways.map(({ to, secret }) => gazetteer.where(to, area) + (secret ? ' (secret)' : ''));
  return ways.length > 0 ? `Entered from outside at ${listed([...new Set(rooms)])}.` : '';
}

function holders({ site, area, gazetteer }: Page): string {
  if (site.groups.length === 1) return '';
  const held = site.territories.flatMap(({ group, rooms }) => {
    const numbers = area.rooms.filter(({ id }) => rooms.includes(id)).map(({ number }) => number);
    const which = numbers.length < area.rooms.length ? ` (${ranges(numbers)})` : '';
    return numbers.length > 0 ? [mention(gazetteer.groups.get(group)!) + which] : [];
  });
  return `Held by the ${held.join('; ')}.`;
}

/** The figures of what is on this sheet, where they are few enough to spare the GM turning back. */
function figures({ area, gazetteer }: Page): Block | false {
  const lines = area.rooms.flatMap(({ occupants }) => {
    if (!occupants) return [];
    const { members, leader } = gazetteer.groups.get(occupants.group)!;
    const chief =
      occupants.leader &&
      leader &&
      `${mention(leader)}: ${occupants.count > 0 && leader.creature.name === members.name ? `HD ${leader.creature.hd}` : statLine(leader.creature)}.`;
    return [occupants.count > 0 && `${capitalised(members.name)}: ${statLine(members)}.`, chief].filter(
      (line) => typeof line === 'string',
    );
  });
  const distinct = [...new Set(lines)];
  return distinct.length > 0 && distinct.length <= MOST_FIGURES && paragraph(emphasis(distinct.join(' ')));
}

function roomParts(room: SiteRoom, page: Page): Inline[] {
  const { site, area, gazetteer, book } = page;
  const { id, occupants, curio, trap, stash } = room;
  const where = (other: string): string => gazetteer.where(other, area);
  const outside = site.overview && site.sideWays.find((way) => way.room === id)?.text;
  const band = occupants && bandPhrase(gazetteer.groups.get(occupants.group)!, occupants.count, occupants.leader);
  const loot = stash && stashLine(book, stash);
  return [
    room.seen,
    occupants && [strong(band), `, ${occupants.doing}.`],
    room.signs && `Signs: ${room.signs}.`,
    curio && [
      curio.seen,
      curio.guest && ` ${sentence(`${curio.guest.look}; ${curio.guest.manner}`)}`,
      ' ',
      emphasis(curio.works),
    ],
    ...stairLines(room, page),
    ...site.locks
      .filter((lock) => lock.room === id)
      .map((lock) => [strong(`To ${where(lock.to)}:`), ` ${lock.text} (see ${where(lock.answerRoom)}).`]),
    ...site.locks
      .filter((lock) => lock.answerRoom === id)
      .map((lock) => `${lock.answer} (opens ${where(lock.room)} to ${where(lock.to)}).`),
    id === site.prize && [
      strong('The main hoard'),
      ` (${worth(book, site.hoard.main)}${site.hoard.trap ? '; trapped' : ''}).`,
    ],
    id === site.prize && site.story.relic && [strong('Relic:'), ` ${site.story.relic}`],
    id === site.goalRoom && site.story.goal && [strong('Hook:'), ` ${site.story.goal}`],
    !stash?.hidden && loot,
    room.find && sentence(`Search: ${room.find}`),
    trap && [strong('Trap:'), ` ${trapLine(trap)}`],
    stash?.hidden && [strong('Hidden:'), ` ${loot}`],
    ...site.secrets
      .filter((secret) => secret.room === id)
      .map(({ to, tell, opens }) => [
        strong(`Secret way ${to === OUTSIDE ? 'out' : `to ${where(to)}`}:`),
        ` ${tell}; ${opens}.`,
      ]),
    outside && `From outside: ${outside}`,
  ];
}

/** What magic does is told once, on the front sheet. */
function stashLine(book: Rulebook, { where, coins, things }: NonNullable<SiteRoom['stash']>): string {
  const money = coins.length > 0 ? [`${listed(coins.map(coinPhrase))} (${worth(book, { coins, things: [] })})`] : [];
  const lots = things.map((lot) => (isMagic(lot) ? `${lot.name} (see Hoard)` : pricedLot(lot)));
  return `${where}: ${[...money, ...lots].join('; ')}.`;
}

/** Doors and passages are left to the map. A hidden stair is told among the secrets of the room that has its tell. */
function stairLines({ id }: SiteRoom, { site, area, gazetteer }: Page): string[] {
  const stairs = area.plan.rooms.find((room) => room.id === id)?.stairs ?? [];
  return stairs
    .filter(({ to }) => !site.secrets.some((secret) => secret.room === id && secret.to === to))
    .map(({ form, goes, to = OUTSIDE, hidden }) =>
      sentence(`${hidden ? 'hidden ' : ''}${STAIRS[form]} ${goes} to ${gazetteer.where(to, area)}`),
    );
}
