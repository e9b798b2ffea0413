// What belongs to a room whoever lives there: columns, pools, chasms, a dais. Furniture comes later, with its use.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxCorners, boxSize, grown } from '../../geometry/box.ts';
import { distance, heading, perpendicular, step, type Point } from '../../geometry/point.ts';
import { contains, distanceToPath, regularPolygon } from '../../geometry/polygon.ts';
import type { Piece } from '../../plan/model.ts';
import { SOUTH } from '../../plan/shapes.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { isClear } from './cave.ts';
import { exitsOf, has, mouthsOf, type Draft, type Space } from './draft.ts';
import type { RoomTag } from './model.ts';
import { lobed, boxAt, wallToward } from './shapes.ts';

export function dressRooms(draft: Draft, stream: Stream): void {
  for (const space of draft.spaces) {
    if (space.style === 'cave') dressCave(space, stream);
    else if (has(space, 'court', 'street')) dressYard(space, stream);
    else dressRoom(space, draft.surround, stream);
  }
}

function tag(space: Space, name: RoomTag): void {
  if (!has(space, name)) space.tags.push(name);
}

const isFree = (space: Space, at: Point, radius: number): boolean =>
  mouthsOf(space).every((mouth) => distance(mouth, at) > radius + 3) &&
  space.stairs.every((stair) => distance(stair.at, at) > radius + 5.5);

const narrowness = ({ box }: Space): number => Math.min(...boxSize(box));

function dressRoom(space: Space, surround: Draft['surround'], stream: Stream): void {
  const breadth = narrowness(space);
  const roomy = breadth >= 5 * SQUARE && distanceToPath(space.centre, space.outline, true) >= 2.5 * SQUARE;
  const landmark = has(space, 'landmark');
  if (has(space, 'sanctum', 'dais')) raiseDais(space);
  if (surround === 'air' && has(space, 'gallery')) return openGallery(space);
  if (has(space, 'columns') || (roomy && has(space, 'hall', 'round') && stream.chance(breadth > 25 ? 0.85 : 0.45)))
    raiseColumns(space);
  if (!roomy || has(space, 'sanctum', 'dais') || !stream.chance(landmark ? 0.75 : 0.22)) return;

  const deep = surround === 'rock';
  const feature = stream.pick(
    deep
      ? (['pool', 'flood', 'chasm', 'statue', 'fountain', 'well'] as const)
      : (['statue', 'statue', 'pool'] as const),
  );
  if (feature === 'flood') flood(space, stream);
  else if (feature === 'chasm') splitByChasm(space, stream);
  else if (feature === 'pool') sinkPool(space);
  else standInMiddle(space, feature);
}

function dressYard(space: Space, stream: Stream): void {
  if (narrowness(space) < 5 * SQUARE) return;
  if (has(space, 'court')) {
    space.patches.push({ sort: 'grass', outline: boxCorners(grown(space.box, -SQUARE - 1.3)) });
    if (stream.chance(0.7)) raiseColumns(space);
  }
  standInMiddle(space, stream.pick(['fountain', 'well', 'statue'] as const));
}

function dressCave(space: Space, stream: Stream): void {
  const landmark = has(space, 'landmark');
  if (narrowness(space) > 36 && stream.chance(landmark ? 0.45 : 0.15)) splitByChasm(space, stream);
  if (!has(space, 'chasm') && stream.chance(landmark ? 0.85 : 0.25)) flood(space, stream);
  const sort = stream.pick(['stalagmites', 'stalagmites', 'boulder'] as const);
  for (let tries = Math.floor(narrowness(space) / 11); tries > 0; tries--) {
    const toward = heading(stream.float());
    const at = step(wallToward(space.outline, space.centre, toward).at, toward, -stream.between(4.5, 7));
    const dry = space.patches.every(({ outline }) => !contains(outline, at) && distanceToPath(at, outline, true) > 2);
    const apart = space.furniture.every((piece) => distance(piece.at, at) > 4);
    if (dry && apart && isFree(space, at, 5) && distanceToPath(at, space.outline, true) > 3.5)
      space.furniture.push({ sort, at, facing: toward });
  }
}

function standInMiddle(space: Space, sort: 'fountain' | 'well' | 'statue'): void {
  if (!isFree(space, space.centre, 4)) return;
  space.furniture.push({ sort, at: space.centre, facing: [-1, 0], scale: sort === 'statue' ? 1.6 : 1 });
  tag(space, sort);
}

/** A ring in a room that is round, a cloister in a court, and otherwise two rows. */
function raiseColumns(space: Space): void {
  const [width, height] = boxSize(space.box);
  const inset = narrowness(space) >= 9 * SQUARE && !has(space, 'court') ? 2 * SQUARE : SQUARE;
  const [left, top, right, bottom] = grown(space.box, -inset);
  const spread = (from: number, to: number): number[] => {
    const gaps = Math.max(1, Math.round((to - from) / (2 * SQUARE) - 0.5) | 1);
    return times(gaps + 1, (i) => from + ((to - from) * i) / gaps);
  };
  const along = (): Point[] =>
    spread(space.box[0] + SQUARE, space.box[2] - SQUARE).flatMap((x): Point[] => [
      [x, top],
      [x, bottom],
    ]);
  const down = (): Point[] =>
    spread(space.box[1] + SQUARE, space.box[3] - SQUARE).flatMap((y): Point[] => [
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
  space.patches.push({ sort: 'dais', outline: regularPolygon(at, Math.min(2 * SQUARE, narrowness(space) * 0.38), 24) });
  tag(space, 'dais');
}

/** An upper hall is a walk round the open top of the hall below. */
function openGallery(space: Space): void {
  const well = boxCorners(grown(space.box, -2 * SQUARE));
  if (narrowness(space) > 5 * SQUARE && space.stairs.length === 0) space.patches.push({ sort: 'pit', outline: well });
}

function sinkPool(space: Space): void {
  const [width, height] = boxSize(space.box).map((size) =>
    Math.max(SQUARE, size - (narrowness(space) >= 45 ? 6 : 4) * SQUARE),
  ) as Point;
  if (narrowness(space) < 7 * SQUARE || !isFree(space, space.centre, Math.max(width, height) / 2)) return;
  const outline =
    width === height ? regularPolygon(space.centre, width / 2, 24) : boxCorners(boxAt(space.centre, width, height));
  space.patches.push({ sort: 'water', outline });
  tag(space, 'water');
}

/** Water that laps one side of the room. */
function flood(space: Space, stream: Stream): void {
  const toward = heading(stream.float());
  const { at } = wallToward(space.outline, space.centre, toward);
  const radius = distance(at, space.centre) * stream.between(0.6, 0.8);
  const outline = lobed(step(at, toward, -radius * 0.3), radius, stream);
  if (space.stairs.some((stair) => contains(outline, stair.at))) return;
  space.patches.push({ sort: 'water', outline });
  tag(space, 'water');
}

/** A crack from wall to wall that keeps clear of the ways out, with a bridge over it. */
function splitByChasm(space: Space, stream: Stream): void {
  const reach = Math.max(...boxSize(space.box)) * 0.75;
  for (let tries = 0; tries < 8; tries++) {
    const along = heading(stream.float());
    const across = perpendicular(along);
    const middle = step(space.centre, across, stream.between(2, 5));
    const line = [step(middle, along, -reach), step(middle, along, reach)];
    if (exitsOf(space).some((exit) => distanceToPath(exit, line) < 9)) continue;
    const bank = (side: number): Point[] =>
      times(15, (i) => step(step(middle, along, side * (i / 7 - 1) * reach), across, side * -stream.between(2.5, 5.5)));
    const plank = (out: number, side: number): Point => step(step(middle, across, out * 7), along, side * 2.2);
    space.patches.push(
      { sort: 'chasm', outline: [...bank(1), ...bank(-1)] },
      { sort: 'bridge', outline: [plank(-1, -1), plank(-1, 1), plank(1, 1), plank(1, -1)] },
    );
    space.furniture = space.furniture.filter(({ at }) => distanceToPath(at, line) > 7.5);
    space.tags.push('chasm', 'bridge');
    return;
  }
}

/** Clumps of trees, graves or fallen stone on the ground round a building. */
export function plantGrounds(draft: Draft, sorts: readonly Piece['sort'][], stream: Stream): void {
  const [left, top, right, bottom] = grown(draft.box, 2);
  for (let clump = 0; clump < 22; clump++) {
    const heart: Point = [stream.between(left, right), stream.between(top, bottom)];
    const sort = stream.pick(sorts);
    for (let i = 0; i < 4; i++) {
      const at: Point =
        sort === 'grave'
          ? step(heart, [1, 0], i * 5.5 - 8)
          : step(heart, heading(stream.float()), stream.between(0, 9));
      const scale = sort === 'grave' ? 1 : stream.between(0.7, 1.25);
      const apart = draft.furniture.every((piece) => distance(piece.at, at) > (sort === 'grave' ? 5.4 : 6.5));
      if (apart && isClear(draft, [at], sort === 'tree' ? 8.5 : 6))
        draft.furniture.push({ sort, at, facing: SOUTH, scale });
    }
  }
}
