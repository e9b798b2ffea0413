// What lies on one page of a city. A great city has dozens of pages, so where things are is noted once.
import { cached } from '../../base/lists.ts';
import { boxAround, boxesMeet, grown, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Building } from '../ground/model.ts';
import type { MapStreet } from './input.ts';

/** No house reaches further than this from its first corner. */
const HOUSE_REACH = 90;
const STREET_REACH = 20;

const firstCorners = new WeakMap<readonly Building[], Float64Array>();
const streetBoxes = new WeakMap<readonly Point[], Box>();

/** Their indices in the city's list. */
export function buildingsOn(page: Box, buildings: readonly Building[]): number[] {
  const [left, top, right, bottom] = grown(page, HOUSE_REACH);
  const corners = cached(firstCorners, buildings, firstCornersOf);
  const found: number[] = [];
  for (let i = 0; i < buildings.length; i++) {
    const x = corners[2 * i]!;
    const y = corners[2 * i + 1]!;
    if (x > left && x < right && y > top && y < bottom) found.push(i);
  }
  return found;
}

function firstCornersOf(buildings: readonly Building[]): Float64Array {
  const corners = new Float64Array(2 * buildings.length);
  buildings.forEach(({ outline }, i) => {
    corners[2 * i] = outline[0]![0];
    corners[2 * i + 1] = outline[0]![1];
  });
  return corners;
}

export function streetsOn(page: Box, streets: readonly MapStreet[]): MapStreet[] {
  const boxOf = (path: readonly Point[]): Box => boxAround(path, STREET_REACH);
  return streets.filter(({ path }) => boxesMeet(cached(streetBoxes, path, boxOf), page));
}
