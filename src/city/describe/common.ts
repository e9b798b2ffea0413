// What the GM's key and the players' guide say in the same words. It is given only what both may know.
import { counted, figure, listed, sentence } from '../../base/grammar.ts';
import type { Point } from '../../geometry/point.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { bullets, field, mention, paragraph, readAloud, table, type Inline } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import { cultureNotes } from '../../stock/people.ts';
import { doorsOf } from '../doors.ts';
import { mapReference } from '../draw/grid.ts';
import { middleOf } from '../draw/marks.ts';
import { sizeOf } from '../life/setting.ts';
import type { CityView, StreetView } from '../redact.ts';

export type Known = Omit<CityView, 'player' | 'inns'>;
type KnownQuarter = Known['quarters'][number];

/** The first page lists up to nine gates, plazas or quarters. Of more it lists six; the rest are under their quarters. */
const [LISTED_WHOLE, MOST_LISTED] = [9, 6];

const AUTHORITIES = { public: 'public ground', business: 'run by its traders', private: 'privately owned' };

export const byIdMention = (id: string): string => mention({ id });
/** Tells hold commas and "and" of their own. */
export const tellsLine = (tells: readonly string[]): string => `${tells.join('; ')}.`;
export const spaced = (keyword: string): string => keyword.replaceAll('-', ' ');
export const refAt = (city: Known, point: Point): string => mapReference(city.scenery.bounds, point);
export const streetRef = (city: Known, street: StreetView): string => refAt(city, middleOf(street));

/** "walled Skarn port town of 5,000". */
export function cityTagline(city: Known, book: Rulebook): string {
  const words = [
    city.scenery.walls.length > 0 && 'walled',
    cultureNotes(book, city.culture).name,
    sizeOf(city.population, book),
  ];
  return `${words.filter(Boolean).join(' ')} of ${figure(city.population)}`;
}

export function cityCharacter(city: Known, book: Rulebook): Block {
  const { about } = cultureNotes(book, city.culture);
  return paragraph(
    city.character,
    about && ` Its people are known abroad as ${about}.`,
    city.river && ` It stands on the ${mention(city.river)}.`,
    city.harbor && ` Its harbour is ${mention(city.harbor)}.`,
    city.upheaval > 0 && ` It is in upheaval: add ${city.upheaval} to every T.`,
  );
}

/** The first few of some things, under a label. */
export function shortList<T>(label: string, things: readonly T[], line: (thing: T) => string): Block[] {
  const more = things.length > LISTED_WHOLE;
  const lines = (more ? things.slice(0, MOST_LISTED) : things).map(line);
  if (lines.length < 2) return lines.map((only) => field(label, only));
  return [field(label, more && `${figure(things.length)} in all, among them:`), bullets(lines)];
}

export const gatesLabel = (city: Known): string => (city.scenery.walls.length > 0 ? 'Gates' : 'Ways in');

/** "at Wool Hall", or "in Mill Street" for one who has no such seat. */
export const seatOf = ({ landmarks }: Known, { seat }: Known['powers'][number]): string =>
  `${landmarks.some(({ id }) => id === seat) ? 'at' : 'in'} ${byIdMention(seat)}`;

export const powerPhrase = (city: Known, power: Known['powers'][number]): string =>
  `${mention(power)}, ${power.title}, ${seatOf(city, power)}`;

export function plazaList(city: Known): Block[] {
  const landmarks = Map.groupBy(city.landmarks, ({ street }) => street);
  const plazas = city.streets.filter(({ kind }) => kind === 'plaza');
  if (plazas.length === 0)
    return shortList(
      'Landmarks',
      city.landmarks,
      (landmark) => `${mention(landmark)}, on ${byIdMention(landmark.street)}.`,
    );
  return shortList('Plazas', plazas, (plaza) => {
    const around = landmarks.get(plaza.id)?.map(mention);
    return `${mention(plaza)} (${streetRef(city, plaza)}): ${spaced(plaza.purpose ?? plaza.kind)}${around ? `, with ${listed(around)}` : ''}.`;
  });
}

export function quarterList(city: Known): Block[] {
  if (city.quarters.length < 2) return [];
  return shortList(
    'Quarters',
    city.quarters,
    (quarter) => `${mention(quarter)} (${refAt(city, quarter.at)}, ${quarter.wealth}): ${quarter.people}.`,
  );
}

/** A quarter's section, around the entries of what is in it. */
export function quarterSection(
  city: Known,
  quarter: KnownQuarter,
  maps: ReadonlySet<string>,
  sections: Section[],
): Section {
  return {
    id: quarter.id,
    title: quarter.name,
    mark: refAt(city, quarter.at),
    tagline: city.quarters.length > 1 ? `${quarter.wealth} quarter` : `all of ${city.name}`,
    map: maps.has(quarter.id) ? quarter.id : undefined,
    body: () => [
      paragraph(
        `Home to ${quarter.people}. It is ${AUTHORITIES[quarter.authority]}, and lives by ${quarter.work}. ${quarter.character}`,
      ),
    ],
    sections,
  };
}

/** Things that stand in streets, by the id of the quarter. */
export function byQuarter<T extends { street: string }>(
  things: readonly T[],
  streets: ReadonlyMap<string, StreetView>,
): Map<string, T[]> {
  return Map.groupBy(things, ({ street }) => streets.get(street)!.quarter);
}

/** "poor lane", "poor alley stairs". */
export function streetSort({ kind, form, wealth, purpose, quay }: StreetView): string {
  if (purpose) return `${spaced(purpose)} ${kind}`;
  return `${wealth} ${quay ? 'quay' : kind}${form ? ` ${form}` : ''}`;
}

export function streetSight({ face }: Pick<StreetView, 'face'>): Block {
  return readAloud(`${face.look} ${face.mood}`);
}

/** Frontage, people, size and ways out, in a few short sentences. */
export function streetFacts(city: Known, street: StreetView, book: Rulebook): Inline {
  const doors = doorsOf(city, street.id).length;
  const { face, widthFeet, areaSqFeet, authority } = street;
  const size = widthFeet ? `${widthFeet} ft wide` : areaSqFeet && `${areaSqFeet} sq ft`;
  const usual = city.quarters.find(({ id }) => id === street.quarter)?.authority;
  const facts = [authority !== usual && AUTHORITIES[authority], size, doors > 0 && counted(doors, 'address')]
    .filter(Boolean)
    .join(', ');
  const sentences = [
    face.frontage,
    face.features,
    foreignersOf(street, book),
    sentence(facts ? `${facts}; ${waysOf(street)}` : waysOf(street)),
  ];
  return sentences.filter(Boolean).join(' ');
}

function foreignersOf({ face: { foreigners } }: StreetView, book: Rulebook): string | undefined {
  if (!foreigners) return undefined;
  const { name, about } = cultureNotes(book, foreigners.culture);
  if (!foreigners.enclave) return `Foreigners ${foreigners.percent}%, mostly ${name}.`;
  return `An enclave, ${foreigners.percent}% ${name}${about && `: ${about}`}. ${foreigners.story ?? ''}`.trim();
}

function waysOf({ kind, parent, to, joins }: StreetView): string {
  if (kind === 'lane' || kind === 'alley') {
    const from = byIdMention(parent ?? joins[0]!);
    if (to === undefined) return `a dead end off ${from}`;
    return to === parent ? `a loop off ${from}` : `from ${from} to ${byIdMention(to)}`;
  }
  const more = joins.length - MOST_LISTED;
  const ways = [...joins.slice(0, MOST_LISTED).map(byIdMention), ...(more > 0 ? [`${more} more`] : [])];
  return `${kind === 'court' ? 'reached by' : 'meets'} ${listed(ways)}`;
}

export function streetIndex(city: Known): Section {
  const sortKey = (street: StreetView): string => street.name.toLowerCase();
  return {
    id: 'index',
    title: 'Street index',
    body: () => {
      const sorted = city.streets.toSorted((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1));
      const row = (street: StreetView): Inline[] => [
        mention(street),
        streetRef(city, street),
        street.kind,
        String(street.tension),
        byIdMention(street.quarter),
      ];
      return [table(['Street', 'Map', 'Kind', 'T', 'Quarter'], sorted.map(row))];
    },
  };
}
