// Powers and logarithms from square roots alone, which every engine works out alike.

/** `base` to a power from 0 to 1: each binary digit of the power picks one repeated square root. */
export function fractionalPower(base: number, power: number): number {
  if (power >= 1) return base;
  let result = 1;
  for (let root = Math.sqrt(base), rest = power * 2; rest > 0 && root < 1; root = Math.sqrt(root), rest *= 2) {
    if (rest < 1) continue;
    result *= root;
    rest -= 1;
    if (root === 0) break;
  }
  return result;
}

const HALVINGS = 24;

/** Minus the natural logarithm, to about seven figures, of a number above 0 and at most 1. */
export function negativeLog(value: number): number {
  let root = value;
  for (let i = 0; i < HALVINGS; i++) root = Math.sqrt(root);
  return (1 - root) * (1 << HALVINGS);
}
