// One room's contents: its use, who is at what, and what can be found or sprung.
import type { PickOptions, Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Row, RowOf, TableId } from '../../pack/types.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { mention } from '../../sheet/blocks.ts';
import { rollPerson } from '../../stock/people.ts';
import { rollTrap } from '../../stock/traps.ts';
import { mindOf } from '../groups.ts';
import { goldIn, poundsIn, silverIn, type Find } from '../hoard.ts';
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
  /** How many of the sheets before have used each row. */
  wear: ReadonlyMap<Row, number>;
}

interface Stocked {
  room: SiteRoom;
  /** The furniture that it speaks of. */
  named: string;
}

const GRAVES = new Set(['crypt', 'mausoleum', 'tombs']);
const FEATURES = ['balcony', 'chasm', 'water', 'well', 'fountain', 'statue'] as const;

export function rollRoom(roller: Roller, setting: Setting, allotment: Allotment, used: Set<Row>): Stocked {
  const { spot, post, find, hoard } = allotment;
  const options = { used, values: setting.values };
  const fresh = (table: TableId, tags: string[]): PickOptions => {
    const wearOf = (row: Row): number => (used.has(row) ? Infinity : (allotment.wear.get(row) ?? 0));
    const least = roller.book.pool(table, tags).rows.reduce((low, row) => Math.min(low, wearOf(row)), Infinity);
    return { ...options, tags, where: (row) => wearOf(row) === least };
  };
  const use =
    allotment.namesake ?? roller.pick('use', 'site.room', fresh('site.room', useTags(roller.book, setting, allotment)));
  const untold = (tag: string): boolean => roller.book.pool('site.feature', [tag]).rows.some((row) => !used.has(row));
  const feature = FEATURES.find((tag) => spot.tags.includes(tag) && untold(tag));
  const seen = [
    roller.fill('seen', use.seen, options),
    feature && roller.text('feature', 'site.feature', fresh('site.feature', [feature])),
    allotment.dressed && roller.text('dressing', 'site.dressing', fresh('site.dressing', stateTags(setting, spot))),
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
      roller.chance('searchable', 'site.find-chance') && {
        find: roller.text('find', 'site.find', fresh('site.find', [])),
      }),
    ...(curio && { curio: curio.text }),
    ...(allotment.trap && { trap: { id: `${spot.id}-trap`, ...rollTrap(roller, 'trap', trapped) } }),
  };
  return { room, named: `${use.has} ${curio?.has ?? ''}` };
}

/** Each sign is told once on a sheet. A creature has few of its own, so later sheets draw mostly on a common stock. */
export function rollSigns(
  roller: Roller,
  setting: Setting,
  { holder, post, dressed, wear }: Allotment,
  told: Set<string>,
): string | undefined {
  if (!holder || post || !dressed || !roller.chance('signs', 'site.signs-chance')) return undefined;
  const { members, leader } = holder;
  const alone = members.count === 0 && leader !== undefined;
  const own = (alone ? leader.creature : members).signs.find((text) => !told.has(text));
  const sign =
    own !== undefined && (wear.size === 0 || roller.chance('own', 'site.own-sign-chance'))
      ? own
      : roller.text('sign', 'site.sign', {
          tags: mindOf(setting, holder, alone),
          where: ({ text }) => !told.has(text),
        });
  if (told.has(sign)) return undefined;
  told.add(sign);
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
  const tempting = !post && goldIn(book, find) >= setting.power * book.number('site.stash.tempting-gp');
  const hidden = tempting || roller.chance('hidden', 'site.stash.hidden');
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

function useTags(book: Rulebook, { motif }: Setting, allotment: Allotment): string[] {
  const { area, fabric, floor } = allotment.spot;
  const size =
    floor < book.number('site.room.small') ? 'small' : floor < book.number('site.room.large') ? 'middling' : 'large';
  const sort = GRAVES.has(area.sort) ? 'grave' : area.sort;
  return [
    roleOf(allotment, size === 'large'),
    fabric,
    sort,
    size,
    motif.text,
    ...(area.storey > 0 ? ['upstairs'] : []),
  ];
}

function roleOf({ spot: { tags, fabric, room, area }, hoard, chief }: Allotment, large: boolean): string {
  if (hoard) return 'prize';
  if (tags.includes('secret')) return 'secret';
  if (room.stairs?.some(({ to }) => to === OUTSIDE)) return 'shaft';
  if (tags.includes('sanctum') && fabric === 'indoor') return 'sanctum';
  const stately = chief || (tags.includes('hall') && tags.includes('landmark'));
  if (stately && large && fabric === 'indoor') return 'great';
  // A house of a district opens on the street, and is not the way in to anything.
  if (tags.includes('house')) return 'plain';
  // A porch behind a secret door would give it away.
  const overt = area.plan.links.some(
    ({ from, to, doors }) => from === OUTSIDE && to === room.id && doors.every(({ sort }) => sort !== 'secret'),
  );
  return overt ? 'entrance' : 'plain';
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
