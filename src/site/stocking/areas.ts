// Stocks each sheet, so that no line of it repeats.
import { maxBy } from '../../base/lists.ts';
import { rollApart } from '../../pack/apart.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Row } from '../../pack/types.ts';
import type { Find } from '../hoard.ts';
import type { LaidArea } from '../layout/model.ts';
import type { Area, Coins, Group, SiteRoom } from '../model.ts';
import type { Setting } from '../setting.ts';
import { furnishRoom } from './furniture.ts';
import { pageShare, roominess } from './page.ts';
import { rollOccupants, rollRoom, rollSigns, rollStash, stateTags, suitsName, type Allotment } from './rooms.ts';
import type { Spot } from './spots.ts';
import type { Post } from './territories.ts';

export interface Stock {
  spots: readonly Spot[];
  posts: Map<string, Post>;
  finds: Map<string, Find>;
  holders: Map<string, Group>;
  prize: string;
  hoard: readonly Coins[];
  /** Holds the given names of the founder and the leaders. */
  named: ReadonlySet<Row>;
}

/** A court must be this many times as large as any hall to be a sheet's chief room. */
const OPEN_DISCOUNT = 4;

export function stockAreas(roller: Roller, setting: Setting, laid: readonly LaidArea[], stock: Stock): Area[] {
  const { book } = roller;
  const rare = new Set<Row>([
    ...book.table('site.curio').rows,
    ...book.table('site.guest').rows,
    ...book.table('trap.any').rows,
    ...book.pool('people.given', [setting.culture]).rows,
  ]);
  const wear = new Map<Row, number>();
  return laid.map((area, index) => {
    // Everyday rows come again only when all their fellows have had a turn; the memorable ones come once in a site.
    const used = new Set(
      [...stock.named, ...wear.keys()].filter(
        (row) => rare.has(row) || row.when?.split(' ').includes(setting.motif.text),
      ),
    );
    const allotments = allot(roller.at('allotment', index + 1), setting, area, { ...stock, wear });
    const stocked = rollApart(roller.at('areas'), used, (list, seen) =>
      stockArea(list.at(index + 1), setting, area, allotments, seen),
    );
    for (const row of used) wear.set(row, (wear.get(row) ?? 0) + 1);
    return stocked;
  });
}

function stockArea(roller: Roller, setting: Setting, area: LaidArea, allotments: Allotment[], used: Set<Row>): Area {
  // Each has a set of its own, so that a new group or hoard cannot change what a room is.
  const [doings, stashes] = [new Set<Row>(), new Set<Row>()];
  const told = new Set<string>();
  const stocked = allotments.map((allotment) => {
    const { spot, post, find } = allotment;
    const rooms = roller.at('rooms');
    const apart = <T>(taken: Set<Row>, roll: (own: Roller, seen: Set<Row>) => T): T =>
      rollApart(rooms, taken, (list, seen) => roll(list.at(spot.number), seen));
    const rolled = apart(used, (own, seen) => rollRoom(own, setting, allotment, seen));
    const signs = rollSigns(roller.at('signs', spot.number), setting, allotment, told);
    const room: SiteRoom = {
      ...rolled.room,
      ...(signs && { signs }),
      ...(post && {
        occupants: apart(doings, (own, seen) => rollOccupants(own, setting, post, seen)),
      }),
      ...(find && {
        stash: apart(stashes, (own, seen) => rollStash(own.at('stash'), setting, allotment, find, seen)),
      }),
    };
    const furnishing = { named: rolled.named, trap: room.trap, hoard: allotment.hoard !== undefined };
    return { room, plan: furnishRoom(rooms.at(spot.number), spot, furnishing) };
  });
  const look = roller.at('look');
  return {
    id: area.id,
    name: area.name,
    sort: area.sort,
    look: `${look.text('fabric', 'site.area-look', { tags: [area.sort] })} ${look.text('light', 'site.light', { tags: lightTags(setting, allotments[0]!.spot) })}`,
    plan: { ...area.plan, rooms: stocked.map(({ plan }) => plan) },
    rooms: stocked.map(({ room }) => room),
  };
}

function lightTags(setting: Setting, spot: Spot): string[] {
  const { challenge, type } = setting.tags;
  const sunlit = spot.area.plan.surround !== 'rock' && !type.includes('buried');
  return [...stateTags(setting, spot).slice(0, 3), ...challenge, sunlit ? 'sunlit' : 'sunless'];
}

/** Curios and traps go to empty rooms, and dressing to as many as the page has space for, the barest first. */
function allot(
  roller: Roller,
  { profile }: Setting,
  area: LaidArea,
  { spots, posts, finds, holders, prize, hoard, wear }: Stock & Pick<Allotment, 'wear'>,
): Allotment[] {
  const { book } = roller;
  const here = spots.filter((spot) => spot.area === area);
  const empty = roller.stream('rooms').shuffled(here.filter(({ id }) => !posts.has(id)));
  const secretFirst = empty.toSorted((a, b) => Number(b.tags.includes('secret')) - Number(a.tags.includes('secret')));
  const curios = secretFirst.slice(0, pageShare(book, area, roller.roll('curios', 'site.curios.percent')));
  const rest = empty.filter((spot) => !curios.includes(spot));
  const traps = rest.slice(
    0,
    pageShare(book, area, roller.roll('traps', 'site.traps.percent', { protection: profile.protection })),
  );
  const bare = rest.slice(traps.length);
  const share = roominess(book, area);
  const dressed = share === 1 ? here : bare.slice(0, Math.round(bare.length * share * share));
  const namesake =
    area.storey === 0 ? book.pool('site.namesake').rows.find((row) => suitsName(row, area.name)) : undefined;
  const chief = maxBy(
    here.filter(({ id, tags }) => id !== prize && !tags.includes('secret')),
    ({ floor, fabric }) => (fabric === 'open' ? floor / OPEN_DISCOUNT : floor),
  );
  return here.map((spot) => ({
    spot,
    post: posts.get(spot.id),
    find: finds.get(spot.id),
    hoard: spot.id === prize ? hoard : undefined,
    trap: traps.includes(spot),
    curio: curios.includes(spot),
    dressed: dressed.includes(spot),
    holder: holders.get(spot.id),
    chief: spot === chief,
    namesake: spot === chief ? namesake : undefined,
    wear,
  }));
}
