import { sum } from '../base/lists.ts';

/** Splits a whole number in proportion to `weights`, with nothing lost to rounding. */
export function shareOut(total: number, weights: readonly number[]): number[] {
  let weightLeft = sum(weights, (weight) => weight);
  let left = total;
  return weights.map((weight, index) => {
    const share = index === weights.length - 1 ? left : Math.min(left, Math.round((left * weight) / weightLeft) || 0);
    left -= share;
    weightLeft -= weight;
    return share;
  });
}
