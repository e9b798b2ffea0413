// Turns drafts into plans: numbers the rooms, gives everything an id, and works out the hints and the prize.
import { maxBy } from '../../base/lists.ts';
import { lerp, rounded, type Point } from '../../geometry/point.ts';
import { signedArea } from '../../geometry/polygon.ts';
import type { Link, Patch, Plan, Room } from '../../plan/model.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import type { Level } from './complex.ts';
import { beyond, entrancesOf, has, isSecret, walkFrom, type Draft, type Space, type Way } from './draft.ts';
import { LEAST_PRIZE_DEPTH, SMALL_LAIR } from './entrances.ts';
import type { LaidArea, RoomHint, RoomTag, SiteLayout, SiteLink } from './model.ts';

export interface NamedLevel extends Level {
  id: string;
  name: string;
}

/** In square feet. */
const [SMALL, LARGE] = [330, 1100];

/** `levels` are those of one complex, in the order in which they are met. */
export function publish(levels: readonly NamedLevel[]): SiteLayout {
  const spaces = levels.flatMap(({ draft }) => draft.spaces);
  const depths = walkFrom(entrancesOf(spaces));
  const overt = walkFrom(entrancesOf(spaces, false), false);
  const ids = new Map<Space | undefined, string>([[undefined, OUTSIDE]]);
  for (const { id, draft } of levels) for (const space of draft.spaces) ids.set(space, idAt(id, 'r', space.centre));

  const hints = new Map<string, RoomHint>();
  const links: SiteLink[] = [];
  const areas = levels.map(({ id, name, sort, condition, storey, draft }, index): LaidArea => {
    const order = keyOrder(draft, overt);
    for (const space of order) hints.set(ids.get(space)!, hintFor(space, depths.get(space)!, overt.has(space)));
    const plan: Plan = {
      surround: draft.surround,
      rooms: order.map((space, place) => roomOf(space, place + 1, id, ids)),
      links: draft.ways.map((way) => linkOf(way, id, ids)),
      furniture: draft.furniture.map(tidySpot),
    };
    const later = new Set(
      levels.slice(index + 1).flatMap((level) => level.draft.spaces.map((space) => ids.get(space))),
    );
    links.push(...siteLinksOf(plan, later));
    return { id, name, sort, condition, storey, plan };
  });
  const ordered = [...links.filter(({ from }) => from === OUTSIDE), ...links.filter(({ from }) => from !== OUTSIDE)];
  return { areas, hints, links: ordered, prize: ids.get(choosePrize(spaces, depths))! };
}

/** From where a thing stands, so that its id tells players nothing about what else there is. */
function idAt(area: string, sort: string, [x, y]: Point): string {
  return `${area}-${sort}${((Math.round(x) + 1024) * 2048 + Math.round(y) + 1024).toString(36)}`;
}

/** As a party would explore: on from each room as far as it leads, short branches first, and secret rooms last. */
function keyOrder({ spaces, ways }: Draft, overt: Map<Space, number>): Space[] {
  const met = new Set<Space>();
  const explore = (space: Space): void => {
    met.add(space);
    const onward = space.ways.filter((way) => !isSecret(way)).flatMap((way) => beyond(way, space) ?? []);
    for (const next of onward.sort((a, b) => a.ways.length - b.ways.length)) if (!met.has(next)) explore(next);
  };
  const shaft = spaces.find(({ stairs }) => stairs.some(({ to }) => !to));
  const front = shaft ?? ways.find((way) => !way.from && !isSecret(way))?.to;
  explore(front ?? maxBy(spaces, (space) => -(overt.get(space) ?? Infinity))!);
  return [...met, ...spaces.filter((space) => !met.has(space))];
}

function hintFor(space: Space, depth: number, overt: boolean): RoomHint {
  const area = Math.abs(signedArea(space.outline));
  const tags = new Set<RoomTag>(space.tags);
  if (depth === 0) tags.add('entrance');
  if (!overt) tags.add('secret');
  if (space.ways.length + space.stairs.length === 1) tags.add('dead-end');
  if (space.stairs.length > 0) tags.add('stairs');
  if (area <= SMALL) tags.add('small');
  if (area >= LARGE) tags.add('large');
  return { tags: [...tags], depth: depth + 1 };
}

/** Far from every way in, and for choice a sanctum or a fair-sized room that nobody walks through. */
function choosePrize(spaces: readonly Space[], depths: Map<Space, number>): Space {
  return maxBy(spaces, (space) => {
    const depth = depths.get(space)!;
    const exposed = depth === 0 || has(space, 'court', 'street', 'porch', 'turret');
    const size = Math.min(1, Math.abs(signedArea(space.outline)) / 600);
    const fitness = size + (has(space, 'sanctum') ? 1.6 : 0) - 0.7 * space.stairs.length - (exposed ? 3 : 0);
    // No fitness makes up for lying near an entrance; nor, in a small lair, for not lying deepest.
    return depth + fitness + 10 * (spaces.length <= SMALL_LAIR ? depth : Math.min(depth, LEAST_PRIZE_DEPTH));
  })!;
}

type Ids = Map<Space | undefined, string>;

const tidy = (point: Point): Point => rounded(point, 100);
const tidyPatch = ({ sort, outline }: Patch): Patch => ({ sort, outline: outline.map(tidy) });
const tidySpot = <T extends { at: Point; facing: Point }>(spot: T): T => ({
  ...spot,
  at: tidy(spot.at),
  facing: rounded(spot.facing, 1000),
});

function roomOf(space: Space, number: number, area: string, ids: Ids): Room {
  return {
    id: ids.get(space)!,
    number,
    style: space.style,
    outline: space.outline.map(tidy),
    stairs: space.stairs.map((stair) => ({
      ...tidySpot(stair),
      id: idAt(area, 's', stair.at),
      to: ids.get(stair.to)!,
    })),
    windows: space.windows.map(tidySpot),
    patches: space.patches.map(tidyPatch),
    furniture: space.furniture.map(tidySpot),
  };
}

function linkOf({ from, to, style, path, width, doors }: Way, area: string, ids: Ids): Link {
  return {
    id: idAt(area, 'w', path.length > 0 ? lerp(path[0]!, path[1]!, 0.5) : doors[0]!.at),
    from: ids.get(from)!,
    to: ids.get(to)!,
    style,
    path: path.map(tidy),
    width,
    doors: doors.map((door) => ({ ...tidySpot(door), id: idAt(area, 'd', door.at) })),
  };
}

/** Each stair is listed once, from the level that is met first. */
function siteLinksOf({ rooms, links }: Plan, later: Set<string | undefined>): SiteLink[] {
  const stairs = rooms.flatMap((room) =>
    room.stairs!.flatMap(({ id, to, hidden = false }): SiteLink[] => {
      if (to === OUTSIDE) return [{ id, by: 'stair', from: OUTSIDE, to: room.id, secret: hidden }];
      return later.has(to) ? [{ id, by: 'stair', from: room.id, to: to!, secret: hidden }] : [];
    }),
  );
  return [
    ...stairs,
    ...links.map(({ id, from, to, doors }): SiteLink => ({
      id,
      by: 'link',
      from,
      to,
      secret: doors.some(({ sort }) => sort === 'secret'),
    })),
  ];
}
