import { BadInput, quoted } from '../base/errors.ts';
import type { Draft } from './draft.ts';

export const WEIGHT = /^\+?(\d{1,12}(?:[.,]\d{1,20})?|\.\d{1,20}) ?%?$/;

/** Adds a row whose weight is written as `3`, `0.5`, `0,5` or `25%`. `where` names its place in the file. */
export function addWeighted({ rows, notices }: Draft, text: string, written: string, where: string): void {
  const digits = written === '' ? '1' : WEIGHT.exec(written)?.[1];
  if (digits === undefined) {
    throw new BadInput(`${where}: the weight ${quoted(written)} is not understood. Write a number, such as 3 or 25%.`);
  }
  const weight = Number(digits.replace(',', /^[1-9]\d{0,2},\d{3}$/.test(digits) ? '' : '.'));
  if (written === '') notices.add('Rows with no weight were given 1', where);
  if (weight === 0) notices.add('Rows of weight 0 were left out', quoted(text, 30));
  else rows.push({ text, weight });
}
