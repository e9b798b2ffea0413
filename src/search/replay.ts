import { BadInput } from '../base/errors.ts';
import { figure } from '../base/grammar.ts';
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { addChance, type Chances, type Value } from './joint.ts';

/** A roll that can go on for ever is followed until what is left is less likely than this. */
const NEGLIGIBLE = 1e-14;
const MOST_REPLAYS = 200_000;

/**
 * The exact odds of what `roll` gives, found by running it once for every way that its dice can fall. So odds come
 * from the generators' own code and the pack in force, and there is no second copy of a rule.
 */
export function replayed(book: Rulebook, roll: (roller: Roller) => Value): Chances {
  const chances: Chances = new Map();
  const waiting: [pins: Record<string, string>, p: number][] = [[{}, 1]];
  for (let replays = 0; waiting.length > 0; replays++) {
    if (replays > MOST_REPLAYS)
      throw new BadInput(`These odds take more than ${figure(MOST_REPLAYS)} cases, which is the limit.`);
    const [pins, p] = waiting.pop()!;
    const roller = Roller.start(book, '', { pins, explain: [''] });
    const value = roll(roller);
    const open = roller.ledger?.rolls.find(({ path }) => !(path in pins));
    if (!open) addChance(chances, value, p);
    else if (open.choices?.length === 0)
      throw new BadInput(`The odds of ${open.dice} are past the limit for exact odds.`);
    for (const choice of open?.choices?.toReversed() ?? []) {
      if (p * choice.p > NEGLIGIBLE) waiting.push([{ ...pins, [open!.path]: String(choice.result) }, p * choice.p]);
    }
  }
  return chances;
}
