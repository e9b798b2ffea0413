// Rooms cut in rock. They bud from a great hall, often in mirrored pairs, until they fill a page-shaped box.
import type { Stream } from '../../dice/stream.ts';
import { grown, type Box } from '../../geometry/box.ts';
import { dot, perpendicular, step, type Point } from '../../geometry/point.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { nearPairs, opensAt, Rock, ROCK } from './corridors.ts';
import { COMPASS, Draft, ORIGIN, type Space } from './draft.ts';
import { openLoops } from './loops.ts';
import type { RoomTag } from './model.ts';
import { boxAt, outlineOf, type Shape } from './shapes.ts';

/** Sizes are odd numbers of squares, so that a door can stand in the middle of any wall. */
type Form = readonly [long: number, wide: number, shape: Shape, ...tags: RoomTag[]];

const often = (count: number, form: Form): Form[] => Array<Form>(count).fill(form);

// prettier-ignore
const STYLES = {
  dungeon: {
    symmetry: 0.6,
    halls: [[11, 7, 'plain'], [11, 7, 'octagon'], [9, 9, 'round', 'round'], [9, 9, 'octagon'], [11, 9, 'cross'], [13, 7, 'apse']],
    rooms: [
      ...often(4, [3, 3, 'plain', 'cell']), ...often(4, [3, 5, 'plain']), ...often(3, [5, 3, 'plain']),
      ...often(3, [5, 5, 'plain']), ...often(2, [5, 7, 'plain']), ...often(2, [7, 5, 'plain', 'hall']),
      ...often(2, [5, 5, 'round', 'round']), [7, 7, 'round', 'round'], [5, 5, 'octagon'], [7, 7, 'octagon'],
      [5, 7, 'cross'], ...often(2, [7, 5, 'apse', 'sanctum']), [9, 3, 'plain', 'gallery'], [9, 5, 'plain', 'hall'],
    ],
  },
  crypt: {
    symmetry: 0.85,
    halls: [...often(2, [13, 7, 'niches', 'niches']), [9, 9, 'round', 'round'], [9, 9, 'cross'], [11, 7, 'apse'], [9, 9, 'octagon']],
    rooms: [
      ...often(5, [3, 3, 'plain', 'cell']), ...often(3, [5, 3, 'apse']), ...often(2, [3, 5, 'plain']),
      ...often(7, [7, 5, 'niches', 'niches', 'gallery']), ...often(5, [9, 5, 'niches', 'niches', 'gallery']),
      ...often(2, [5, 5, 'cross']), ...often(2, [5, 5, 'octagon']), ...often(2, [5, 5, 'plain']),
      [5, 5, 'round', 'round'], [7, 5, 'apse', 'sanctum'], [5, 7, 'plain'],
    ],
  },
  hideout: {
    symmetry: 0,
    halls: [[7, 5, 'plain'], [5, 5, 'plain'], [7, 5, 'octagon']],
    rooms: [...often(2, [3, 3, 'plain', 'cell']), [3, 5, 'plain'], [5, 3, 'plain'], [5, 5, 'plain']],
  },
} satisfies Record<string, { symmetry: number; halls: Form[]; rooms: Form[] }>;

interface Chamber {
  space: Space;
  /** The way that one walks into it. */
  ahead: Point;
  /** The room in which what buds from this one is mirrored: itself, or its twin. */
  twin?: Chamber;
  /** Across the mirror's face. */
  mirror: Point;
}

interface Bud {
  side: Point;
  /** Squares to the right of the wall's middle. */
  shift: number;
  corridor: number;
  form: Form;
  door: 'door' | 'arch';
}

const CORRIDORS = [1, 1, 1, 1, 1, 2, 2, 3, 4];
const SQUARES_A_ROOM = 66;
const PAGE_SHAPE = 1.2;
/** After this many buds in a row find no room, the box grows by a square. */
const PATIENCE = 14;

export function layOutDungeon(style: keyof typeof STYLES, count: number, stream: Stream): Draft {
  const { symmetry, halls, rooms } = STYLES[style];
  const draft = new Draft('rock');
  const rock = new Rock(draft, stream);
  const side = Math.sqrt(count * SQUARES_A_ROOM) * SQUARE;
  let bounds = boxAt(ORIGIN, side * PAGE_SHAPE, side / PAGE_SHAPE);
  const chambers: Chamber[] = [];

  const hew = (box: Box, ahead: Point, [, , shape, ...tags]: Form): Chamber => {
    const space = draft.add(outlineOf(shape, box, ahead), 'built', tags);
    const chamber: Chamber = { space, ahead, mirror: perpendicular(ahead) };
    if (stream.chance(symmetry)) chamber.twin = chamber;
    rock.cut(space.box);
    chambers.push(chamber);
    return chamber;
  };

  const sprout = ({ space }: Chamber, { side, shift, corridor, form, door }: Bud): Chamber | undefined => {
    const across = side[0] === 0 ? 1 : 0;
    const middle = step(space.centre, side, (space.box[across + 2]! - space.box[across]) / 2);
    const from = step(middle, perpendicular(side), shift * SQUARE);
    const to = step(from, side, corridor * SQUARE);
    const box = formBox(step(to, side, (form[0] * SQUARE) / 2), side, form);
    const fits = box[0] >= bounds[0] && box[1] >= bounds[1] && box[2] <= bounds[2] && box[3] <= bounds[3];
    if (
      !fits ||
      !rock.isWhole(grown(box, ROCK)) ||
      !opensAt(space, from, across) ||
      !rock.hasRoomFor([from, to], space)
    )
      return undefined;
    const child = hew(box, side, form);
    rock.dig(space, child.space, [from, to], door);
    return child;
  };

  const hall = stream.pick<Form>(halls);
  hew(formBox(ORIGIN, [1, 0], hall), [1, 0], hall).space.tags.push('hall', 'landmark');
  for (let misses = 0; chambers.length < count && misses < 100 * PATIENCE;) {
    const parent = chambers[Math.max(stream.below(chambers.length), stream.below(chambers.length))]!;
    const bud = rollBud(rooms, stream);
    const child = sprout(parent, bud);
    if (!child) {
      if (++misses % PATIENCE === 0) bounds = grown(bounds, SQUARE / 2);
      continue;
    }
    misses = 0;
    const twin = parent.twin && chambers.length < count && sprout(parent.twin, mirrored(bud, parent.mirror));
    if (twin && stream.chance(symmetry)) {
      [child.twin, twin.twin] = [twin, child];
      child.mirror = twin.mirror = parent.mirror;
    }
  }
  openLoops(draft, nearPairs(draft.spaces), stream, (pair, secret) => rock.digBetween(pair, secret));
  return draft;
}

function rollBud(forms: readonly Form[], stream: Stream): Bud {
  return {
    side: stream.pick(COMPASS),
    shift: stream.chance(0.6) ? 0 : stream.int(-3, 3),
    corridor: stream.pick(CORRIDORS),
    form: stream.pick(forms),
    door: stream.chance(0.72) ? 'door' : 'arch',
  };
}

function mirrored(bud: Bud, mirror: Point): Bud {
  return { ...bud, side: step(bud.side, mirror, -2 * dot(bud.side, mirror)), shift: -bud.shift };
}

function formBox(centre: Point, ahead: Point, [long, wide]: Form): Box {
  return ahead[0] === 0 ? boxAt(centre, wide * SQUARE, long * SQUARE) : boxAt(centre, long * SQUARE, wide * SQUARE);
}
