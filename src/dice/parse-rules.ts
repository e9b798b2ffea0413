import type { Scanner } from './scanner.ts';
import type { Pool, Span } from './terms.ts';

const LIMIT = /m(in|ax)/iy;
/** Foundry's mark for exploding: an `x` that cannot mean times. */
const TRAILING_X = /x(?=\s*($|[),<>=≤≥*/]))/iy;
const SIGNED_X = /x\s*[+\p{Dash}]/iuy;

/** Reads what follows a die's size, such as `kh3` or `!>=5`, into `pool`. */
export function parseRules(scanner: Scanner, pool: Pool): void {
  while (parseRule(scanner, pool));
}

function parseRule(scanner: Scanner, pool: Pool): boolean {
  switch (scanner.next) {
    case 'k':
    case 'd':
      parseCut(scanner, pool);
      return true;
    case 'r':
      parseReroll(scanner, pool);
      return true;
    case '!':
      parseExplosion(scanner, pool);
      return true;
    case 'x':
      if (scanner.sees(SIGNED_X)) scanner.fail('"x" could explode or multiply. Write ! or *');
      if (!scanner.sees(TRAILING_X)) return false;
      parseExplosion(scanner, pool);
      return true;
    case 'm':
      return parseLimit(scanner, pool);
    case '>':
    case '<':
    case '=':
    case '≥':
    case '≤':
      if (pool.success) scanner.fail('these dice are already counted. Keep one comparison');
      pool.success = takeComparison(scanner);
      return true;
    default:
      return false;
  }
}

function parseCut(scanner: Scanner, pool: Pool): void {
  const start = scanner.at;
  const keeps = scanner.next === 'k';
  scanner.moveTo(start + 1);
  const lowest = scanner.take('l');
  if (!lowest && !scanner.take('h') && !keeps) {
    scanner.fail('write dl or dh to drop dice, or + to add more of them', start);
  }
  (pool.cuts ??= []).push({ keeps, highest: !lowest, count: takeWhole(scanner) ?? 1 });
}

function parseReroll(scanner: Scanner, pool: Pool): void {
  const start = scanner.at;
  if (pool.reroll) scanner.fail('these dice are already rerolled. Keep one rule, such as rr<=2');
  scanner.take('r');
  const once = scanner.take('o');
  if (!once && !scanner.take('r')) {
    scanner.fail('tabletops disagree on a bare "r". Write ro to reroll once, or rr to reroll until it stands', start);
  }
  const on = takeFaces(scanner) ?? scanner.fail('say which faces to reroll, as in ro=1 or rr<=2');
  pool.reroll = { on, once };
}

function parseExplosion(scanner: Scanner, pool: Pool): void {
  if (pool.explode) scanner.fail('these dice already explode. Keep one rule, such as !>=5');
  scanner.moveTo(scanner.at + 1);
  const compounds = scanner.take('!');
  pool.explode = { on: takeFaces(scanner), compounds };
}

function parseLimit(scanner: Scanner, pool: Pool): boolean {
  const start = scanner.at;
  const word = scanner.takeMatch(LIMIT)?.toLowerCase();
  if (word === undefined) return false;
  const face = takeFace(scanner);
  const limit = (pool.limit ??= { least: -Infinity, most: Infinity });
  if (word === 'min') limit.least = Math.max(limit.least, face);
  else limit.most = Math.min(limit.most, face);
  if (limit.least > limit.most) scanner.fail('min is above max. Swap them', start);
  return true;
}

/** A comparison, or a bare number for one face. */
function takeFaces(scanner: Scanner): Span | undefined {
  const face = takeWhole(scanner);
  return face === undefined ? takeComparison(scanner) : { least: face, most: face };
}

function takeComparison(scanner: Scanner): Span | undefined {
  const sign = scanner.next;
  if (sign === '' || !'><=≥≤'.includes(sign)) return undefined;
  scanner.take(sign);
  const step = scanner.take('=') || sign === '≥' || sign === '≤' ? 0 : 1;
  const face = takeFace(scanner);
  if (sign === '=') return { least: face, most: face };
  return sign === '>' || sign === '≥'
    ? { least: face + step, most: Infinity }
    : { least: -Infinity, most: face - step };
}

function takeFace(scanner: Scanner): number {
  const negative = scanner.take('-');
  const face = takeWhole(scanner) ?? scanner.fail('a number is missing, as in >=5 or min2');
  return negative ? 0 - face : face;
}

function takeWhole(scanner: Scanner): number | undefined {
  const start = scanner.at;
  const number = scanner.takeNumber();
  if (number !== undefined && !Number.isInteger(number)) scanner.fail('give a whole number', start);
  return number;
}
