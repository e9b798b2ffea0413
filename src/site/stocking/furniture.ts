// Draws in a room all that its key names.
import { clamp, minBy, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { rounded, subtract, type Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import type { Roller } from '../../pack/roller.ts';
import { Floorspace } from '../../plan/floorspace.ts';
import { freeSpot, furnish, type Want } from '../../plan/furnish.ts';
import type { Link, Piece, Room } from '../../plan/model.ts';
import { footprint, SOUTH } from '../../plan/shapes.ts';
import { FURNITURE, type FurnitureSort } from '../../plan/sorts.ts';
import type { SiteRoom } from '../model.ts';
import type { Spot } from './spots.ts';

export interface Furnishing {
  /** What the key speaks of, such as `bunk*4 table`. At least one of each is drawn. */
  named: string;
  trap: SiteRoom['trap'];
  hoard: boolean;
}

const MOST_HELPINGS = 3;
const STATELY = new Set<FurnitureSort>(['altar', 'throne', 'statue', 'sarcophagus']);
/** Tried in turn until everything fits. */
const SCALES = [1, 0.8, 0.62, 0.45];
/** How many feet long a piece is made when none of those will do. */
const SQUEEZED = 2.5;

/** What players can see is placed first, so that where it stands betrays no trap or hoard. */
export function furnishRoom(roller: Roller, spot: Spot, { named, trap, hoard }: Furnishing): Room {
  const { links } = spot.area.plan;
  const helpings = spot.floor / roller.book.number('site.furniture.floor');
  const wants = wantsOf(named, clamp(helpings, 1, MOST_HELPINGS));
  const raised = onDais(spot.room, wants, links);
  const rest = wants.filter(({ sort }) => sort !== raised[0]?.sort);
  let room = holding(spot.room, raised);
  room = holding(room, fitAll(room, rest, roller.stream('furniture'), links));
  if (helpings >= 1 && (spot.room.furniture ?? []).length === 0) {
    const filler = roller.text('filler', 'site.filler', {
      tags: helpings >= MOST_HELPINGS ? [spot.fabric, 'great'] : [spot.fabric],
    });
    room = holding(room, furnish(room, wantsOf(filler, 1), roller.stream('filling'), links));
  }
  if (hoard) {
    const heaps = fitAll(room, [{ sort: 'coins', count: 2 }], roller.stream('coins'), links);
    room = holding(
      room,
      heaps.map((heap) => ({ ...heap, hidden: true })),
    );
  }
  if (!trap) return room;
  const at = freeSpot(room, roller.stream('trap-spot'), links);
  return { ...room, traps: [{ id: trap.id, at, pit: /\bpit\b/i.test(trap.name) }] };
}

/** The room's one chief piece stands on its dais, if it has one, and faces down the room. */
function onDais(room: Room, wants: readonly Want[], links: readonly Link[]): Piece[] {
  const dais = room.patches?.find(({ sort }) => sort === 'dais');
  const want = wants.find(({ sort, count }) => count === 1 && STATELY.has(sort));
  if (!dais || !want) return [];
  const at = centreOf(dais.outline);
  const [x, y] = subtract(centreOf(room.outline), at);
  const facing: Point = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, y < 0 ? -1 : 1];
  const piece = { sort: want.sort, at: rounded(at), facing };
  return new Floorspace(room, links).fits(footprint(piece)) ? [piece] : [];
}

function holding(room: Room, pieces: readonly Piece[]): Room {
  return { ...room, furniture: [...(room.furniture ?? []), ...pieces] };
}

/** Where some sort finds no place, all is laid out again with fewer and smaller pieces. */
function fitAll(room: Room, wants: readonly Want[], stream: Stream, links: readonly Link[]): Piece[] {
  const lacking = (pieces: readonly Piece[]): Want[] =>
    wants.filter((want) => !pieces.some(({ sort }) => sort === want.sort));
  const tries: Piece[][] = [];
  for (const scale of SCALES) {
    const fewer = wants.map((want) => ({ ...want, scale, count: Math.ceil((want.count ?? 1) * scale * scale) }));
    const pieces = furnish(room, fewer, stream, links);
    for (const stand of ['wall', 'scatter'] as const) {
      const strays = lacking(pieces).map(({ sort, count = 1 }) => ({ sort, scale, stand, count: Math.min(2, count) }));
      if (strays.length > 0) pieces.push(...furnish(holding(room, pieces), strays, stream, links));
    }
    if (lacking(pieces).length === 0) return pieces;
    tries.push(pieces);
  }
  const best = minBy(tries, (pieces) => lacking(pieces).length)!;
  return [...best, ...squeezeIn(holding(room, best), lacking(best), links)];
}

/** The last resort: one small piece of each, on the first free foot of floor, though it be under water. */
function squeezeIn(room: Room, wants: readonly Want[], links: readonly Link[]): Piece[] {
  const space = new Floorspace({ ...room, patches: room.patches?.filter(({ sort }) => sort !== 'water') }, links);
  const [left, top, right, bottom] = space.box;
  const across = Math.ceil(right - left);
  const spots = times(across * Math.ceil(bottom - top), (i) =>
    rounded([left + (i % across), top + Math.floor(i / across)]),
  );
  return wants.flatMap(({ sort }) => {
    const scale = Math.min(1, SQUEEZED / Math.max(FURNITURE[sort][0], FURNITURE[sort][1]));
    const piece = spots
      .map((at): Piece => ({ sort, at, facing: SOUTH, scale }))
      .find((each) => space.fits(footprint(each, space.inset)));
    if (piece) space.take(footprint(piece));
    return piece ?? [];
  });
}

/** A large room gets more of whatever it has several of. A GM's word that has no symbol is left off the map. */
function wantsOf(has: string, helpings: number): Want[] {
  return has.split(' ').flatMap((word): Want[] => {
    const [sort = '', count] = word.split('*');
    if (!Object.hasOwn(FURNITURE, sort)) return [];
    // Braziers are set out in pairs, however large the room.
    if (sort === 'brazier' && Number(count) > 1) return [{ sort, count: Number(count), stand: 'rows' }];
    return [{ sort: sort as FurnitureSort, count: Math.round(Number(count) * helpings) || 1 }];
  });
}
