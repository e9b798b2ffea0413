// Doors and windows for rooms that stand wall to wall.
import { cached, maxBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxesMeet, grown } from '../../geometry/box.ts';
import {
  cross,
  distance,
  dot,
  lerp,
  perpendicular,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { contains, segmentsOf, type Segment } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { exitsOf, has, HALF, type Draft, type Space } from './draft.ts';
import { joinAll, openLoops, type Pair } from './loops.ts';
import { midSquare } from './shapes.ts';

interface PartyWall extends Pair {
  at: Point;
  facing: Point;
  length: number;
}

const WINDOW_SPACING = 3 * SQUARE;

/** Opens the axis, then enough doors to join every room (alike on both sides of the axis), then loops. */
export function hangDoors(draft: Draft, stream: Stream): void {
  const walls = partyWalls(draft.spaces, stream);
  const open = ({ a, b, at, facing, length }: PartyWall, secret = false): boolean => {
    if (a.style === 'open' && b.style === 'open') {
      const path = [step(at, facing, -0.05), step(at, facing, 0.05)];
      return Boolean(draft.join({ from: a, to: b, style: 'open', path, width: 2 * SQUARE, doors: [] }));
    }
    const grand = !secret && isPublic(a) && isPublic(b) && length >= 3 * SQUARE;
    const width = grand ? 2 * SQUARE : SQUARE;

    const sort = secret ? 'secret' : stream.chance(grand ? 0.4 : 0.15) ? 'arch' : 'door';
    draft.join({ from: a, to: b, style: 'built', path: [], width, doors: [{ at, facing, sort, width }] });
    return true;
  };
  joinAll(walls, open);
  openLoops(draft, walls, stream, open);
}

const isPublic = (space: Space): boolean => has(space, 'hall', 'court', 'street', 'porch', 'sanctum');

function partyWalls(spaces: readonly Space[], stream: Stream): PartyWall[] {
  const whims = new Map<string, number>();
  return spaces.flatMap((b, index) =>
    spaces.slice(0, index).flatMap((a): PartyWall[] => {
      const shared = boxesMeet(grown(a.box, 0.1), b.box) && sharedStretch(a, b);
      if (!shared) return [];
      const at = doorSpot(shared);
      const hubs = [a, b].filter(isPublic).length;
      const street = has(a, 'street') || has(b, 'street');
      const intrudes = hubs < 2 && (has(a, 'sanctum') || has(b, 'sanctum'));
      const whim = cached(whims, `${Math.round(at[0])} ${Math.round(Math.abs(at[1] - HALF))}`, () => stream.float());
      const cost = hubs === 2 ? -2 : whim - hubs * (street ? 1 : 0.3) + (intrudes ? 0.6 : 0);
      return [{ a, b, at, facing: outward(shared), length: distance(...shared), cost }];
    }),
  );
}

const outward = ([from, to]: Segment): Point => scale(perpendicular(unit(subtract(to, from))), -1);
const longWalls = ({ outline }: Space): Segment[] =>
  segmentsOf(outline, true).filter((wall) => distance(...wall) >= SQUARE);

/** The longest straight wall between two rooms that a door fits in, running as the outline of `a` does. */
function sharedStretch(a: Space, b: Space): Segment | undefined {
  const theirs = longWalls(b);
  const stretches = longWalls(a).flatMap(([from, to]) => {
    const along = unit(subtract(to, from));
    return theirs.flatMap((wall): Segment[] => {
      if (wall.some((end) => Math.abs(cross(along, subtract(end, from))) > 0.01)) return [];
      const first = Math.max(0, dot(along, subtract(wall[1], from)));
      const last = Math.min(distance(from, to), dot(along, subtract(wall[0], from)));
      return last - first >= SQUARE ? [[step(from, along, first), step(from, along, last)]] : [];
    });
  });
  return maxBy(stretches, (stretch) => distance(...stretch));
}

/** The middle of a wall; on the grid, the middle of a square there, erring toward the axis. */
function doorSpot([from, to]: Segment): Point {
  const [x, y] = lerp(from, to, 0.5);
  const onGrid = (a: number, b: number): boolean => a % SQUARE === 0 && b % SQUARE === 0;
  if (from[0] === to[0] && onGrid(from[1], to[1])) return [x, midSquare(y > HALF ? y - 0.1 : y)];
  return from[1] === to[1] && onGrid(from[0], to[0]) ? [midSquare(x), y] : [x, y];
}

export function cutWindows({ spaces }: Draft): void {
  for (const space of spaces) {
    if (space.style !== 'built' || has(space, 'secret', 'court')) continue;
    const doors = exitsOf(space);
    for (const [index, wall] of longWalls(space).entries()) {
      const [length, facing] = [distance(...wall), outward(wall)];
      // A curved wall is many short ones, and every third has a window.
      const curved = space.outline.length > 8 && length < 2 * SQUARE;
      const count = curved ? Number(index % 3 === 1) : Math.floor(length / WINDOW_SPACING);
      for (let i = 0; i < count; i++) {
        const at = lerp(wall[0], wall[1], 0.5 + ((i - (count - 1) / 2) * WINDOW_SPACING) / length);
        const blocked = [-2, 2].some((aside) => {
          const views = [2, 7].map((out) => step(step(at, facing, out), perpendicular(facing), aside));
          return spaces.some((other) => views.some((view) => contains(other.outline, view)));
        });
        if (!blocked && doors.every((door) => distance(door, at) > 8)) space.windows.push({ at, facing });
      }
    }
  }
}
