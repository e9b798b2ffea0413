import type { Kind } from '../place/kind.ts';
import { describeGuide } from './describe/guide.ts';
import { describeCity, minorEntry } from './describe/key.ts';
import { cityMaps, drawCity } from './draw/city-map.ts';
import type { CityMapInput, MapStreet } from './draw/input.ts';
import { layOutCity } from './ground/lay-out.ts';
import type { Ground } from './ground/model.ts';
import { populate } from './life/populate.ts';
import type { City } from './model.ts';
import { CITY_OPTIONS, type CityOptions } from './options.ts';
import { cityParts, liesAbove } from './parts.ts';
import { redactCity, type CityView } from './redact.ts';

export const cityKind: Kind<City, CityView, CityOptions> = {
  name: 'city',
  options: CITY_OPTIONS,
  roll: (roller, options, ground?: Ground) => populate(roller, ground ?? layOutCity(roller, options), options),
  ground: { lay: layOutCity, liesAbove },
  gm: {
    describe: describeCity,
    entry: minorEntry,
    maps: cityMaps,
    draw: (city, mapId, options, book) => drawCity(withMarks(city), mapId, options, book),
  },
  redact: redactCity,
  players: { describe: describeGuide, maps: cityMaps, draw: drawCity },
  parts: cityParts,
};

function withMarks(city: City): CityMapInput {
  const streets = city.streets.map((street): MapStreet => {
    const mark = street.truth.lair ? 'lair' : street.truth.waste?.sort;
    return mark ? { ...street, mark } : street;
  });
  return { ...city, streets };
}
