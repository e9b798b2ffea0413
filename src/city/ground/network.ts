// Which plazas the avenues link, and which have a road out of town (C2, C4).
import { minBy, sum, times } from '../../base/lists.ts';
import { boxAround, grown } from '../../geometry/box.ts';
import { distance, dot, heading, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { contains, distanceToPath } from '../../geometry/polygon.ts';
import { Barriers } from './barriers.ts';
import type { Plan } from './plan.ts';
import { spacingOf, type PlazaSite } from './plazas.ts';
import { quayRoute, roadOut, staysDry, trimmed, windingRoute } from './routes.ts';

/** One that has no `to` leaves town. */
export interface Link {
  from: Hub;
  to?: Hub | undefined;
  path: Point[];
  quay: boolean;
}

export interface Hub {
  site: PlazaSite;
  wants: number;
  /** Where its avenues begin. */
  mouths: Point[];
  neighbours: Hub[];
  /** Hubs that can reach each other share this. */
  group: Hub[];
}

export interface AvenueQuota {
  wanted: number[];
  /** For each plaza. */
  range: [least: number, most: number];
  /** For all together. */
  leastInAll: number;
}

/** The cosines of the narrowest angle between two avenues at a plaza: as liked, and as put up with. */
const WIDE = 0.42;
const NARROW = 0.72;
const CLEARANCE = 52;
const ATTEMPTS = 16;

/** Tries a few networks, and keeps the first that meets the rules. */
export function linkPlazas(plan: Plan, sites: PlazaSite[], quota: AvenueQuota): Network {
  const tried: Network[] = [];
  do tried.push(new Network(plan, sites, quota));
  while (tried.at(-1)!.faults > 0 && tried.length < ATTEMPTS);
  return minBy(tried, ({ faults }) => faults)!;
}

export class Network {
  readonly hubs: Hub[];
  readonly links: Link[] = [];
  readonly faults: number;
  readonly #plan: Plan;
  readonly #barriers: Barriers<Link>;
  readonly #spacing: number;
  readonly #gates: Point[] = [];

  constructor(plan: Plan, sites: PlazaSite[], { wanted, range: [least, most], leastInAll }: AvenueQuota) {
    this.#plan = plan;
    this.#spacing = spacingOf(plan, sites.length);
    this.#barriers = new Barriers(grown(plan.terrain.bounds, 600));
    const hubs = sites.map((site, i): Hub => ({ site, wants: wanted[i]!, mouths: [], neighbours: [], group: [] }));
    for (const hub of hubs) hub.group.push(hub);
    this.hubs = hubs;
    const pairs = this.#nearPairs();
    const keen = (hub: Hub): boolean => hub.mouths.length < hub.wants;
    const open = (hub: Hub): boolean => hub.mouths.length < most;
    const shortfall = (): number => leastInAll - sum(hubs, ({ mouths }) => mouths.length);
    const needy = (hub: Hub): boolean => hub.mouths.length < least;

    this.#layQuays();
    for (const angle of [WIDE, NARROW]) {
      for (const [a, b] of pairs) if (a.group !== b.group && open(a) && open(b)) this.#link(a, b, angle);
    }
    // A city on two banks is not content with one bridge.
    const { river } = plan.terrain;
    const faces = (a: Hub, b: Hub): boolean =>
      river !== undefined && river.across(a.site.at) * river.across(b.site.at) < 0;
    for (const [a, b] of pairs) if (faces(a, b) && keen(a) && keen(b)) this.#link(a, b, WIDE);
    for (const hub of hubs) if (keen(hub)) this.#leaveTown(hub, WIDE, 0.8);
    for (const [a, b] of pairs) if (keen(a) && keen(b)) this.#link(a, b, WIDE);
    for (const hub of hubs) while (keen(hub) && this.#leaveTown(hub, WIDE, hubs.length > 3 ? 0.7 : 0.45));
    for (const angle of [WIDE, NARROW]) {
      for (const [a, b] of pairs) if ((needy(a) || needy(b)) && open(a) && open(b)) this.#link(a, b, angle);
      for (const hub of hubs)
        while (
          (needy(hub) || (open(hub) && shortfall() > 0)) &&
          this.#leaveTown(hub, angle, angle === WIDE ? 0.45 : 0.2)
        );
    }
    const cutOff = hubs.length - hubs[0]!.group.length;
    const breaches = hubs.filter(needy).length + Math.max(0, shortfall()) + Number(this.links.every(({ to }) => to));
    this.faults = 100 * cutOff + 2 * breaches + Number(river !== undefined && !this.#isBridged());
  }

  /** Shortest first, give or take. */
  #nearPairs(): [Hub, Hub][] {
    return this.hubs
      .flatMap((a, i) =>
        this.hubs
          .slice(0, i)
          .filter((b) => distance(a.site.at, b.site.at) < this.#spacing * 2.1)
          .map((b) => ({ a, b, cost: distance(a.site.at, b.site.at) * this.#plan.stream.between(1, 1.2) })),
      )
      .sort((one, other) => one.cost - other.cost)
      .map(({ a, b }) => [a, b]);
  }

  #layQuays(): void {
    const { reach } = this.#plan.terrain;
    const row = this.hubs.filter(({ site }) => site.shore !== undefined).sort((a, b) => a.site.shore! - b.site.shore!);
    const lay = (from: Hub, to: Hub | undefined, way: number): void => {
      const path = quayRoute(this.#plan, from.site.shore!, to?.site.shore ?? way * reach);
      this.#add({ from, to, path: trimmed(path, from.site.radius, to?.site.radius ?? 0), quay: true });
    };
    if (row[0]) lay(row[0], undefined, -1);
    row.forEach((hub, i) => lay(hub, row[i + 1], 1));
  }

  #link(from: Hub, to: Hub, angle: number): void {
    const ends = [from.site.at, to.site.at];
    if (from.neighbours.includes(to) || !hasRoom(from, ends[1]!, angle + 0.1) || !hasRoom(to, ends[0]!, angle + 0.1))
      return;
    [1, 0.6, 0.1].some((sway) => {
      const path = trimmed(windingRoute(this.#plan, ends, sway), from.site.radius, to.site.radius);
      return this.#tryToAdd({ from, to, path, quay: false }, angle);
    });
  }

  /** `apart` is how near another gate may be, as a share of the plazas' spacing. */
  #leaveTown(from: Hub, angle: number, apart: number): boolean {
    const { stream, terrain } = this.#plan;
    const { at, radius } = from.site;
    const farthest = this.#spacing * (apart > 0.5 ? 0.95 : 1.3);
    if (distanceToPath(at, terrain.outline, true) > farthest) return false;
    const turn = stream.float();
    const ways = times(14, (i) => heading(turn + i / 14))
      .filter((direction) => hasRoom(from, step(at, direction, 1), angle))
      .map((direction) => {
        let toEdge = radius;
        while (toEdge < farthest && contains(terrain.outline, step(at, direction, toEdge))) toEdge += 70;
        const gate = step(at, direction, toEdge);
        const crowding = Math.max(-0.3, ...from.mouths.map((mouth) => dot(unit(subtract(mouth, at)), direction)));
        const crosses = (terrain.river?.across(at) ?? 0) * (terrain.river?.across(gate) ?? 0) < 0;
        const cost =
          crowding -
          (crosses ? (this.#isBridged() ? 0.2 : 1.2) : 0) +
          (this.hubs.length > 1 ? (2 * toEdge) / this.#spacing : 0) +
          stream.float() * 0.35;
        return { direction, toEdge, gate, cost };
      })
      .filter(({ toEdge, gate }) => toEdge < farthest && (terrain.coast?.across(gate) ?? -Infinity) < -220)
      .filter(({ gate }) => this.#gates.every((other) => distance(gate, other) > apart * this.#spacing))
      .sort((a, b) => a.cost - b.cost);
    const taken = ways.slice(0, 4).find(({ direction, toEdge }) => {
      const path = trimmed(roadOut(this.#plan, at, direction, toEdge, 1), radius, 0);
      return this.#tryToAdd({ from, path, quay: false }, angle);
    });
    if (taken) this.#gates.push(taken.gate);
    return taken !== undefined;
  }

  #isBridged(): boolean {
    return this.links.some(({ path }) => path.some((point) => nearRiver(this.#plan, point)));
  }

  #tryToAdd(link: Link, angle: number): boolean {
    const { from, to, path } = link;
    const { terrain } = this.#plan;
    const [left, top, right, bottom] = boxAround(path, 400);
    const grazes = ({ site: { at, radius } }: Hub): boolean =>
      at[0] > left && at[0] < right && at[1] > top && at[1] < bottom && distanceToPath(at, path) < radius + 110;
    const fits =
      hasRoom(from, path[0]!, angle) &&
      (!to ||
        (hasRoom(to, path.at(-1)!, angle) &&
          path.every(([x, y]) => this.#plan.room.at(x, y) > 0 || nearRiver(this.#plan, [x, y])))) &&
      path.every((point) => this.#barriers.gapAt(point) > CLEARANCE) &&
      staysDry(terrain, path) &&
      !this.hubs.some((hub) => hub !== from && hub !== to && grazes(hub));
    if (fits) this.#add(link);
    return fits;
  }

  #add(link: Link): void {
    const { from, to, path } = link;
    this.links.push(link);
    this.#barriers.add(link, path, 0, CLEARANCE);
    from.mouths.push(path[0]!);
    if (!to) return;
    to.mouths.push(path.at(-1)!);
    from.neighbours.push(to);
    to.neighbours.push(from);
    if (from.group === to.group) return;
    const [large, small] = from.group.length < to.group.length ? [to.group, from.group] : [from.group, to.group];
    for (const hub of small) hub.group = large;
    large.push(...small);
  }
}

function nearRiver({ terrain: { river } }: Plan, point: Point): boolean {
  return river !== undefined && Math.abs(river.across(point)) < river.halfWidth + 30;
}

/** Whether an avenue could leave a plaza towards a point, and keep its distance from the others. */
function hasRoom({ site, mouths }: Hub, towards: Point, angle: number): boolean {
  const direction = unit(subtract(towards, site.at));
  return mouths.every((mouth) => dot(unit(subtract(mouth, site.at)), direction) < angle);
}
