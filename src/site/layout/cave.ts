// Chambers that swell into the space between their neighbours, and winding tunnels between them.
import { minBy, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxesMeet } from '../../geometry/box.ts';
import {
  distance,
  dot,
  heading,
  lerp,
  perpendicular,
  rotate,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { contains, distanceToPath } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { Draft, ORIGIN, type Space } from './draft.ts';
import { joinAll, leavesSquarely, openLoops, secretDoors, type Pair } from './loops.ts';
import { lobed, wallToward } from './shapes.ts';

interface Hollow {
  at: Point;
  radius: number;
}

const RADII = [10, 11, 13, 14, 16, 18, 20, 24];
const LEAST_ROCK = 8;
const TUNNEL_WIDTHS = [5, 5, 6, 7, 8, 10];

/** `scale` shrinks the chambers, for a den. */
export function layOutCave(count: number, stream: Stream, scale = 1): Draft {
  const draft = new Draft('rock');
  const hollows = scatterHollows(count, stream, scale);
  hollows.forEach((hollow, index) => {
    const reach = (toward: Point): number => roomToSwell(hollow, hollows, toward);
    const outline = lobed(hollow.at, hollow.radius * 1.08, stream, 8 + Math.round(hollow.radius / 2.2), reach);
    draft.add(outline, 'cave', index === 0 ? ['cave', 'landmark'] : ['cave']).centre = hollow.at;
  });
  const pairs = draft.spaces.flatMap((a, i) =>
    draft.spaces.slice(0, i).map((b, j): Pair => {
      const gap = distance(a.centre, b.centre) - hollows[i]!.radius - hollows[j]!.radius;
      return { a, b, cost: gap / 14 + stream.float() };
    }),
  );
  const near = pairs.filter(({ cost }) => cost < 4.5);
  joinAll(near, ({ a, b }) => digTunnel(draft, a, b, stream));
  // A chamber that no tunnel could reach cleanly gets one that may graze another.
  joinAll(near, ({ a, b }) => digTunnel(draft, a, b, stream, false, -Infinity));
  openLoops(draft, near, stream, ({ a, b }, secret) => digTunnel(draft, a, b, stream, secret));
  return draft;
}

/** Each new hollow leans on an old one, at the spot of several tried that best keeps the whole to a page. */
function scatterHollows(count: number, stream: Stream, scale: number): Hollow[] {
  const hollows: Hollow[] = [{ at: ORIGIN, radius: stream.between(25, 32) * scale }];
  const middle = step(ORIGIN, [1, 0.3], count * stream.between(-3, 3));
  for (let tries = 0; hollows.length < count && tries < 100 * count; tries++) {
    const radius = Math.max(9, stream.pick(RADII) * scale);
    const gap = stream.between(LEAST_ROCK + 1, 22 * scale);
    const spots = times(16, () => {
      const parent = stream.pick(hollows);
      return step(parent.at, heading(stream.float()), parent.radius + radius + gap);
    }).filter((at) => hollows.every((other) => distance(at, other.at) > other.radius + radius + LEAST_ROCK));
    const at = minBy(spots, (spot) => Math.max(Math.abs(spot[0] - middle[0]) / 1.5, Math.abs(spot[1] - middle[1])));
    const allowed = 15 + 20 * Math.sqrt(count);
    if (at && (Math.abs(at[1] - middle[1]) < allowed || stream.chance(0.1))) hollows.push({ at, radius });
  }
  return hollows;
}

function roomToSwell(hollow: Hollow, hollows: readonly Hollow[], toward: Point): number {
  let most = Infinity;
  for (const other of hollows) {
    const closing = dot(toward, unit(subtract(other.at, hollow.at)));
    const share = ((distance(hollow.at, other.at) - LEAST_ROCK) * hollow.radius) / (hollow.radius + other.radius);
    if (closing > 0) most = Math.min(most, share / closing);
  }
  return most;
}

/** Digs a winding tunnel that leaves `rock` feet between itself and all else, straighter at each try. */
export function digTunnel(draft: Draft, a: Space, b: Space, stream: Stream, secret = false, rock = 3.5): boolean {
  const ahead = unit(subtract(b.centre, a.centre));
  for (const wander of [1, 0.6, 0]) {
    const width =
      secret || wander === 0 || a.style !== 'cave' || b.style !== 'cave' ? SQUARE : stream.pick(TUNNEL_WIDTHS);
    const mouth = (space: Space, turns: number): Point =>
      wallToward(space.outline, space.centre, rotate(ahead, heading(turns + stream.between(-0.07, 0.07) * wander))).at;
    const path = winding(mouth(a, 0), mouth(b, 0.5), wander, stream);
    if ((secret && !leavesSquarely(path, a, b)) || !isClear(draft, path, width / 2 + rock, a, b)) continue;
    draft.join({ from: a, to: b, style: 'cave', path, width, doors: secret ? secretDoors(path) : [] });
    return true;
  }
  return false;
}

export function winding(from: Point, to: Point, wander: number, stream: Stream): Point[] {
  const length = distance(from, to);
  const parts = Math.max(2, Math.round(length / 7));
  const aside = perpendicular(unit(subtract(to, from)));
  const sway = wander * Math.min(6, length / 7) * (stream.chance(0.5) ? 1 : -1);
  const waves = length > 22 ? 1 : 0.5;
  return times(parts + 1, (i) => step(lerp(from, to, i / parts), aside, sway * heading((waves * i) / parts)[1]));
}

/** Whether a line keeps `margin` from every way, and from every room but those that it joins. */
export function isClear(draft: Draft, path: readonly Point[], margin: number, a?: Space, b?: Space): boolean {
  const box = boxAround(path, margin);
  const touches = ({ outline }: Space): boolean =>
    path.some((point) => contains(outline, point) || distanceToPath(point, outline, true) < margin);
  return (
    !draft.spaces.some((space) => space !== a && space !== b && boxesMeet(box, space.box) && touches(space)) &&
    draft.ways.every((way) => {
      const line = way.path.length > 0 ? way.path : [way.doors[0]!.at, way.doors[0]!.at];
      return (
        !boxesMeet(box, boxAround(line, way.width)) ||
        path.every((point) => distanceToPath(point, line) >= margin + way.width / 2 - 1)
      );
    })
  );
}
