// S6 and S8: a check is dice + skill + modifier against a target. The dice may be real ones, typed in.
import { BadInput } from '../base/errors.ts';
import { percent, signed } from '../base/grammar.ts';
import { maxBy, sum } from '../base/lists.ts';
import type { Dice } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Character, Skill } from './model.ts';

export type CheckName = 'findHex' | 'locate' | 'enter';

const SKILLS: Record<CheckName, Skill[]> = {
  findHex: ['lore', 'scouting'],
  locate: ['scouting', 'lore'],
  enter: ['stealth'],
};

export interface Check {
  dice: string;
  /** Whoever is best at it. */
  who?: string;
  skill: Skill;
  bonus: number;
  modifier: number;
  target: number;
  /** The exact chance of success. */
  p: number;
}

export interface CheckResult extends Check {
  thrown: number;
  success: boolean;
}

export function checkFor(name: CheckName, modifier: number, party: readonly Character[], book: Rulebook): Check {
  const tries = party.flatMap(({ name: who, skills }) =>
    SKILLS[name].map((skill) => ({ who, skill, bonus: skills[skill] })),
  );
  const best = maxBy(tries, ({ bonus }) => bonus) ?? { skill: SKILLS[name][0]!, bonus: 0 };
  const dice = book.dice('site.check.dice');
  const target = book.number('site.check.target');
  const p = sum(diceOdds(dice).outcomes, ({ value, p: each }) => (value + best.bonus + modifier >= target ? each : 0));
  return { dice: dice.text, ...best, modifier, target, p: Math.min(1, p) };
}

/** `typed` is what real dice showed, before anything is added. */
export function rollCheck(roller: Roller, check: Check, typed?: number): CheckResult {
  const dice = roller.book.dice('site.check.dice');
  const thrown = typed === undefined ? roller.roll('check', dice) : checkThrown(dice, typed);
  return { ...check, thrown, success: thrown + check.bonus + check.modifier >= check.target };
}

export function checkThrown(dice: Dice, typed: number): number {
  const { outcomes } = diceOdds(dice);
  if (outcomes.some(({ value }) => value === typed)) return typed;
  const range = `${outcomes[0]!.value} to ${outcomes.at(-1)!.value}`;
  throw new BadInput(`${dice.text} cannot show ${typed}. Give what the dice show, from ${range}, with nothing added.`);
}

/** "2d6 +1 (Ash's stealth) -2, 8+: 27.8%". */
export function checkLine({ dice, who, skill, bonus, modifier, target, p }: Check): string {
  return `${dice} ${signed(bonus)} (${who ? `${who}’s ` : ''}${skill}) ${signed(modifier)}, ${target}+: ${percent(p)}`;
}

export function resultLine(result: CheckResult): string {
  const { thrown, bonus, modifier } = result;
  return `${checkLine(result)}. The dice show ${thrown}, for ${thrown + bonus + modifier}.`;
}
