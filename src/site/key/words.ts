// Phrases that several parts of the key share.
import { counted, figure, listed, sentence } from '../../base/grammar.ts';
import { byId } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { mention } from '../../sheet/blocks.ts';
import { goldIn, poundsIn, type Find } from '../hoard.ts';
import type { Area, Coins, Defence, Group, Lot, MappedSite, Site } from '../model.ts';

export const isMapped = (site: Site): site is MappedSite => site.areas !== undefined;

/** Finds a site's rooms and groups by id, and says where a room is. */
export class Gazetteer {
  readonly groups: Map<string, Group>;
  readonly #rooms = new Map<string, { area: Area; number: number }>();
  readonly #sole: Area | undefined;

  constructor({ areas = [], groups }: Site) {
    this.groups = byId(groups);
    this.#sole = areas.length === 1 ? areas[0] : undefined;
    for (const area of areas) for (const { id, number } of area.rooms) this.#rooms.set(id, { area, number });
  }

  areaOf(room: string): Area | undefined {
    return this.#rooms.get(room)?.area;
  }

  /** "7" on the sheet `here`; from anywhere else, "room 7 of Cellars". */
  where(room: string, here?: Area): string {
    const found = this.#rooms.get(room);
    if (!found) return OUTSIDE;
    if (found.area === here) return String(found.number);
    return `room ${found.number}${this.#sole ? '' : ` of ${mention(found.area)}`}`;
  }
}

/** "1-3, 7". */
export function ranges(numbers: readonly number[]): string {
  const sorted = numbers.toSorted((a, b) => a - b);
  const starts = sorted.filter((number) => !sorted.includes(number - 1));
  const ends = sorted.filter((number) => !sorted.includes(number + 1));
  return starts.map((start, index) => (start === ends[index] ? String(start) : `${start}-${ends[index]}`)).join(', ');
}

/** "Ghorrak and 4 goblins". `count` is a number or dice. */
export function bandPhrase({ members, leader }: Group, count: number | string, withLeader: boolean): string {
  const some = `${count} ${String(count) === '1' ? members.name : members.plural}`;
  return listed(
    [withLeader && leader && mention(leader), String(count) !== '0' && some].filter((part) => typeof part === 'string'),
  );
}

export function coinPhrase({ metal, talents, amount }: Coins): string {
  return talents ? counted(amount, `${metal} talent`) : `${figure(amount)} ${metal}`;
}

export const isMagic = ({ sort }: Lot): boolean => sort !== 'gem' && sort !== 'jewelry';

/** "3 gold rings worked with ivy": the noun is what comes before "worked". */
export function lotName({ name, count }: Lot): string {
  return count === 1 ? name : name.replace(/^.*?(?= worked |$)/, (noun) => counted(count, noun));
}

export function pricedLot(lot: Lot): string {
  const { count, gp, description } = lot;
  return `${lotName(lot)} (${figure(gp)} gp${count > 1 ? ' each' : ''}${description && `, ${description}`})`;
}

/** "120 gp, 14 lb". A weight under 1 lb goes unsaid. */
export function worth(book: Rulebook, find: Find): string {
  const [gp, lb] = [goldIn(book, find), poundsIn(book, find)];
  return `${gp < 0.01 ? 'under 0.01' : figure(gp, gp < 10 ? 2 : 0)} gp${lb >= 1 ? `, ${figure(lb, 0)} lb` : ''}`;
}

export const defenceLine = ({ text, around }: Defence): string => sentence(text) + (around && ` Answer: ${around}`);
