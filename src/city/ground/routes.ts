// The curves that avenues follow: between plazas, along the quays, and out of town.
import { clamp, times } from '../../base/lists.ts';
import { evened, roundedOff, Ruler, stretchesWhere } from '../../geometry/path.ts';
import {
  distance,
  dot,
  heading,
  length,
  lerp,
  perpendicular,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { pathLength } from '../../geometry/polygon.ts';
import type { Plan } from './plan.ts';
import { QUAY_SETBACK } from './plazas.ts';
import type { Terrain } from './terrain.ts';
import type { Waterline } from './water.ts';

const ROUTE_STEP = 40;
/** Room for a row of houses between an avenue and the water. */
const BANK = 75;

const bankOf = (river: Waterline | undefined, point: Point): number => (river && river.across(point) < 0 ? -1 : 1);

/** A winding way through some stops. It keeps off the water, and crosses the river by a short bridge where it must. */
export function windingRoute(plan: Plan, stops: Point[], sway: number): Point[] {
  const { river } = plan.terrain;
  const guides = [stops[0]!];
  for (const stop of stops.slice(1)) {
    const from = guides.at(-1)!;
    if (river && bankOf(river, from) !== bankOf(river, stop)) {
      const [near, far] = bridgeEnds(river, from, stop);
      guides.push(
        ...wander(plan, from, near, sway),

        far,
        ...wander(plan, far, stop, sway),
      );
    } else guides.push(...wander(plan, from, stop, sway));
  }
  return evened(roundedOff(guides, 3), ROUTE_STEP);
}

function bridgeEnds(river: Waterline, from: Point, to: Point): [Point, Point] {
  const side = bankOf(river, from);
  const along = dot(stretchesWhere([from, to], (point) => bankOf(river, point) === side)[0]![1]!, river.axis);
  // Half-way between square and straight on, which spares the road a sharp turn on either bank.
  const over = unit(step(scale(river.normalAt(along), -side), unit(subtract(to, from)), 1.1));
  const reach = (river.halfWidth + 65) / Math.abs(dot(over, river.normalAt(along)));
  return [step(river.at(along), over, -reach), step(river.at(along), over, reach)];
}

/** The guides after `from`, up to and with `to`, all on one bank. */
function wander({ stream, terrain: { river, coast } }: Plan, from: Point, to: Point, sway: number): Point[] {
  const span = distance(from, to);
  const legs = Math.max(1, Math.round(span / 220));
  const aside = perpendicular(unit(subtract(to, from)));
  // One long bow, and an S laid over it.
  const bow = stream.between(-0.45, 0.45) * Math.min(span, 1500);
  const swerve = stream.pick([-1, 1]) * stream.between(0.05, 0.11) * Math.min(span, 800);
  const guides = times(legs - 1, (i) => {
    const share = (i + 1) / legs;
    const guide = step(
      lerp(from, to, share),
      aside,
      sway * (bow * share * (1 - share) + swerve * heading(share)[1] + stream.between(-22, 22)),
    );
    const inland = coast?.keptOff(guide, -1, BANK) ?? guide;
    return river?.keptOff(inland, bankOf(river, from), BANK) ?? inland;
  });
  return [...guides, to];
}

/** From a point in town to beyond the sheet. It sets off one way, and bends away from the town once it is out. */
export function roadOut(plan: Plan, from: Point, direction: Point, toEdge: number, sway: number): Point[] {
  const { river, coast, radius, reach } = plan.terrain;
  let gate = step(from, direction, toEdge);
  if (river && Math.abs(river.across(gate)) < river.halfWidth + 150)
    gate = river.keptOff(gate, bankOf(river, gate), 150);
  const onward = unit(step(direction, unit(gate), 1));
  const beyond = step(gate, onward, Math.max(radius, reach * 0.8 - length(gate)));
  const far = coast?.keptOff(beyond, -1, 300) ?? beyond;
  return windingRoute(plan, [from, gate, river?.keptOff(far, bankOf(river, gate), 200) ?? far], sway);
}

/** Along the water's edge between two measures of the shore. Out of town it draws inland. */
export function quayRoute({ terrain: { coast, waterfront } }: Plan, from: number, to: number): Point[] {
  const legs = Math.ceil(Math.abs(to - from) / ROUTE_STEP / 2);
  const guides = times(legs + 1, (i) => {
    const along = from + ((to - from) * i) / legs;
    const out = clamp(Math.max(waterfront[0] - along, along - waterfront[1]) / 400, 0, 1);
    const onQuay = step(coast!.at(along), coast!.normalAt(along), -QUAY_SETBACK * (1 - out));
    return step(onQuay, coast!.aside, -out * 170);
  });
  return evened(roundedOff(guides, 2), ROUTE_STEP);
}

/** The one road of a place with no plaza, from beyond the sheet on one side to beyond it on the other. */
export function roadThrough(plan: Plan, sway: number): Point[] {
  const { coast, river, grain, radius, reach } = plan.terrain;
  if (coast) return [...quayRoute(plan, 0, -reach).toReversed(), ...quayRoute(plan, 0, reach).slice(1)];
  const stop = (sign: number, gone: number): Point => {
    const point = step(scale(grain, sign * gone), perpendicular(grain), plan.stream.between(-0.25, 0.25) * gone);
    return river?.keptOff(point, sign, 120) ?? point;
  };
  return windingRoute(
    plan,
    [stop(-1, reach), stop(-1, radius), ...(river ? [] : [stop(1, 0)]), stop(1, radius), stop(1, reach)],
    sway,
  );
}

/** Whether a route keeps out of the sea, and is in the river for no more than one short bridge. */
export function staysDry({ river, coast }: Terrain, route: Point[]): boolean {
  if (coast && route.some((point) => coast.across(point) > -QUAY_SETBACK * 0.7)) return false;
  const wet = river ? stretchesWhere(route, (point) => Math.abs(river.across(point)) < river.halfWidth + 24) : [];
  return wet.length < 2 && wet.every((stretch) => pathLength(stretch) < (river!.halfWidth + 24) * 2.9);
}

/** The route less what lies within a plaza's radius of either end. */
export function trimmed(route: Point[], start: number, end: number): Point[] {
  const ruler = new Ruler(route);
  return evened(ruler.between(start, ruler.length - end), ROUTE_STEP);
}
