import { cached, minBy } from '../../base/lists.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { distance, type Point } from '../../geometry/point.ts';
import type { Land, Watercourse } from '../model.ts';
import { isWater, type Terrain } from '../../pack/region-terms.ts';
import { COVERS, type Cover } from './cover.ts';
import { Grid, type Field } from './grid.ts';

interface Reach {
  at: Point;
  width: number;
  course: Watercourse;
}

const TERRAIN_OF = new Map<string, Terrain>(Object.entries(COVERS));
const grounds = new WeakMap<Land, Ground>();

export const groundOf = (land: Land): Ground => cached(grounds, land, () => new Ground(land));

/** Answers questions about a saved land. */
export class Ground {
  readonly grid: Grid;
  readonly grain: number;
  /** In cells, from the sea or a lake. */
  readonly fromWater: Field;
  readonly #cover: string;
  readonly #terrains: Terrain[];
  readonly #reaches: Buckets<Reach>;

  constructor({ grid, cover, grain, bounds, streams }: Land) {
    this.grid = new Grid(grid.origin, grid.cell, cover[0]!.length, cover.length);
    this.grain = grain;
    this.#cover = cover.join('');
    this.#terrains = this.#cover.split('').map((letter) => TERRAIN_OF.get(letter) ?? 'plains');
    this.fromWater = this.grid.distanceTo((index) => isWater(this.terrainOf(index)));
    this.#reaches = new Buckets(bounds, grain / 6);
    for (const course of streams)
      course.path.forEach((at, index) => this.#reaches.add({ at, width: course.widths[index] ?? 0, course }, ...at));
  }

  coverOf(index: number): Cover {
    return this.#cover[index] as Cover;
  }

  terrainOf(index: number): Terrain {
    return this.#terrains[index] ?? 'plains';
  }

  terrainAt(at: Point): Terrain {
    return this.terrainOf(this.grid.indexAt(at));
  }

  /** In miles. */
  waterDistance(at: Point): number {
    return this.fromWater[this.grid.indexAt(at)]! * this.grid.cell;
  }

  /** The nearest point of any river within `reach`. */
  riverNear(at: Point, reach: number): Reach | undefined {
    const nearest = minBy(this.#reaches.around(at, reach), (other) => distance(at, other.at));
    return nearest && distance(at, nearest.at) <= reach ? nearest : undefined;
  }
}
