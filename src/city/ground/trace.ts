// Walks a would-be lane or alley out from its parent, a step at a time, until it meets something.
import { clamp } from '../../base/lists.ts';
import { distance, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { EDGE_SIGHT, type Laid, type Plan } from './plan.ts';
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
const JUNCTIONS_APART = 6;
const SHARPEST = 0.42;
/** More than this, and it might cross itself. */
const MOST_TURNING = 3.7;
/** The cosine of the most that a street may swerve to meet another squarely. */
const SQUARE_ENOUGH = 0.62;

export function trace(plan: Plan, course: Course): Trace | undefined {
  const { barriers, room } = plan;
  const { from, keep, endsOn, homing, atWater } = course;
  // With little kept clear, it could step over a street that ends beside its start.
  if (keep < 30 && barriers.gapAt(from, course.parent) < JUNCTIONS_APART) return undefined;
  const stride = Math.min(STEP, keep * 1.3);
  // Most tries fail, so these two are moved in place, and the path is made only for one that works.
  const at: Point = [from[0], from[1]];
  const heading: Point = [course.heading[0], course.heading[1]];
  let steps = 0;
  let last: Point | undefined;
  let { aim } = course;
  let to: Laid | undefined;
  let length = 0;
  let rooms = 0;
  let turning = 0;
  let spin = 0;
  /** Steps left of a bridge, on which the river is no obstacle. */
  let bridging = 0;

  for (let pace = (keep + Math.max(8, course.parent.widthFeet! / 2)) * 1.08; ; pace = stride) {
    if (homing && length > 0 && distance(at, aim!) < keep + stride + 12) {
      if (!isClearInto(plan, homing, at, aim!, keep / 2)) return undefined;
      last = aim;
      break;
    }
    at[0] += heading[0] * pace;
    at[1] += heading[1] * pace;
    const met = barriers.nearest(at[0], at[1], bridging > 0 ? 'river' : undefined);
    const { gap } = barriers;
    if (gap < keep) {
      if (bridging > 0 || length === 0 || homing) return undefined;
      if (!endsOn) break;
      if (typeof met !== 'object' || !endsOn(met) || length + pace + gap < course.least) return undefined;
      last = junctionWith(plan, met, at, heading, keep);
      if (!last) return undefined;
      if (gap > 4) note(steps++, at);
      length += pace + gap;
      to = met;
      break;
    }
    const space = room.at(at[0], at[1]);
    // The first stride is long enough to have left town.
    if (length === 0 && space === 0) return undefined;
    note(steps++, at);
    length += pace;
    rooms += space;
    if (bridging > 0) {
      if (--bridging === 0 && dryness(plan.terrain, at) < keep) return undefined;
      continue;
    }
    if (length >= course.most) {
      if (endsOn || homing) return undefined;
      break;
    }

    let turn = course.turn(length);
    if (aim) {
      const toAim = sighting(at, heading, aim[0], aim[1]);
      if (homing) turn = turn * 0.5 + toAim.right * 0.8;
      else if (toAim.ahead < 0.35 || toAim.away < 90) aim = undefined;
      else turn += toAim.right * 0.16;
    }
    if (atWater && typeof met === 'string' && gap < EDGE_SIGHT) {
      const { away, ahead, right } = sighting(at, heading, barriers.x, barriers.y);
      // The nearer the edge, the less it may head for it.
      const excess = ahead - (gap - keep - 14) / 75;
      if (met === 'river' && atWater === 'bridges' && ahead > 0.85) {
        turn = 0;
        if (gap < keep + stride) bridging = Math.ceil((2 * away - gap + keep + 8) / ahead / stride);
      } else if (excess > 0) turn = (right > 0 ? -1 : 1) * excess * 1.1;
    }
    if (turn === 0) continue;
    turn = clamp(turn, -SHARPEST, SHARPEST);
    turning += Math.abs(turn);
    spin += turn;
    if (Math.abs(spin) > MOST_TURNING) return undefined;
    const shrink = 1 / Math.sqrt(1 + turn * turn);
    const east = heading[0];
    heading[0] = (east - heading[1] * turn) * shrink;
    heading[1] = (heading[1] + east * turn) * shrink;
  }
  if (length < course.least) return undefined;
  const path = pathOf(from, steps, last);
  return { path, to, length, room: rooms / path.length, turning };
}

/** The x and y of each step of the latest try. */
const trail: number[] = [];

function note(index: number, at: Point): void {
  trail[2 * index] = at[0];
  trail[2 * index + 1] = at[1];
}

function pathOf(from: Point, steps: number, last: Point | undefined): Point[] {
  const path = [from];
  for (let i = 0; i < steps; i++) path.push([trail[2 * i]!, trail[2 * i + 1]!]);
  if (last) path.push(last);
  // A copy has no spare room.
  return path.slice();
}

/** How far off a point is, and the shares of that which lie ahead and to the right. */
function sighting(from: Point, heading: Point, x: number, y: number): { away: number; ahead: number; right: number } {
  const dx = x - from[0];
  const dy = y - from[1];
  const away = Math.sqrt(dx * dx + dy * dy) || 1;
  return { away, ahead: (dx * heading[0] + dy * heading[1]) / away, right: (dy * heading[0] - dx * heading[1]) / away };
}

/** Where a street that has come close to another joins it: between straight ahead and square on, and clear of other junctions. */
function junctionWith(
  { barriers, terrain }: Plan,
  met: Laid,
  at: Point,
  heading: Point,
  keep: number,
): Point | undefined {
  const { away, ahead } = sighting(at, heading, barriers.x, barriers.y);
  if (ahead < SQUARE_ENOUGH) return undefined;
  const straightOn = step(at, heading, away / ahead);
  if (barriers.nearest((barriers.x + straightOn[0]) / 2, (barriers.y + straightOn[1]) / 2) !== met) return undefined;
  const junction: Point = [barriers.x, barriers.y];
  const mouth = step(junction, unit(subtract(at, junction)), met.widthFeet! / 2 + 16);
  const atEnd = distance(junction, met.path[0]!) < 24 || distance(junction, met.path.at(-1)!) < 24;
  if (atEnd || dryness(terrain, junction) < 14 || barriers.gapAt(junction, met) < JUNCTIONS_APART) return undefined;
  return barriers.gapAt(mouth, met) < Math.min(14, keep * 0.7) ? undefined : junction;
}

/** Whether the last straight run into a court meets nothing but the court and its other ways in. */
function isClearInto({ barriers }: Plan, court: Laid, from: Point, to: Point, keep: number): boolean {
  const span = distance(from, to);
  const legs = Math.max(1, Math.round(span / keep));
  for (let leg = 0; leg <= legs; leg++) {
    const share = leg / legs;
    const met = barriers.nearest(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, court);
    if (barriers.gap >= keep) continue;
    if (typeof met !== 'object' || met.to !== court.id || barriers.gap <= span * (1 - share) * 0.6 - met.widthFeet!)
      return false;
  }
  return true;
}
