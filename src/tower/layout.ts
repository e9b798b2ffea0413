// The plan of each level. It follows the rolls and changes none of them.
import { cached } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { distance, rounded, scale, type Point } from '../geometry/point.ts';
import { signedArea } from '../geometry/polygon.ts';
import type { Roller } from '../pack/roller.ts';
import type { Contents } from '../place/kind.ts';
import { Floorspace } from '../plan/floorspace.ts';
import { clearSquare } from '../plan/furnish.ts';
import type { Door, Link, Plan, Room, Stair, TrapMark } from '../plan/model.ts';
import { from, oblong, SOUTH, STAIR_SIZES, type Spot } from '../plan/shapes.ts';
import { OUTSIDE } from '../plan/sorts.ts';
import { daisOf, groundsOf, postsOf, structureOf } from './fittings.ts';
import { levelRoller } from './frame.ts';
import { furnishLevel, placeSomehow, standing } from './furniture.ts';
import { flightsOf, isConcealed, trapId, type Flight } from './levels.ts';
import type { Barrier, Level, Tower } from './model.ts';
import { Shell } from './shell.ts';

const DOORS: Record<Barrier['lock'], Door['sort']> = {
  open: 'arch',
  closed: 'door',
  simple: 'locked',
  complex: 'locked',
  barred: 'barred',
  magic: 'sealed',
  mechanism: 'locked',
};

/** In square feet. */
const CRAMPED = 1000;

type Placed = Flight & { spot: Spot };

export function withPlans(tower: Contents<Tower>, roller: Roller): Contents<Tower> {
  const shell = new Shell(tower);
  const flights = placeFlights(flightsOf(tower), shell, roller.at('stairs'));
  const { columns, gallery } = structureOf(shell);
  const roomOf = (id: string): Room => ({ id, style: 'built', outline: shell.outline, stairs: stairsOn(id, flights) });

  const planned = (level: Level, number: number): Level => {
    const stream = levelRoller(roller, number).at('uses').stream('layout');
    const links = [...(number === 1 ? [frontDoor(level, tower.door, shell)] : []), ...tunnelsFrom(level, shell)];
    const room: Room = { ...roomOf(level.id), patches: number > 0 ? gallery : [] };
    if (number > 0)
      room.windows = shell.windows.filter(({ at }) => links.length === 0 || distance(at, shell.door.at) > 7);
    const space = new Floorspace({ ...room, furniture: columns }, links);
    const furniture = furnishLevel(
      space,
      level.uses.map((use) => use.furniture),
      shell,
      stream,
    );
    // Kept clear whether or not there is a trap, so that the furniture neither betrays one nor moves for one.
    const trapSpot = clearSquare(space, stream);
    space.take(oblong({ at: trapSpot, facing: SOUTH }, 4, 4));
    room.furniture = [...columns, ...furniture.telling, ...furniture.rest()];
    room.patches = [...(room.patches ?? []), ...daisOf(room.furniture, shell)];
    room.oddity = oddityOf(level, space, stream);
    room.traps = trapsOn(level, room, flights, trapSpot);
    if (number === 1 && tower.door.trap)
      room.traps.push({ id: trapId(tower.door), at: rounded(from(shell.door, 0, 3.5)) });
    const plan: Plan = { surround: number < 0 ? 'rock' : number === 1 ? 'ground' : 'air', rooms: [room], links };
    if (number === 1) plan.furniture = groundsOf(shell, roller.stream('grounds'));
    return { ...level, plan };
  };

  const leads = roomOf(tower.roof.id);
  const space = new Floorspace(leads);
  const posts = standing(postsOf(tower.roof, shell), space);
  const furniture = furnishLevel(space, [tower.roof.furniture], shell, roller.at('roof').stream('layout'));
  leads.furniture = [...posts, ...furniture.telling, ...furniture.rest()];
  return {
    ...tower,
    floors: tower.floors.map((level, i) => planned(level, i + 1)),
    basements: tower.basements.map((level, i) => planned(level, -i - 1)),
    roof: { ...tower.roof, plan: { surround: 'sky', rooms: [leads], links: [] } },
  };
}

/** It is placed last, so that a new oddity moves nothing else. It needs the floor that a pedestal would. */
function oddityOf({ feature }: Level, space: Floorspace, stream: Stream): Room['oddity'] {
  const [spot] = placeSomehow({ sort: 'pedestal', stand: feature.wall ? 'wall' : 'scatter' }, space, stream);
  return { at: spot?.at ?? rounded(space.middle), label: feature.about };
}

/** One spot serves both ends of a way, so that they line up. */
function placeFlights(flights: Flight[], shell: Shell, roller: Roller): Placed[] {
  const taken = new Map<string, Spot[]>();
  const on = (id: string): Spot[] => cached(taken, id, () => []);
  const threshold = from(shell.door, 0, 2);
  return flights.map((flight) => {
    const others = [threshold, ...on(flight.from).map(({ at }) => at)];
    const spot = shell.station(flight.way.form, others, roller.at(flight.way.id).stream('layout'));
    for (const id of [flight.from, flight.to]) on(id).push(spot);
    return { ...flight, spot };
  });
}

/** What hides or shuts a way is drawn on the side that is reached first. */
function stairsOn(id: string, flights: Placed[]): Stair[] {
  return flights.flatMap(({ way, goes, spot, ...ends }): Stair[] => {
    const stair = { id: way.id, form: way.form, collapsed: way.poor, ...spot };
    if (ends.to === id) {
      const facing = way.form === 'straight' ? rounded(scale(spot.facing, -1), 1000) : spot.facing;
      return [{ ...stair, facing, goes: goes === 'up' ? 'down' : 'up', to: ends.from }];
    }
    if (ends.from !== id) return [];
    const door = way.visibility === 'secret' ? 'secret' : DOORS[way.lock];
    return [{ ...stair, goes, to: ends.to, hidden: isConcealed(way), ...(door !== 'arch' && { door }) }];
  });
}

function frontDoor(level: Level, { id, lock }: Barrier, shell: Shell): Link {
  const doors = [{ ...shell.door, id, sort: DOORS[lock], width: 5 }];
  return { id, from: OUTSIDE, to: level.id, style: 'built', path: [], width: 5, doors };
}

/** Passages leave where the front door stands above, since every stair keeps clear of that. */
function tunnelsFrom(level: Level, { door }: Shell): Link[] {
  const to = level.uses.find((use) => use.leadsTo !== null)?.leadsTo;
  if (!to) return [];
  const path = [door.at, from(door, 0, -6), from(door, 3, -12), from(door, 2, -18)].map((point) => rounded(point));
  return [{ id: `${to}-tunnel`, from: level.id, to, style: 'cave', path, width: 6, doors: [] }];
}

/** A way's trap is marked before it, or upon it where the floor is too small for that. */
function trapsOn(level: Level, room: Room, flights: Placed[], clearFloor: Point): TrapMark[] {
  const cramped = signedArea(room.outline) < CRAMPED;
  const onWays = flights
    .filter((flight) => flight.from === level.id && flight.way.trap)
    .map(({ way, spot }) => ({
      id: trapId(way),
      at: rounded(from(spot, 0, cramped ? 1 : -STAIR_SIZES[way.form][1] / 2 - 3.6)),
    }));
  return level.trap ? [...onWays, { id: trapId(level), at: clearFloor }] : onWays;
}
