import { BadInput, nearestHint } from '../base/errors.ts';
import { figure } from '../base/grammar.ts';
import { byId } from '../base/lists.ts';
import type { Dice } from '../dice/compile.ts';
import { diceOdds } from '../dice/odds.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';
import { builtInBook } from '../pack/built-in.ts';
import { ruleNotes } from '../pack/built/notes.ts';
import type { RuleNote } from '../pack/types.ts';
import { PackFault } from '../pack/yaml-file.ts';

/** Unless a rule has bounds of its own, a house rule stays within this many times the default, so that no roll can hang. */
const USUAL_REACH = 10;
const notes = byId(ruleNotes);

/** The value of a house rule, if it is of the right sort and within bounds. */
export function checkRule(id: string, value: string): string {
  const note = notes.get(id);
  try {
    if (!note) throw new BadInput(`there is no such rule.${nearestHint(id, builtInBook.rules.keys())}`);
    if (note.sort === 'table') throw new BadInput('this is a table, so it goes under "tables".');
    if (note.sort === 'chance') packChance(value);
    else if (note.sort === 'number') checkNumber(note, value);
    else checkDice(note, packDice(value));
    return value;
  } catch (error) {
    throw error instanceof BadInput ? new PackFault(['rules', id], error.message) : error;
  }
}

function checkNumber(note: RuleNote, text: string): void {
  const usual = Number(builtInBook.rules.get(note.id));
  const value = text.trim() === '' ? NaN : Number(text);
  if (Number.isNaN(value)) throw new BadInput(`this must be a plain number, such as ${usual}.`);
  const [least, most] = boundsOf(note, usual, usual);
  // A large number is a divisor, such as people to a street.
  checkBounds(value, value, note.min ?? (usual >= USUAL_REACH * 2 ? usual / USUAL_REACH : least), most);
}

function checkDice(note: RuleNote, dice: Dice): void {
  const usual = packDice(builtInBook.rules.get(note.id)!);
  if (usual.names.length === 0 && dice.names.length > 0)
    throw new BadInput(`"${dice.names[0]}" is not dice, and this rule has no named values.`);
  if (usual.names.length > 0) return;
  const [least, most] = rangeOf(dice);
  checkBounds(least, most, ...boundsOf(note, ...rangeOf(usual)));
  if (diceOdds(usual).outcomes.every(isWhole) && !diceOdds(dice).outcomes.every(isWhole))
    throw new BadInput('this must give whole numbers. Put it in floor( ).');
}

const isWhole = ({ value }: { value: number }): boolean => Number.isInteger(value);

/** Dice that explode are judged by what all but one roll in a million stay under. */
function rangeOf(dice: Dice): [least: number, most: number] {
  const { min, max, outcomes } = diceOdds(dice);
  return [min, max ?? outcomes.findLast(({ p }) => p > 1e-6)!.value];
}

function boundsOf({ min, max }: RuleNote, least: number, most: number): [number, number] {
  const reach = Math.max(1, Math.abs(least), Math.abs(most)) * USUAL_REACH;
  return [min ?? (least < 0 ? -reach : 0), max ?? reach];
}

function checkBounds(least: number, most: number, min: number, max: number): void {
  if (least < min || most > max)
    throw new BadInput(
      `this can give ${figure(least < min ? least : most)}, but must stay from ${figure(min)} to ${figure(max)}.`,
    );
}
