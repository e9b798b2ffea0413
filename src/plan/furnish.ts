import { times } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { boxSize } from '../geometry/box.ts';
import {
  distance,
  heading,
  lerp,
  perpendicular,
  rounded,
  step,
  subtract,
  unit,
  type Point,
} from '../geometry/point.ts';
import { segmentsOf } from '../geometry/polygon.ts';
import { Floorspace } from './floorspace.ts';
import type { Link, Piece, Room } from './model.ts';
import { footprint, from, oblong, SOUTH, type Spot } from './shapes.ts';
import { FURNITURE, type FurnitureSort, type Stand } from './sorts.ts';

export interface Want {
  sort: FurnitureSort;
  /** As many as fit, up to this; one by default. */
  count?: number;
  stand?: Stand;
  scale?: number;
  /** The part of the room to keep to. */
  zone?: Zone;
}

export interface Zone {
  centre: Point;
  holds(at: Point): boolean;
}

interface Need {
  space: Floorspace;
  stream: Stream;
  size: Point;
  count: number;
  centre: Point;
  /** How far round the walls to begin, in turns. */
  start: number;
}

/** Free floor that is kept round a piece in the open, beyond what a wall would need. */
const ELBOW_ROOM = 0.15;
/** These lie at any angle. */
const UNTIDY = new Set<FurnitureSort>([
  'bones',
  'boulder',
  'bush',
  'coins',
  'crystals',
  'mushrooms',
  'rubble',
  'stalagmites',
  'tree',
  'bedroll',
  'telescope',
]);

/** These stand singly along a wall. The rest stand in runs. */
const SINGLY = new Set<FurnitureSort>([
  'statue',
  'trophy',
  'armour',
  'brazier',
  'chains',
  'web',
  'ballista',
  'hearth',
  'column',
  'bench',
  'still',
  'weapons',
]);
const LONGEST_RUN = 4;

/** New furniture for a room, in the order wanted, clear of its doors, stairs, pits and whatever stands there already. */
export function furnish(room: Room, wants: readonly Want[], stream: Stream, links: readonly Link[] = []): Piece[] {
  return furnishSpace(new Floorspace(room, links), wants, stream);
}

/** The same, on a floor that is being filled in stages. */
export function furnishSpace(space: Floorspace, wants: readonly Want[], stream: Stream): Piece[] {
  return wants.flatMap((want) => {
    const { sort, count = 1, stand = FURNITURE[sort][2], scale = 1, zone } = want;
    const size: Point = [FURNITURE[sort][0] * scale, FURNITURE[sort][1] * scale];
    const need = { space, stream, size, count, centre: zone?.centre ?? space.middle, start: stream.float() };
    const runs = stand === 'wall' ? Math.ceil(count / (SINGLY.has(sort) ? 1 : LONGEST_RUN)) : 1;
    return times(runs, (run) => {
      const spots = SPOTS[stand]({ ...need, start: need.start + run / runs });
      return place({ ...want, stand, count: Math.floor((count + run) / runs) }, spots, need);
    }).flat();
  });
}

function place(want: Want & { stand: Stand; count: number }, spots: Iterable<Spot>, { space, stream }: Need): Piece[] {
  const { sort, count, stand, scale = 1, zone } = want;
  const tumbled = UNTIDY.has(sort) && stand !== 'wall';
  const margin = stand === 'wall' ? 0 : space.inset + ELBOW_ROOM;
  const pieces: Piece[] = [];
  for (const spot of spots) {
    if (pieces.length >= count) break;
    if (zone?.holds(spot.at) === false) continue;
    const piece: Piece = {
      sort,
      at: rounded(spot.at),
      facing: rounded(tumbled ? heading(stream.float()) : spot.facing, 1000),
    };
    if (scale !== 1) piece.scale = scale;
    if (!space.fits(footprint(piece, margin))) continue;
    space.take(footprint(piece));
    pieces.push(piece);
  }
  return pieces;
}

/** A square of clear floor, as for a trap; the middle of the room if there is none. */
export function freeSpot(room: Room, stream: Stream, links: readonly Link[] = []): Point {
  return clearSquare(new Floorspace(room, links), stream);
}

export function clearSquare(space: Floorspace, stream: Stream): Point {
  const centre = space.middle;
  for (const side of [5, 3])
    for (const spot of anywhere({ space, stream, size: [side, side], count: 2, centre, start: 0 }))
      if (space.fits(oblong(spot, side, side))) return rounded(spot.at);
  return rounded(centre);
}

const SPOTS: Record<Stand, (need: Need) => Iterable<Spot>> = {
  wall: alongWalls,
  centre: nearCentre,
  rows: inRows,
  scatter: anywhere,
};

/** One piece takes the middle of a wall far from the door; several stand side by side. */
function* alongWalls({ space, stream, size: [width, depth], count, start }: Need): Generator<Spot> {
  const { loop } = space;
  const against = (a: Point, b: Point): Spot => {
    const facing = perpendicular(unit(subtract(b, a)));
    return { at: step(lerp(a, b, 0.5), facing, depth / 2 + space.inset), facing };
  };
  if (count === 1) {
    const remoteness = (spot: Spot): number =>
      Math.min(1000, ...space.entries.map((entry) => distance(entry, spot.at)));
    const sides = segmentsOf(space.outline, true).filter((side) => distance(...side) > width + 2);
    const middles = stream.shuffled(sides).map((side) => against(...side));
    yield* middles.sort((a, b) => remoteness(b) - remoteness(a));
  }
  // With many runs, each keeps to its own stretch and the next.
  const end = (start + Math.min(1, (2 * LONGEST_RUN) / count)) * loop.length;
  const stride = (width + 0.5) / 3;
  for (let feet = start * loop.length; feet < end; feet += stride) {
    const [a, b] = [loop.pointAt(feet), loop.pointAt(feet + width)];
    // A shorter chord means that it would stand across a corner.
    if (distance(a, b) > width * 0.985 && distance(lerp(a, b, 0.5), loop.pointAt(feet + width / 2)) < width / 14)
      yield against(a, b);
  }
}

/** Facing down the length of the room. */
function lengthwise({ box }: Floorspace): Point {
  const [width, height] = boxSize(box);
  return width > height + 1 ? [1, 0] : SOUTH;
}

function* nearCentre(need: Need): Generator<Spot> {
  const { space, size, centre } = need;
  const facing = size[0] > size[1] ? perpendicular(lengthwise(space)) : lengthwise(space);
  yield { at: centre, facing };
  for (const radius of [2.5, 5, 7.5, 10])
    yield* times(8, (i) => ({ at: step(centre, heading(i / 8), radius), facing }));
  yield* anywhere(need);
}

/** Ranks on either side of an aisle, from the middle outward. */
function inRows({ space, size: [width, depth], centre, count }: Need): Spot[] {
  const middle = { at: centre, facing: lengthwise(space) };
  const [short, long] = boxSize(space.box).sort((a, b) => a - b) as Point;
  const slender = width < 3.1 && depth < 3.1;
  const aisle = slender ? Math.max(2.5, Math.round(short / 10) * 2.5) : width / 2 + 2;
  const pitch: Point = slender ? [10, long > 25 ? 10 : 7.5] : [width + 2, depth + 2.6];
  const files = Math.min(count, Math.max(1, Math.floor((short / 2 - aisle) / pitch[0]) + 1));
  const ranks = Math.min(count, Math.ceil(long / pitch[1] / 2));
  const even = Math.min(Math.ceil(count / 2), Math.floor((long - 2) / pitch[1])) % 2 === 0 ? 0.5 : 0;
  const spots = times(files * (2 * ranks + 1), (i): Point => [
    aisle + (i % files) * pitch[0],
    (Math.floor(i / files) - ranks + even) * pitch[1],
  ]);
  const remoteness = ([across, ahead]: Point): number =>
    Math.max((across - aisle) * (slender ? 4 : 1.5), Math.abs(ahead));
  return spots
    .sort((a, b) => remoteness(a) - remoteness(b))
    .flatMap(([across, ahead]) =>
      [across, -across].map((side) => ({ at: from(middle, side, ahead), facing: middle.facing })),
    );
}

function* anywhere({ space: { box }, stream, count }: Need): Generator<Spot> {
  for (let tries = 0; tries < 25 + 10 * count; tries++)
    yield {
      at: [stream.between(box[0], box[2]), stream.between(box[1], box[3])],
      facing: heading(stream.below(4) / 4),
    };
}
