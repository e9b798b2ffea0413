// Where the plazas lie and what they are for (C2, C3).
import { clamp, maxBy, minBy, times } from '../../base/lists.ts';
import { distance, dot, length, step, type Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import type { Roller } from '../../pack/roller.ts';
import type { CityOptions } from '../options.ts';
import type { Plan } from './plan.ts';
import type { Purpose } from '../../pack/city-terms.ts';

export interface PlazaSite {
  id: string;
  purpose: Purpose;
  at: Point;
  radius: number;
  /** How far along the shore it lies, if it is on the quays. */
  shore?: number;
}

const RADII: Record<Purpose, number> = {
  market: 125,
  palace: 185,
  university: 140,
  military: 145,
  'rural-market': 120,
  'dock-market': 108,
  park: 215,
  arena: 200,
  temple: 135,
  wharves: 108,
  academy: 105,
};
const ON_THE_QUAYS: readonly Purpose[] = ['market', 'dock-market', 'wharves'];
const OUTLYING: readonly Purpose[] = ['rural-market', 'military'];
/** How far the middle of a quay lies from the water. */
export const QUAY_SETBACK = 24;

/** The usual distance from one plaza to the next. */
export const spacingOf = (plan: Plan, count: number): number => plan.terrain.radius * Math.sqrt(Math.PI / count);

export function sitePlazas(plan: Plan, count: number, options: CityOptions): PlazaSite[] {
  if (count === 0) return [];
  const shore = shoreSpots(plan, count);
  const inland = spreadInland(
    plan,
    count - shore.length,
    shore.map((along) => plan.terrain.coast!.at(along)),
  );
  const ids = times(count, (i) => `plaza-${i + 1}`);
  const purposes = rollPurposes(
    ids.map((id) => plan.rollerOf(id)),
    options,
    shore.length,
  );
  const smallTown = Math.min(1, 0.3 + plan.terrain.radius / 1100);
  const sites: PlazaSite[] = [];
  const wantsShore = (i: number): boolean => shore.length > 0 && ON_THE_QUAYS.includes(purposes[i]!);
  const order = times(count, (i) => i);
  for (const i of [...order.filter(wantsShore), ...order.filter((i) => !wantsShore(i))]) {
    const site = {
      id: ids[i]!,
      purpose: purposes[i]!,
      radius: RADII[purposes[i]!] * smallTown * plan.stream.between(0.92, 1.1),
    };
    if (wantsShore(i) || inland.length === 0) {
      const along = taken(shore, i === 0 ? minBy(shore, Math.abs)! : plan.stream.pick(shore));
      sites[i] = { ...site, ...onShore(plan, along, site.radius) };
    } else {
      const outlying = i < 5 && OUTLYING.includes(site.purpose);
      const at = taken(
        inland,
        i < 2 ? minBy(inland, length)! : outlying ? maxBy(inland, length)! : plan.stream.pick(inland),
      );
      sites[i] = { ...site, at: clearOfWater(plan, at, site.radius) };
    }
  }
  return sites;
}

function taken<T>(items: T[], item: T): T {
  return items.splice(items.indexOf(item), 1)[0]!;
}

/** In a port, a purpose that belongs on the quays is repeated only while there is shore left for it. */
function rollPurposes(rollers: Roller[], { harbor, university }: CityOptions, berths: number): Purpose[] {
  const { book } = rollers[0]!;
  const tags = [...(harbor ? ['harbor'] : []), ...(university ? ['university'] : [])];
  const first = book.pool('city.plaza.first', tags).rows;
  const later = book.pool('city.plaza.later', tags).rows;
  const purposes: Purpose[] = [];
  let berthsLeft = harbor ? berths : Infinity;
  const fits = ({ text }: { text: Purpose }): boolean => berthsLeft > 0 || !ON_THE_QUAYS.includes(text);
  const isNew = (row: { text: Purpose }): boolean => fits(row) && !purposes.includes(row.text);
  rollers.forEach((roller, i) => {
    const { text } =
      first[i] ??
      (later.some(isNew)
        ? roller.pick('purpose', 'city.plaza.later', { tags, where: isNew })
        : roller.pick('purpose', 'city.plaza.repeat', { tags, where: fits }));
    if (ON_THE_QUAYS.includes(text)) berthsLeft--;
    purposes.push(text);
  });
  return purposes;
}

/** Measures along the shore, evenly spread over the town's waterfront. */
function shoreSpots(plan: Plan, count: number): number[] {
  if (!plan.terrain.coast) return [];
  const [from, to] = plan.terrain.waterfront;
  const berths = clamp(Math.round((to - from) / spacingOf(plan, count)), count > 4 ? 2 : 1, Math.ceil(count / 2));
  return times(berths, (i) => from + ((to - from) * (i + plan.stream.between(0.42, 0.58))) / berths);
}

function onShore({ terrain: { coast, river } }: Plan, wanted: number, radius: number): Pick<PlazaSite, 'at' | 'shore'> {
  const spot = coast!.at(wanted);
  const shore = river
    ? dot(river.keptOff(spot, Math.sign(river.across(spot)) || 1, radius + 110), coast!.axis)
    : wanted;
  return { shore, at: step(coast!.at(shore), coast!.normalAt(shore), -QUAY_SETBACK - radius * 0.45) };
}

function clearOfWater({ terrain: { coast, river } }: Plan, at: Point, radius: number): Point {
  const dry = coast?.keptOff(at, -1, radius + 200) ?? at;
  return river?.keptOff(dry, Math.sign(river.across(dry)) || 1, radius + 100) ?? dry;
}

/** Scatters spots far apart, then moves each a few times to the middle of the land that is nearest to it. */
function spreadInland(plan: Plan, count: number, fixed: Point[]): Point[] {
  if (count === 0) return [];
  const { stream } = plan;
  const spacing = spacingOf(plan, count + fixed.length);
  const land = plan.room.spots(spacing / 6);
  let spots: Point[] = [];
  for (let i = 0; i < count; i++) {
    const others = [...fixed, ...spots];
    spots.push(
      maxBy(
        times(5, () => stream.pick(land)),
        (spot) => Math.min(...others.map((other) => distance(spot, other))),
      )!,
    );
  }
  for (let round = 0; round < 5; round++) {
    const all = [...spots, ...fixed];
    const shares = all.map((): Point[] => []);
    for (const point of land) shares[nearestIndex(all, point)]!.push(point);
    spots = spots.map((spot, i) => (shares[i]!.length > 0 ? centreOf(shares[i]!) : spot));
  }
  const shift = (): number => stream.between(-1, 1) * spacing * (count + fixed.length > 1 ? 0.08 : 0.14);
  return spots.map(([x, y]): Point => [x + shift(), y + shift()]);
}

export function nearestIndex(points: readonly Point[], to: Point): number {
  let found = 0;
  let least = Infinity;
  for (let i = 0; i < points.length; i++) {
    const dx = points[i]![0] - to[0];
    const dy = points[i]![1] - to[1];
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    found = i;
  }
  return found;
}
