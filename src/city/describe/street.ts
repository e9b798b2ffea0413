// The GM's entry for one street.
import { capitalised, listed, sentence, signed } from '../../base/grammar.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Opening } from '../../place/model.ts';
import { blocks, field, mention, paragraph } from '../../sheet/blocks.ts';
import type { Block, Section } from '../../sheet/sheet.ts';
import { creatureLine } from '../../stock/lines.ts';
import { addressOf, doorNumber, type Directory } from '../buildings.ts';
import type { City, Haunt, Lair, Placed, Premises, Street, Waste } from '../model.ts';
import { ROW, trueRow } from '../rows.ts';
import { perceivedTension, presentTension } from '../tension.ts';
import { byIdMention, streetFacts, streetRef, streetSight, streetSort, tellsLine } from './common.ts';

/** What the entries of one city share. */
export interface KeyContext {
  city: City;
  book: Rulebook;
  directory: Directory;
  sewers: ReadonlySet<string>;
  openings: ReadonlyMap<string, Opening[]>;
  /** Landmarks and gates, by street. */
  sights: ReadonlyMap<string, { id: string }[]>;
  placed: ReadonlyMap<string, Placed[]>;
}

const MOST_DOORS = 4;
const HOOK_LABELS: Record<number, string> = {
  [ROW.guarded]: 'Locals',
  [ROW.patrolled]: 'Patrols',
  [ROW.lawless]: 'Crime',
};

export function streetEntry(street: Street, context: KeyContext): Section {
  const { city, book, sewers, placed } = context;
  const sights = context.sights.get(street.id)?.map(mention);
  const seems = perceivedTension(street, [], book);
  return {
    id: street.id,
    title: street.name,
    mark: streetRef(city, street),
    tagline: `${streetSort(street)}, T-${street.tension}${seems === street.tension ? '' : `, seems T-${seems}`}`,
    entry: true,
    body: () =>
      blocks(
        streetSight(street),
        paragraph(
          streetFacts(city, street, book),
          sights && ` ${listed(sights)} ${sights.length > 1 ? 'stand' : 'stands'} here.`,
          sewers.has(street.id) && ` The sewer below is T-${presentTension(street.tension, { sewer: true }, book)}.`,
          reckoningOf(street, book),
          street.front !== null && ' The everyday look is a front.',
        ),
        informantOf(street),
        truthOf(street, context.openings.get(street.id)?.[0]),
        tellsOf(street, book),
        doors(street, context),
        (placed.get(street.id) ?? []).map(placedLine),
      ),
  };
}

/** C5 and C9: " Class 2. Base T-3, burned +2." It also tells the GM of a ruin that a front hides. */
function reckoningOf({ class: rank, base, modifiers }: Street, book: Rulebook): string {
  const changes = modifiers.map((name) => `${name} ${signed(book.number(`city.modifier.${name}`))}`);
  return (rank ? ` Class ${rank}.` : '') + (changes.length > 0 ? ` Base T-${base}, ${changes.join(', ')}.` : '');
}

export const placedLine = (own: Placed): Block =>
  field(capitalised(own.sort), mention(own), own.text && `: ${own.text}`);

function informantOf({ face: { informant }, front }: Street): Block[] {
  if (!informant) return [];
  const label = front === null ? 'Informant' : 'Informant and lookout';
  return [field(label, `${mention(informant)}, ${informant.guise}. ${informant.patter}`)];
}

/** What the street really is. `opening` is the site below it. */
function truthOf(street: Street, opening?: Opening): Block[] {
  const { hook, gang, waste, haunt, lair } = street.truth;
  if (lair) return lairBlocks(lair, opening);
  if (haunt) return hauntBlocks(haunt);
  if (waste) return wasteBlocks(waste);
  if (gang !== undefined) return [field('Held', `By the ${byIdMention(gang)}. `, hook)];
  return blocks(hook && field(HOOK_LABELS[trueRow(street)] ?? 'Here', hook));
}

function wasteBlocks({ sort, contents, storage, dweller, vermin }: Waste): Block[] {
  return [
    field(
      capitalised(sort),
      contents,
      storage && ` Also left here: ${storage}.`,
      dweller && ` It is home to ${mention(dweller)}, ${dweller.about}.`,
    ),
    field('Vermin', creatureLine(vermin)),
  ];
}

function hauntBlocks(haunt: Haunt): Block[] {
  const { guise, creature, plague, vermin, lurker } = haunt;
  return blocks(
    field('Passing for human', `${mention(haunt)} seems to be ${guise}. ${creatureLine(creature)}`),
    plague && field('Plague', sentence(`${plague} never leaves`)),
    field('Vermin', creatureLine(vermin)),
    lurker && field('Lurking', creatureLine(lurker)),
  );
}

function lairBlocks(lair: Lair, opening: Opening | undefined): Block[] {
  return [
    field('Lair', `${mention(lair)}. ${creatureLine(lair.creature)} ${lair.scheme}`),
    field('Followers in the street', creatureLine(lair.followers)),
    field('Way down', capitalised(lair.wayDown), opening && `, to ${mention(opening)}`, '.'),
  ];
}

function tellsOf({ truth: { tells }, front, tension }: Street, book: Rulebook): Block[] {
  if (!tells?.length) return [];
  const level = Math.max(1, tension - book.number('city.front.sight'));
  const eyes = front === null ? 'Assassins and thieves see' : `An assassin of level ${level} sees`;
  return [field('Tells', `${eyes}: ${tellsLine(tells)}`)];
}

function doors(street: Street, { city, directory }: KeyContext): Block[] {
  const line = ({ id, name, use, keeper }: Premises): string => {
    const kept = city.premises.some((other) => other.id === id);
    const host = keeper && !name.includes(keeper.name) ? `, kept by ${keeper.name}` : '';
    return `No. ${doorNumber(city, id)}, ${kept ? byIdMention(id) : name} (${use}${host}).`;
  };
  const houses = directory.publicHouses(street, MOST_DOORS);
  const hidden = backDoors(city, (spot) => spot.street === street.id);
  return blocks(houses.length > 0 && field('Doors', houses.map(line).join(' ')), hidden);
}

type BackDoor = { building: string; street: string };

const VICE_LABELS = { brothel: 'Brothel', drugs: 'Drug den', gambling: 'Gambling den' };

export const fenceLine = (city: City, fence: City['news']['fences'][number]): string =>
  `${mention(fence)}, at ${addressOf(city, fence.building)}, ${fence.about}.`;

export const viceLine = (city: City, vice: City['news']['vices'][number]): string =>
  `${mention(vice)}, at ${addressOf(city, vice.building)}. ${vice.about}`;

/** The fences and vices whose addresses pass a test. */
export function backDoors(city: City, wanted: (spot: BackDoor) => boolean): Block[] {
  return [
    ...city.news.fences.filter(wanted).map((fence) => field('Fence', fenceLine(city, fence))),
    ...city.news.vices.filter(wanted).map((vice) => field(VICE_LABELS[vice.sort], viceLine(city, vice))),
  ];
}
