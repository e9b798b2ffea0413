import { BadInput, quoted } from '../base/errors.ts';
import { sum } from '../base/lists.ts';
import { resultsOf, sizeOf } from './cover.ts';
import type { Draft, Range, Row } from './draft.ts';

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_RESULTS = 1_000_000_000;
const FINEST_WEIGHT = 1_000_000;

interface Numbered {
  dice: string;
  rows: Row[];
}

/** Gives the table its dice, and each row its results. */
export function numberRows(draft: Draft): Numbered {
  if (draft.rows[0]!.ranges) return fromRanges(draft);
  return draft.rows.some((row) => (row.weight ?? 1) !== 1) ? fromWeights(draft) : fromOrder(draft);
}

function fromRanges(draft: Draft): Numbered {
  const rows = draft.rows.flatMap(({ text, ranges }) => ranges!.map(({ min, max }) => ({ min, max, text })));
  // A d10 shows its 10 as 0.
  if (rows.at(-1)!.max === 0 && rows.at(-2)?.max === 9) Object.assign(rows.at(-1)!, { min: 10, max: 10 });
  const dice = diceFor(draft, rows);
  const results = resultsOf(dice);
  for (const row of rows) {
    if (row.min === -Infinity) row.min = Math.min(row.max, results[0]!.min);
    if (row.max === Infinity) row.max = Math.max(row.min, results.at(-1)!.max);
  }
  return { dice, rows };
}

function diceFor({ dice: named, notices, title }: Draft, rows: readonly Range[]): string {
  const ends = rows.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite);
  const least = rows.reduce(
    (lowest, { min, max }) => Math.min(lowest, min === -Infinity ? Math.min(1, max) : min),
    Infinity,
  );
  const most = ends.reduce((highest, end) => Math.max(highest, end));
  const byDigits = digitDice(ends, least, most);
  if (named === undefined) {
    const inferred =
      byDigits ??
      likeliestDice(
        title,
        least,
        most,
        rows.some((row) => row.max === Infinity),
      );
    if (inferred !== `1d${most}`) notices.add(`No dice are named, so the rows were taken to be for ${inferred}`);
    return inferred;
  }
  const meant = meantDice(named, byDigits, least, most);
  if (meant !== named) notices.add(`The table names ${named}, but its rows are for ${meant}, which is used`);
  return meant;
}

function digitDice(ends: readonly number[], least: number, most: number): string | undefined {
  if (!ends.every((end) => /^[1-6]{2,3}$/.test(String(end)))) return undefined;
  if (least < 21 && most > 60 && most <= 66) return 'd66';
  return least > 110 && least < 211 && most > 610 ? 'd666' : undefined;
}

function meantDice(named: string, byDigits: string | undefined, least: number, most: number): string {
  if (byDigits && /^[23]d6$/.test(named)) return byDigits;
  if (least === 1 && named === `d${most}`) return oneDie(most);
  return least === 0 && named === `1d${most + 1}` ? `${named}-1` : named;
}

function likeliestDice(title: string, least: number, most: number, openAbove: boolean): string {
  const count = least > 1 && least <= 5 ? least : 1;
  const fits = (sides: number): boolean => (openAbove ? count * sides >= most : count * sides === most);
  const sides = least > 0 ? USUAL_SIDES.find(fits) : undefined;
  if (sides && (count === 1 || sides < 100)) return `${count}d${sides}`;
  const shift = Math.min(0, least - 1);
  return oneDie(checkedSize(title, most - shift)) + (shift || '');
}

function fromOrder(draft: Draft): Numbered {
  const { dice, rows, notices } = draft;
  if (dice === undefined) return fromWeights(draft);
  const results = resultsOf(dice);
  if (sum(results, sizeOf) !== rows.length) {
    notices.add(`The table names ${dice} but has ${rows.length} rows, so each is as likely as the next`);
    return fromWeights(draft);
  }
  const values = results.flatMap((run) => Array.from({ length: sizeOf(run) }, (_, step) => run.min + step));
  return { dice, rows: rows.map(({ text }, index) => ({ min: values[index]!, max: values[index]!, text })) };
}

function fromWeights({ rows, title, notices }: Draft): Numbered {
  const isWhole = (weight: number): boolean => weight > 0.5 && Math.abs(weight - Math.round(weight)) < 1e-6;
  let scale = 1;
  while (scale < FINEST_WEIGHT && !rows.every(({ weight = 1 }) => isWhole(weight * scale))) scale *= 10;
  if (scale > 1) notices.add(`The weights were multiplied by ${scale} to make whole numbers`);
  let reached = 0;
  const numbered = rows.map(({ text, weight = 1 }) => {
    const min = reached + 1;
    reached += Math.max(1, Math.round(weight * scale));
    return { min, max: reached, text };
  });
  return { dice: oneDie(checkedSize(title, reached)), rows: numbered };
}

function checkedSize(title: string, sides: number): number {
  if (sides <= MOST_RESULTS) return sides;
  throw new BadInput(`the table ${quoted(title)} is past the limit of 1,000,000,000 results. Use smaller numbers.`);
}

/** Without its parentheses, a die of 66 sides would be two dice read as digits. */
function oneDie(sides: number): string {
  return sides === 66 || sides === 666 ? `1d(${sides})` : `1d${sides}`;
}
