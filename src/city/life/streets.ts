import { byId } from '../../base/lists.ts';
import type { Roller } from '../../pack/roller.ts';
import type { GroundStreet } from '../ground/model.ts';
import type { Gang, Quarter, Street } from '../model.ts';
import { Dealer } from './dealer.ts';
import { rollFace, seemingOf, type Surroundings } from './face.ts';
import { rollStreetName, uniqueNames } from './names.ts';
import type { Setting } from './setting.ts';
import { rollTruth } from './truth.ts';

/** `holders` gives the gang of each street that has one. */
export function rollStreets(
  roller: Roller,
  streets: readonly GroundStreet[],
  quarters: readonly Quarter[],
  holders: ReadonlyMap<string, Gang>,
  setting: Setting,
): Street[] {
  const list = roller.at('streets');
  const dealer = new Dealer();
  const quarterById = byId(quarters);
  const drafts = streets.map((street) => {
    const holder = list.at(street.id);
    return { street, holder, trade: rollTrade(holder, street, setting, dealer) };
  });
  const names = uniqueNames(
    drafts,
    ({ holder }) => holder,
    (part, { street, trade }, claim) => rollStreetName(part, street, trade, setting, claim),
  );
  return drafts.map(({ street, holder, trade }, index) => {
    const { culture, size } = setting;
    const around = { culture, size, minority: quarterById.get(street.quarter)!.minority, trade };
    const { face, truth } = dealer.turn(holder, (own) =>
      rollCharacter(own.at('character'), street, holders.get(street.id), around, dealer),
    );
    return Object.assign({ id: street.id, name: names[index]! }, street, trade === undefined ? {} : { trade }, {
      face,
      truth,
    });
  });
}

function rollTrade(holder: Roller, street: GroundStreet, { size }: Setting, dealer: Dealer): string | undefined {
  if (street.kind !== 'avenue' && street.kind !== 'lane') return undefined;
  const tags = [size === 'village' ? size : street.wealth];
  return dealer.turn(holder, (own) => dealer.pick(own, 'trade', 'city.trade', tags).text);
}

function rollCharacter(
  part: Roller,
  street: GroundStreet,
  gang: Gang | undefined,
  around: Surroundings,
  dealer: Dealer,
): Pick<Street, 'face' | 'truth'> {
  const truth = rollTruth(part, street, gang, around, dealer);
  return { truth, face: rollFace(part, street, seemingOf(street, truth, around, part.book), around, dealer) };
}
