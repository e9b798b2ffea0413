// P1: the gangs and cults of T-5. A quarter has at most one, and its hold runs on through adjoining streets.
import { byId, minBy } from '../../base/lists.ts';
import { distance } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import { rollPerson } from '../../stock/people.ts';
import type { GroundQuarter, GroundStreet } from '../ground/model.ts';
import type { Gang } from '../model.ts';
import { ROW, trueRow } from '../rows.ts';
import { Dealer } from './dealer.ts';
import { claimName, uniqueNames } from './names.ts';
import type { Setting } from './setting.ts';

export interface Underworld {
  gangs: Gang[];
  /** By the id of the street held. */
  holders: Map<string, Gang>;
  /** The same, had no street's standing been steered. */
  natural: Map<string, Gang>;
}

interface Turf {
  gangs: Gang[];
  quarters: readonly GroundQuarter[];
  /** The id of the gang that holds a street. */
  holderOf(streetId: string): string | undefined;
}

/** Gangs are seated by the `naturalStreets`. A street that is held only because it was steered joins them afterwards. */
export function rollUnderworld(
  roller: Roller,
  { streets, quarters }: { streets: readonly GroundStreet[]; quarters: readonly GroundQuarter[] },
  naturalStreets: readonly GroundStreet[],
  setting: Setting,
): Underworld {
  const seats = seatsOfHeldStreets(naturalStreets);
  const seated = new Set(seats.values());
  const homes = quarters.filter(({ id }) => seated.has(id));
  let gangs = withRivals(rollGangs(roller, homes, setting), quarters);
  const gangOf = new Map(gangs.map((gang) => [gang.quarter, gang]));
  const natural = new Map([...seats].map(([street, quarter]) => [street, gangOf.get(quarter)!]));
  const holderOf = (id: string): string | undefined => natural.get(id)?.id;
  const holders = new Map<string, Gang>();
  for (const street of streets.filter((each) => trueRow(each) === ROW.held)) {
    let gang = natural.get(street.id);
    if (!gang) ({ gangs, gang } = takeOver(roller, street, { gangs, quarters, holderOf }, setting));
    holders.set(street.id, gang);
  }
  return { gangs, holders, natural };
}

/** A newly held street falls to the gang next door, or its quarter's, or one that is founded for it. */
export function takeOver(
  roller: Roller,
  street: GroundStreet,
  turf: Turf,
  setting: Setting,
): { gangs: Gang[]; gang: Gang } {
  const { gangs, quarters } = turf;
  const nextDoor = street.joins.map((id) => turf.holderOf(id)).find(Boolean);
  const gang = gangs.find(({ id }) => id === nextDoor) ?? gangs.find(({ quarter }) => quarter === street.quarter);
  if (gang) return { gangs, gang };
  const home = quarters.filter(({ id }) => id === street.quarter);
  const taken = gangs.map(({ name }) => name);
  const founded = rollGangs(roller, home, setting, taken);
  return { gangs: withRivals([...gangs, ...founded], quarters), gang: founded[0]! };
}

/** For each held street, the quarter from which it is ruled. */
function seatsOfHeldStreets(streets: readonly GroundStreet[]): Map<string, string> {
  const held = byId(streets.filter((street) => trueRow(street) === ROW.held));
  const seats = new Map<string, string>();
  for (const first of held.values()) {
    const reached = [first.id];
    for (const id of reached) {
      if (seats.has(id) || !held.has(id)) continue;
      seats.set(id, first.quarter);
      reached.push(...held.get(id)!.joins);
    }
  }
  return seats;
}

/** One for each of `quarters`, with no rivals yet, and with none of the `taken` names. */
function rollGangs(
  roller: Roller,
  quarters: readonly GroundQuarter[],
  { culture, size }: Setting,
  taken: readonly string[] = [],
): Gang[] {
  const dealer = new Dealer();
  const drafts = quarters.map(({ id }) => {
    const holder = roller.at('quarters', id).at('gang');
    return { quarter: id, holder, sort: holder.pick('sort', 'city.gang.sort').text };
  });
  const names = uniqueNames(
    drafts,
    ({ holder }) => holder,
    (part, { sort }, claim) =>
      claimName(part, 'city.gang.name', [sort], (name) => !taken.includes(name) && claim(name)),
  );
  return drafts.map(({ quarter, holder, sort }, index) =>
    dealer.turn(holder, (own) => {
      const part = own.at('character');
      const id = `${quarter}-gang`;
      return {
        id,
        name: names[index]!,
        sort,
        quarter,
        business: dealer.text(part, 'business', 'city.gang.business', [sort, size]),
        badge: dealer.text(part, 'badge', 'city.gang.badge'),
        dues: dealer.text(part, 'dues', 'city.gang.dues', [sort]),
        feud: dealer.text(part, 'feud', 'city.gang.feud'),
        leader: {
          ...rollPerson(own, 'leader', { id: `${id}-leader`, culture, used: dealer.used('people.name') }),
          level: own.at('leader').roll('level', 'city.gang.leader-level'),
        },
      };
    }),
  );
}

/** Each gang that has no rival takes the nearest other. */
function withRivals(gangs: readonly Gang[], quarters: readonly GroundQuarter[]): Gang[] {
  const quarterById = byId(quarters);
  const camps = gangs.map((gang) => ({ gang, at: quarterById.get(gang.quarter)!.at }));
  return camps.map(({ gang, at }) => {
    if (gang.rival !== undefined || camps.length < 2) return gang;
    const nearest = minBy(camps, (other) => (other.gang === gang ? Infinity : distance(other.at, at)))!;
    return { ...gang, rival: nearest.gang.id };
  });
}
