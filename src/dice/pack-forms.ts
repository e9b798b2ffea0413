import { BadInput, quoted } from '../base/errors.ts';
import { cached } from '../base/lists.ts';
import { compileDice, diceOf, type Dice } from './compile.ts';
import { checkedSides } from './limits.ts';
import type { Stream } from './stream.ts';
import { constant, plainPool } from './terms.ts';

export interface Chance {
  text: string;
  p: number;
  test(stream: Stream, faces?: number[]): boolean;
}

const RANGE = /^(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})\s*\p{Dash}\s*(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})$/u;
const PERCENT = /^(\d{1,3})(?:\.(\d{1,6}))?\s*%$/;
const ONE_IN = /^(\d{1,9})[\s-]*in[\s-]*(\d{1,9})$/;
const TARGET = /^(\d{1,2})\s*\+$/;

const knownDice = new Map<string, Dice>();
const knownChances = new Map<string, Chance>();

/** Dice as a pack writes them: there `2-5` is a range, with each number as likely as the next. */
export function packDice(text: string): Dice {
  return cached(knownDice, text, readDice);
}

/** `25%`, `1 in 6`, `10+` (on 2d6), `always` or `never`. */
export function packChance(text: string): Chance {
  return cached(knownChances, text, readChance);
}

function readDice(text: string): Dice {
  const [least, most] = (RANGE.exec(text.trim()) ?? []).slice(1).map((end) => Number(end.replaceAll(',', '')));
  if (least === undefined || most === undefined || least > most) return compileDice(text);
  const sides = most - least + 1;
  const die = plainPool(constant(1), constant(sides), least);
  checkedSides(text, die, sides);
  return diceOf(text, die, []);
}

function readChance(text: string): Chance {
  const typed = text.trim().toLowerCase();
  if (typed === 'always' || typed === 'never') {
    const always = typed === 'always';
    return { text, p: Number(always), test: () => always };
  }
  const [, percent, decimals = ''] = PERCENT.exec(typed) ?? [];
  if (percent) return rollUnder(text, Number(percent + decimals), Number(`100${'0'.repeat(decimals.length)}`));
  const [, hits, sides] = ONE_IN.exec(typed) ?? [];
  if (hits) return rollUnder(text, Number(hits), Number(sides));
  const [, target] = TARGET.exec(typed) ?? [];
  if (target) return reachOnTwoDice(text, Number(target));
  throw new BadInput(`${quoted(text)} is not a chance. Write it as 25%, 1 in 6, 10+ (on 2d6), always or never.`);
}

/** 2.5% is 25 or under on a die of 1,000 sides. */
function rollUnder(text: string, hits: number, sides: number): Chance {
  if (hits > sides || sides === 0) {
    throw new BadInput(`The chance ${quoted(text)} is more than certain. Give 100% at most, or write always.`);
  }
  const test: Chance['test'] = (stream, faces) => {
    const face = stream.below(sides) + 1;
    faces?.push(face);
    return face <= hits;
  };
  return { text, p: hits / sides, test };
}

function reachOnTwoDice(text: string, target: number): Chance {
  const dice = packDice('2d6');
  let ways = 0;
  for (let total = Math.max(2, target); total <= 12; total++) ways += 6 - Math.abs(total - 7);
  return { text, p: ways / 36, test: (stream, faces) => dice.roll(stream, undefined, faces) >= target };
}
