import { clamp } from '../base/lists.ts';
import { checkedCount, checkedSides, MOST_EXTRA_THROWS, refuse } from './limits.ts';
import { calculate, valueOf, type Values } from './operations.ts';
import type { Stream } from './stream.ts';
import { explodingFaces, keptPlaces, within, type Pool, type Term } from './terms.ts';

type Faces = number[] | undefined;

/** Above this many dice, the built-in sort beats sorting by insertion. */
const FEW_DICE = 24;

/** `text` is only for messages. */
export function rollTerm(text: string, term: Term, stream: Stream, values: Values | undefined, faces: Faces): number {
  switch (term.kind) {
    case 'pool': {
      const count =
        term.count.kind === 'constant'
          ? term.count.value
          : checkedCount(text, rollTerm(text, term.count, stream, values, faces));
      const sides =
        term.sides.kind === 'constant'
          ? term.sides.value
          : checkedSides(text, term, rollTerm(text, term.sides, stream, values, faces));
      return !faces && isPlain(term)
        ? plainSum(term, count, sides, stream)
        : rollPool(text, term, count, sides, stream, faces);
    }
    case 'constant':
      return term.value;
    case 'name':
      return valueOf(text, term.name, values);
    case 'call': {
      const left = rollTerm(text, term.left, stream, values, faces);
      return calculate(text, term.operation, left, rollTerm(text, term.right, stream, values, faces));
    }
  }
}

function isPlain({ digits, reroll, explode, limit, cuts, success }: Pool): boolean {
  return digits === 1 && !reroll && !explode && !limit && !cuts && !success;
}

/** The short way for nearly every roll. */
function plainSum({ lowest }: Pool, count: number, sides: number, stream: Stream): number {
  let total = count * lowest;
  for (let die = 0; die < count; die++) total += stream.below(sides);
  return total + 0;
}

function rollPool(text: string, pool: Pool, count: number, sides: number, stream: Stream, faces: Faces): number {
  const { reroll, limit, cuts } = pool;
  const exploding = explodingFaces(pool, sides);
  const dice: Faces = cuts && [];
  let total = 0;
  let carried = 0;
  let extraThrows = 0;
  let rerolled = false;
  for (let left = count; left > 0;) {
    if (extraThrows > MOST_EXTRA_THROWS) {
      refuse(text, 'the dice went past the limit of 100,000 rerolls and explosions. Throw fewer faces again.');
    }
    const face = throwDie(pool, sides, stream, faces);
    rerolled = reroll !== undefined && within(reroll.on, face) && !(rerolled && reroll.once);
    const explodes = !rerolled && exploding !== undefined && within(exploding, face);
    if (rerolled || explodes) extraThrows++;
    else left--;
    if (rerolled) continue;
    carried += face;
    if (explodes && pool.explode?.compounds) continue;
    const die = limit ? clamp(carried, limit.least, limit.most) : carried;
    carried = 0;
    if (dice) dice.push(die);
    else total += scoreOf(pool, die);
  }
  return dice ? keptTotal(pool, dice) : total;
}

function throwDie(pool: Pool, sides: number, stream: Stream, faces: Faces): number {
  let number = 0;
  for (let digit = 0; digit < pool.digits; digit++) {
    const face = pool.lowest + stream.below(sides);
    faces?.push(face);
    number = number * 10 + face;
  }
  return number;
}

/** What one kept die adds to the result. */
export function scoreOf({ success }: Pool, die: number): number {
  return success ? Number(within(success, die)) : die;
}

function keptTotal(pool: Pool, dice: number[]): number {
  sortUpward(dice);
  const { from, to } = keptPlaces(pool.cuts, dice.length);
  let total = 0;
  for (let place = from; place < to; place++) total += scoreOf(pool, dice[place]!);
  return total;
}

function sortUpward(dice: number[]): void {
  if (dice.length > FEW_DICE) {
    dice.sort((a, b) => a - b);
    return;
  }
  for (let next = 1; next < dice.length; next++) {
    const die = dice[next]!;
    let place = next;
    for (; place > 0 && dice[place - 1]! > die; place--) dice[place] = dice[place - 1]!;
    dice[place] = die;
  }
}
