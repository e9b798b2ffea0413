import type { Range } from './draft.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const DATE = /^(\d{1,4}|[a-z]{3,9})[-/. ]{1,2}(\d{1,4}|[a-z]{3,9})(?:[-/., ]{1,2}(\d{1,4}))?(?:[ T]0?0:00[:.\dZ]*)?$/i;

/** The ranges that a spreadsheet could have turned into this date, the likeliest first. */
export function rangesBehindDate(text: string): Range[] {
  const [, first, second, third] = DATE.exec(text) ?? [];
  if (first === undefined) return [];
  const written = first.length === 4 && third ? [second!, third, first] : [first, second!, third];
  const [a, b, year] = written.map((part) => (part === undefined ? undefined : numberOf(part))) as [
    number,
    number,
    number?,
  ];
  // Two plain numbers are a range or a decimal, unless a slash parts them.
  if (year === undefined && /^\d+[-. ]+\d+$/.test(text)) return [];
  const [min, max] = [Math.min(a, b), Math.max(a, b)];
  if (!(min <= 12)) return [];
  if (year === undefined) return [{ min, max: shortYear(max) }];
  // 11-40 becomes the first day of November 1940.
  const monthAndYear = min === 1 && max <= Math.min(12, shortYear(year)) ? [{ min: max, max: shortYear(year) }] : [];
  return min === max || (year < 2000 && year > 99) ? [...monthAndYear, { min, max }] : [{ min, max }, ...monthAndYear];
}

function numberOf(part: string): number {
  if (/^\d/.test(part)) return Number(part);
  return MONTHS.findIndex((month) => month.startsWith(part.toLowerCase())) + 1 || NaN;
}

function shortYear(year: number): number {
  return year % 100 || 100;
}
