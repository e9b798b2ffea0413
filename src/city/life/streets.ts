import { byId } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import { doorsOf, type Built } from '../doors.ts';
import type { GroundStreet } from '../ground/model.ts';
import type { Gang, Quarter, Street } from '../model.ts';
import { Dealer } from './dealer.ts';
import { rollFace, seemingOf, type Surroundings } from './face.ts';
import type { Underworld } from './gangs.ts';
import { rollStreetName, uniqueNames } from './names.ts';
import type { Setting } from './setting.ts';
import { rollTruth } from './truth.ts';

interface Neighbourhood extends Built {
  streets: readonly GroundStreet[];
  quarters: readonly Quarter[];
}

/** `natural` are the same streets, unsteered. */
export function rollStreets(
  roller: Roller,
  town: Neighbourhood,
  natural: readonly GroundStreet[],
  underworld: Underworld,
  setting: Setting,
): Street[] {
  const { culture, size } = setting;
  const list = roller.at('streets');
  // What shows is dealt apart from what is hidden, so that no secret can sway the players' text.
  const dealers = { face: new Dealer(), truth: new Dealer() };
  const quarterById = byId(town.quarters);
  const drafts = town.streets.map((street, index) => {
    const holder = list.at(street.id);
    return { street, index, holder, trade: rollTrade(holder, street, setting, dealers.face) };
  });
  const names = uniqueNames(
    drafts,
    ({ holder }) => holder,
    (part, { street, trade }, claim) => rollStreetName(part, street, trade, setting, claim),
  );
  const streets = town.streets.slice() as Street[];
  // Dealt a quarter at a time, so that when a row does come again it is far away, on the map and in the key.
  for (const inQuarter of Map.groupBy(drafts, ({ street }) => street.quarter).values()) {
    for (const { street, index, holder, trade } of inQuarter) {
      const { id, quarter } = street;
      const { minority } = quarterById.get(quarter)!;
      const around = { culture, size, minority, trade, doors: doorsOf(town, id).length };
      const character = rollCharacter(
        holder,
        { street, gang: underworld.holders.get(id) },
        { street: natural[index]!, gang: underworld.natural.get(id) },
        around,
        dealers,
      );
      streets[index] = Object.assign({ id, name: names[index]! }, street, trade && { trade }, character);
    }
  }
  return streets;
}

function rollTrade(holder: Roller, street: GroundStreet, { size }: Setting, dealer: Dealer): string | undefined {
  if (street.kind !== 'avenue' && street.kind !== 'lane') return undefined;
  const tags = [size === 'village' ? size : street.wealth];
  return dealer.turn(holder, (own) => dealer.pick(own, 'trade', 'city.trade', tags).text);
}

interface Held {
  street: GroundStreet;
  gang: Gang | undefined;
}

function rollCharacter(
  holder: Roller,
  steered: Held,
  natural: Held,
  around: Surroundings,
  dealers: Record<'face' | 'truth', Dealer>,
): Pick<Street, 'face' | 'truth'> {
  const truthOf = (own: Roller, { street, gang }: Held): Street['truth'] =>
    rollTruth(own.at('character'), street, gang, around, dealers.truth);
  const faceOf = (own: Roller, { street }: Held, behind: Street['truth']): Street['face'] =>
    rollFace(own.at('character'), street, seemingOf(street, behind, around, own.book), around, dealers.face);
  if (!holder.isSteered && steered.street === natural.street && steered.gang === natural.gang) {
    const truth = truthOf(holder, natural);
    return { face: faceOf(holder, natural, truth), truth };
  }
  let naturalTruth: Street['truth'];
  const truth = dealers.truth.turn(
    holder,
    (own) => truthOf(own, steered),
    (own) => (naturalTruth = truthOf(own, natural)),
  );
  const face = dealers.face.turn(
    holder,
    (own) => faceOf(own, steered, truth),
    (own) => faceOf(own, natural, naturalTruth),
  );
  return { face, truth };
}
