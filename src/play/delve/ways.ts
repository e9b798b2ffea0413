// The ways that a party can go, given the secrets that it has found and the locks that it has opened.
import { cached } from '../../base/lists.ts';
import type { Delve, Passage } from './model.ts';

/** Each room's passages, turned to lead out of it. Only those that are still shut have their lock. */
export function exitsOf(
  { passages }: Delve,
  found: readonly string[],
  opened: readonly string[] = [],
): Map<string, Passage[]> {
  const exits = new Map<string, Passage[]>();
  for (const given of passages) {
    const { from, to, secret, lock } = given;
    if (secret !== undefined && !found.includes(secret)) continue;
    const passage = lock && opened.includes(lock.id) ? { ...given, lock: undefined } : given;
    cached(exits, from, (): Passage[] => []).push(passage);
    cached(exits, to, (): Passage[] => []).push({ ...passage, from: to, to: from });
  }
  return exits;
}

export const openExits = (exits: Map<string, Passage[]>): Map<string, Passage[]> =>
  new Map([...exits].map(([room, ways]) => [room, ways.filter(({ lock }) => !lock)]));

/** The room from which each other is first reached, the nearest first. Only rooms that `crosses` are passed through. */
export function spreadFrom(
  start: string,
  exits: Map<string, Passage[]>,
  crosses: (room: string) => boolean = () => true,
): Map<string, string | undefined> {
  const before = new Map<string, string | undefined>([[start, undefined]]);
  for (const [room] of before) {
    if (room !== start && !crosses(room)) continue;
    for (const { to } of exits.get(room) ?? []) if (!before.has(to)) before.set(to, room);
  }
  return before;
}

/** The rooms on the way to `goal`, keeping to known ground, and there clear of locks, if that can be done. */
export function wayTo(
  goal: string,
  start: string,
  exits: Map<string, Passage[]>,
  isKnown: (room: string) => boolean,
): string[] | undefined {
  const spreads = [
    spreadFrom(start, openExits(exits), isKnown),
    spreadFrom(start, exits, isKnown),
    spreadFrom(start, exits),
  ];
  const before = spreads.find((spread) => spread.has(goal));
  if (!before) return undefined;
  const rooms: string[] = [];
  for (let room = goal; room !== start; room = before.get(room)!) rooms.unshift(room);
  return rooms;
}
