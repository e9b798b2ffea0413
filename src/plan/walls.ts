import { minBy } from '../base/lists.ts';
import { boxAround, boxesMeet } from '../geometry/box.ts';
import { distance, dot, lerp, scale, subtract, unit, type Point } from '../geometry/point.ts';
import { contains, nearestOnSegment, type Segment } from '../geometry/polygon.ts';
import { splitBy, type Edge } from './edges.ts';
import { drawnOutline, endsOf } from './floors.ts';
import type { Plan } from './model.ts';
import { from, oblong, type Spot } from './shapes.ts';

/** A hole in a wall: a door, a window or the open end of a corridor. */
export interface Gap extends Spot {
  width: number;
  /** How far before and behind it the wall may lie. */
  reach?: number;
}

const WINDOW_WIDTH = 2.5;
const LONGEST_JAMB = 10;

export const gapEnds = (gap: Gap): Segment => [from(gap, -gap.width / 2, 0), from(gap, gap.width / 2, 0)];

export const windowsOf = (plan: Plan): Gap[] =>
  plan.rooms.flatMap((room) => room.windows ?? []).map((window) => ({ ...window, width: WINDOW_WIDTH }));

export interface Mouth extends Gap {
  /** The id of what lies beyond, which is not on the plan or has no walls. */
  beyond: string;
  doorway: boolean;
}

/** Wherever a link leaves the walled floor, facing outward. */
export function mouthsOf(plan: Plan): Mouth[] {
  const walled = plan.rooms.filter((room) => room.style !== 'open');
  const ids = new Set(walled.map((room) => room.id));
  return plan.links.flatMap((link) => {
    const ends = endsOf(link);
    return [link.from, link.to].flatMap((beyond, side): Mouth[] => {
      if (ids.has(beyond)) return [];
      const rough = link.style === 'cave';
      if (ends)
        return [
          { ...ends[side]!, width: link.width + (rough ? 3 : 0), reach: rough ? 2.5 : 0.2, beyond, doorway: false },
        ];
      const door = link.doors[0];
      const room = walled.find(({ id }) => id === link.from || id === link.to);
      if (!door || !room) return [];
      const facing = scale(door.facing, contains(drawnOutline(room), from(door, 0, 2.5)) ? -1 : 1);
      return [{ at: door.at, facing, width: door.width, beyond, doorway: true }];
    });
  });
}

/** The walls, less whatever stands across a gap. Those that run along its sides stay. */
export function opened(walls: Edge[], gaps: Gap[]): Edge[] {
  const holes = gaps.map((gap) => {
    const outline = oblong(gap, gap.width, 2 * (gap.reach ?? 1.6));
    return { outline, box: boxAround(outline), facing: gap.facing };
  });
  return walls.flatMap((wall) => {
    const box = boxAround(wall.ends);
    const direction = unit(subtract(wall.ends[1], wall.ends[0]));
    const across = holes
      .filter((hole) => boxesMeet(hole.box, box) && Math.abs(dot(hole.facing, direction)) < 0.9)
      .map((hole) => hole.outline);
    if (across.length === 0) return [wall];
    return splitBy(wall.ends, across)
      .filter((ends) => !across.some((outline) => contains(outline, lerp(...ends, 0.5))))
      .map((ends) => ({ ...wall, ends }));
  });
}

/** Short walls from the ends of each door to the nearest wall, so that no light gets round it. */
export function jambsOf(walls: Edge[], gaps: Gap[]): Edge[] {
  return gaps.flatMap(gapEnds).flatMap((end): Edge[] => {
    const around = boxAround([end], LONGEST_JAMB);
    const nearest = minBy(
      walls
        .filter(({ ends }) => boxesMeet(around, boxAround(ends)))
        .map(({ ends }): Point => nearestOnSegment(end, ...ends)),
      (point) => distance(point, end),
    );
    return nearest && distance(nearest, end) > 0.02 ? [{ ends: [end, nearest], style: 'built', shared: true }] : [];
  });
}
