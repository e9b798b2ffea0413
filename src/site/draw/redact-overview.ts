import type { Knowledge } from '../../place/kind.ts';
import type { Overview } from '../layout/model.ts';

/** The ground and every place on it, but no hidden one until its area has been found. */
export function redactOverview(
  { sort, bounds, districts, places, features, scatters }: Overview,
  known: Knowledge,
): Overview {
  const shown = places.filter(({ area, hidden }) => !hidden || known.found?.includes(area));
  return {
    sort,
    bounds,
    districts: districts.map(({ id, name, at }) => ({ id, name, at })),
    places: shown.map(({ area, number, district, sort, at, radius }) => ({
      area,
      number,
      district,
      sort,
      at,
      radius,
      hidden: false,
    })),
    features,
    scatters,
  };
}
