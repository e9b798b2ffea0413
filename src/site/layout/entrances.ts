import { maxBy, minBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxesMeet } from '../../geometry/box.ts';
import { distance, dot, perpendicular, step, type Point } from '../../geometry/point.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { winding } from './cave.ts';
import { COMPASS, entrancesOf, exitsOf, HALF, has, walkFrom, type Draft, type Space, type Way } from './draft.ts';
import { midSquare, wallToward } from './shapes.ts';

/** A stretch of outer wall with nothing beyond it. */
interface Outlook {
  space: Space;
  at: Point;
  facing: Point;
}

const APPROACH = 3 * SQUARE;

/** Opens the main way in: the porch or street in the west if there is one, else wherever is furthest from the middle. */
export function openFrontDoor(draft: Draft, stream: Stream): void {
  const side = stream.pick(COMPASS);
  const fitness = ({ space, at, facing }: Outlook): number =>
    has(space, 'porch', 'street')
      ? 1e4 - at[0] - 100 * facing[0]
      : dot(at, side) + 30 * dot(facing, side) + 15 * space.ways.length - (has(space, 'sanctum', 'landmark') ? 200 : 0);
  const front = maxBy(outlooks(draft), fitness)!;
  open(draft, front, false, stream);
}

/** Opens another way in, part-way through: far enough to be a real choice, but not into the heart of the place. */
export function openBackDoor(draft: Draft, secret: boolean, stream: Stream): boolean {
  const fronts = entrancesOf(draft.spaces);
  const walks = walkFrom(fronts);
  const midway = Math.max(1, Math.max(...draft.spaces.map((space) => walks.get(space)!)) * 0.55);
  const unfitness = ({ space, at }: Outlook): number =>
    Math.abs(walks.get(space)! - midway) +
    (has(space, 'sanctum', 'landmark', 'street') ? 3 : 0) +
    stream.float() -
    (space.style === 'cave' ? 2 : 0) -
    Math.min(...fronts.map(({ centre }) => distance(centre, at))) / 150;
  const back = minBy(
    outlooks(draft).filter(({ space }) => !fronts.includes(space)),
    unfitness,
  );
  if (back) open(draft, back, secret && back.space.style !== 'open', stream);
  return back !== undefined;
}

function outlooks(draft: Draft): Outlook[] {
  const passages = draft.ways
    .filter(({ path }) => path.length > 0)
    .map(({ path, width }) => boxAround(path, width / 2));
  const found: Outlook[] = [];
  for (const space of draft.spaces) {
    const middle: Point = [midSquare(space.centre[0]), midSquare(space.centre[1])];
    for (const toward of COMPASS) {
      const aside = perpendicular(toward);
      const view = (from: Point): Point[] => [step(from, aside, SQUARE), step(step(from, aside, -SQUARE), toward, 1e4)];
      const sight = boxAround(view(middle));
      if (draft.spaces.some((other) => other !== space && boxesMeet(sight, other.box))) continue;
      const { at, facing } = wallToward(space.outline, middle, toward);
      const beyond = boxAround(view(step(at, toward, 0.5)));
      if (passages.some((box) => boxesMeet(beyond, box)) || exitsOf(space).some((exit) => distance(exit, at) < 9))
        continue;
      if (space.style === 'cave') found.push({ space, at, facing: toward });
      else if (dot(facing, toward) > (draft.surround === 'rock' ? 0.999 : 0.9)) found.push({ space, at, facing });
    }
  }
  return found;
}

function open(draft: Draft, { space, at, facing }: Outlook, secret: boolean, stream: Stream): void {
  const inward: Point = [-facing[0], -facing[1]];
  const dug = draft.surround === 'rock';
  const rough = space.style === 'cave';
  const width = !secret && (has(space, 'porch', 'street') || (rough && stream.chance(0.5))) ? 2 * SQUARE : SQUARE;
  const mouth = step(at, facing, rough ? APPROACH + SQUARE : APPROACH);
  const path = !dug ? [] : rough ? winding(mouth, at, 0.7, stream) : [mouth, at];
  const sort = secret ? 'secret' : space.style === 'open' ? 'arch' : 'door';
  const door = { at: dug && !secret ? step(at, facing, HALF) : at, facing: inward, sort, width } as const;
  const way: Way = {
    from: undefined,
    to: space,
    style: rough ? 'cave' : 'built',
    path,
    width,
    doors: rough && !secret ? [] : [door],
  };
  draft.join(way);
}
