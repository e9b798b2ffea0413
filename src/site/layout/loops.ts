import { cached } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { Ruler } from '../../geometry/path.ts';
import { subtract, unit, type Point } from '../../geometry/point.ts';
import { contains, distanceToPath } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { has, isSecret, walkFrom, type Draft, type Space, type Way } from './draft.ts';

/** Two rooms that might be joined. `cost` counts against the walk that joining them saves. */
export interface Pair {
  a: Space;
  b: Space;
  cost: number;
}

/** With fewer rooms, a loop would leave none of them far from the door. */
const FEWEST_FOR_A_LOOP = 6;

/** Joins rooms that lie close but are a long walk apart. `open` says whether it found room for a way. */
export function openLoops<P extends Pair>(
  draft: Draft,
  pairs: readonly P[],
  stream: Stream,
  open: (pair: P, secret: boolean) => boolean,
): void {
  if (draft.spaces.length < FEWEST_FOR_A_LOOP) return;
  const wanted = Math.max(1, Math.round(draft.spaces.length / 5 + stream.between(-0.5, 0.5)));
  let left = pairs.filter(({ a, b }) => !has(a, 'secret') && !has(b, 'secret'));
  for (let made = 0; made < wanted; made++) {
    const walks = new Map<Space, Map<Space, number>>();
    // The first loop may be a mere triangle; more of those would only make choices stop mattering.
    const ranked = left
      .map((pair) => ({ pair, walk: cached(walks, pair.a, (a) => walkFrom([a])).get(pair.b)! }))
      .filter(({ walk }) => walk >= (made === 0 ? 2 : 3))
      .sort((one, other) => other.walk - other.pair.cost - (one.walk - one.pair.cost));
    const secret = made === 1 ? stream.chance(0.8) : made > 2 && stream.chance(0.35);
    const tried = (hidden: boolean): number => ranked.findIndex(({ pair }) => open(pair, hidden));
    const first = tried(secret);
    const opened = first < 0 && secret ? tried(false) : first;
    if (opened < 0) return;
    left = ranked.slice(opened + 1).map(({ pair }) => pair);
  }
}

const canHide = (way: Way): boolean =>
  !isSecret(way) && (way.style !== 'cave' || leavesSquarely(way.path, way.from!, way.to));

/** Hides a dead end or two behind a secret door. Only in rock: a building's outline would betray it. */
export function hideRooms(draft: Draft, stream: Stream): void {
  if (draft.surround !== 'rock') return;
  const ends = draft.spaces.filter(
    (space) =>
      space.ways.length === 1 &&
      space.stairs.length === 0 &&
      space.ways[0]!.from &&
      canHide(space.ways[0]!) &&
      !has(space, 'landmark', 'hall', 'sanctum', 'court', 'street', 'porch', 'turret', 'gallery', 'house'),
  );
  const count = Math.floor(draft.spaces.length / 14 + stream.between(0.1, 0.8));
  for (const space of stream.shuffled(ends).slice(0, count)) {
    const way = space.ways[0]!;
    const doors = secretDoors(way.path);
    way.doors =
      doors.length === 0 ? [{ ...way.doors[0]!, sort: 'secret', width: SQUARE }] : [doors[way.to === space ? 0 : 1]!];
    way.width = SQUARE;
    space.tags.push('secret');
  }
}

/** Whether a passage runs squarely out of its rooms. One that grazes a wall would open a gap beside its door. */
export function leavesSquarely(path: readonly Point[], ...rooms: Space[]): boolean {
  if (path.length === 0) return true;
  const ruler = new Ruler(path);
  return [4.5, ruler.length - 4.5, ruler.length / 2].every((along) => {
    const at = ruler.at(along);
    return rooms.every(({ outline }) => !contains(outline, at) && distanceToPath(at, outline, true) > 3.7);
  });
}

/** One at each end of a passage, flush with the wall. */
export function secretDoors(path: readonly Point[]): Way['doors'] {
  if (path.length === 0) return [];
  return [
    { at: path[0]!, facing: unit(subtract(path[1]!, path[0]!)), sort: 'secret', width: SQUARE },
    { at: path.at(-1)!, facing: unit(subtract(path.at(-1)!, path.at(-2)!)), sort: 'secret', width: SQUARE },
  ];
}

/** Joins every room, by the cheapest pairs that `open` finds room for. */
export function joinAll<P extends Pair>(pairs: readonly P[], open: (pair: P) => boolean): void {
  for (const pair of pairs.toSorted((one, other) => one.cost - other.cost)) {
    if (!walkFrom([pair.a]).has(pair.b)) open(pair);
  }
}
