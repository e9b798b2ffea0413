// A town's recipe holds the name of its river as text, so that has to be kept in step with the region's.
import { byId, minBy } from '../../base/lists.ts';
import { distance } from '../../geometry/point.ts';
import type { Opening, Place } from '../../place/model.ts';
import type { Region } from '../../region/model.ts';

/** The id that a city gives its river. */
export const TOWN_RIVER = 'river';

/** The id of the river that a town's recipe names, now or as it was called `earlier`. Of namesakes, the nearest. */
export function riverOf(region: Region, { id, options }: Opening, earlier = region): string | undefined {
  if (options.riverName === undefined) return undefined;
  const { at } = region.places.find((spot) => spot.id === id)!;
  const named = [...region.land.features, ...earlier.land.features].filter(({ name }) => name === options.riverName);
  const courses = region.land.streams.filter(({ river }) => named.some((feature) => feature.id === river));
  return minBy(courses, ({ path }) => Math.min(...path.map((point) => distance(point, at))))?.river;
}

/** Gives each town's recipe the name that its river has now, in place of the one that it had `earlier`. */
export function withRiversFollowed(place: Place, earlier: Place): Place {
  if (place.kind !== 'region') return place;
  const region = place as Region;
  const features = byId(region.land.features);
  const openings = region.openings.map((opening) => {
    const river = riverOf(region, opening, earlier as Region);
    const riverName = river && features.get(river)?.name;
    return !riverName || riverName === opening.options.riverName
      ? opening
      : { ...opening, options: { ...opening.options, riverName } };
  });
  return openings.some((opening, index) => opening !== region.openings[index]) ? { ...region, openings } : place;
}
