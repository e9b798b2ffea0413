// Corridors on the grid, with a square of rock always left between them and anything else.
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxesMeet, type Box } from '../../geometry/box.ts';
import { distance, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { pathLength } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { HALF, type Draft, type Space } from './draft.ts';
import { secretDoors, type Pair } from './loops.ts';

/** Just under a square, so that things a square apart do not count as meeting. */
export const ROCK = SQUARE - 0.1;
const LONGEST_LOOP = 9 * SQUARE;

/** Whether a room has a straight stretch of wall for a doorway centred on `at`, a point on its box. */
export function opensAt({ outline }: Space, at: Point, across: 0 | 1): boolean {
  const along = 1 - across;
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    const a = outline[before]!;
    const b = outline[i]!;
    if (a[across] !== at[across] || b[across] !== at[across]) continue;
    if (Math.min(a[along]!, b[along]!) <= at[along]! - HALF && Math.max(a[along]!, b[along]!) >= at[along]! + HALF)
      return true;
  }
  return false;
}

/** The rock of one level, and what has been cut out of it. */
export class Rock {
  readonly #cut: Box[] = [];
  readonly #draft: Draft;
  readonly #stream: Stream;

  constructor(draft: Draft, stream: Stream) {
    this.#draft = draft;
    this.#stream = stream;
  }

  cut(box: Box): void {
    this.#cut.push(box);
  }

  isWhole(box: Box, but?: Box, andBut?: Box): boolean {
    for (const other of this.#cut) if (boxesMeet(box, other) && other !== but && other !== andBut) return false;
    return true;
  }

  hasRoomFor(path: readonly Point[], a: Space, b?: Space): boolean {
    return legsOf(path, ROCK).every((leg) => this.isWhole(leg, a.box, b?.box));
  }

  dig(from: Space, to: Space, path: Point[], sort: 'door' | 'arch' | 'secret'): void {
    this.#cut.push(...legsOf(path, 0));
    const facing = unit(subtract(path[1]!, path[0]!));
    const doors =
      sort === 'secret' ? secretDoors(path) : [{ at: step(path[0]!, facing, HALF), facing, sort, width: SQUARE }];
    this.#draft.join({ from, to, style: 'built', path, width: SQUARE, doors });
  }

  /** Digs a straight corridor, or one with a single bend, if there is room for either. */
  digBetween({ a, b }: Pair, secret: boolean): boolean {
    const path = [...straightPaths(a, b), ...bentPaths(a, b), ...bentPaths(b, a).map((back) => back.reverse())].find(
      (each) => (!secret || pathLength(each) > SQUARE) && this.hasRoomFor(each, a, b),
    );
    if (path) this.dig(a, b, path, secret ? 'secret' : this.#stream.chance(0.7) ? 'door' : 'arch');
    return path !== undefined;
  }
}

/** Rooms near enough for a short corridor. */
export function nearPairs(spaces: readonly Space[]): Pair[] {
  const pairs: Pair[] = [];
  spaces.forEach((a, index) => {
    for (let other = 0; other < index; other++) {
      const b = spaces[other]!;
      const dx = Math.max(a.box[0] - b.box[2], b.box[0] - a.box[2]);
      const dy = Math.max(a.box[1] - b.box[3], b.box[1] - a.box[3]);
      const gap = dx < 0 || dy < 0 ? Math.max(dx, dy) : dx + dy + 3 * SQUARE;
      if (gap <= LONGEST_LOOP) pairs.push({ a, b, cost: gap / 12 });
    }
  });
  return pairs;
}

/** The floor of each straight stretch, widened by `margin`, and lengthened as much at a bend. */
function legsOf(path: readonly Point[], margin: number): Box[] {
  const reach = HALF + margin;
  const legs = path.slice(1).map(([x, y], i): Box => {
    const [fromX, fromY] = path[i]!;
    return x === fromX
      ? [x - reach, Math.min(y, fromY) + 0.2, x + reach, Math.max(y, fromY) - 0.2]
      : [Math.min(x, fromX) + 0.2, y - reach, Math.max(x, fromX) - 0.2, y + reach];
  });
  if (path.length > 2) legs.push(boxAround([path[1]!], reach));
  return legs;
}

function straightPaths(a: Space, b: Space): Point[][] {
  const paths: Point[][] = [];
  for (const across of [0, 1] as const) {
    const along = 1 - across;
    const [first, last] = [Math.max(a.box[along]!, b.box[along]!), Math.min(a.box[along + 2]!, b.box[along + 2]!)];
    const ahead = a.centre[across] < b.centre[across] ? 2 : 0;
    for (let line = first + HALF; line < last; line += SQUARE) {
      const on = (edge: number): Point => (across === 0 ? [edge, line] : [line, edge]);
      const [from, to] = [on(a.box[across + ahead]!), on(b.box[across + 2 - ahead]!)];
      if (opensAt(a, from, across) && opensAt(b, to, across)) paths.push([from, to]);
    }
  }
  const askew = (path: Point[]): number => distance(path[0]!, a.centre) + distance(path[1]!, b.centre);
  return paths.sort((one, other) => askew(one) - askew(other));
}

/** Out of the east or west side of `a`, and into the north or south side of `b`. */
function bentPaths(a: Space, b: Space): Point[][] {
  const corner: Point = [b.centre[0], a.centre[1]];
  const from: Point = [a.box[corner[0] > a.centre[0] ? 2 : 0], corner[1]];
  const to: Point = [corner[0], b.box[corner[1] > b.centre[1] ? 3 : 1]];
  const clear = (space: Space, axis: 0 | 1): boolean =>
    corner[axis] < space.box[axis] - SQUARE || corner[axis] > space.box[axis + 2]! + SQUARE;
  return clear(a, 0) && clear(b, 1) && opensAt(a, from, 0) && opensAt(b, to, 1) ? [[from, corner, to]] : [];
}
