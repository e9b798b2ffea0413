import type { Range } from './draft.ts';

const NUMBER = String.raw`[-−]?\d{1,9}`;
const THROUGH = String.raw`(?:\p{Dash}{1,2}|to|\.\.\.?|…|~)`;
const OR_MORE = String.raw`(?:\+|or (?:more|higher|above|over)|and (?:up|above|over))`;
const OR_LESS = String.raw`or (?:less|lower|below|under|fewer)`;
const PIECE = String.raw`(?:(?:[<>]=?|[≤≥]) ?${NUMBER}|${NUMBER}(?: ?${THROUGH} ?${NUMBER}%?| ?${OR_MORE}| ${OR_LESS})?)`;

/** The source of a pattern for what `readRanges` reads, to find it at the start of a line. */
export const RANGES = String.raw`${PIECE}(?:,${PIECE}|, \d{1,3}(?=[,.:)])){0,20}`;

const SPAN = new RegExp(`^(${NUMBER})(?: ?${THROUGH} ?(${NUMBER})%?| ?(${OR_MORE})| ?(${OR_LESS}|\\p{Dash}))?$`, 'iu');
const COMPARISON = new RegExp(`^([<>]=?|[≤≥]) ?(${NUMBER})$`, 'u');
const THOUSANDS = /(?<![\d,])(\d{1,3})[, ](\d{3})(?![\d,])/g;
/** Brackets and stops around a number, and what spreadsheets add to keep it as text or make it a decimal. */
const TRIMMINGS = /^(?:="|['([#])|(?:\.0+|[.:)\]"])$/g;
const SCIENTIFIC = /^\d(?:\.\d+)?E\+\d\d$/;
const LONGEST = 100;

/** The results named by `3`, `01–05`, `97-00`, `11,12`, `11+` or `2 or less`; undefined for anything else. */
export function readRanges(written: string): Range[] | undefined {
  if (written.length > LONGEST || !/\p{Nd}/u.test(written)) return undefined;
  const text = SCIENTIFIC.test(written) ? String(Number(written)) : written.normalize('NFKC');
  const ranges: Range[] = [];
  for (const piece of withoutThousands(text.replace(TRIMMINGS, '')).split(/, ?| or (?=\d)| ?& ?/)) {
    const range = readSpan(piece) ?? readComparison(piece);
    if (!range) return undefined;
    const last = ranges.at(-1);
    if (last && range.min === last.max + 1) last.max = range.max;
    else ranges.push(range);
  }
  return ranges;
}

/** `1,000` is one number, but `99,100` is two. */
function withoutThousands(text: string): string {
  return text.replace(THOUSANDS, (whole, high: string, low: string) =>
    Number(low) === Number(high) + 1 && low[0] !== '0' ? whole : high + low,
  );
}

function readSpan(piece: string): Range | undefined {
  const [, low, high, orMore, orLess] = SPAN.exec(piece) ?? [];
  if (low === undefined) return undefined;
  if (high === undefined) {
    const result = low === '0' ? 0 : topFace(low);
    return { min: orLess ? -Infinity : result, max: orMore ? Infinity : result };
  }
  const min = numberOf(low);
  const max = min > 0 ? topFace(high) : numberOf(high);
  return min <= max ? { min, max } : undefined;
}

function readComparison(piece: string): Range | undefined {
  const [, sign, bound] = COMPARISON.exec(piece) ?? [];
  if (sign === undefined) return undefined;
  const step = sign === '<' || sign === '>' ? 1 : 0;
  const result = numberOf(bound!);
  return /[>≥]/.test(sign) ? { min: result + step, max: Infinity } : { min: -Infinity, max: result - step };
}

/** Dice show 10 as 0, and 100 as 00. */
function topFace(digits: string): number {
  return /^0{1,4}$/.test(digits) ? Number(`1${digits}`) : numberOf(digits);
}

function numberOf(digits: string): number {
  return Number(digits.replace('−', '-')) + 0;
}

/** Whether `next` starts where `before` left off; on a d66, 21 comes after 16. */
export function follows(before: readonly Range[], next: readonly Range[]): boolean {
  const last = before.at(-1)!.max;
  const first = next[0]!.min;
  if (first === last + 1 || (last === 9 && first === 0)) return true;
  return last > 10 && last % 10 === 6 && first === last + (last % 100 === 66 ? 45 : 5);
}

export function rangeText({ min, max }: Range): string {
  return min === max ? String(min) : `${min}-${max}`;
}
