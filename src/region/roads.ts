// Roads follow from the land and the settlements alone, so they can be laid again when a GM moves one.
import FlatQueue from 'flatqueue';
import { Stream } from '../dice/stream.ts';
import { roundedOff, stretchesWhere } from '../geometry/path.ts';
import { distance, rounded } from '../geometry/point.ts';
import { noise } from '../plan/noise.ts';
import { relaxed } from './land/contours.ts';
import { groundOf, type Ground } from './land/ground.ts';
import { warpOf } from './land/noise.ts';
import type { Land, Road, Spot } from './model.ts';
import { isSettlement, isWater, type Terrain } from '../pack/region-terms.ts';

/** How hard each is to build over. */
const EFFORT: Record<Terrain, number> = {
  plains: 1,
  desert: 1.8,
  forest: 2.2,
  hills: 2.4,
  marsh: 4,
  mountains: 7,
  lake: 9,
  sea: 3.2,
};
const ON_A_ROAD = 0.45;
const BRIDGE = 5;
const LANDING = 22;

type Stop = Pick<Spot, 'at' | 'sort'>;

export function layRoads(land: Land, places: readonly Stop[]): Road[] {
  const ground = groundOf(land);
  const { grid } = ground;
  const stops = places.filter(({ sort }) => isSettlement(sort));
  const towns = stops.filter(({ sort }) => sort !== 'village');
  const surveyor = new Surveyor(ground, land, stops);
  const wander = warpOf(Stream.fromSeed('roads'), land.grain * 0.5, land.grain * 0.036);
  const roads: Road[] = [];

  function build([from, to]: [Stop, Stop], sort: Road['sort']): void {
    const cells = surveyor.route(grid.indexAt(from.at), grid.indexAt(to.at));
    for (const stretch of surveyor.pave(cells)) {
      const path = roundedOff(
        relaxed(
          stretch.map((cell) => wander(grid.pointOf(cell))),
          3,
        ),
        1,
      );
      for (const afloat of [false, true]) {
        for (const part of stretchesWhere(path, (point) => isWater(ground.terrainAt(point)) === afloat))
          roads.push({ path: part.map((point) => rounded(point, 100)), sort: afloat ? 'ferry' : sort });
      }
    }
  }

  for (const pair of neighbours(towns)) build(pair, 'road');
  for (const pair of neighbours(stops)) build(pair, 'track');
  return roads;
}

/** The pairs with no third place nearer to both, shortest first. They join every place, with a few loops. */
function neighbours(stops: readonly Stop[]): [Stop, Stop][] {
  const span = (pair: [Stop, Stop]): number => distance(pair[0].at, pair[1].at);
  const isClear = (a: Stop, b: Stop, apart: number): boolean =>
    !stops.some(({ at }) => distance(at, a.at) < apart && distance(at, b.at) < apart);
  return stops
    .flatMap((a, index) =>
      stops.filter((b, other) => other > index && isClear(a, b, distance(a.at, b.at))).map((b): [Stop, Stop] => [a, b]),
    )
    .sort((a, b) => span(a) - span(b));
}

class Surveyor {
  readonly #ground: Ground;
  readonly #effort: Float32Array;
  readonly #paved: Uint8Array;
  readonly #ports: Set<number>;
  readonly #spent: Float64Array;
  readonly #cameFrom: Int32Array;
  /** Each search marks the cells that it has reached and done with by higher numbers, so nothing need be wiped. */
  readonly #stage: Int32Array;
  #searches = 0;

  constructor(ground: Ground, { streams }: Land, stops: readonly Stop[]) {
    const { grid, fromWater } = ground;
    this.#ground = ground;
    this.#effort = grid.field((index) => {
      const at = grid.pointOf(index);
      const lie = noise([Math.floor(at[0] / grid.cell / 4), Math.floor(at[1] / grid.cell / 4)]);
      const shore = fromWater[index]! > 0 && fromWater[index]! < 2 ? 1.5 : 0;
      return EFFORT[ground.terrainOf(index)] * (1 + lie * 0.7) + shore + (grid.isEdge(index) ? 99 : 0);
    });
    for (const cell of new Set(streams.flatMap(({ path }) => path.map((point) => grid.indexAt(point)))))
      this.#effort[cell]! += BRIDGE;
    this.#ports = new Set(stops.map(({ at }) => grid.indexAt(at)));
    this.#paved = new Uint8Array(grid.size);
    this.#spent = new Float64Array(grid.size);
    this.#cameFrom = new Int32Array(grid.size);
    this.#stage = new Int32Array(grid.size);
  }

  /** The cells of the easiest way. */
  route(from: number, to: number): number[] {
    const { grid, fromWater } = this.#ground;
    const [spent, cameFrom, effort, stage] = [this.#spent, this.#cameFrom, this.#effort, this.#stage];
    const reached = (this.#searches += 2);
    const done = reached + 1;
    const ports = this.#ports;
    const queue = new FlatQueue<number>();
    let here = from;
    const reach = (next: number, apart: number): void => {
      const lands = (fromWater[here] === 0) !== (fromWater[next] === 0);
      const landing = lands && !ports.has(here) && !ports.has(next) ? LANDING : 0;
      const cost = spent[here]! + effort[next]! * apart + landing;
      if (stage[next]! < reached) stage[next] = reached;
      else if (cost >= spent[next]!) return;
      spent[next] = cost;
      cameFrom[next] = here;
      queue.push(next, cost + grid.apart(next, to) * ON_A_ROAD * 1.4);
    };
    spent[from] = 0;
    for (; here !== to; here = queue.pop() ?? to) {
      if (stage[here] === done) continue;
      stage[here] = done;
      grid.around(here, reach);
    }
    const cells = [to];
    while (cells.at(-1) !== from) cells.push(cameFrom[cells.at(-1)!]!);
    return cells;
  }

  /** Makes a way into road, and gives the stretches of it that are new. */
  pave(cells: number[]): number[][] {
    const stretches: number[][] = [];
    for (let i = 1; i < cells.length; i++) {
      const [before, cell] = [cells[i - 1]!, cells[i]!];
      if (this.#paved[before] && this.#paved[cell]) continue;
      if (stretches.at(-1)?.at(-1) === before && !this.#paved[before]) stretches.at(-1)!.push(cell);
      else stretches.push([before, cell]);
    }
    for (const cell of cells) {
      this.#paved[cell] = 1;
      this.#effort[cell] = Math.min(this.#effort[cell]!, ON_A_ROAD);
    }
    return stretches;
  }
}
