import { distance, type Point } from '../geometry/point.ts';
import { distanceToPath, segmentsOf } from '../geometry/polygon.ts';
import type { Knowledge } from '../place/kind.ts';
import type { Door, Link, Piece, Plan, Room, Stair } from './model.ts';
import { OUTSIDE } from './sorts.ts';
import { withDoorsInRock } from './tunnel-doors.ts';

/** Stands for a room that players have not seen. */
const UNSEEN = 'unseen';

/** A lock or a bar cannot be seen, and a secret door once found is a door. */
export const asSeen = (sort: Door['sort']): Door['sort'] =>
  sort === 'locked' || sort === 'barred' || sort === 'secret' ? 'door' : sort;

export const isHidden = (stair: Stair): boolean => stair.hidden === true || stair.door === 'secret';

/**
 * The plan as players know it: the rooms seen, or for a handout all that can be reached without an unfound secret from
 * outside or from the rooms `starts`. Rooms are numbered afresh, and nothing else keeps its id.
 */
export function redactPlan(plan: Plan, known: Knowledge, starts: readonly string[] = []): Plan {
  const found = new Set(known.found);
  const isSecret = (door: Door): boolean => door.sort === 'secret' && !found.has(door.id);
  const open = plan.links.filter((link) => !link.doors.some(isSecret));
  const seen = new Set(known.seen ?? reachable(open, [OUTSIDE, ...starts]));
  const rooms = plan.rooms.filter((room) => seen.has(room.id));
  const shown = new Set(rooms.map((room) => room.id));
  let number = 0;
  return {
    surround: plan.surround,
    rooms: rooms.map((room) => shownRoom(room, room.number === undefined ? undefined : ++number, found)),
    links: open
      .filter((link) => shown.has(link.from) || shown.has(link.to))
      .map((link) => shownLink(withDoorsInRock(link, plan.rooms), shown)),
    patches: plan.patches ?? [],
    furniture: shownPieces(plan.furniture),
  };
}

function reachable(links: Link[], starts: string[]): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) {
    for (const { from, to } of links) if (from === id || to === id) reached.add(from).add(to);
  }
  return reached;
}

const shownPieces = (pieces: Piece[] = []): Piece[] => pieces.filter((piece) => !piece.hidden);

function shownRoom(room: Room, number: number | undefined, found: Set<string>): Room {
  const isKnown = (stair: Stair): boolean => found.has(stair.id) || !isHidden(stair);
  return {
    id: room.id,
    ...(number && { number }),
    style: room.style,
    outline: room.outline,
    windows: room.windows ?? [],
    patches: room.patches ?? [],
    furniture: shownPieces(room.furniture),
    ...(room.oddity && { oddity: room.oddity }),
    stairs: (room.stairs ?? []).filter(isKnown).map(({ at, facing, form, goes, to, collapsed, door }) => ({
      id: '',
      at,
      facing,
      form,
      goes,
      ...(to === OUTSIDE && { to }),
      collapsed: collapsed === true,
      ...(door && { door: asSeen(door) }),
    })),
    traps: (room.traps ?? [])
      .filter((trap) => found.has(trap.id))
      .map(({ at, pit }) => ({ id: '', at, pit: pit === true })),
  };
}

/** A corridor toward an unseen room is shown as far as its first shut door. */
function shownLink(link: Link, shown: Set<string>): Link {
  const known = (id: string): boolean => shown.has(id) || id === OUTSIDE;
  const turned = !known(link.from);
  const [from, to] = turned ? [link.to, link.from] : [link.from, link.to];
  let path = turned ? link.path.toReversed() : link.path;
  let doors = turned ? link.doors.toReversed() : link.doors;
  const shut = doors.findIndex(({ sort }) => sort !== 'arch' && sort !== 'portcullis');
  if (!known(to) && shut >= 0) [path, doors] = [pathAsFarAs(path, doors[shut]!.at), doors.slice(0, shut + 1)];
  return {
    id: '',
    from,
    to: known(to) ? to : UNSEEN,
    style: link.style,
    path,
    width: link.width,
    doors: doors.map(({ at, facing, width, sort }) => ({ id: '', at, facing, width, sort: asSeen(sort) })),
  };
}

function pathAsFarAs(path: Point[], end: Point): Point[] {
  const last = segmentsOf(path).findIndex((segment) => distanceToPath(end, segment) < 1);
  return last < 0 || distance(path[0]!, end) < 1 ? [] : [...path.slice(0, last + 1), end];
}
