import { times } from '../../base/lists.ts';
import { distance, heading, lerp, rotate, scale, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { distanceToPath } from '../../geometry/polygon.ts';
import { has, HALF, type Draft, type Space } from './draft.ts';

/** How far a turret bites into each wall of its corner. */
const BITE = 7.5;
const RADIUS = BITE * Math.SQRT2;
const SIDES = 24;

/** Sets round turrets on the free corners that lie furthest west, and furthest from the axis. */
export function addTurrets(draft: Draft, count: number): void {
  const standsFree = (space: Space, corner: Point): boolean =>
    draft.spaces.every((other) => other === space || distanceToPath(corner, other.outline, true) >= 14);
  const corners = draft.spaces
    .filter((space) => space.outline.length === 4 && !has(space, 'porch', 'sanctum'))
    .flatMap((space) => space.outline.map((corner) => ({ space, corner })))
    .filter(({ space, corner }) => standsFree(space, corner));
  const prominence = ([x, y]: Point): number => Math.abs(y - HALF) - x / 2;
  corners.sort((a, b) => prominence(b.corner) - prominence(a.corner));
  for (const { space, corner } of corners.slice(0, count)) addTurret(draft, space, corner);
}

/** Cuts a corner off a room, and stands a turret on the cut. */
export function addTurret(draft: Draft, space: Space, corner: Point): void {
  const index = space.outline.findIndex((point) => distance(point, corner) === 0);
  const back = (neighbour: Point): Point => step(corner, unit(subtract(neighbour, corner)), BITE);
  const from = back(space.outline.at(index - 1)!);
  const to = back(space.outline[(index + 1) % space.outline.length]!);
  space.outline = space.outline.toSpliced(index, 1, from, to);

  // The cut is as long as the radius, so it takes a sixth of the circle.
  const middle = lerp(from, to, 0.5);
  const centre = step(middle, unit(subtract(corner, middle)), (RADIUS * Math.sqrt(3)) / 2);
  const spoke = unit(subtract(from, centre));
  const curve = times((SIDES * 5) / 6 - 1, (i) =>
    step(centre, rotate(scale(spoke, RADIUS), heading((i + 1) / SIDES)), 1),
  );
  draft.add([from, ...curve, to], 'built', ['turret', 'round']).centre = centre;
}
