// A rumour table is worked out from where things now stand, so that it never names a place that is gone.
import { counted } from '../base/grammar.ts';
import { cached, maxBy, minBy, sum } from '../base/lists.ts';
import { distance } from '../geometry/point.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { mention } from '../sheet/blocks.ts';
import { noise } from '../plan/noise.ts';
import { bearing, hexesApart } from './hexes.ts';
import type { Region, Spot } from './model.ts';

export interface Rumour {
  /** The id of the site or tower. */
  place: string;
  /** Which of its tales, from 0. */
  tale: number;
  /** As it is heard. It mentions the place by id. */
  text: string;
  /** Faces of the table's die. */
  weight: number;
}

const nearestTowns = new WeakMap<Spot[], Map<Spot, Spot | undefined>>();

function nearestTownOf(places: Spot[]): Map<Spot, Spot | undefined> {
  const towns = places.filter(({ lore }) => !lore);
  return new Map(places.map((spot) => [spot, minBy(towns, ({ at }) => distance(at, spot.at))]));
}

/**
 * What is heard in a settlement, the likeliest first: the places that are best known and nearest, and any to which it is
 * the nearest settlement, so that each is heard of somewhere.
 */
export function rumoursIn(region: Region, town: Spot, book: Rulebook): Rumour[] {
  const faces = Math.max(1, book.number('region.rumour.faces'));
  const reach = book.number('region.rumour.reach');
  const rows = book.number(town.sort === 'village' ? 'region.rumour.village-rows' : 'region.rumour.rows');
  const nearest = cached(nearestTowns, region.places, nearestTownOf);
  const heard = region.places
    .flatMap((spot) => {
      const fading = 1 + hexesApart(region, town.hex, spot.hex) / reach;
      return spot.lore?.heardOf
        ? [{ spot, lore: spot.lore, pull: spot.lore.heardOf / (fading * fading), weight: 1 }]
        : [];
    })
    .sort((a, b) => b.pull - a.pull)
    .filter(({ spot }, rank) => rank < rows || nearest.get(spot) === town)
    .slice(0, faces);
  while (heard.length > 0 && sum(heard, ({ weight }) => weight) < faces)
    maxBy(heard, ({ pull, weight }) => pull / (weight + 0.5))!.weight++;

  return heard.map(({ spot, lore, weight }) => {
    const tale = Math.floor(noise(town.at, lore.heardOf) * lore.tales.length);
    const hexes = Math.round(distance(town.at, lore.reputed) / region.hexMiles);
    const way = `${hexes === 0 ? 'a few days' : counted(hexes, 'week')} ${bearing(town.at, lore.reputed)}`;
    return {
      place: spot.id,
      tale,
      weight,
      text: `${mention(spot)}, a ${spot.sort} ${way} of here. ${lore.tales[tale]}`,
    };
  });
}
