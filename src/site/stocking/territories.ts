// Who holds which rooms (S10). It looks only at numbers, so rerolling a group moves nobody.
import { clamp, maxBy, minBy, sum } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import type { SiteLayout } from '../layout/model.ts';
import type { Group, Territory } from '../model.ts';
import { shareOut } from '../shares.ts';
import { neighbours, stepsFrom } from '../ways.ts';
import type { Spot } from './spots.ts';

export interface Post {
  group: Group;
  count: number;
  leader: boolean;
}

interface Seat {
  spot: Spot;
  steps: Map<string, number>;
}

/** Farther than any walk within one site. */
const FAR = 10_000;

export function settle(
  roller: Roller,
  groups: readonly Group[],
  layout: SiteLayout,
  spots: readonly Spot[],
): { territories: Territory[]; posts: Map<string, Post> } {
  const seats = chooseSeats(layout, spots, groups.length);
  const held = Map.groupBy(spots, (spot) => holderOf(spot, seats, layout));
  const posts = new Map<string, Post>();
  const territories = groups.map((group, index): Territory => {
    const seat = seats[index]?.spot;
    if (!seat) return { group: group.id, rooms: [], atLarge: group.strength };
    const others = (held.get(seats[index]!) ?? []).filter((spot) => spot !== seat);
    const manned = man(roller.at(index + 1), group, seat, others);
    for (const [spot, count] of manned)
      posts.set(spot.id, { group, count, leader: spot === seat && group.leader !== undefined });
    const placed = sum(manned, ([, count]) => count);
    return { group: group.id, rooms: [seat, ...others].map(({ id }) => id), atLarge: group.members.count - placed };
  });
  return { territories, posts };
}

/** The strongest sit on the hoard. The rest keep as far from each other as they can, the weakest nearest the door. */
function chooseSeats({ links, prize }: SiteLayout, spots: readonly Spot[], count: number): Seat[] {
  const next = neighbours(links.filter(({ from }) => from !== OUTSIDE));
  const seatAt = (spot: Spot): Seat => ({ spot, steps: stepsFrom(spot.id, next) });
  const seats = [seatAt(spots.find(({ id }) => id === prize)!)];
  const free = new Set(spots.filter(({ id, tags }) => id !== prize && !tags.includes('secret')));
  while (seats.length < count && free.size > 0) {
    const apart = ({ id }: Spot): number => Math.min(...seats.map(({ steps }) => steps.get(id) ?? FAR));
    const spot = maxBy(free, (other) => apart(other) + comfort(other))!;
    free.delete(spot);
    seats.push(seatAt(spot));
  }
  return [seats[0]!, ...seats.slice(1).sort((a, b) => b.spot.depth - a.spot.depth)];
}

function comfort({ tags }: Spot): number {
  return Number(tags.includes('large')) - 2 * Number(tags.includes('small')) - 3 * Number(tags.includes('entrance'));
}

/** The nearest seat. Places of an overview that have no seat are dealt out in turn. */
function holderOf({ id, area }: Spot, seats: readonly Seat[], { areas }: SiteLayout): Seat {
  const nearest = minBy(seats, ({ steps }) => steps.get(id) ?? FAR)!;
  return nearest.steps.has(id) ? nearest : seats[areas.indexOf(area) % seats.length]!;
}

/** How many members are in each room that has any, the seat first. */
function man(roller: Roller, { members }: Group, seat: Spot, others: readonly Spot[]): [Spot, number][] {
  const { book } = roller;
  const stream = roller.stream('rooms');
  const atHome = clamp(
    Math.ceil((members.count * roller.roll('at-home', 'site.placed.percent')) / 100),
    0,
    members.count,
  );
  const wanted = Math.min(
    Math.floor(others.length * book.number('site.placed.room-share')),
    Math.floor(atHome / book.number('site.placed.band')) - 1,
  );
  const open = others.filter(({ tags }) => !tags.includes('secret'));
  const rooms = [seat, ...stream.shuffled(open).slice(0, Math.max(0, wanted))];
  const space = rooms.map(({ floor }) =>
    clamp(Math.floor(floor / book.number('site.placed.floor-each')), 1, Math.floor(book.number('site.placed.most'))),
  );
  const most = space.map((fits, index) => (index === 0 ? fits : stream.int(Math.ceil(fits / 3), fits)));
  const counts = shareOut(
    Math.min(
      atHome,
      sum(most, (fits) => fits),
    ),
    most,
  );
  return rooms
    .map((spot, index): [Spot, number] => [spot, counts[index]!])
    .filter(([spot, count]) => count > 0 || spot === seat);
}
