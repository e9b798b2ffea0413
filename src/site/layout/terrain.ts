// Water, chasms, rubble and weeds within a room.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxSize } from '../../geometry/box.ts';
import { hullOf, partRightOf } from '../../geometry/convex.ts';
import { distance, heading, lerp, perpendicular, scale, step, type Point } from '../../geometry/point.ts';
import { contains, distanceToPath, segmentsOf } from '../../geometry/polygon.ts';
import type { Patch } from '../../plan/model.ts';
import { exitsOf, has, type Space } from './draft.ts';
import { lobed, wallToward } from './shapes.ts';

export const narrowness = ({ box }: Space): number => Math.min(...boxSize(box));

/** Lays a patch. In a built room it stops at the walls, since another room may lie just beyond. */
export function spread(space: Space, sort: Patch['sort'], outline: Point[]): void {
  const walls = space.style === 'cave' ? [] : segmentsOf(hullOf(space.outline), true);
  const trimmed = walls.reduce((part, wall) => (part.length > 2 ? partRightOf(part, ...wall) : part), outline);
  if (trimmed.length < 3) return;
  space.patches.push({ sort, outline: trimmed });
  if (sort !== 'grass' && sort !== 'pit' && sort !== 'gallery' && !has(space, sort)) space.tags.push(sort);
}

/** Water that laps one side of the room. */
export function flood(space: Space, stream: Stream): void {
  const toward = heading(stream.float());
  const { at } = wallToward(space.outline, space.centre, toward);
  const radius = distance(at, space.centre) * stream.between(0.65, 0.9);
  const outline = lobed(step(at, toward, -radius * 0.3), radius, stream, 14);
  if (space.stairs.every((stair) => !contains(outline, stair.at))) spread(space, 'water', outline);
}

/** A crack from wall to wall that keeps clear of the ways out, with a bridge over it. */
export function splitByChasm(space: Space, stream: Stream): void {
  for (let tries = 0; tries < 10; tries++) {
    const along = heading(stream.float());
    const across = perpendicular(along);
    const middle = step(space.centre, across, stream.between(2, 5));
    const end = (toward: Point): Point => step(wallToward(space.outline, middle, toward).at, toward, 4);
    const line = [end(scale(along, -1)), end(along)] as const;
    if (exitsOf(space).some((exit) => distanceToPath(exit, line) < 9)) continue;
    const spine = times(11, (i) => step(lerp(...line, i / 10), across, stream.between(-1.2, 1.2)));
    const bank = (side: number): Point[] => spine.map((at) => step(at, across, side * stream.between(2.2, 4.6)));
    const plank = (out: number, side: number): Point => step(step(middle, across, out * 7), along, side * 2.2);
    spread(space, 'chasm', [...bank(-1), ...bank(1).reverse()]);
    spread(space, 'bridge', [plank(-1, -1), plank(-1, 1), plank(1, 1), plank(1, -1)]);
    space.furniture = space.furniture.filter(({ at }) => distanceToPath(at, line) > 7.5);
    return;
  }
}

/** A heap of rubble or a bed of weeds, in a corner that no way leads through. */
export function fillCorner(space: Space, sort: 'rubble' | 'grass', stream: Stream): void {
  const radius = Math.min(16, narrowness(space) * stream.between(0.4, 0.55));
  const exits = exitsOf(space);
  const at = stream.shuffled(space.outline).find((corner) => exits.every((exit) => distance(exit, corner) > radius));
  if (at) spread(space, sort, lobed(at, radius, stream, 10));
}
