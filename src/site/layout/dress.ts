// What belongs to a room whoever lives there: columns, pools, chasms, a dais. Furniture comes later, with its use.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxCorners, boxSize, grown } from '../../geometry/box.ts';
import { partRightOf } from '../../geometry/convex.ts';
import { distance, heading, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { centreOf, contains, distanceToPath, regularPolygon } from '../../geometry/polygon.ts';
import type { Piece } from '../../plan/model.ts';
import { SOUTH } from '../../plan/shapes.ts';
import { SQUARE } from '../../plan/sorts.ts';

import { has, mouthsOf, type Draft, type Space } from './draft.ts';
import type { RoomTag } from './model.ts';
import { boxAt, wallToward } from './shapes.ts';
import { flood, narrowness, splitByChasm, spread } from './terrain.ts';

/** What may mark a room out, by what is around the building. */
const FEATURES: Record<Draft['surround'], ('pool' | 'flood' | 'chasm' | 'statue' | 'fountain' | 'well')[]> = {
  rock: ['pool', 'pool', 'flood', 'flood', 'chasm', 'statue', 'fountain', 'well'],
  ground: ['statue', 'statue', 'pool'],
  air: ['statue'],
};

export function dressRooms(draft: Draft, stream: Stream): void {
  for (const space of draft.spaces) {
    if (space.style === 'cave') dressCave(space, stream);
    else if (has(space, 'court', 'street')) dressYard(space, draft.sunless, stream);
    else dressRoom(space, draft.surround, stream);
  }
}

function tag(space: Space, name: RoomTag): void {
  if (!has(space, name)) space.tags.push(name);
}

const isFree = (space: Space, at: Point, radius: number): boolean =>
  mouthsOf(space).every((mouth) => distance(mouth, at) > radius + 3) &&
  space.stairs.every((stair) => distance(stair.at, at) > radius + 5.5);

function dressRoom(space: Space, surround: Draft['surround'], stream: Stream): void {
  const breadth = narrowness(space);
  const roomy = breadth >= 5 * SQUARE && distanceToPath(space.centre, space.outline, true) >= 2.5 * SQUARE;
  const landmark = has(space, 'landmark');
  if (has(space, 'niches')) fillNiches(space, stream);
  if (has(space, 'sanctum', 'dais')) raiseDais(space);
  if (surround === 'air' && has(space, 'gallery')) return openGallery(space);
  if (narrowness(space) === 3 * SQUARE) return;
  if (has(space, 'columns') || (roomy && has(space, 'hall', 'round') && stream.chance(breadth > 25 ? 0.85 : 0.45)))
    raiseColumns(space);
  if (!roomy || has(space, 'sanctum', 'dais') || !stream.chance(landmark ? 0.8 : surround === 'rock' ? 0.4 : 0.1))
    return;

  const feature = stream.pick(FEATURES[surround]);
  if (feature === 'flood') flood(space, stream);
  else if (feature === 'chasm') splitByChasm(space, stream);
  else if (feature === 'pool') sinkPool(space);
  else standInMiddle(space, feature);
}

function dressYard(space: Space, sunless: boolean, stream: Stream): void {
  if (narrowness(space) < 7 * SQUARE) return;
  if (has(space, 'court')) {
    if (!sunless) space.patches.push({ sort: 'grass', outline: boxCorners(grown(space.box, -SQUARE - 1.3)) });
    if (stream.chance(0.7)) raiseColumns(space);
  }
  standInMiddle(space, stream.pick(['fountain', 'well', 'statue'] as const));
}

function dressCave(space: Space, stream: Stream): void {
  const landmark = has(space, 'landmark');
  if (narrowness(space) > 36 && stream.chance(landmark ? 0.45 : 0.15)) splitByChasm(space, stream);
  if (!has(space, 'chasm') && stream.chance(landmark ? 1 : 0.2)) flood(space, stream);
  const sort = stream.pick(['stalagmites', 'stalagmites', 'boulder'] as const);
  for (let tries = Math.floor(narrowness(space) / 8); tries > 0; tries--) {
    const toward = heading(stream.float());
    const at = step(
      wallToward(space.outline, space.centre, toward).at,
      toward,
      -stream.between(4.5, 5 + narrowness(space) / 6),
    );
    const dry = space.patches.every(({ outline }) => !contains(outline, at) && distanceToPath(at, outline, true) > 2);
    const apart = space.furniture.every((piece) => distance(piece.at, at) > 5.5);
    if (dry && apart && isFree(space, at, 5) && distanceToPath(at, space.outline, true) > 3.5)
      space.furniture.push({ sort, at, facing: toward, scale: stream.pick([0.8, 1, 1.2, 1.5]) });
  }
}

function standInMiddle(space: Space, sort: 'fountain' | 'well' | 'statue'): void {
  if (!isFree(space, space.centre, 4)) return;
  space.furniture.push({ sort, at: space.centre, facing: [-1, 0], scale: sort === 'statue' ? 1.6 : 1 });
  tag(space, sort);
}

/** The same sort of burial in each niche that is not a way out, less a few that are bare. */
function fillNiches(space: Space, stream: Stream): void {
  const [sort, scale] = stream.pick([
    ['coffin', 0.68],
    ['coffin', 0.68],
    ['urn', 1.2],
    ['bones', 0.9],
  ] as const);
  const { outline } = space;
  outline.forEach((corner, index) => {
    const [before, next, after] = [-1, 1, 2].map((offset) => outline.at((index + offset) % outline.length)!) as [
      Point,
      Point,
      Point,
    ];
    const at = centreOf([before, corner, next, after]);
    const isNiche = distance(before, after) === SQUARE && distance(before, corner) === SQUARE && contains(outline, at);
    if (isNiche && isFree(space, at, 0.5) && stream.chance(0.85))
      space.furniture.push({ sort, at, facing: unit(subtract(next, corner)), scale });
  });
}

/** A ring in a room that is round, a cloister in a court, and otherwise two rows. */
function raiseColumns(space: Space): void {
  const [width, height] = boxSize(space.box);
  const inset = narrowness(space) >= 9 * SQUARE && !has(space, 'court') ? 2 * SQUARE : SQUARE;
  const [left, top, right, bottom] = grown(space.box, -inset);
  const spaced = (from: number, to: number): number[] => {
    const gaps = Math.max(1, Math.round((to - from) / (2 * SQUARE) - 0.5) | 1);
    return times(gaps + 1, (i) => from + ((to - from) * i) / gaps);
  };
  const along = (): Point[] =>
    spaced(space.box[0] + SQUARE, space.box[2] - SQUARE).flatMap((x): Point[] => [
      [x, top],
      [x, bottom],
    ]);
  const down = (): Point[] =>
    spaced(space.box[1] + SQUARE, space.box[3] - SQUARE).flatMap((y): Point[] => [
      [left, y],
      [right, y],
    ]);
  const ringed = width === height && space.outline.length > 7;
  const spots = ringed
    ? regularPolygon(space.centre, width / 2 - (width > 35 ? 7.5 : SQUARE), 8, 1 / 16)
    : has(space, 'court')
      ? [...along(), ...down().slice(2, -2)]
      : width >= height
        ? along()
        : down();
  const standing = spots.filter(
    (at) => isFree(space, at, 1) && contains(space.outline, at) && distanceToPath(at, space.outline, true) > 3,
  );
  if (standing.length < 2) return;
  space.furniture.push(...standing.map((at): Piece => ({ sort: 'column', at, facing: SOUTH })));
  tag(space, 'columns');
}

/** At the end of the room furthest from its first door. */
function raiseDais(space: Space): void {
  const [x, y] = mouthsOf(space)[0] ?? space.centre;
  const [dx, dy] = [space.centre[0] - x, space.centre[1] - y];
  const toward: Point = has(space, 'dais')
    ? [1, 0]
    : Math.abs(dx) >= Math.abs(dy)
      ? [Math.sign(dx), 0]
      : [0, Math.sign(dy)];
  const { at } = wallToward(space.outline, space.centre, toward);
  if (space.stairs.some((stair) => distance(stair.at, at) < 15)) return;
  // Its edge follows the grid; its other sides are the walls.
  const edge = step(at, toward, distance(at, space.centre) > 3 * SQUARE ? -2 * SQUARE : -1.5 * SQUARE);
  spread(space, 'dais', partRightOf(space.outline, edge, step(edge, perpendicular(toward), -1)));
}

/** An upper hall is a walk round the open top of the hall below. */
function openGallery(space: Space): void {
  const well = boxCorners(grown(space.box, -2 * SQUARE));
  if (narrowness(space) <= 5 * SQUARE || space.stairs.length > 0) return;
  space.patches.push({ sort: 'pit', outline: well });
  tag(space, 'balcony');
}

function sinkPool(space: Space): void {
  const [width, height] = boxSize(space.box).map((size) =>
    Math.max(2 * SQUARE, size - (narrowness(space) >= 45 ? 5 : 4) * SQUARE),
  ) as Point;
  if (!isFree(space, space.centre, Math.max(width, height) / 2)) return;
  const outline =
    width === height ? regularPolygon(space.centre, width / 2, 24) : boxCorners(boxAt(space.centre, width, height));
  spread(space, 'water', outline);
}
