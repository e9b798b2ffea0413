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
  const span = ([a, b]: [Stop, Stop]): number => distance(a.at, b.at);
  return stops
    .flatMap((a, index) => stops.slice(index + 1).map((b): [Stop, Stop] => [a, b]))
    .filter(
      (pair) => !stops.some(({ at }) => Math.max(distance(at, pair[0].at), distance(at, pair[1].at)) < span(pair)),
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

  constructor(ground: Ground, { streams }: Land, stops: readonly Stop[]) {
    const { grid, fromWater } = ground;
    this.#ground = ground;
    this.#effort = grid.field((index) => {
      const [x, y] = grid.pointOf(index);
      const lie = noise([Math.floor(x / grid.cell / 4), Math.floor(y / grid.cell / 4)]);
      const shore = fromWater[index]! > 0 && fromWater[index]! < 2 ? 1.5 : 0;
      return EFFORT[ground.terrainOf(index)] * (1 + lie * 0.7) + shore + (grid.isEdge(index) ? 99 : 0);
    });
    for (const cell of new Set(streams.flatMap(({ path }) => path.map((point) => grid.indexAt(point)))))
      this.#effort[cell]! += BRIDGE;
    this.#ports = new Set(stops.map(({ at }) => grid.indexAt(at)));
    this.#paved = new Uint8Array(grid.size);
    this.#spent = new Float64Array(grid.size);
    this.#cameFrom = new Int32Array(grid.size);
  }

  /** The cells of the easiest way. */
  route(from: number, to: number): number[] {
    const { grid, fromWater } = this.#ground;
    const [spent, cameFrom, effort] = [this.#spent.fill(Infinity), this.#cameFrom, this.#effort];
    const goal = grid.pointOf(to);
    const queue = new FlatQueue<number>();
    const done = new Set<number>();
    spent[from] = 0;
    for (let cell: number | undefined = from; cell !== undefined && cell !== to; cell = queue.pop()) {
      const here = cell;
      if (done.has(here)) continue;
      done.add(here);
      grid.around(here, (next, apart) => {
        const lands = (fromWater[here] === 0) !== (fromWater[next] === 0);
        const landing = lands && !this.#ports.has(here) && !this.#ports.has(next) ? LANDING : 0;
        const cost = spent[here]! + effort[next]! * apart + landing;
        if (cost >= spent[next]!) return;
        spent[next] = cost;
        cameFrom[next] = here;
        queue.push(next, cost + (distance(grid.pointOf(next), goal) / grid.cell) * ON_A_ROAD * 1.4);
      });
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
