import { minBy } from '../base/lists.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { PickOptions, Roller } from '../pack/roller.ts';
import type { TableId } from '../pack/types.ts';
import type { Culture } from '../stock/cultures.ts';
import type { Region } from './model.ts';

const MOST_TRIES = 8;

/** A name that is not yet `taken`, if a few tries will give one. It is rolled under `name`. */
export function rollFreshName(part: Roller, table: TableId, taken: Set<string>, options: PickOptions = {}): string {
  const tries = part.at('name');
  let name = '';
  for (let tried = 1; tried === 1 || (taken.has(stem(name)) && tried <= MOST_TRIES); tried++)
    name = tries.text(tried, table, options);
  taken.add(stem(name));
  return name;
}

/** Names that start alike, such as Caldwick and Caldford, are confused at the table. */
export const stem = (name: string): string => name.replace(/^(The|River|Isle of|Sea of|Gulf of) /, '').slice(0, 5);

export function cultureAt({ peoples }: Pick<Region, 'peoples'>, at: Point): Culture {
  return minBy(peoples, ({ seat }) => distance(seat, at))!.culture;
}
