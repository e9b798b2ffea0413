// The public buildings that show what each plaza is for (C3).
import { rectangleOn } from '../../geometry/convex.ts';
import { closed, evened, Ruler } from '../../geometry/path.ts';
import {
  distance,
  length,
  lerp,
  perpendicular,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { centreOf, contains, distanceToPath, segmentsOf } from '../../geometry/polygon.ts';
import type { GroundLandmark } from './model.ts';
import { type Laid, type Plan } from './plan.ts';
import type { LandmarkSort } from './terms.ts';
import type { Purpose } from '../../pack/city-terms.ts';
import { dryness } from './terrain.ts';

const STANDING_BY: Record<Purpose, LandmarkSort[]> = {
  market: ['guildhall'],
  palace: ['citadel', 'palace', 'law-courts'],
  university: ['university'],
  military: ['barracks'],
  'rural-market': ['granary'],
  'dock-market': ['custom-house'],
  park: ['pavilion'],
  arena: ['arena'],
  temple: ['temple'],
  wharves: ['shipyard'],
  academy: ['academy'],
};

const PLOTS: Record<LandmarkSort, [width: number, depth: number]> = {
  guildhall: [112, 72],
  citadel: [250, 250],
  palace: [190, 150],
  'law-courts': [110, 90],
  university: [170, 190],
  barracks: [170, 130],
  granary: [104, 62],
  'custom-house': [100, 66],
  pavilion: [44, 44],
  arena: [250, 176],
  temple: [116, 190],
  shipyard: [120, 100],
  academy: [120, 110],
  chapel: [72, 116],
};
const IN_THE_OPEN: readonly LandmarkSort[] = ['pavilion', 'arena'];
const SHRINKINGS = [1, 0.85, 0.7, 0.55, 0.4];

/** A place on the edge of a street, and the way out from it. */
interface Frontage {
  at: Point;
  outward: Point;
}

export function placeLandmarks(plan: Plan, population: number): GroundLandmark[] {
  const landmarks: GroundLandmark[] = [];
  const size = Math.min(1.3, 0.25 + Math.sqrt(plan.terrain.radius / 1400));
  const place = (sort: LandmarkSort, street: Laid, frontages: Frontage[]): void => {
    const outline = IN_THE_OPEN.includes(sort)
      ? plotWithin(street, sort)
      : plotBeside(plan, street, frontages, sort, size, landmarks);
    if (!outline) return;
    landmarks.push({ id: `landmark-${landmarks.length + 1}`, sort, street: street.id, outline });
    if (!IN_THE_OPEN.includes(sort)) plan.reserve(outline);
  };
  const plazas = plan.streets.filter(({ kind }) => kind === 'plaza');
  for (const plaza of plazas) {
    const sides = sidesOf(plaza);
    for (const sort of STANDING_BY[plaza.purpose!]) place(sort, plaza, sides);
    // A town too small for a temple plaza still worships somewhere.
    if (plaza === plazas[0] && !plazas.some(({ purpose }) => purpose === 'temple')) place('chapel', plaza, sides);
  }
  if (plazas.length === 0 && population >= 100) place('chapel', plan.streets[0]!, roadsides(plan.streets[0]!));
  return landmarks;
}

/** Longest first. */
function sidesOf(plaza: Laid): Frontage[] {
  return segmentsOf(plaza.path, true)
    .sort((a, b) => distance(...b) - distance(...a))
    .map(([from, to]) => ({ at: lerp(from, to, 0.5), outward: perpendicular(unit(subtract(from, to))) }));
}

/** Nearest to the middle of the village first. */
function roadsides(road: Laid): Frontage[] {
  return new Ruler(road.path)
    .stations(50)
    .sort((a, b) => length(a.at) - length(b.at))
    .slice(0, 8)
    .flatMap(({ at, ahead }) =>
      [1, -1]
        .map((side) => scale(perpendicular(ahead), side))
        .map((outward) => ({ at: step(at, outward, road.widthFeet! / 2 + 6), outward })),
    );
}

function plotAt({ at, outward }: Frontage, width: number, depth: number): Point[] {
  const side = perpendicular(outward);
  return rectangleOn(step(at, side, width / 2), step(at, side, -width / 2), depth);
}

function plotWithin(plaza: Laid, sort: LandmarkSort): Point[] | undefined {
  const middle = centreOf(plaza.path);
  const outward = scale(sidesOf(plaza)[0]!.outward, -1);
  const [width, depth] = PLOTS[sort];
  const fit = Math.min(1.2, ((distanceToPath(middle, plaza.path, true) - 16) * 2) / width);
  return fit > 0
    ? plotAt({ at: step(middle, outward, (-depth * fit) / 2), outward }, width * fit, depth * fit)
    : undefined;
}

function plotBeside(
  plan: Plan,
  street: Laid,
  frontages: Frontage[],
  sort: LandmarkSort,
  size: number,
  placed: GroundLandmark[],
): Point[] | undefined {
  const [width, depth] = PLOTS[sort];
  const neighbours = placed.filter((landmark) => landmark.street === street.id);
  const isClear = (point: Point): boolean =>
    plan.room.at(point[0], point[1]) > 0 &&
    dryness(plan.terrain, point) > 12 &&
    plan.barriers.gapAt(point, street.kind === 'plaza' ? street : undefined) > 4 &&
    !neighbours.some(({ outline }) => contains(outline, point));
  for (const shrink of SHRINKINGS) {
    for (const setback of [2, 18]) {
      for (const { at, outward } of frontages) {
        const plot = plotAt({ at: step(at, outward, setback), outward }, width * size * shrink, depth * size * shrink);
        if (plot.every(isClear) && evened(closed(plot), 14).every(isClear)) return plot;
      }
    }
  }
  return undefined;
}
