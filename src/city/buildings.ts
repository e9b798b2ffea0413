// Addresses, and the details of buildings, which are rolled when asked for so that a great city stays small.
import { BadInput, quoted } from '../base/errors.ts';
import { byId } from '../base/lists.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { rollerOf } from '../place/roll.ts';
import { mention } from '../sheet/blocks.ts';
import { doorsOf, type Built } from './doors.ts';
import { buildingId } from './ground/terms.ts';
import { isKept, rollPremises, rollUse } from './life/premises.ts';
import { settingOf } from './life/setting.ts';
import type { City, Premises, Street } from './model.ts';

/** Undefined if `id` is not a building's. */
export function buildingIndex({ buildings }: Built, id: string): number | undefined {
  const index = Number(id.slice(1));
  return buildingId(index) === id && buildings[index] ? index : undefined;
}

export function doorNumber(city: Built, id: string): number {
  const index = buildingIndex(city, id)!;
  return doorsOf(city, city.buildings[index]!.street).indexOf(index) + 1;
}

/** "14 {@lane-3}". */
export function addressOf(city: Built, id: string): string {
  return `${doorNumber(city, id)} ${mention({ id: city.buildings[buildingIndex(city, id)!]!.street })}`;
}

/** Looks up or rolls the buildings of one city. */
export interface Directory {
  premises(index: number, street: Street): Premises;
  /** The inns, taverns, shops and temples of a street, as far as `most`. But for the first door, shops come last. */
  publicHouses(street: Street, most: number): Premises[];
}

export function directoryOf(city: City, book: Rulebook): Directory {
  const list = rollerOf(city, book).at('buildings');
  const setting = settingOf(city, book);
  const kept = byId(city.premises);
  const useOf = (index: number, street: Street): ReturnType<typeof rollUse> =>
    rollUse(list.at(buildingId(index)), city, index, street, setting);
  const premises = (index: number, street: Street): Premises => {
    const id = buildingId(index);
    return kept.get(id) ?? rollPremises(list.at(id), id, useOf(index, street), street, setting);
  };
  return {
    premises,
    publicHouses: (street, most) =>
      doorsOf(city, street.id)
        .map((index, nth) => ({ index, nth, sort: (kept.get(buildingId(index)) ?? useOf(index, street)).sort }))
        .filter(isKept)
        .sort((a, b) => Number(a.sort === 'shop' && a.nth > 0) - Number(b.sort === 'shop' && b.nth > 0))
        .slice(0, most)
        .sort((a, b) => a.index - b.index)
        .map(({ index }) => premises(index, street)),
  };
}

/** The details of a building, as kept in the city or else as rolled now. */
export function premisesOf(city: City, id: string, book: Rulebook): Premises {
  const index = buildingIndex(city, id);
  if (index === undefined)
    throw new BadInput(`There is no building ${quoted(id)}. They run from b0 to b${city.buildings.length - 1}.`);
  const { street } = city.buildings[index]!;
  return directoryOf(city, book).premises(
    index,
    city.streets.find((other) => other.id === street)!,
  );
}

/** The city with one building's details stored in it, so that they last and can be renamed. */
export function keepBuilding(city: City, id: string, book: Rulebook): City {
  if (city.premises.some((kept) => kept.id === id)) return city;
  return { ...city, premises: [...city.premises, premisesOf(city, id, book)] };
}
