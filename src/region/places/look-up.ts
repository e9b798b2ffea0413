import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { byId, cached } from '../../base/lists.ts';
import { isSettlement } from '../../pack/region-terms.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Opening } from '../../place/model.ts';
import { readCode } from '../../site/code.ts';
import type { Region, Spot } from '../model.ts';

const openings = new WeakMap<Opening[], Map<string, Opening>>();

export const openingOf = (region: Region, { id }: { id: string }): Opening =>
  cached(openings, region.openings, byId).get(id)!;

export const startOf = ({ places }: Region): Spot | undefined => places.find(({ sort }) => isSettlement(sort));

export function spotIn({ name, places }: Region, id: string): Spot {
  const spot = places.find((other) => other.id === id);
  if (spot) return spot;
  throw new BadInput(
    `${name} has no place ${quoted(id)}.${nearestHint(
      id,
      places.map((other) => other.id),
    )}`,
  );
}

/** The modifiers to find a place's hex (S6) and to locate it there (S8). A tower stands in plain sight. */
export function searchModifiers(region: Region, spot: Spot, book: Rulebook): { findHex: number; locate: number } {
  const { seed, options } = openingOf(region, spot);
  const { protection = 0 } = typeof options.code === 'string' ? readCode(options.code) : {};
  const checks = Roller.start(book, seed).at('checks');
  return {
    findHex: checks.roll('findHex', 'site.check.find-hex', { reputation: spot.lore?.heardOf ?? 0 }),
    locate: checks.roll('locate', 'site.check.locate', { protection }),
  };
}
