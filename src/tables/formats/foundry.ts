import { BadInput, quoted } from '../../base/errors.ts';
import { isDice, usualSpelling } from '../die-label.ts';
import { Notices, tableCall, type Draft, type Range } from '../draft.ts';
import { withoutHtml } from '../markup.ts';
import { addWeighted } from '../weights.ts';
import { isFields, textOf, type Fields } from './fields.ts';

const LINK = /[@&](\w{1,30})\[([^[\]]*)\](?:\{([^{}]*)\})?/g;

export function isFoundryTable({ results }: Fields): boolean {
  return Array.isArray(results) && results.some(isFields);
}

/** A RollTable of any Foundry version. Ranges are trusted over weights, which Foundry lets go stale. */
export function readFoundryTable(table: Fields): Draft {
  const title = textOf(table.name);
  const draft: Draft = { title, alias: textOf(table._id), rows: [], sharesRanges: true, notices: new Notices() };
  const formula = textOf(table.formula);
  if (isDice(formula))
    draft.dice = /^1?d666?$/i.test(formula) ? `1d(${formula.split(/d/i)[1]})` : usualSpelling(formula);
  else if (formula) draft.notices.add(`The formula ${quoted(formula)} is not plain dice, so the rows decide the dice`);
  const results = (table.results as unknown[]).map((result): Fields => (isFields(result) ? result : { text: result }));
  const ranged = results.some(({ range }) => Array.isArray(range) && range.length > 0);
  results.forEach((result, index) => {
    const where = `${quoted(title, 30)}, result ${index + 1}`;
    if (ranged) draft.rows.push({ text: resultText(result), ranges: [rangeOf(result, where)] });
    else addWeighted(draft, resultText(result), textOf(result.weight), where);
  });
  return draft;
}

function rangeOf({ range }: Fields, where: string): Range {
  const ends = Array.isArray(range) && range.length === 2 ? range.map((end) => Number(textOf(end) || NaN)) : [];
  const [min = NaN, max = NaN] = ends;
  if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && min <= max) return { min, max };
  throw new BadInput(`${where}: "range" must be two whole numbers, the lower first, such as [1, 4].`);
}

function resultText(result: Fields): string {
  const name = withoutHtml(textOf(result.name));
  const body = withoutHtml(textOf(result.description) || textOf(result.text));
  const target = [result.documentUuid, result.documentCollection, result.collection].map(textOf).join();
  if (target.includes('RollTable')) return tableCall(name || body);
  return (name && body && name !== body ? `${name}: ${body}` : name || body).replace(LINK, linkText);
}

function linkText(_: string, kind: string, target: string, label: string | undefined): string {
  const words = label ?? target.split('.').at(-1)!;
  return kind === 'RollTable' || target.includes('RollTable.') ? tableCall(words) : words;
}
