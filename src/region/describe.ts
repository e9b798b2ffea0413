import { capitalised, counted, figure, listed, sentence, signed } from '../base/grammar.ts';
import { sizeOf } from '../city/life/setting.ts';
import { packChance } from '../dice/pack-forms.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { blocks, field, mention, paragraph, readAloud, rollTable, table } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section, type Sheet } from '../sheet/sheet.ts';
import { meaningOf, readCode } from '../site/code.ts';

import { cultureNotes } from '../stock/people.ts';
import { encounterLine, goingRow } from './encounters.ts';
import { bearing, hexesApart, hexNumber } from './hexes.ts';
import type { Hex, Lore, Region, Spot, Thread } from './model.ts';
import { openingOf, searchModifiers, startOf } from './places/look-up.ts';
import { watersAt } from './places/siting.ts';
import { rumoursIn } from './rumours.ts';
import { liveThreads, told } from './threads.ts';
import { featureIn, featureLine, hexLine, hexTitle, landLine, theFeature } from './words.ts';

export const REGION_MAP = 'region';

export function describeRegion(region: Region, book: Rulebook): Sheet {
  const byHex = Map.groupBy(region.places, ({ hex }) => hex);
  const threads = liveThreads(region);
  const sections: (Section | false)[] = [
    threads.length > 0 && {
      id: 'threads',
      title: 'Threads',
      body: () => [],
      sections: threads.map((thread) => threadSection(thread, book)),
    },
    {
      id: 'places',
      title: 'Places',
      body: () => [],
      sections: region.hexes.flatMap(({ id }) => byHex.get(id) ?? []).map((spot) => placeSection(region, spot, book)),
    },
    {
      id: 'travel',
      title: 'Travel',
      body: () => travelBlocks(region, book),
      sections: region.encounters.map(encounterSection),
    },
    {
      id: 'hexes',
      title: 'Hexes',
      body: () => [],
      sections: region.hexes.map((hex) => hexSection(region, hex, byHex.get(hex.id))),
    },
    {
      id: 'land',
      title: 'The land',
      body: () => [],
      sections: region.land.features.map((feature) => ({
        id: feature.id,
        title: feature.name,
        entry: true,
        body: () => [paragraph(sentence(featureLine(feature, region.land)))],
      })),
    },
  ];
  return {
    id: WHOLE_PLACE,
    title: region.name,
    tagline: `a region of ${counted(region.hexes.length, 'hex')} and ${counted(region.places.length, 'place')}`,
    map: REGION_MAP,
    body: () => overview(region, book),
    sections: sections.filter((section) => section !== false),
  };
}

function overview(region: Region, book: Rulebook): Block[] {
  const start = startOf(region);
  const near = region.places.filter(
    (spot) => spot.lore?.exists && start && hexesApart(region, start.hex, spot.hex) <= 2,
  );
  const cultures = [...Map.groupBy(region.peoples, ({ culture }) => culture)].map(([culture, [first]], index) => {
    const { name, about } = cultureNotes(book, culture);
    return `${index === 0 ? 'Most are' : `In the ${bearing([0, 0], first!.seat)} they are`} ${name}${about && `: ${about}`}.`;
  });
  return blocks(
    paragraph(landLine(region, book), ' ', region.past),
    field('Peoples', cultures.join(' ')),
    field('Troubles', region.troubles.join(' ')),
    start &&
      field(
        'Start',
        `Begin in ${mention(start)} (hex ${hexNumber(start.hex)}), with a roll on its rumours, which may put a place a hex astray.`,
        near.length > 0 && ` Close by: ${listed(near.slice(0, 4).map((spot) => `${mention(spot)} (${spot.sort})`))}.`,
      ),
  );
}

function threadSection({ id, name, sort, ends }: Thread, book: Rulebook): Section {
  const about =
    book.table('region.thread-sort').rows.find((row) => row.text === sort)?.about ?? '[first] and [second].';
  const gist = told(about, { first: mention({ id: ends[0] }), second: mention({ id: ends[1] }) });
  return { id, title: name, body: () => [paragraph(gist)] };
}

function placeSection(region: Region, spot: Spot, book: Rulebook): Section {
  const { name, options } = openingOf(region, spot);
  const { lore, sort } = spot;
  const threads = (): Thread[] => liveThreads(region).filter(({ ends }) => ends.includes(spot.id));
  return {
    id: spot.id,
    title: name,
    mark: hexNumber(spot.hex),
    tagline: lore
      ? [lore.exists ? sort : `false ${sort}`, options.code].filter(Boolean).join(', ')
      : settlementLine(sort, Number(options.population), book),
    body: () =>
      blocks(
        readAloud(spot.approach),
        paragraph(whereLine(region, spot)),
        lore ? loreBlocks(region, spot, lore, book) : rumourBlocks(region, spot, book),
        threads().length > 0 && field('Threads', `${listed(threads().map(mention))}.`),
      ),
  };
}

/** The chief place of a country has a city's symbol, though its own key may call it a town. */
function settlementLine(sort: Spot['sort'], population: number, book: Rulebook): string {
  const size = sizeOf(population, book);
  return `${sort === 'city' && size !== 'city' ? 'chief ' : ''}${size} of ${figure(population)}`;
}

function whereLine(region: Region, spot: Spot): string {
  const start = startOf(region);
  const { harbor, river } = watersAt(region.land, spot.at);
  const named = river?.river === undefined ? undefined : featureIn(region.land, river.river);
  const waters = spot.lore
    ? []
    : [harbor && 'has a harbour', named && `stands on ${theFeature(named)}`].filter((part) => typeof part === 'string');
  const hexes = start ? hexesApart(region, start.hex, spot.hex) : 0;
  const from =
    start && start !== spot
      ? `, ${hexes > 0 ? `${counted(hexes, 'hex')} ` : ''}${bearing(start.at, spot.at)} of ${mention(start)}`
      : '';
  return `In hex ${hexNumber(spot.hex)}${from}.${waters.length > 0 ? ` It ${listed(waters)}.` : ''}`;
}

/** `reworded` is for a key in which the region's places go by other ids. */
export function rumourBlocks(
  region: Region,
  town: Spot,
  book: Rulebook,
  reworded = (text: string): string => text,
): Block[] {
  const rumours = rumoursIn(region, town, book);
  const isFalse = (id: string): boolean => region.places.some((spot) => spot.id === id && spot.lore?.exists === false);
  const rows = rumours.map(({ text, weight, place }) => ({
    weight,
    text: reworded(isFalse(place) ? `${text} (False.)` : text),
  }));
  return rows.length > 0 ? [rollTable('Rumours of the region', rows)] : [];
}

function loreBlocks(region: Region, spot: Spot, lore: Lore, book: Rulebook): Block[] {
  const { code } = openingOf(region, spot).options;
  const profile = typeof code === 'string' ? readCode(code) : {};
  const facts = (['challenge', 'denizens', 'hoard'] as const).flatMap((name) =>
    profile[name] === undefined
      ? []
      : [sentence(`${name === 'challenge' ? '' : `${name}: `}${meaningOf(book, name, profile[name])}`)],
  );
  const { findHex, locate } = searchModifiers(region, spot, book);
  return blocks(
    !lore.exists && field('False', 'There is no such place. A party that locates it finds that out.'),
    facts.length > 0 && field(lore.exists ? 'In brief' : 'As the story has it', facts.join(' ')),
    field(
      'To find it',
      `Its hex ${signed(findHex)}, then the spot ${signed(locate)}.`,
      lore.common && ' Everyone has heard of it.',
    ),
    field(
      'They say',
      lore.heardOf > 0 ? lore.tales.map((tale) => `“${tale}”`).join(' Or: ') : 'Nothing: nobody has heard of it.',
    ),
  );
}

function travelBlocks(region: Region, book: Rulebook): Block[] {
  const rows = region.encounters.map(({ terrain }) => {
    const { days, encounter } = goingRow(book, terrain);
    return [capitalised(terrain), figure(days), packChance(encounter).text];
  });
  const strays = book.chance('region.encounter.from-site').text;
  return [
    paragraph(
      `Roll for an encounter each day, and for its sign first. In or beside the hex of a site, ${strays} of encounters are with its denizens.`,
    ),
    table(['Going', 'Days a hex', 'Encounter'], rows),
  ];
}

function encounterSection({ terrain, rows }: Region['encounters'][number]): Section {
  const title = `Encounters: ${terrain}`;
  return {
    id: `encounters-${terrain}`,
    title,
    body: () => [
      rollTable(
        title,
        rows.map((row) => ({ text: encounterLine(row) })),
      ),
    ],
  };
}

function hexSection(region: Region, hex: Hex, spots: Spot[] = []): Section {
  const parts = (): string[] => [
    hex.sight,
    hexLine(region.land, hex),
    spots.length > 0 ? `Here: ${listed(spots.map(mention))}.` : '',
  ];
  return {
    id: hex.id,
    title: hexTitle(hex.id),
    tagline: hex.terrain,
    entry: true,
    body: () => [paragraph(parts().filter(Boolean).join(' '))],
  };
}
