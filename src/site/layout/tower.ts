// A great tower: a square keep with turrets, or rooms in a ring round a hall. Its ground floor has a bailey.
import { maxBy, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxCorners, boxSize, type Box } from '../../geometry/box.ts';
import { add, distance, type Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { buildOnAxis, type Bay } from './axial.ts';
import { hangDoors } from './doorways.ts';
import { Draft, HALF, ORIGIN } from './draft.ts';
import { arc, boxAt } from './shapes.ts';
import { addTurret, addTurrets } from './turrets.ts';

export interface TowerForm {
  shape: 'square' | 'round' | 'octagon';
  /** An odd number of squares. */
  width: number;
}

export function rollTowerForm(stream: Stream): TowerForm {
  const shape = stream.pick(['square', 'square', 'round', 'round', 'octagon'] as const);
  return { shape, width: shape === 'square' ? stream.pick([11, 13]) : stream.pick([15, 15, 17]) };
}

/** `storey` 0 is the ground, and `top` says that nothing stands above. */
export function layOutTowerFloor(form: TowerForm, storey: number, top: boolean, count: number, stream: Stream): Draft {
  const draft = new Draft(storey === 0 ? 'ground' : 'air');
  const inside = storey === 0 ? Math.min(6, count - 3) : count;
  if (form.shape === 'square') buildKeep(draft, form.width, storey === 0 || top ? 3 : Math.max(3, inside - 6), stream);
  else buildRing(draft, form, Math.min(8, Math.max(6, inside - 2)), storey === 0, stream);
  if (top) draft.spaces[0]!.tags.push('sanctum');
  if (storey === 0) buildBailey(draft, form, count - draft.spaces.length, stream);
  hangDoors(draft, stream);
  return draft;
}

function buildKeep(draft: Draft, width: number, rooms: number, stream: Stream): void {
  const keep = boxAt(ORIGIN, width * SQUARE, width * SQUARE);
  const [hall, rest] = halved(keep, stream.below(2), stream.int(6, 7), stream.chance(0.5));
  const lesser = [rest];
  while (lesser.length < rooms - 1) {
    const longest = maxBy(lesser, (box) => Math.max(...boxSize(box)))!;
    const [wide, high] = boxSize(longest);
    const squares = Math.max(wide, high) / SQUARE;
    if (squares < 7) break;
    lesser.splice(
      lesser.indexOf(longest),
      1,
      ...halved(longest, wide > high ? 0 : 1, stream.int(3, squares - 4), stream.chance(0.5)),
    );
  }
  const spaces = [hall, ...lesser].map((box) =>
    draft.add(boxCorners(box), 'built', box === hall ? ['hall', 'landmark'] : []),
  );
  for (const corner of boxCorners(keep)) {
    addTurret(
      draft,
      spaces.find(({ outline }) => outline.some((point) => distance(point, corner) === 0))!,
      corner,
    );
  }
}

/** A part `squares` long on one axis, and the rest. */
function halved(box: Box, axis: number, squares: number, fromFarEnd: boolean): [Box, Box] {
  const cut = fromFarEnd ? box[axis + 2]! - squares * SQUARE : box[axis]! + squares * SQUARE;
  const [near, far] = [box.with(axis + 2, cut) as Box, box.with(axis, cut) as Box];
  return fromFarEnd ? [far, near] : [near, far];
}

/** Eight wedges round an eight-sided hall, some knocked together. On the ground the west one is flat, for the porch. */
function buildRing(draft: Draft, { shape, width }: TowerForm, rooms: number, porch: boolean, stream: Stream): void {
  const inner = octagon(3.5 * SQUARE);
  const outer = octagon((width * SQUARE) / 2);
  draft.add(inner, 'built', ['hall', 'landmark']);
  const walls = [0, 1, ...stream.shuffled([2, 3, 4, 5, 6, 7]).slice(0, rooms - 2)].sort((a, b) => a - b);
  walls.forEach((first, index) => {
    const wedges = times((walls[index + 1] ?? 8) - first, (i) => first + i);
    const rim = wedges.flatMap((wedge) => {
      const [from, to] = [outer[wedge]!, outer[(wedge + 1) % 8]!];
      const curved = shape === 'round' && !(porch && wedge === 0);
      return (curved ? arc(ORIGIN, from, to) : [from, to]).slice(wedge === first ? 0 : 1);
    });
    const hub = [...wedges, wedges.at(-1)! + 1].map((corner) => inner[corner % 8]!).reverse();
    const middle = wedges[wedges.length >> 1]!;
    const heart = [middle, (middle + 1) % 8].flatMap((corner) => [inner[corner]!, outer[corner]!]);
    draft.add([...rim, ...hub], 'built', []).centre = centreOf(heart);
  });
}

/** Regular, `reach` from its middle to each wall, and starting with the west wall. */
function octagon(reach: number): Point[] {
  const side = reach * (Math.SQRT2 - 1);
  const half: Point[] = [
    [-reach, side],
    [-reach, -side],
    [-side, -reach],
    [side, -reach],
  ];
  return [...half, ...half.map(([x, y]): Point => [-x, -y])].map((corner) => add(ORIGIN, corner));
}

function buildBailey(draft: Draft, { width }: TowerForm, count: number, stream: Stream): void {
  const bays: Bay[] = [{ long: 4, wide: 3, tags: ['porch'] }];
  if (count >= 3) {
    bays.push(
      { long: stream.pick([7, 9]), wide: stream.pick([9, 11]), tags: ['court'], flanks: 'range' },
      { long: 3, wide: 3, tags: ['porch'], flanks: 'range' },
    );
  }
  const turrets = count >= 9 ? 2 : 0;
  buildOnAxis(draft, bays, (HALF - (width * SQUARE) / 2) / SQUARE, count - turrets, stream);
  addTurrets(draft, turrets);
}
