// One room's contents: its use and furniture, who is at what, and what can be found or sprung.
import { clamp } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Row, RowOf } from '../../pack/types.ts';
import { freeSpot, furnish, type Want } from '../../plan/furnish.ts';
import type { Room } from '../../plan/model.ts';
import { FURNITURE, type FurnitureSort } from '../../plan/sorts.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollPerson } from '../../stock/people.ts';
import { rollTrap } from '../../stock/traps.ts';
import { mindOf } from '../groups.ts';
import { poundsIn, silverIn, type Find } from '../hoard.ts';
import type { Coins, Group, SiteRoom } from '../model.ts';
import { trapQuery, type Setting } from '../setting.ts';
import type { Spot } from './spots.ts';
import type { Post } from './territories.ts';

/** What the site as a whole has settled for a room. Rerolling the room changes none of it. */
export interface Allotment {
  spot: Spot;
  post: Post | undefined;
  find: Find | undefined;
  /** The main hoard's coins, if they lie here. */
  hoard: readonly Coins[] | undefined;
  trap: boolean;
  curio: boolean;
  dressed: boolean;
  /** Who holds it. */
  holder: Group | undefined;
  /** The largest room of its sheet, the hoard's aside. */
  chief: boolean;
  /** What it must be, for its place to deserve its name. */
  namesake: RowOf<'site.namesake'> | undefined;
  /** Rows used on the sheets before, to be avoided while others remain. */
  stale: ReadonlySet<Row>;
}

export interface Stocked {
  room: SiteRoom;
  wants: Want[];
}

const GRAVES = new Set(['crypt', 'mausoleum', 'tombs']);
const MOST_HELPINGS = 3;
const FEATURES = ['chasm', 'water', 'well', 'fountain', 'statue'] as const;

export function rollRoom(roller: Roller, setting: Setting, allotment: Allotment, used: Set<Row>): Stocked {
  const { spot, post, find, hoard } = allotment;
  const where = (row: Row): boolean => !allotment.stale.has(row) && !used.has(row);
  const options = { used, where, values: setting.values };
  const use =
    allotment.namesake ??
    roller.pick('use', 'site.room', { ...options, tags: useTags(roller.book, setting, allotment) });
  const untold = (tag: string): boolean => roller.book.pool('site.feature', [tag]).rows.some((row) => !used.has(row));
  const feature = FEATURES.find((tag) => spot.tags.includes(tag) && untold(tag));
  const seen = [
    roller.fill('seen', use.seen, options),
    feature && roller.text('feature', 'site.feature', { ...options, tags: [feature] }),
    allotment.dressed && roller.text('dressing', 'site.dressing', { ...options, tags: stateTags(setting, spot) }),
  ];
  const curio = allotment.curio ? rollCurio(roller.at('curio'), setting, spot, used) : undefined;
  const trapped = { ...trapQuery(setting), cave: spot.fabric !== 'indoor', used };
  const room: SiteRoom = {
    id: spot.id,
    name: roller.fill('use', use.text, options),
    number: spot.number,
    outline: spot.room.outline,
    strength: post ? post.count + (post.leader ? post.group.leader!.strength : 0) : 0,
    silver: silverIn(roller.book, [...(hoard ?? []), ...(find?.coins ?? [])]),
    seen: seen.filter(Boolean).join(' '),
    ...(allotment.dressed &&
      !post &&
      roller.chance('searchable', 'site.find-chance') && { find: roller.text('find', 'site.find', options) }),
    ...(curio && { curio: curio.text }),
    ...(allotment.trap && { trap: { id: `${spot.id}-trap`, ...rollTrap(roller, 'trap', trapped) } }),
  };
  return { room, wants: [...wantsOf(curio?.has ?? '', 1), ...rollFurniture(roller, spot, use.has)] };
}

/** A large room gets more of whatever it has several of, and something to fill it if the map gave it none. */
function rollFurniture(roller: Roller, { room, fabric, floor }: Spot, has: string): Want[] {
  const helpings = floor / roller.book.number('site.furniture.floor');
  const bare = helpings >= 1 && (room.furniture ?? []).length === 0;
  const filler = bare
    ? roller.text('filler', 'site.filler', { tags: helpings >= MOST_HELPINGS ? [fabric, 'great'] : [fabric] })
    : '';
  return [...wantsOf(has, clamp(helpings, 1, MOST_HELPINGS)), ...wantsOf(filler, 1)];
}

/** Each sign of a creature is told once on a sheet. */
export function rollSigns(roller: Roller, { holder, post, dressed }: Allotment, told: Set<string>): string | undefined {
  if (!holder || post || !dressed || !roller.chance('signs', 'site.signs-chance')) return undefined;
  const { members, leader } = holder;
  const sign = (members.count === 0 && leader ? leader.creature : members).signs.find((text) => !told.has(text));
  if (sign) told.add(sign);
  return sign;
}

export const suitsName = ({ named }: { named: string }, name: string): boolean =>
  named.split(' ').some((word) => word !== '' && name.includes(word));

export function rollOccupants(roller: Roller, setting: Setting, post: Post, used: Set<Row>): SiteRoom['occupants'] {
  const { group, count, leader } = post;
  const tags = mindOf(setting, group, leader);
  return {
    group: group.id,
    count,
    leader,
    doing: roller.text('doing', 'site.doing', { tags, used, values: setting.values }),
  };
}

export function rollStash(
  roller: Roller,
  setting: Setting,
  { spot, post }: Allotment,
  find: Find,
  used: Set<Row>,
): SiteRoom['stash'] {
  const { book } = roller;
  const hidden = roller.chance('hidden', 'site.stash.hidden');
  const pounds = poundsIn(book, find);
  const carried =
    pounds <= book.number('site.stash.pocket-lb') &&
    (post?.count ?? 0) > 0 &&
    setting.tags.challenge.includes('tribal');
  const tags =
    pounds >= book.number('site.stash.bulky-lb')
      ? ['bulky', hidden ? 'concealed' : 'plain-sight']
      : [hidden ? 'hidden' : carried ? 'carried' : 'plain', spot.fabric];
  return { where: roller.text('where', 'site.stash', { tags, used, values: setting.values }), hidden, ...find };
}

/** What players can see is placed first, so that where it stands betrays no trap or hoard. */
export function furnishRoom(roller: Roller, { spot, hoard }: Allotment, { room, wants }: Stocked): Room {
  const { links } = spot.area.plan;
  const add = (to: Room, more: Want[], name: string, hidden: boolean): Room => {
    const pieces = furnish(to, more, roller.stream(name), links);
    return {
      ...to,
      furniture: [...(to.furniture ?? []), ...pieces.map((piece) => (hidden ? { ...piece, hidden } : piece))],
    };
  };
  let plan = add(spot.room, wants, 'furniture', false);
  if (hoard) plan = add(plan, [{ sort: 'coins', count: 2 }], 'coins', true);
  if (!room.trap) return plan;
  const at = freeSpot(plan, roller.stream('trap-spot'), links);
  return { ...plan, traps: [{ id: room.trap.id, at, pit: /\bpit\b/i.test(room.trap.name) }] };
}

function useTags(book: Rulebook, { motif }: Setting, allotment: Allotment): string[] {
  const { tags, area, fabric, floor } = allotment.spot;
  const size =
    floor < book.number('site.room.small') ? 'small' : floor < book.number('site.room.large') ? 'middling' : 'large';
  const sort = GRAVES.has(area.sort) ? 'grave' : area.sort;
  return [
    roleOf(allotment, size === 'large'),
    fabric,
    sort,
    size,
    motif.text,
    ...tags.filter((tag) => tag === 'sanctum'),
  ];
}

function roleOf({ spot: { tags, fabric }, hoard, chief }: Allotment, large: boolean): string {
  if (hoard) return 'prize';
  if (tags.includes('secret')) return 'secret';
  if (chief && large && fabric === 'indoor') return 'great';
  // A house of a district opens on the street, and is not the way in to anything.
  return tags.includes('entrance') && !tags.includes('house') ? 'entrance' : 'plain';
}

export function stateTags({ organized, motif, tags }: Setting, { area, fabric }: Spot): string[] {
  const kept = (organized || tags.type.includes('living')) && area.condition === 'whole' && !GRAVES.has(area.sort);
  return [fabric, kept ? 'kept' : 'decayed', GRAVES.has(area.sort) ? 'grave' : area.condition, motif.text];
}

function rollCurio(
  roller: Roller,
  setting: Setting,
  spot: Spot,
  used: Set<Row>,
): { text: NonNullable<SiteRoom['curio']>; has: string } {
  const { values, culture, motif } = setting;
  if (spot.tags.includes('secret') || !roller.chance('guest', 'site.guest-chance')) {
    const { text, works, has } = roller.pick('what', 'site.curio', { tags: [motif.text], used });
    return {
      text: { seen: roller.fill('what', text, { values }), works: roller.fill('works', works, { values }) },
      has,
    };
  }
  const guest = rollPerson(roller, 'person', { id: `${spot.id}-guest`, culture, used });
  const options = { values: { ...values, guest: mention(guest) } };
  const { text, works } = roller.pick('who', 'site.guest', { used });
  return {
    text: { seen: roller.fill('who', text, options), works: roller.fill('works', works, options), guest },
    has: '',
  };
}

/** Reads `bunk*4 table`. A GM's word that has no symbol is left off the map. */
function wantsOf(has: string, helpings: number): Want[] {
  return has.split(' ').flatMap((word) => {
    const [sort = '', count] = word.split('*');
    return Object.hasOwn(FURNITURE, sort)
      ? [{ sort: sort as FurnitureSort, count: Math.round(Number(count) * helpings) || 1 }]
      : [];
  });
}
