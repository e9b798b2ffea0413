// Finds what deserves a name: seas, lakes, islands, ranges, woods, marshes, wastes and rivers.
import { rounded, type Point } from '../../geometry/point.ts';
import { pathLength } from '../../geometry/polygon.ts';
import type { Feature, Land, Watercourse } from '../model.ts';
import { isWater, TERRAINS } from '../../pack/region-terms.ts';
import type { Field } from './grid.ts';
import { groundOf, type Ground } from './ground.ts';

export interface Find extends Omit<Feature, 'name'> {
  cells: number[];
  course?: Watercourse;
}

type Tract = Exclude<Feature['sort'], 'river'>;

/** The least size that earns a name, in square grains. */
const LEAST_SIZE: Record<Tract, number> = {
  sea: 1.2,
  lake: 0.12,
  island: 0.25,
  mountains: 0.3,
  forest: 0.55,
  marsh: 0.3,
  desert: 0.7,
  hills: 0.5,
  plains: 0.8,
};
const MOST_HEARTS = 7;
/** Land larger than this share of the map is the mainland. */
const MOST_ISLAND = 0.12;

export function findFeatures(land: Land): Find[] {
  const ground = groundOf(land);
  const { grid, grain } = ground;
  const finds: Find[] = [];

  function note(sort: Tract, belongs: (index: number) => boolean, fits: (cells: number[]) => boolean): void {
    const patches = grid
      .patches(belongs)
      .filter((cells) => cells.length * grid.cell * grid.cell >= LEAST_SIZE[sort] * grain * grain && fits(cells));
    if (patches.length === 0) return;
    const depth = grid.distanceTo((index) => !belongs(index) || grid.isEdge(index));
    patches.forEach((cells, index) => {
      const hearts = heartsOf(cells, depth, ground);
      finds.push({
        id: `${sort}-${index + 1}`,
        sort,
        size: Math.round(cells.length * grid.cell * grid.cell),
        hearts,
        cells,
      });
    });
  }

  // Plains lie between all else, and foothills belong to their range: only their broad or lone stretches are named.
  const fromRange = grid.distanceTo((index) => ground.terrainOf(index) === 'mountains');
  const fromRough = grid.distanceTo((index) => ground.terrainOf(index) !== 'plains');
  for (const terrain of TERRAINS) {
    const apart = terrain === 'hills' ? fromRange : terrain === 'plains' ? fromRough : undefined;
    const least = (grain * (terrain === 'hills' ? 0.42 : 0.26)) / grid.cell;
    note(
      terrain,
      (index) => ground.terrainOf(index) === terrain && (!apart || apart[index]! > least),
      () => true,
    );
  }
  note(
    'island',
    (index) => !isWater(ground.terrainOf(index)),
    (cells) => cells.length < grid.size * MOST_ISLAND && !cells.some((cell) => grid.isEdge(cell)),
  );
  return [...finds, ...riversOf(land, ground)];
}

function heartsOf(cells: number[], depth: Field, { grid, grain }: Ground): Point[] {
  const hearts: Point[] = [];
  const apart = Math.max(grain * 0.3, Math.sqrt(cells.length) * grid.cell * 0.22);
  for (let left = cells; left.length > 0 && hearts.length < MOST_HEARTS;) {
    const heart = left.reduce((best, cell) => (depth[cell]! > depth[best]! ? cell : best));
    hearts.push(rounded(grid.pointOf(heart)));
    left = left.filter((cell) => grid.apart(cell, heart) * grid.cell > apart);
  }
  return hearts;
}

/** However short, each has a name, since a town may stand on it. */
function riversOf({ streams }: Land, { grid }: Ground): Find[] {
  return streams.map((course, index) => ({
    id: `river-${index + 1}`,
    sort: 'river',
    size: Math.round(pathLength(course.path)),
    hearts: [course.path[course.path.length >> 1]!],
    cells: course.path.map((point) => grid.indexAt(point)),
    course,
  }));
}
