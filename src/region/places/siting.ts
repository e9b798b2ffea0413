// Where people would settle, and where a site would lie.
import { maxBy, times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { add, distance, length, rounded, type Point } from '../../geometry/point.ts';
import { isWater, type Sort, type Terrain } from '../../pack/region-terms.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { hexAt, type HexLayout } from '../hexes.ts';
import { groundOf, type Ground } from '../land/ground.ts';
import type { Hex, Land, Watercourse } from '../model.ts';

const FARMLAND: Partial<Record<Terrain, number>> = {
  plains: 1,
  hills: 0.5,
  forest: 0.3,
  marsh: -0.6,
  desert: -0.8,
  mountains: -3,
};
/** How much a harbour or a river counts for, and how far each sort likes to be from other settlements, in grains. */
const SETTLING: Partial<Record<Sort, { water: number; room: number; tries: number }>> = {
  city: { water: 1.3, room: 2.6, tries: 500 },
  town: { water: 1, room: 1.6, tries: 110 },
  village: { water: 0.35, room: 1, tries: 40 },
};
const SITE_TRIES = 60;
/** In cells. */
const WATERSIDE = 1.6;

/** The water that a place stands on. */
export function watersAt(land: Land, at: Point): { harbor: boolean; river?: Watercourse } {
  const ground = groundOf(land);
  const reach = ground.grid.cell * WATERSIDE;
  return { harbor: ground.waterDistance(at) <= reach, river: ground.riverNear(at, reach)?.course };
}

/** Finds each place its ground in turn, clear of those before it. */
export class Siting {
  readonly #layout: HexLayout;
  readonly #land: Land;
  readonly #ground: Ground;
  readonly #book: Rulebook;
  /** Cells of land, but for the scraps of it in hexes of water. */
  readonly #dry: number[] = [];
  readonly #placed: Buckets<{ at: Point; settled: boolean }>;

  constructor(layout: HexLayout & { hexes: Hex[] }, land: Land, book: Rulebook) {
    this.#layout = layout;
    this.#land = land;
    this.#book = book;
    this.#ground = groundOf(land);
    this.#placed = new Buckets(land.bounds, land.grain);
    const { grid } = this.#ground;
    const ashore = new Set<string | undefined>(layout.hexes.flatMap(({ id, terrain }) => (isWater(terrain) ? [] : id)));
    for (let cell = 0; cell < grid.size; cell++) {
      if (!isWater(this.#ground.terrainOf(cell)) && ashore.has(hexAt(layout, this.#spotOf(cell)))) this.#dry.push(cell);
    }
    if (this.#dry.length === 0) this.#dry.push(grid.indexAt([0, 0]));
  }

  /** The starting city is drawn to the middle of the map. */
  settle(sort: Sort, stream: Stream, central: boolean): Point {
    const { water, room, tries } = SETTLING[sort]!;
    const { grain } = this.#land;
    const span = (this.#layout.radius + 0.5) * this.#layout.hexMiles;
    const spots = times(central ? tries * 3 : tries, () => this.#spotOf(stream.pick(this.#dry)));
    return this.#take(true, spots, (at) => {
      const { harbor, river } = watersAt(this.#land, at);
      const apart = this.#clearance(at, room * grain, true) * 4 + this.#clearance(at, grain * 0.5, false) * 4;
      const remote = (length(at) / span) * (central ? 4.5 : 0.5);
      return (
        (FARMLAND[this.#ground.terrainAt(at)] ?? 0) + water * (Number(harbor) + (river ? 1.15 : 0)) + apart - remote
      );
    });
  }

  /** With `near`, it lies within a hex or so of there. */
  hide(sort: Sort, stream: Stream, near?: Point): Point {
    const { grain } = this.#land;
    const lies = this.#book.table('region.site-sort').rows.find((row) => row.text === sort)?.lies ?? [];
    const close = near
      ? this.#dry.filter((cell) => distance(this.#spotOf(cell), near) < this.#layout.hexMiles * 1.35)
      : [];
    const spots = times(SITE_TRIES, () => this.#spotOf(stream.pick(close.length > 0 ? close : this.#dry)));
    const wanted = stream.shuffled(lies);
    return this.#take(false, spots, (at) => {
      const rank = wanted.indexOf(this.#ground.terrainAt(at));
      const inland = Math.min(1, this.#ground.waterDistance(at) / (grain * 0.14));
      return (rank < 0 ? 0 : 1.5 - rank * 0.12) + this.#clearance(at, grain * (near ? 0.7 : 0.9), false) * 4 + inland;
    });
  }

  #spotOf(cell: number): Point {
    return rounded(this.#ground.grid.pointOf(cell), 100);
  }

  /** From 0 on top of another place, to 1 with none within `reach`. */
  #clearance(at: Point, reach: number, settledOnly: boolean): number {
    let least = reach;
    for (const other of this.#placed.around(at, reach))
      if (other.settled || !settledOnly) least = Math.min(least, distance(at, other.at));
    return least / reach;
  }

  #take(settled: boolean, spots: Point[], merit: (at: Point) => number): Point {
    const at = maxBy(spots, merit)!;
    this.#placed.add({ at, settled }, ...at);
    return at;
  }
}

/** Where rumour puts a place: on land if it can, and up to about a hex astray. */
export function reputedSpot(frame: HexLayout & { land: Land }, at: Point, stream: Stream): Point {
  const ground = groundOf(frame.land);
  const astray = (): number => stream.between(-0.55, 0.55) * frame.hexMiles;
  const guesses = times(12, () => rounded(add(at, [astray(), astray()])));
  return guesses.find((guess) => hexAt(frame, guess) && ground.waterDistance(guess) > ground.grid.cell) ?? at;
}
