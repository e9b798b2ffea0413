import { isWithin } from '../../pack/ledger.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Ground, GroundStreet } from '../ground/model.ts';
import { rollGreatFire, rollStanding } from '../ground/standing.ts';

/**
 * The streets as they would stand with no modifier or front pinned or rerolled. Whatever chooses among streets reads
 * these, so that a change to one street's tension stays in that street.
 */
export function naturalStreets(roller: Roller, { streets, population }: Ground): GroundStreet[] {
  if (!roller.isSteered) return streets;
  const burnsOtherwise = roller.ledger!.steeredPaths().some((path) => isWithin(path, 'fire'));
  const fire = rollGreatFire(roller.unsteered(), streets, population);
  return streets.map((street) => {
    const holder = roller.at('streets', street.id);
    if (!burnsOtherwise && !holder.isSteered) return street;
    const standing = holder.unsteered().at('standing');
    const given = { guarded: street.modifiers.includes('guardhouse'), inFire: fire.has(street.id) };
    return { ...street, ...rollStanding(standing, street, given) };
  });
}
