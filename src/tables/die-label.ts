import { BadInput } from '../base/errors.ts';
import { compileDice } from '../dice/compile.ts';
import { oneLine } from './draft.ts';

const DIE = String.raw`\d{0,2}[dD](?:\d{1,9}%?|%)(?: ?[+-] ?(?:\d{0,2}[dD])?\d{1,4}(?!\w))?(?!\w)`;
const PLACES = [
  new RegExp(
    String.raw`^(?:dice: ?|roll:? (?:an? )?|roll ?(?=\())?[([]?(${DIE})[)\]]?(?: roll\b)?[:.,]?(?: \p{Dash})?`,
    'iu',
  ),
  new RegExp(String.raw`[([](?:roll )?(${DIE})[)\]]:?$`, 'iu'),
  new RegExp(String.raw`(?:[,:]|\p{Dash}|\broll(?: an?)?)? (${DIE})[:.]?$`, 'iu'),
];
const LONGEST = 200;

export interface Label {
  dice: string | undefined;
  /** The words without the dice. */
  title: string;
}

/** Parts a title or header such as `d100 Rumours`, `Smells (2d6)` or `dice: 1d66%` into dice and words. */
export function readLabel(written: string): Label {
  const text = written.length > LONGEST ? written : written.replace(/\[\[([^[\]]*)\]\]/g, '$1');
  for (const place of text.length > LONGEST ? [] : PLACES) {
    const die = place.exec(text)?.[1];
    const dice = die && usualSpelling(die);
    if (dice && isDice(dice)) return { dice, title: oneLine(text.replace(place, '')).replace(/:$/, '') };
  }
  return { dice: undefined, title: text.replace(/:$/, '') };
}

export function usualSpelling(dice: string): string {
  return dice
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/d(?:%|00(?!\d))/, 'd100')
    .replace(/^d/, '1d')
    .replace(/^1(d666?)%?$/, '$1');
}

/** Whether text throws dice, and needs no named value to do so. */
export function isDice(text: string): boolean {
  if (!/d[\d%f(]/i.test(text)) return false;
  try {
    return compileDice(text).names.length === 0;
  } catch (error) {
    if (error instanceof BadInput) return false;
    throw error;
  }
}
