// What raises, lowers and hides a street's tension (C9, C11, C12). None of it moves anything on the ground.
import { byId } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import { dayTension } from '../tension.ts';
import type { GroundStreet, Guardhouse } from './model.ts';
import type { Laid } from './plan.ts';
import type { Modifier } from './terms.ts';

/** Rolled under each lane for the junctions that it makes: where it starts, and where it ends. */
export function rollGuardhouses(roller: Roller, streets: Laid[]): Guardhouse[] {
  const lanes = byId(streets.filter(({ kind }) => kind === 'lane'));
  const guardhouses: Guardhouse[] = [];
  for (const { id, parent, to, path } of lanes.values()) {
    const junctions = roller.at('streets', id).at('guardhouse');
    for (const [name, other, at] of [['start', parent, path[0]!] as const, ['end', to, path.at(-1)!] as const]) {
      if (other && lanes.has(other) && junctions.chance(name, 'city.guardhouse'))
        guardhouses.push({ at, streets: [id, other] });
    }
  }
  return guardhouses;
}

const canBurn = ({ kind }: Pick<Laid, 'kind'>): boolean => kind !== 'plaza' && kind !== 'avenue';

/** The ids of a burned run of adjoining streets, in a city that has one. */
export function rollGreatFire(roller: Roller, streets: Laid[], population: number): Set<string> {
  const fire = roller.at('fire');
  const burned = new Set<string>();
  if (population < roller.book.number('city.great-fire.from') || !fire.chance('happened', 'city.great-fire'))
    return burned;
  const count = fire.roll('streets', 'city.great-fire.streets');
  const fuel = byId(streets.filter(canBurn));
  const starts = [...fuel.values()].filter(({ kind, joins }) => kind === 'lane' && joins.length > 2);
  if (starts.length > 0) burned.add(fire.stream('start').pick(starts).id);
  for (const id of burned) {
    for (const next of fuel.get(id)!.joins) if (fuel.has(next) && burned.size < count) burned.add(next);
  }
  return burned;
}

/** `standing` is the roller at `streets.ID.standing`. */
export function rollStanding(
  standing: Roller,
  street: Pick<GroundStreet, 'kind' | 'wealth' | 'base'>,
  given: { guarded: boolean; inFire: boolean },
): Pick<GroundStreet, 'modifiers' | 'tension' | 'front'> {
  const { book } = standing;
  const { kind, wealth, base } = street;
  const hasMansions = kind === 'avenue' || (kind === 'lane' && wealth === 'rich');
  const modifiers: Modifier[] = [];
  if (wealth === 'rich') modifiers.push('rich');
  if (given.guarded) modifiers.push('guardhouse');
  if (hasMansions && standing.chance('unoccupied', 'city.unoccupied')) modifiers.push('unoccupied');
  if (canBurn(street) && (standing.chance('burned', 'city.burned') || given.inFire)) modifiers.push('burned');
  const tension = dayTension({ base, modifiers }, book);
  const fronted = tension >= book.number('city.front.from') && standing.chance('front', 'city.front');
  return { modifiers, tension, front: fronted ? book.number('city.front.shows') : null };
}

/** The streets with a sewer beneath. The plazas are among them, since the avenues' sewers meet there. */
export function rollSewers(roller: Roller, streets: Laid[], population: number, asked: boolean | undefined): string[] {
  const { book } = roller;
  const has =
    asked ??
    (population >= book.number('city.sewers.always-from') ||
      (population >= book.number('city.sewers.from') && roller.chance('sewers', 'city.sewers')));
  return has ? streets.filter((street) => !canBurn(street) || street.class === 1).map(({ id }) => id) : [];
}
