import { byId, cached } from '../base/lists.ts';
import { boxAround, type Box } from '../geometry/box.ts';
import { distance, step, subtract, unit, type Point } from '../geometry/point.ts';
import { contains } from '../geometry/polygon.ts';
import type { Link, Plan, Room, Style } from './model.ts';
import { clockwise, from, oblong, ribbon, roughened, type Spot } from './shapes.ts';

/** The floor of one room or corridor, as it is drawn. */
export interface Floor {
  /** Clockwise. */
  outline: Point[];
  box: Box;
  style: Style;
  room: boolean;
}

/** How far a corridor may be run on to meet a curved or rough wall. */
const MOST_REACH = 7;
const drawnOutlines = new WeakMap<Point[], Point[]>();

export function drawnOutline({ outline, style }: Room): Point[] {
  return style === 'cave' ? cached(drawnOutlines, outline, () => roughened(clockwise(outline))) : clockwise(outline);
}

export function floorsOf(plan: Plan): Floor[] {
  const rooms = byId(plan.rooms);
  const floor = (outline: Point[], style: Style, room: boolean): Floor => ({
    outline,
    box: boxAround(outline, 0.1),
    style,
    room,
  });
  return [
    ...plan.rooms.map((room) => floor(drawnOutline(room), room.style, true)),
    ...plan.links.flatMap((link) => {
      const outline = linkOutline(link, rooms.get(link.from), rooms.get(link.to));
      return outline ? [floor(outline, link.style, false)] : [];
    }),
  ];
}

const centreLine = (link: Link): Point[] =>
  link.path.filter((point, i) => i === 0 || distance(point, link.path[i - 1]!) > 0.01);

const lastStep = (path: Point[]): Spot => ({ at: path.at(-1)!, facing: unit(subtract(path.at(-1)!, path.at(-2)!)) });

/** The two ends of a corridor, each facing out of it; none for a doorway. */
export function endsOf(link: Link): [start: Spot, end: Spot] | undefined {
  const path = centreLine(link);
  return path.length < 2 ? undefined : [lastStep(path.toReversed()), lastStep(path)];
}

function linkOutline(link: Link, start: Room | undefined, end: Room | undefined): Point[] | undefined {
  const ends = endsOf(link);
  if (!ends) {
    // A cave is drawn a little within its outline, so a doorway into one needs a sill.
    const door = link.doors[0];
    return door && start && end && (start.style === 'cave' || end.style === 'cave')
      ? oblong(door, door.width, 5)
      : undefined;
  }
  const path = [runOn(ends[0], link.width, start), ...centreLine(link).slice(1, -1), runOn(ends[1], link.width, end)];
  if (link.style !== 'cave') return ribbon(path, link.width);
  // Rounding must not shut a mouth, so the ends are given more length to lose.
  const overrun = (room: Room | undefined): number => (room ? 2 : 1);
  path[0] = step(path[0]!, ends[0].facing, overrun(start));
  path[path.length - 1] = step(path.at(-1)!, ends[1].facing, overrun(end));
  return roughened(ribbon(path, link.width + 0.6), 0.75);
}

/** Where a corridor must end for all its width to open into a room. */
function runOn(end: Spot, width: number, room: Room | undefined): Point {
  if (!room || room.style === 'open') return end.at;
  const outline = drawnOutline(room);
  const side = width / 2 - 0.05;
  for (let reach = 0.5; reach <= MOST_REACH; reach += 0.5) {
    if (contains(outline, from(end, side, reach)) && contains(outline, from(end, -side, reach)))
      return from(end, 0, reach);
  }
  return from(end, 0, width / 2);
}
