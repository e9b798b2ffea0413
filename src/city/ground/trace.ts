// Walks a would-be lane or alley out from its parent, a step at a time, until it meets something.
import { evened } from '../../geometry/path.ts';
import { distance, dot, type Point } from '../../geometry/point.ts';
import { EDGE_SIGHT, type Laid, type Obstacle, type Plan } from './plan.ts';
import { dryness } from './terrain.ts';

export interface Course {
  parent: Laid;
  from: Point;
  /** A unit vector. */
  heading: Point;
  /** The clear ground kept on either side. It is what makes blocks deep enough for houses. */
  keep: number;
  least: number;
  most: number;
  /** How sharply it turns of its own accord at each step, in about radians. */
  turn: (gone: number) => number;
  /** It steers for this until it has passed it. */
  aim?: Point;
  /** What it may end on. Without this it ends in the open. */
  endsOn?: ((street: Laid) => boolean) | undefined;
  /** The court at `aim`, if it must end there. */
  homing?: Laid;
  /** What it does at the edge of town or the river, if it does not stop. */
  atWater?: 'follows' | 'bridges';
}

export interface Trace {
  path: Point[];
  to?: Laid;
  length: number;
  /** The mean room along it. */
  room: number;
  /** All its turns added up. */
  turning: number;
}

const STEP = 28;
const SHARPEST = 0.42;
/** More than this, and it might cross itself. */
const MOST_TURNING = 3.7;
/** The cosine of the most that a street may swerve to meet another squarely. */
const SQUARE_ENOUGH = 0.62;

export function trace(plan: Plan, course: Course): Trace | undefined {
  const { barriers, room } = plan;
  const { from, keep, endsOn, atWater } = course;
  const stride = Math.min(STEP, keep * 1.3);
  const path = [from];
  let aim = course.aim;
  let x = from[0];
  let y = from[1];
  let dx = course.heading[0];
  let dy = course.heading[1];
  let length = 0;
  let rooms = 0;
  let turning = 0;
  let spin = 0;
  /** Steps left of a bridge, on which the river is no obstacle. */
  let bridging = 0;
  const done = (to?: Laid): Trace | undefined =>
    length < course.least ? undefined : { path, to, length, room: rooms / path.length, turning };

  for (let pace = (keep + Math.max(8, course.parent.widthFeet! / 2)) * 1.08; ; pace = stride) {
    x += dx * pace;
    y += dy * pace;
    const met: Obstacle | undefined = barriers.nearest(x, y, bridging > 0 ? 'river' : undefined);
    const { gap } = barriers;
    if (course.homing && length > 0 && distance(path.at(-1)!, aim!) < keep + stride + 12) {
      if (!isClearInto(plan, course.homing, path.at(-1)!, aim!, keep / 2)) return undefined;
      path.push(aim!);
      return done();
    }
    if (gap < keep) {
      if (bridging > 0 || length === 0 || course.homing) return undefined;
      if (!endsOn) return done();
      if (typeof met !== 'object' || !endsOn(met)) return undefined;
      const junction = junctionWith(plan, met, x, y, dx, dy);
      if (!junction) return undefined;
      if (gap > 4) path.push([x, y]);
      path.push(junction);
      length += pace + gap;
      return done(met);
    }
    path.push([x, y]);
    length += pace;
    rooms += room.at(x, y);
    if (bridging > 0) {
      if (--bridging === 0 && dryness(plan.terrain, [x, y]) < keep) return undefined;
      continue;
    }
    if (length >= course.most) return endsOn || course.homing ? undefined : done();

    let turn = course.turn(length);
    if (aim) {
      const away = distance(aim, path.at(-1)!) || 1;
      const ahead = ((aim[0] - x) * dx + (aim[1] - y) * dy) / away;
      const right = ((aim[1] - y) * dx - (aim[0] - x) * dy) / away;
      if (course.homing) turn = turn * 0.5 + right * 0.8;
      else if (ahead < 0.35 || away < 90) aim = undefined;
      else turn += right * 0.16;
    }
    if (atWater && typeof met === 'string' && gap < EDGE_SIGHT) {
      const away = Math.sqrt((barriers.x - x) * (barriers.x - x) + (barriers.y - y) * (barriers.y - y));
      const ahead = ((barriers.x - x) * dx + (barriers.y - y) * dy) / away;
      const right = ((barriers.y - y) * dx - (barriers.x - x) * dy) / away;
      if (met === 'river' && atWater === 'bridges' && ahead > 0.85) {
        turn = 0;
        if (gap < keep + stride) bridging = Math.ceil((2 * away - gap + keep + 8) / ahead / stride);
      } else {
        // The nearer the edge, the less it may head for it.
        const excess = ahead - (gap - keep - 14) / 75;
        if (excess > 0) turn = (right > 0 ? -1 : 1) * excess * 1.1;
      }
    }
    turn = Math.max(-SHARPEST, Math.min(SHARPEST, turn));
    turning += Math.abs(turn);
    spin += turn;
    if (Math.abs(spin) > MOST_TURNING) return undefined;
    const shrink = 1 / Math.sqrt(1 + turn * turn);
    const turnedX = (dx - dy * turn) * shrink;
    dy = (dy + dx * turn) * shrink;
    dx = turnedX;
  }
}

/** Where a street that has come close to another joins it: between straight ahead and square on. */
function junctionWith(
  { barriers, terrain }: Plan,
  met: Laid,
  x: number,
  y: number,
  dx: number,
  dy: number,
): Point | undefined {
  const foot: Point = [barriers.x, barriers.y];
  const away = distance(foot, [x, y]);
  const facing = dot([foot[0] - x, foot[1] - y], [dx, dy]) / away;
  if (!(facing > SQUARE_ENOUGH)) return undefined;
  const reach = away / facing;
  if (barriers.nearest((foot[0] + x + dx * reach) / 2, (foot[1] + y + dy * reach) / 2) !== met) return undefined;
  const junction: Point = [barriers.x, barriers.y];
  const atEnd = distance(junction, met.path[0]!) < 24 || distance(junction, met.path.at(-1)!) < 24;
  return atEnd || dryness(terrain, junction) < 14 ? undefined : junction;
}

/** Whether the last straight run into a court meets nothing but the court and its other ways in. */
function isClearInto({ barriers }: Plan, court: Laid, from: Point, to: Point, keep: number): boolean {
  return evened([from, to], keep).every(([x, y]) => {
    const met = barriers.nearest(x, y, court);
    return barriers.gap >= keep || (typeof met === 'object' && met.to === court.id);
  });
}
