// Stairs stand where two levels both have floor, so they line up.
import { maxBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxCorners, boxesMeet, grown } from '../../geometry/box.ts';
import { distance, lerp, perpendicular, scale, step, type Point } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { COMPASS, entrancesOf, exitsOf, HALF, has, walkFrom, type Draft, type Flight, type Space } from './draft.ts';
import { shortcutCost } from './entrances.ts';
import { boxAt, midSquare } from './shapes.ts';

type Footing = Pick<Flight, 'at' | 'facing' | 'form'>;

/** Joins the level that is reached first to the next by two ways: one far from where one arrives, one far from that. */
export function joinLevels(first: Draft, next: Draft, goes: Flight['goes'], stream: Stream): void {
  const arrivals = [...entrancesOf(first.spaces), ...first.spaces.filter(({ stairs }) => stairs.length > 0)];
  const walks = walkFrom(arrivals);
  const pairs = first.spaces.flatMap((a) =>
    next.spaces.filter((b) => boxesMeet(grown(a.box, -HALF), b.box)).map((b) => ({ a, b, whim: stream.float() })),
  );
  let other: Point | undefined;
  for (const hidden of [false, stream.chance(0.3)]) {
    const fitness = ({ a, b, whim }: (typeof pairs)[number]): number =>
      whim +
      suitability(a) +
      suitability(b) +
      0.6 * Math.min(4, walks.get(a)!) +
      (other ? distance(other, b.centre) / 35 : 0);
    const ranked = pairs.map((pair) => ({ ...pair, fitness: fitness(pair) })).sort((x, y) => y.fitness - x.fitness);
    const chute = other !== undefined && stream.chance(0.25);
    // Better a ladder in the right room than none; but first look for a room with space for a stair.
    for (const cramped of chute ? [true] : [false, true]) {
      const found = firstFooting(ranked, cramped);
      if (!found) continue;
      const { a, b, footing } = found;
      a.stairs.push({ ...footing, goes, to: b, hidden });
      b.stairs.push({
        ...footing,
        facing: scale(footing.facing, -1),
        goes: goes === 'up' ? 'down' : 'up',
        to: a,
        hidden,
      });
      other = footing.at;
      break;
    }
  }
}

/** A shaft down from the open air, into a room at the edge of the level. */
export function sinkShaft(draft: Draft, stream: Stream): void {
  const ranked = draft.spaces
    .map((a) => ({ a, b: a, fitness: suitability(a) + stream.float() - a.centre[0] / 40 - shortcutCost(draft, a) }))
    .sort((x, y) => y.fitness - x.fitness);
  const { a, footing } = firstFooting(ranked, true)!;
  a.stairs.push({ ...footing, form: 'shaft', goes: 'up', to: undefined });
}

function suitability(space: Space): number {
  const unfit = has(space, 'sanctum', 'court', 'street', 'porch') ? 4 : has(space, 'landmark') ? 1.5 : 0;
  return (has(space, 'turret') ? 1.5 : 0) - unfit - 5 * space.stairs.length;
}

function firstFooting(
  pairs: readonly { a: Space; b: Space }[],
  cramped: boolean,
): { a: Space; b: Space; footing: Footing } | undefined {
  for (const { a, b } of pairs) {
    const footing = findFooting(a, b, cramped);
    if (footing) return { a, b, footing };
  }
  return undefined;
}

function findFooting(a: Space, b: Space, cramped: boolean): Footing | undefined {
  const exits = [...exitsOf(a), ...exitsOf(b)];
  const isFree = (at: Point, size = SQUARE): boolean =>
    exits.every((exit) => distance(exit, at) > size / 2 + 3.5) && isFloor(a, at, size) && isFloor(b, at, size);
  if (has(a, 'turret') && has(b, 'turret') && !cramped && a.stairs.length === 0) {
    const at = lerp(exits[0]!, a.centre, 1.4);
    if (isFloor(b, at, 7)) return { at, facing: [1, 0], form: 'spiral' };
  }
  const footings: Footing[] = [];
  for (let y = midSquare(Math.max(a.box[1], b.box[1])); y < Math.min(a.box[3], b.box[3]); y += SQUARE) {
    for (let x = midSquare(Math.max(a.box[0], b.box[0])); x < Math.min(a.box[2], b.box[2]); x += SQUARE) {
      const square: Point = [x, y];
      if (!isFree(square)) continue;
      if (cramped) footings.push({ at: square, facing: [0, -1], form: 'ladder' });
      else {
        const fits = (facing: Point): boolean =>
          isFree(step(square, facing, SQUARE)) &&
          isFloor(a, step(square, facing, -SQUARE)) &&
          isFloor(b, step(square, facing, 2 * SQUARE));
        footings.push(
          ...COMPASS.filter(fits).map((facing): Footing => ({
            at: step(square, facing, HALF),
            facing,
            form: 'straight',
          })),
        );
        const corner = step(square, [1, 1], HALF);
        if (isFree(corner, 2 * SQUARE)) footings.push({ at: corner, facing: [1, 0], form: 'spiral' });
      }
    }
  }
  const walled = (space: Space, { at, facing }: Footing): number =>
    Number([-1, 1].some((side) => !contains(space.outline, step(at, perpendicular(facing), side * (SQUARE + 1)))));
  const tucked = (footing: Footing): number =>
    10 * (walled(a, footing) + walled(b, footing)) +
    (footing.form === 'straight' && walled(a, footing) + walled(b, footing) > 0 ? 8 : 0) +
    (footing.form === 'spiral' ? 3 : 0) +
    Math.min(distance(footing.at, a.centre), distance(footing.at, b.centre));
  return maxBy(footings, tucked);
}

function isFloor({ outline }: Space, at: Point, size = SQUARE): boolean {
  return boxCorners(boxAt(at, size - 0.2, size - 0.2)).every((corner) => contains(outline, corner));
}
