// Real dice: what the GM types in becomes a pin on the roll that it stands for.
import { packDice } from '../../dice/pack-forms.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkThrown } from '../../play/checks.ts';
import { readsSigns } from '../../play/signs.ts';
import type { Campaign } from '../model.ts';
import type { Luck, Throw } from './actions.ts';
import { playOf } from './state.ts';

/** A roll that real dice can decide. */
export interface Wager extends Throw {
  path: string;
  /** For a chance: it happens on this or less. */
  most?: number;
  /** The path is within the sign of the step's first creature, wherever that is met. */
  ofSign?: boolean;
}

/** A chance on percentile dice, or nothing if they could not leave it in doubt. */
export function percentile(path: string, label: string, p: number): Wager[] {
  const most = Math.round(p * 100);
  return p >= 0.01 && p < 1 ? [{ path, dice: '1d100', label: `${label}, on ${most} or less`, most }] : [];
}

/** P4 and P6. They go last in a step that may bring a creature. */
export function signWagers(campaign: Campaign, book: Rulebook): Wager[] {
  const wager = (name: 'only' | 'first' | 'wrong', label: string): Wager[] =>
    percentile(name, label, book.chance(`sign.${name}`).p).map((each) => ({ ...each, ofSign: true }));
  if (!readsSigns(playOf(campaign).party)) return wager('only', 'If a creature is met: it passes by');
  return [
    ...wager('only', 'If a creature is met: only its sign'),
    ...wager('first', 'If it comes: its sign first'),
    ...wager('wrong', 'If not that: a wrong sign'),
  ];
}

/** What `roll` gives when the dice that were typed decide their wagers. */
export function rolledWith<T>(
  { book, seed, typed = [] }: Luck,
  wagers: readonly Wager[],
  roll: (roller: Roller) => T,
): T {
  const pins: Record<string, string> = {};
  const signPins: [string, string][] = [];
  for (const [index, { path, dice, most, ofSign }] of wagers.entries()) {
    if (typed[index] === undefined) continue;
    const thrown = checkThrown(packDice(dice), typed[index]);
    const result = most === undefined ? String(thrown) : thrown <= most ? 'yes' : 'no';
    if (ofSign) signPins.push([path, result]);
    else pins[path] = result;
  }
  if (signPins.length > 0) {
    // Dice are keyed, so a trial shows where the first creature will be met.
    const trial = Roller.start(book, seed, { pins, explain: true });
    roll(trial);
    const first = trial.ledger!.rolls.find(({ source }) => source === 'sign.only');
    if (first) for (const [name, result] of signPins) pins[first.path.replace(/only$/, name)] = result;
  }
  return roll(Roller.start(book, seed, { pins }));
}
