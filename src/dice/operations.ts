import { nearestHint, quoted } from '../base/errors.ts';
import { refuse } from './limits.ts';

export type Values = Readonly<Record<string, number>>;

/** Bare arithmetic, which may give Infinity or NaN: `calculate` refuses those. */
export const OPERATIONS = {
  add: (a: number, b: number): number => a + b,
  subtract: (a: number, b: number): number => a - b,
  multiply: (a: number, b: number): number => a * b,
  divide: (a: number, b: number): number => a / b,
  power,
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
} satisfies Record<string, (a: number, b: number) => number>;

export type Operation = keyof typeof OPERATIONS;

/** By repeated squaring, because the built-in power differs between engines. */
function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return NaN;
  let result = 1;
  for (let square = base, left = Math.abs(exponent); left > 0; square *= square, left = Math.floor(left / 2)) {
    if (left % 2 === 1) result *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

export function calculate(text: string, operation: Operation, a: number, b: number): number {
  const result = OPERATIONS[operation](a, b);
  // Adding 0 turns -0 into 0.
  if (Math.abs(result) <= Number.MAX_SAFE_INTEGER)
    return (Number.isInteger(result) ? result : snapped(result, a, b)) + 0;
  if ((operation === 'divide' && b === 0) || (operation === 'power' && a === 0 && b < 0)) {
    refuse(text, 'this divides by zero. Put the divisor in max(1, …).');
  }
  if (Number.isNaN(result)) refuse(text, `a power must be a whole number, not ${b}. Put it in round(…).`);
  refuse(text, 'a value goes past the limit of about 9,000,000,000,000,000. Use smaller numbers.');
}

/** Binary arithmetic makes 100 × 0.29 a hair under 29, and `floor` would then lose a whole point. */
function snapped(result: number, a: number, b: number): number {
  const nearestHalf = Math.round(result * 2) / 2;
  const size = Math.max(Math.abs(result), Math.min(Math.abs(a), Math.abs(b)));
  return Math.abs(result - nearestHalf) < Math.min(1e-6, size * 1e-14) ? nearestHalf : result;
}

/** A finished result, in which 0.1 + 0.2 is 0.3. */
export function tidied(result: number): number {
  return Number.isInteger(result) ? result : Number(result.toPrecision(13));
}

export function valueOf(text: string, name: string, values: Values | undefined): number {
  const value = values?.[name];
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  const hint = nearestHint(name, Object.keys(values ?? {})) || ' Put a number in its place.';
  refuse(text, `${quoted(name)} has no value here.${hint}`);
}
