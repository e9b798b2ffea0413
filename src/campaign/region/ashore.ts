import { BadInput } from '../../base/errors.ts';
import { times } from '../../base/lists.ts';
import { distance } from '../../geometry/point.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { movePlace } from '../../region/edits.ts';
import { groundOf } from '../../region/land/ground.ts';
import type { Region, Spot } from '../../region/model.ts';

/** After the land is rerolled, sets each place that the GM added on the nearest ground that will take it, with its roads. */
export function withAddedAshore(region: Region, rolled: Region, book: Rulebook): Region {
  const added = region.places.filter(({ id }) => !rolled.places.some((spot) => spot.id === id));
  return added.reduce((result, spot) => landed(result, spot, book), region);
}

function landed(region: Region, { id, at }: Spot, book: Rulebook): Region {
  const { grid } = groundOf(region.land);
  const around = times(grid.size, (cell) => grid.pointOf(cell)).sort((a, b) => distance(a, at) - distance(b, at));
  for (const to of [at, ...around]) {
    try {
      return movePlace(region, id, to, true, book);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  }
  return region;
}
