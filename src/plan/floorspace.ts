import { maxBy } from '../base/lists.ts';
import { boxAround, boxCentre, boxesMeet, type Box } from '../geometry/box.ts';
import { distance, type Point } from '../geometry/point.ts';
import { centreOf, contains, distanceToPath } from '../geometry/polygon.ts';
import { endsOf } from './floors.ts';
import { Loop } from './loop.ts';
import type { Link, Room } from './model.ts';
import { clockwise, convexMeet, footprint, from, oblong, STAIR_SIZES } from './shapes.ts';

/** Clear floor that is kept before a door or a stair. */
const APPROACH = 4;
const UNDERFOOT = new Set(['dais', 'gallery', 'grass']);

/** What is still free of a room's floor. */
export class Floorspace {
  /** Clockwise. */
  readonly outline: Point[];
  readonly loop: Loop;
  readonly box: Box;

  /** How far from the outline the drawn wall may come. */
  readonly inset: number;
  readonly entries: Point[] = [];
  readonly #taken: { outline: Point[]; box: Box }[] = [];
  readonly #patches: Point[][];
  #middle: Point | undefined;

  constructor(room: Room, links: readonly Link[] = []) {
    this.outline = clockwise(room.outline);
    this.box = boxAround(room.outline);
    this.loop = new Loop(this.outline);
    this.inset = room.style === 'cave' ? 1.7 : 0.75;
    this.#patches = (room.patches ?? []).filter(({ sort }) => !UNDERFOOT.has(sort)).map((patch) => patch.outline);
    for (const link of links) {
      if (link.from !== room.id && link.to !== room.id) continue;
      const entry = endsOf(link)?.[link.from === room.id ? 0 : 1] ?? link.doors[0];
      if (!entry) continue;
      this.entries.push(entry.at);
      this.take(oblong(entry, link.width, 2 * APPROACH));
    }
    for (const stair of room.stairs ?? []) {
      const [width, depth] = STAIR_SIZES[stair.form];
      this.take(oblong({ ...stair, at: from(stair, 0, -APPROACH / 2) }, width + 1, depth + APPROACH));
    }
    for (const piece of room.furniture ?? []) this.take(footprint(piece));
    for (const { at } of room.traps ?? []) this.take(oblong({ at, facing: [0, 1] }, 4, 4));
  }

  get middle(): Point {
    const { outline, box } = this;
    const inner = (): Point[] => [boxCentre(box), centreOf(outline)].filter((point) => contains(outline, point));
    return (this.#middle ??= maxBy(inner(), (point) => distanceToPath(point, outline, true)) ?? boxCentre(box));
  }

  take(outline: Point[]): void {
    this.#taken.push({ outline, box: boxAround(outline) });
  }

  /** Whether a rectangle lies on free floor. */
  fits(corners: Point[]): boolean {
    const box = boxAround(corners);
    if (this.#taken.some((other) => boxesMeet(box, other.box) && convexMeet(corners, other.outline))) return false;
    const pokes = (outline: Point[]): boolean =>
      outline.some(
        (at) => at[0] > box[0] && at[0] < box[2] && at[1] > box[1] && at[1] < box[3] && contains(corners, at),
      );
    if (!corners.every((corner) => contains(this.outline, corner)) || pokes(this.outline)) return false;
    if (this.#patches.length === 0) return true;
    const reach = Math.min(distance(corners[0]!, corners[1]!), distance(corners[1]!, corners[2]!)) / 2;
    const middle: Point = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    return !this.#patches.some(
      (patch) =>
        pokes(patch) ||
        corners.some((corner) => contains(patch, corner)) ||
        distanceToPath(middle, patch, true) < reach,
    );
  }
}
