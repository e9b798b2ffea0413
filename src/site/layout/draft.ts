// A sheet while it is being laid out: a plan whose parts point at each other, and have no ids yet.
import { boxAround, boxCentre, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Door, Patch, Piece, Plan, Stair, Style } from '../../plan/model.ts';
import { SQUARE } from '../../plan/sorts.ts';
import type { RoomTag } from './model.ts';

export const HALF = SQUARE / 2;

/** The middle of a square. Every level has floor here, so that any two can be joined by a stair. */
export const ORIGIN: Point = [HALF, HALF];

/** West, north, east, south. */
export const COMPASS: Point[] = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
];

export interface Space {
  /** Clockwise. */
  outline: Point[];
  box: Box;
  centre: Point;
  style: Style;
  tags: RoomTag[];
  ways: Way[];
  stairs: Flight[];
  patches: Patch[];
  furniture: Piece[];
  windows: Pick<Piece, 'at' | 'facing'>[];
}

export interface Way {
  /** Outside, if there is none. */
  from: Space | undefined;
  to: Space;
  style: Style;
  path: Point[];
  width: number;
  doors: Omit<Door, 'id'>[];
}

export interface Flight extends Omit<Stair, 'id' | 'to'> {
  /** Outside, if there is none. */
  to: Space | undefined;
}

type Surround = Exclude<Plan['surround'], 'sky'>;

export class Draft {
  readonly spaces: Space[] = [];
  readonly ways: Way[] = [];

  readonly furniture: Piece[] = [];
  surround: Surround;
  /** Earth has closed over it, so any way in has been dug. */
  buried = false;
  /** Nothing green grows here. */
  sunless = false;

  constructor(surround: Surround) {
    this.surround = surround;
  }

  add(outline: Point[], style: Style, tags: RoomTag[]): Space {
    const box = boxAround(outline);
    const centre = boxCentre(box);
    const space: Space = {
      outline,
      box,
      centre,
      style,
      tags,
      ways: [],
      stairs: [],
      patches: [],
      furniture: [],
      windows: [],
    };
    this.spaces.push(space);
    return space;
  }

  join(way: Way): Way {
    this.ways.push(way);
    way.from?.ways.push(way);
    way.to.ways.push(way);
    return way;
  }

  get box(): Box {
    return boxAround(this.spaces.flatMap(({ outline }) => outline));
  }
}

export const has = (space: Space, ...tags: RoomTag[]): boolean => tags.some((tag) => space.tags.includes(tag));
export const isSecret = (way: Way): boolean => way.doors.some(({ sort }) => sort === 'secret');
export const beyond = (way: Way, space: Space): Space | undefined => (way.to === space ? way.from : way.to);

/** Where each way meets the room. */
export function mouthsOf(space: Space): Point[] {
  return space.ways.map((way) => way.path.at(way.to === space ? -1 : 0) ?? way.doors[0]!.at);
}

/** What must be kept clear: the ways out, and the stairs. */
export const exitsOf = (space: Space): Point[] => [...mouthsOf(space), ...space.stairs.map(({ at }) => at)];

/** How many ways and stairs must be walked to reach each room, in order of distance. */
export function walkFrom(starts: readonly Space[], secretly = true): Map<Space, number> {
  const steps = new Map<Space, number>();
  for (const start of starts) steps.set(start, 0);
  for (const [space, walked] of steps) {
    for (const way of space.ways) {
      const next = beyond(way, space);
      if (next && !steps.has(next) && (secretly || !isSecret(way))) steps.set(next, walked + 1);
    }
    for (const { to, hidden } of space.stairs)
      if (to && !steps.has(to) && (secretly || !hidden)) steps.set(to, walked + 1);
  }
  return steps;
}

/** The rooms that can be entered from outside. */
export function entrancesOf(spaces: readonly Space[], secretly = true): Space[] {
  return spaces.filter(
    ({ ways, stairs }) => ways.some((way) => !way.from && (secretly || !isSecret(way))) || stairs.some(({ to }) => !to),
  );
}
