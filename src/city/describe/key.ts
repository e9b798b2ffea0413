// The GM's key: one page to run from, each quarter with its streets, the powers, the news and an index.
import { listed } from '../../base/grammar.ts';
import { byId } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { blocks, bullets, field, mention, paragraph, table } from '../../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section, type Sheet } from '../../sheet/sheet.ts';
import { personDetails } from '../../stock/lines.ts';
import { addressOf, buildingIndex, directoryOf, premisesOf } from '../buildings.ts';
import { cityMaps } from '../draw/city-map.ts';
import { bearingOf } from '../life/town.ts';
import type { City, Gang, Gate, Landmark, Power, Street } from '../model.ts';
import { byIdMention, byQuarter, cityTagline, quarterSection, refAt, seatOf, spaced, streetIndex } from './common.ts';
import { firstPage } from './first-page.ts';
import { backDoors, placedLine, streetEntry, type KeyContext } from './street.ts';
import { tensionSection } from './tension-table.ts';

export function describeCity(city: City, book: Rulebook): Sheet {
  return {
    id: WHOLE_PLACE,
    title: city.name,
    tagline: cityTagline(city, book),
    map: cityMaps(city)[0]?.id,
    body: () => firstPage(city, book),
    sections: [
      ...quarterSections(city, book),
      powersSection(city),
      newsSection(city),
      tensionSection(city, book),
      streetIndex(city),
    ],
  };
}

function quarterSections(city: City, book: Rulebook): Section[] {
  const context: KeyContext = {
    city,
    book,
    directory: directoryOf(city, book),
    sewers: new Set(city.sewers),
    openings: Map.groupBy(city.openings, ({ from }) => from),
    sights: Map.groupBy([...city.landmarks, ...city.gates], ({ street }) => street),
    placed: Map.groupBy(city.placed, ({ street }) => street),
  };
  const maps = new Set(cityMaps(city).map(({ id }) => id));
  const streetById = byId(city.streets);
  const gates = byQuarter(city.gates, streetById);
  const landmarks = byQuarter(city.landmarks, streetById);
  const gangs = Map.groupBy(city.gangs, ({ quarter }) => quarter);
  const streets = Map.groupBy(city.streets, ({ quarter }) => quarter);
  const turf = Map.groupBy(city.streets, ({ truth }) => truth.gang);
  return city.quarters.map((quarter) =>
    quarterSection(city, quarter, maps, [
      ...(gates.get(quarter.id) ?? []).map((gate) => gateEntry(city, gate)),
      ...(landmarks.get(quarter.id) ?? []).map((landmark) => landmarkEntry(city, landmark)),
      ...(gangs.get(quarter.id) ?? []).map((gang) => gangEntry(gang, turf.get(gang.id) ?? [], book)),
      ...(streets.get(quarter.id) ?? []).map((street) => streetEntry(street, context)),
    ]),
  );
}

function entry(
  { id, name }: { id: string; name: string },
  tagline: string,
  body: () => Block[],
  mark?: string,
): Section {
  return { id, title: name, tagline, mark, entry: true, body };
}

function gateEntry(city: City, gate: Gate): Section {
  const tagline = `way out to the ${bearingOf(gate.facing)}`;
  return entry(gate, tagline, () => [paragraph(`On ${byIdMention(gate.street)}. ${gate.about}`)], refAt(city, gate.at));
}

function landmarkEntry(city: City, landmark: Landmark): Section {
  const body = (): Block[] => {
    const seated = city.powers.filter(({ seat }) => seat === landmark.id).map(mention);
    return [
      paragraph(
        `On ${byIdMention(landmark.street)}. ${landmark.about}`,
        seated.length > 0 && ` Seat of ${listed(seated)}.`,
      ),
    ];
  };
  return entry(landmark, spaced(landmark.sort), body, refAt(city, landmark.outline[0]!));
}

function gangEntry(gang: Gang, turf: Street[], book: Rulebook): Section {
  const { leader, rival } = gang;
  const [thugs, level, thief] = (['thugs', 'thug-level', 'thief-level'] as const).map(
    (rule) => book.dice(`street.gang.${rule}`).text,
  );
  return entry(gang, gang.sort, () => [
    paragraph(`They ${gang.business}. They know each other by ${gang.badge}.`),
    field('Leader', `${mention(leader)}, level ${leader.level}. ${personDetails(leader)}`),
    field(
      'Strangers',
      `Challenged and sent away. Any who stay are sandbagged by ${thugs} thugs of level ${level} with a thief of level ${thief}, and killed unless their story holds.`,
    ),
    field('Dues', `From anyone known here, on pain of a broken limb: ${gang.dues}.`),
    field(
      'Rivals',
      rival === undefined ? 'A faction of their own' : `The ${byIdMention(rival)}`,
      `, over ${gang.feud}.`,
    ),
    field('Streets', turf.length > 0 ? `${listed(turf.map(mention))}.` : 'None, for now.'),
  ]);
}

function powersSection(city: City): Section {
  const powerEntry = (power: Power): Section =>
    entry(power, power.title, () => [paragraph(`Found ${seatOf(city, power)}. ${power.aim} ${personDetails(power)}`)]);
  return { id: 'powers', title: 'Powers', body: () => [], sections: city.powers.map(powerEntry) };
}

function newsSection(city: City): Section {
  const { jobs, movements, money, crimes } = city.news;
  const list = (label: string, items: string[]): Block[] => [field(label), bullets(items)];
  return {
    id: 'news',
    title: 'What informants know',
    body: () =>
      blocks(
        table(
          ['Crime', 'Killer', 'Employer'],
          crimes.map(({ deed, killer, employer }) => [deed, killer, employer]),
        ),
        list('Jobs', jobs),
        list('Comings and goings', movements),
        list('Money on the move', money),
        backDoors(city, () => true),
      ),
  };
}

/** A building, or one of the GM's own residents or encounters. */
export function minorEntry(city: City, id: string, book: Rulebook): Section | undefined {
  const own = city.placed.find((placed) => placed.id === id);
  if (own) return entry(own, `in ${byIdMention(own.street)}`, () => [placedLine(own)]);
  const index = buildingIndex(city, id);
  if (index === undefined) return undefined;
  const premises = premisesOf(city, id, book);
  const { use, about, keeper } = premises;
  const body = (): Block[] =>
    blocks(
      paragraph(`${addressOf(city, id)}. ${about}`),
      keeper && field('Keeper', `${keeper.name}. ${personDetails(keeper)}`),
      backDoors(city, ({ building }) => building === id),
    );
  return entry(premises, use, body, refAt(city, city.buildings[index]!.outline[0]!));
}
