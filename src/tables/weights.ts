import { BadInput, quoted } from '../base/errors.ts';
import type { Draft } from './draft.ts';

const WEIGHT = /^\+?((?:\d{1,12}(?:[.,]\d{1,20})?|\.\d{1,20})(?:e[+-]\d\d)?) ?%?$/i;
const GROUPED = /^[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?$/;
/** A thousand and two hundred in one country, and one and a fifth in another. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

export function isWeight(written: string): boolean {
  return WEIGHT.test(written) || GROUPED.test(written);
}

/** Adds a row whose weight is written as `3`, `0.5`, `0,5` or `25%`. `where` names its place in the file. */
export function addWeighted({ rows, notices }: Draft, text: string, written: string, where: string): void {
  const weight = written === '' ? 1 : weightOf(written.normalize('NFKC'));
  if (Number.isNaN(weight)) {
    throw new BadInput(`${where}: the weight ${quoted(written)} is not understood. Write a number, such as 3 or 25%.`);
  }
  if (written === '') notices.add('Rows with no weight were given 1', where);
  if (AMBIGUOUS.test(written)) notices.add('Some weights can be read two ways; check them', `${written} is ${weight}`);
  if (weight === 0) notices.add('Rows of weight 0 were left out', quoted(text, 30));
  else rows.push({ text, weight });
}

function weightOf(written: string): number {
  return Number(GROUPED.test(written) ? written.replace(/[, ]/g, '') : WEIGHT.exec(written)?.[1]!.replace(',', '.'));
}
