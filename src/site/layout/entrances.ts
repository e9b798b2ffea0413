import { maxBy, minBy } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxesMeet } from '../../geometry/box.ts';
import { distance, dot, perpendicular, scale, step, type Point } from '../../geometry/point.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { winding } from './cave.ts';
import { COMPASS, entrancesOf, exitsOf, HALF, has, walkFrom, type Draft, type Space, type Way } from './draft.ts';
import { midSquare, wallToward } from './shapes.ts';

/** A stretch of outer wall with nothing beyond it. */
interface Outlook {
  space: Space;
  at: Point;
  facing: Point;
  /** The wall stands square to the way out, so a secret door would close it. */
  square: boolean;
}

const APPROACH = 3 * SQUARE;
/** In a lair of no more rooms than this, the ways in must take care to leave one room deep. */
export const SMALL_LAIR = 9;
/** The third room in, counting the first as 0. */
export const LEAST_PRIZE_DEPTH = 2;
/** A way in that brings the hoard nearer than that is at least this unfit. */
const SPOILER = 20;

const isSmallLair = ({ surround, spaces }: Draft): boolean => surround === 'rock' && spaces.length <= SMALL_LAIR;
const depthBeyond = (starts: Space[]): number => Math.max(...walkFrom(starts).values());

/** How much a further way in at `space` would spoil a small lair, by bringing its deepest room nearer to the open air. */
export function shortcutCost(draft: Draft, space: Space): number {
  const fronts = isSmallLair(draft) ? entrancesOf(draft.spaces) : [];
  if (fronts.length === 0) return 0;
  const [before, after] = [depthBeyond(fronts), depthBeyond([...fronts, space])];
  return before - after + (after < Math.min(before, LEAST_PRIZE_DEPTH) ? SPOILER : 0);
}

/** Opens the main way in: the porch or street in the west if there is one, else wherever is furthest from the middle. */
export function openFrontDoor(draft: Draft, stream: Stream): void {
  const side = stream.pick(COMPASS);
  const fitness = ({ space, at, facing }: Outlook): number =>
    has(space, 'porch', 'street')
      ? 1e4 - at[0] - 100 * facing[0]
      : dot(at, side) +
        30 * dot(facing, side) +
        (isSmallLair(draft) ? 300 * depthBeyond([space]) : 15 * space.ways.length) -
        (has(space, 'sanctum', 'landmark') || space.style !== draft.spaces[0]!.style ? 200 : 0);
  const front = maxBy(outlooks(draft), fitness)!;
  open(draft, front, false, stream);
}

/** Opens another way in, part-way through: far enough to be a real choice, but not into the heart of the place. */
export function openBackDoor(draft: Draft, secret: boolean, stream: Stream): boolean {
  const fronts = entrancesOf(draft.spaces);
  const walks = walkFrom(fronts);
  const midway = Math.max(1, Math.max(...draft.spaces.map((space) => walks.get(space)!)) * 0.45);
  const unfitness = ({ space, at, square }: Outlook): number =>
    shortcutCost(draft, space) +
    (fronts.includes(space) ? SPOILER / 2 : 0) +
    (secret && !square ? 3 : 0) +
    Math.abs(walks.get(space)! - midway) +
    (has(space, 'sanctum', 'landmark', 'hall', 'porch') ? 4 : 0) +
    stream.float() -
    (space.style === 'cave' ? 2 : 0) -
    Math.min(75, ...fronts.map(({ centre }) => distance(centre, at))) / 25;
  const back = minBy(
    outlooks(draft).filter(({ space }) =>
      isSmallLair(draft) ? shortcutCost(draft, space) < SPOILER : !fronts.includes(space) && space.style !== 'open',
    ),
    unfitness,
  );
  if (back) open(draft, back, secret && back.square, stream);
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
      if (space.style === 'cave') found.push({ space, at, facing: toward, square: dot(facing, toward) > 0.88 });
      else if (dot(facing, toward) > (draft.surround === 'rock' ? 0.999 : 0.9))
        found.push({ space, at, facing, square: true });
    }
  }
  return found;
}

function open(draft: Draft, { space, at, facing }: Outlook, secret: boolean, stream: Stream): void {
  const dug = draft.surround === 'rock';
  const style = draft.buried ? 'cave' : space.style;
  const grand = !secret && (style === 'cave' ? !draft.buried && stream.chance(0.5) : has(space, 'porch'));
  const width = style === 'open' ? space.box[3] - space.box[1] : grand ? 2 * SQUARE : SQUARE;
  const approach = (): Point[] => {
    if (style === 'cave') return winding(step(at, facing, APPROACH + SQUARE), at, secret ? 0.2 : 0.7, stream);
    return dug ? [step(at, facing, APPROACH), at] : style === 'open' ? [step(at, facing, SQUARE), at] : [];
  };
  const door = { at: dug && !secret ? step(at, facing, HALF) : at, facing: scale(facing, -1), width };
  const doors: Way['doors'] = secret || style === 'built' ? [{ ...door, sort: secret ? 'secret' : 'door' }] : [];
  draft.join({ from: undefined, to: space, style, path: approach(), width, doors });
}
