// What covers each cell of the land.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import type { RowOf } from '../../pack/types.ts';
import type { Terrain } from '../../pack/region-terms.ts';
import { levelUnder } from './grid.ts';
import { noiseOf } from './noise.ts';
import type { Canvas, Relief } from './relief.ts';
import type { Drainage } from './rivers.ts';

/** Each kind of cover, by the letter under which it is saved. */
export const COVERS = {
  '~': 'sea',
  o: 'lake',
  '.': 'plains',
  f: 'forest',
  /** Pines. */
  p: 'forest',
  h: 'hills',
  m: 'mountains',
  /** High peaks. */
  M: 'mountains',
  w: 'marsh',
  d: 'desert',
} as const satisfies Record<string, Terrain>;
export type Cover = keyof typeof COVERS;

/** How high the upland stands where each begins. */
const HILLS = 0.17;
const MOUNTAINS = 0.5;
const PEAKS = 0.76;
/** A smaller patch of wood, marsh or waste goes back to grass. */
const LEAST_PATCH = 22;

export function coverLand(
  { grid, grain }: Canvas,
  { height, upland, isSea }: Relief,
  { flow }: Drainage,
  climate: RowOf<'region.climate'>,
  stream: Stream,
): Cover[] {
  const [damp, sodden] = [noiseOf(stream, grain * 2.1, 4), noiseOf(stream, grain * 2.2, 3)];
  const chill = noiseOf(stream, grain * 4);
  const fromWater = grid.distanceTo((i) => height[i]! <= 0);
  const fromRiver = grid.distanceTo((i) => flow[i]! > 1.2);
  const highlands = grid.blurred(upland, 8);
  const near = (cells: number, grains: number): number => Math.max(0, 1 - (cells * grid.cell) / (grain * grains));
  const isLow = (i: number): boolean => height[i]! > 0 && upland[i]! < HILLS;

  const wet = grid.field((i) =>
    isLow(i) ? damp(grid.pointOf(i)) + highlands[i]! - near(fromWater[i]!, 0.25) * 0.7 : 0,
  );
  const boggy = grid.field((i) =>
    isLow(i)
      ? sodden(grid.pointOf(i)) * 0.6 + near(fromWater[i]!, 1.2) * 0.6 + near(fromRiver[i]!, 0.8) - highlands[i]! * 5
      : 0,
  );
  const marshFrom = levelUnder(boggy, 1 - climate.marsh, isLow);
  const forestFrom = levelUnder(wet, 1 - climate.forest, isLow);
  const desertTo = levelUnder(wet, climate.desert, isLow);

  function coverOf(i: number): Cover {
    if (height[i]! <= 0) return isSea[i] ? '~' : 'o';
    if (upland[i]! >= HILLS) return upland[i]! >= PEAKS ? 'M' : upland[i]! >= MOUNTAINS ? 'm' : 'h';
    if (boggy[i]! > marshFrom) return 'w';
    if (wet[i]! > forestFrom) return 'f';
    return wet[i]! < desertTo && near(fromRiver[i]!, 0.22) === 0 && near(fromWater[i]!, 0.2) === 0 ? 'd' : '.';
  }

  const cover = times(grid.size, coverOf);
  for (const letter of ['f', 'w', 'd']) {
    for (const patch of grid.patches((i) => cover[i] === letter)) {
      const middle = patch[patch.length >> 1]!;
      const pines = letter === 'f' && chill(grid.pointOf(middle)) * 0.5 + 0.45 - highlands[middle]! < climate.pines;
      if (patch.length < LEAST_PATCH || pines) for (const i of patch) cover[i] = patch.length < LEAST_PATCH ? '.' : 'p';
    }
  }
  return cover;
}
