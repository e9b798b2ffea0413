// Draws in a room all that its key names.
import { clamp, minBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Roller } from '../../pack/roller.ts';
import { freeSpot, furnish, type Want } from '../../plan/furnish.ts';
import type { Link, Piece, Room } from '../../plan/model.ts';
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
/** Tried in turn until everything fits. */
const SCALES = [1, 0.8, 0.62, 0.45];

/** What players can see is placed first, so that where it stands betrays no trap or hoard. */
export function furnishRoom(roller: Roller, spot: Spot, { named, trap, hoard }: Furnishing): Room {
  const { links } = spot.area.plan;
  const helpings = spot.floor / roller.book.number('site.furniture.floor');
  const wants = wantsOf(named, clamp(helpings, 1, MOST_HELPINGS));
  let room = holding(spot.room, fitAll(spot.room, wants, roller.stream('furniture'), links));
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
  return minBy(tries, (pieces) => lacking(pieces).length)!;
}

/** A large room gets more of whatever it has several of. A GM's word that has no symbol is left off the map. */
function wantsOf(has: string, helpings: number): Want[] {
  return has.split(' ').flatMap((word) => {
    const [sort = '', count] = word.split('*');
    return Object.hasOwn(FURNITURE, sort)
      ? [{ sort: sort as FurnitureSort, count: Math.round(Number(count) * helpings) || 1 }]
      : [];
  });
}
