// The frame that a city hangs on: its plazas and the avenues between them (C2-C4).
import { times } from '../../base/lists.ts';
import { diceOdds } from '../../dice/odds.ts';
import { cross, dot, heading, rotate, step, subtract, unit, type Point } from '../../geometry/point.ts';
import type { CityOptions } from '../options.ts';
import { rollAvenueBase, rollAvenueCounts, type Quotas } from './dice.ts';
import { linkPlazas, type Hub } from './network.ts';
import { join, type Laid, type Plan } from './plan.ts';
import { QUAY_SETBACK, sitePlazas } from './plazas.ts';
import { roadThrough, staysDry } from './routes.ts';

/** Lays the plazas and avenues. It returns the avenues that leave town, whose paths still run on past the sheet. */
export function layAvenues(plan: Plan, quotas: Quotas, options: CityOptions): Laid[] {
  const { book } = plan.roller;
  const sites = sitePlazas(plan, quotas.plazas, options);
  if (sites.length === 0) return [layAvenue(plan, 1, villageRoad(plan), plan.terrain.coast !== undefined)];

  const counts = diceOdds(book.dice('city.plaza.avenues')).outcomes.map(({ value }) => value);
  const range: [number, number] = [counts[0]!, counts.at(-1)!];
  const wanted = rollAvenueCounts(
    sites.map(({ id }) => plan.rollerOf(id)),
    quotas,
    range,
  );
  const { hubs, links } = linkPlazas(plan, sites, { wanted, range, leastInAll: quotas.leastAvenues });

  const plazas = new Map<Hub, Laid>();
  for (const hub of hubs) {
    const { id, purpose } = hub.site;
    plazas.set(hub, {
      id,
      kind: 'plaza',
      path: plazaOutline(plan, hub),
      joins: [],
      base: book.number('city.plaza.base'),
      purpose,
    });
    plan.add(plazas.get(hub)!);
  }
  return links.flatMap(({ from, to, path, quay }, i) => {
    const avenue = layAvenue(plan, i + 1, path, quay);
    join(avenue, plazas.get(from)!);
    if (to) join(avenue, plazas.get(to)!);
    return to ? [] : [avenue];
  });
}

function villageRoad(plan: Plan): Point[] {
  for (let sway = 1; ; sway -= 0.125) {
    const road = roadThrough(plan, sway);
    if (sway <= 0 || staysDry(plan.terrain, road)) return road;
  }
}

function layAvenue(plan: Plan, number: number, path: Point[], quay: boolean): Laid {
  const id = `avenue-${number}`;
  const roller = plan.rollerOf(id);
  const avenue: Laid = {
    id,
    kind: 'avenue',
    path,
    joins: [],
    base: rollAvenueBase(roller),
    widthFeet: roller.roll('widthFeet', 'city.avenue.width'),
  };
  if (quay) avenue.quay = true;
  plan.add(avenue);
  return avenue;
}

/** Grows with the angle clockwise from east, from 0 to 4. */
export function bearing([x, y]: Point): number {
  const share = y / (Math.abs(x) + Math.abs(y) || 1);
  return x < 0 ? 2 - share : share < 0 ? 4 + share : share;
}

/** Avenues leave from its corners, as in most old market places. A side that would be too long gets more corners. */
function plazaOutline({ stream, terrain: { coast } }: Plan, { site, mouths }: Hub): Point[] {
  const { at, radius, shore } = site;
  const corners = mouths.length > 0 ? [...mouths] : [step(at, [1, 0], radius)];
  if (shore !== undefined) corners.push(step(coast!.at(shore), coast!.normalAt(shore), -QUAY_SETBACK));
  corners.sort((a, b) => bearing(subtract(a, at)) - bearing(subtract(b, at)));
  const widest = site.purpose === 'arena' || site.purpose === 'park' ? 0.3 : -0.3;
  return corners.flatMap((corner, i) => {
    const next = corners[(i + 1) % corners.length]!;
    const [from, to] = [unit(subtract(corner, at)), unit(subtract(next, at))];
    const overHalf = cross(from, to) <= 0;
    if (!overHalf && dot(from, to) > widest) return [corner];
    const directions = overHalf ? times(2, (n) => rotate(from, heading((n + 1) * 0.18))) : [unit(step(from, to, 1))];
    const added = directions.map((direction) => step(at, direction, radius * stream.between(0.88, 1.05)));
    return [corner, ...added.filter((point) => !coast || coast.across(point) < -QUAY_SETBACK)];
  });
}
