// The map of a whole necropolis, city or kingdom: its ground, its districts, and where each keyed place stands.
import { minBy } from '../../../base/lists.ts';
import { boxAround, boxCentre, boxCorners, boxSize, type Box } from '../../../geometry/box.ts';
import { distance, length, rounded, scale, step, subtract, type Point } from '../../../geometry/point.ts';
import { regularPolygon, signedArea } from '../../../geometry/polygon.ts';
import type { Roller } from '../../../pack/roller.ts';
import type { Row } from '../../../pack/types.ts';
import type { Room } from '../../../plan/model.ts';
import type { KeyedPlace, Overview, SiteBrief } from '../model.ts';
import type { PlaceRoll } from '../places.ts';
import { sketchBuriedCity, sketchRuinedCity } from './cities.ts';
import { sketchKingdom } from './kingdom.ts';
import { sketchLostCity } from './lost-city.ts';
import { sketchNecropolis } from './necropolis.ts';
import { PAGE, Sketch, type Plot } from './sketch.ts';

export interface PlaceToMap extends PlaceRoll {
  /** The rooms that show above ground; none where it is dug. */
  footprint: Room[];
}

const SKETCHERS = {
  necropolis: sketchNecropolis,
  'ruined-city': sketchRuinedCity,
  'buried-city': sketchBuriedCity,
  'lost-city': sketchLostCity,
  kingdom: sketchKingdom,
};

const SQUARE_FEET_AN_ACRE = 43_560;
/** Any less, and the keyed places could not fit on the ground. */
const LEAST_FEET_A_UNIT = 1.6;
/** A district is named near each of these. */
const QUARTERS = boxCorners([-200, -140, 200, 140]);

export function layOutOverview(
  roller: Roller,
  sort: Overview['sort'],
  places: readonly PlaceToMap[],
  { extent }: SiteBrief,
): Overview {
  const sketch = new Sketch(roller.stream('overview'));
  const overt = places.filter(({ hidden }) => !hidden);
  const vastness = Math.min(1, Math.sqrt(Math.sqrt(extent / 1500)));
  const { outline, plots } = SKETCHERS[sort](sketch, { places: overt.length, vastness, extent });
  if (sort !== 'kingdom') overt.forEach((place, index) => raise(sketch, place, plots[index]!));

  // A hidden place is sited last, so that nothing which players see depends on it.
  const taken = plots.flatMap(({ at, radius }): Point[] => [at, step(at, [0, 1], radius + 10)]);
  const hearts = QUARTERS.map((quarter) => {
    const heart = sketch.openSpot(outline, taken, 0, (at) => -0.5 * distance(at, quarter));
    taken.push(heart);
    return heart;
  });
  const allPlots = places.map(
    (_, index): Plot => plots[index] ?? { at: sketch.openSpot(outline, taken, 20), radius: 22 },
  );

  const factor = unitsAcross(sort, extent, signedArea(outline));
  const real = (point: Point): Point => rounded(scale(point, factor), sort === 'kingdom' ? 200 : 2);
  const measure = (size: number): number => Math.round(size * factor * 1000) / 1000;
  const used = new Set<Row>();
  const districts = hearts.map((at, index) => ({
    id: `district-${index + 1}`,
    name: roller.at('districts', index + 1).text('name', 'site.layout.district', { tags: [sort], used }),
    at: real(at),
  }));
  return {
    sort,
    bounds: PAGE.map(measure) as Box,
    districts,
    places: places.map(({ id, sort: form, hidden }, index): KeyedPlace => {
      const at = real(allPlots[index]!.at);
      const district = minBy(districts, (each) => distance(each.at, at))!.id;
      return {
        area: id,
        number: index + 1,
        district,
        sort: form,
        at,
        radius: measure(allPlots[index]!.radius),
        hidden,
      };
    }),
    features: sketch.features.map(({ sort: kind, shapes, width }) => ({
      sort: kind,
      shapes: shapes.map((shape) => shape.map(real)),
      ...(width && { width: measure(width) }),
    })),
    scatters: sketch.scatters.map(({ sort: kind, at, size }) => ({
      sort: kind,
      at: at.map(real),
      size: measure(size),
    })),
  };
}

/** Feet, or a kingdom's miles, to one unit of the page, such that the settled ground has the rolled extent. */
function unitsAcross(sort: Overview['sort'], extent: number, area: number): number {
  if (sort === 'kingdom') return Math.sqrt(Math.max(1, extent) / area);
  if (sort === 'necropolis') return LEAST_FEET_A_UNIT;
  return Math.max(LEAST_FEET_A_UNIT, Math.sqrt((extent * SQUARE_FEET_AN_ACRE) / area));
}

/** Paves a plot, and stands the place's own ground floor on it. */
function raise(sketch: Sketch, { footprint }: PlaceToMap, { at, radius }: Plot): void {
  sketch.draw('paving', [regularPolygon(at, radius, 28)]);
  if (footprint.length === 0) return;
  const box = boxAround(footprint.flatMap(({ outline }) => outline));
  const factor = (2.02 * radius) / length(boxSize(box));
  const placed = ({ outline }: Room): Point[] =>
    outline.map((corner) => step(at, subtract(corner, boxCentre(box)), factor));
  sketch.draw('monument', footprint.map(placed));
}
