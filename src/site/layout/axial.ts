// Buildings on an axis: a row of great rooms from the east end to the way in, with lesser rooms along their sides.
import { maxBy, sum, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Box } from '../../geometry/box.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { HALF, type Draft } from './draft.ts';
import type { RoomTag } from './model.ts';
import { outlineOf, type Shape } from './shapes.ts';

/** One great room. Sizes are in squares, and `wide` is odd. */
export interface Bay {
  long: number;
  wide: number;
  shape?: Shape;
  tags: RoomTag[];
  /** What stands on each side: a range of rooms, one arm, or houses that differ from side to side. */
  flanks?: 'range' | 'arm' | 'houses' | 'tombs';
}

const [LEAST_ROOM, LONGEST_ROOM, HOUSE_PLOT] = [3, 8, 5];

export const lengthOf = (bays: readonly Bay[]): number => sum(bays, ({ long }) => long);

/** Builds westward from `east` (in squares), with about `count` rooms in all. */
export function buildOnAxis(draft: Draft, bays: readonly Bay[], east: number, count: number, stream: Stream): void {
  const shares = shareOut(bays, Math.round((count - bays.length) / 2));
  let right = east;
  bays.forEach((bay, index) => {
    const left = right - bay.long;
    const reach = (bay.wide * SQUARE) / 2;
    const box: Box = [left * SQUARE, HALF - reach, right * SQUARE, HALF + reach];
    const style = bay.tags.includes('street') ? 'open' : 'built';
    draft.add(outlineOf(bay.shape ?? 'plain', box, [1, 0], 3 * SQUARE), style, [...bay.tags]);
    const roll = (): Wing[] => rollWings(bay, shares[index]!, stream);
    const north = roll();
    const south = bay.flanks === 'houses' || bay.flanks === 'tombs' ? roll() : north;
    for (const [side, wings] of [
      [-1, north],
      [1, south],
    ] as const) {
      for (const { from, to, near, far, shape, tags } of wings) {
        const [inner, outer] = [near, far].map((out) => HALF + side * (reach + out * SQUARE)) as [number, number];
        const room: Box = [
          (left + from) * SQUARE,
          Math.min(inner, outer),
          (left + to) * SQUARE,
          Math.max(inner, outer),
        ];
        draft.add(outlineOf(shape, room, [0, side]), 'built', [...tags]);
      }
    }
    right = left;
  });
}

/** How many rooms stand on one side of each bay. The emptiest side is filled first; the overflow stands behind. */
function shareOut(bays: readonly Bay[], rooms: number): number[] {
  // Two rooms side by side along one bay are enough for a loop.
  const longest = maxBy(bays, (bay) => (bay.flanks && bay.flanks !== 'arm' ? bay.long : 0));
  const shares = bays.map((bay): number => (bay === longest && bay.flanks && rooms > 1 ? 2 : 0));
  const fullness = (index: number): number => {
    const bay = bays[index]!;
    if (!bay.flanks || shares[index]! >= 2 * frontage(bay) || (bay.flanks === 'arm' && shares[index] === 1))
      return Infinity;
    return bay.flanks === 'arm' ? 0.15 : (shares[index]! + 0.4) / frontage(bay) / (bay.flanks === 'range' ? 1 : 1.2);
  };
  for (let placed = sum(shares, (share) => share); placed < rooms; placed++) {
    const all = bays.map((_, index) => fullness(index));
    const least = Math.min(...all);
    if (least < Infinity) shares[all.indexOf(least)]!++;
  }
  return shares;
}

const frontage = ({ long, flanks }: Bay): number =>
  Math.max(1, Math.floor(long / (flanks === 'range' ? LEAST_ROOM : HOUSE_PLOT)));

/** A side room: from and to along its bay, near and far out from the bay's wall. */
interface Wing {
  from: number;
  to: number;
  near: number;
  far: number;
  shape: Shape;
  tags: RoomTag[];
}

function rollWings(bay: Bay, count: number, stream: Stream): Wing[] {
  if (count === 0) return [];
  if (bay.flanks === 'arm') {
    const inset = (bay.long - (bay.shape === 'plain' ? 5 : 3)) / 2;
    return [{ from: inset, to: bay.long - inset, near: 0, far: stream.int(4, 6), shape: 'apse', tags: [] }];
  }
  const front = (bay.flanks === 'range' ? rollRange : rollHouses)(bay, Math.min(count, frontage(bay)), stream);
  const backed = stream.shuffled(front).slice(0, count - front.length);
  const backRooms = backed.map((wing): Wing => ({ ...wing, near: wing.far, far: wing.far + 3, tags: ['cell'] }));
  return [...front.map((wing): Wing => (backed.includes(wing) ? { ...wing, shape: 'plain' } : wing)), ...backRooms];
}

/** Rooms wall to wall, of one depth but for one that may stand proud. */
function rollRange(bay: Bay, count: number, stream: Stream): Wing[] {
  const even = stream.int(3, 4);
  const proud = stream.below(count + 1);
  let from = 0;
  return split(bay.long, count, stream).map((share, index): Wing => {
    const long = Math.min(share, LONGEST_ROOM);
    const far = even + (index === proud && long > 3 ? stream.int(1, 2) : 0);
    const start = from + (index % 2 === 0 ? share - long : 0);
    from += share;
    return { from: start, to: start + long, near: 0, far, shape: 'plain', tags: long * far <= 12 ? ['cell'] : [] };
  });
}

/** Buildings that stand apart, but for the first two rooms of a long street, which are one house. */
function rollHouses(bay: Bay, count: number, stream: Stream): Wing[] {
  const share = Math.floor(bay.long / count);
  const paired = count > 1 && bay.long > bay.wide * 2;
  return times(count, (index): Wing => {
    const long = stream.int(LEAST_ROOM, Math.min(6, share - 2));
    const joined = paired && index < 2;
    const from = joined ? share - (index === 0 ? long : 0) : index * share + Math.floor((share - long) / 2);
    const far = stream.int(3, 5);
    const domed = bay.flanks === 'tombs' && !joined && far > 3 && long < 6 && stream.chance(0.6);
    return { from, to: from + long, near: 0, far, shape: domed ? 'apse' : 'plain', tags: ['house'] };
  });
}

/** `long` squares in `parts` rooms. */
function split(long: number, parts: number, stream: Stream): number[] {
  const lengths = times(parts, () => Math.min(long, LEAST_ROOM));
  for (let spare = long - parts * LEAST_ROOM; spare > 0; spare--) lengths[stream.below(parts)]!++;
  return lengths;
}
