import type { Part } from '../place/kind.ts';
import { part } from '../place/part.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { buildingIndex } from './buildings.ts';
import type { City } from './model.ts';

/** The name and the character of the thing whose rolls are under `path`. */
const nameAndCharacter = (path: string): Part[] => [
  part('Name', `${path}.name`, 'culture'),
  part('Character', `${path}.character`, 'culture'),
];

const ABOVE_GROUND =
  /^(?:name|character|culture|goings-on|waters|news|gates|landmarks|powers|buildings|(?:streets|quarters)\.[^.]+\.(?:name|character|trade|gang))(?:\.|$)/;

/** Whether the rolls under `path` leave the streets, and their tension, as they are. */
export const liesAbove = (path: string): boolean => ABOVE_GROUND.test(path);

export function cityParts(city: City, id: string): Part[] {
  const isIt = (thing: { id: string }): boolean => thing.id === id;
  if (id === WHOLE_PLACE) {
    const waters = (city.river ?? city.harbor) ? [part('Names of the waters', 'waters', 'culture')] : [];
    return [part('Name', 'name', 'culture'), part('Character', 'character'), part('Goings-on', 'goings-on'), ...waters];
  }
  if (id === 'news') return [part('News', 'news')];
  if (city.streets.some(isIt))
    return [...nameAndCharacter(`streets.${id}`), part('Modifiers and front', `streets.${id}.standing`)];
  for (const list of ['quarters', 'gates', 'landmarks'] as const) {
    if (city[list].some(isIt)) return nameAndCharacter(`${list}.${id}`);
  }
  if (city.powers.some(isIt)) return [part('Person', `powers.${id}.person`, 'culture')];
  const gang = city.gangs.find(isIt);
  if (gang) {
    const path = `quarters.${gang.quarter}.gang`;
    return [...nameAndCharacter(path), part('Leader', `${path}.leader`, 'culture')];
  }
  return buildingIndex(city, id) === undefined ? [] : nameAndCharacter(`buildings.${id}`);
}
