import { minBy } from '../base/lists.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { PickOptions, Roller } from '../pack/roller.ts';
import type { TableId } from '../pack/types.ts';
import type { Culture } from '../stock/cultures.ts';
import type { Region } from './model.ts';

/** Tries at a name unlike any other, and then at one that is merely not the same. */
const CHOOSY_TRIES = 5;
const MOST_TRIES = 12;

/** A name, and how each of its long words starts: Caldwick and Old Caldworth would be confused at the table. */
export const echoesOf = (name: string): string[] => [
  name,
  ...(name.match(/\w{6,}/g) ?? []).map((word) => `${word.slice(0, 5)}-`),
];

/** `taken` holds the echoes of the names so far. It is rolled under `name`. */
export function rollFreshName(part: Roller, table: TableId, taken: Set<string>, options: PickOptions = {}): string {
  const tries = part.at('name');
  for (let tried = 1; ; tried++) {
    const name = tries.text(tried, table, options);
    const clashes = (tried <= CHOOSY_TRIES ? echoesOf(name) : [name]).some((echo) => taken.has(echo));
    if (clashes && tried < MOST_TRIES) continue;
    for (const echo of echoesOf(name)) taken.add(echo);
    return name;
  }
}

export function cultureAt({ peoples }: Pick<Region, 'peoples'>, at: Point): Culture {
  return minBy(peoples, ({ seat }) => distance(seat, at))!.culture;
}
