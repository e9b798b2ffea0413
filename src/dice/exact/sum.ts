import { bitsOf, type Budget } from './budget.ts';
import { certain, raised, tallyOf, type Tally, type Ways } from './tally.ts';

/** The sum of `count` like dice: the power of a polynomial, each weight of which follows from earlier ones. */
export function summed(budget: Budget, die: Tally, count: number): Tally {
  if (count === 0) return certain(0);
  if (count === 1) return die;
  const { least, most } = tallyOf(die.ways, die.total);
  const sides = most - least + 1;
  const length = count * (sides - 1) + 1;
  const fair = die.ways.size === sides && die.total === BigInt(sides);
  const bits = bitsOf(die.total);
  budget.hold(length);
  budget.spend(length * (fair ? 3 : die.ways.size), count * bits, bits);
  const weights = fair ? fairWeights(count, sides, length) : loadedWeights(count, die.ways, least, length);
  const ways: Ways = new Map();
  weights.forEach((weight, above) => {
    if (weight > 0n) ways.set(count * least + above, weight);
  });
  return { ways, total: raised(die.total, count), least: count * die.least, most: count * die.most };
}

/** From the derivative of ((1 - x^sides) / (1 - x))^count: three terms a weight, and the upper half is a mirror. */
function fairWeights(count: number, sides: number, length: number): bigint[] {
  const weights = [1n];
  for (let k = 1; k < length; k++) {
    if (k > length / 2) {
      weights.push(weights[length - 1 - k]!);
      continue;
    }
    let weight = BigInt(k - 1 + count) * weights[k - 1]!;
    if (k >= sides) weight += BigInt(k - sides - count * sides) * weights[k - sides]!;
    if (k > sides) weight += BigInt(length + sides - k) * weights[k - sides - 1]!;
    weights.push(weight / BigInt(k));
  }
  return weights;
}

/** J. C. P. Miller's recurrence for the power of any polynomial. */
function loadedWeights(count: number, faces: Ways, least: number, length: number): bigint[] {
  const first = faces.get(least)!;
  const weights = [raised(first, count)];
  for (let k = 1; k < length; k++) {
    let weight = 0n;
    for (const [face, faceWeight] of faces) {
      const step = face - least;
      if (step > 0 && step <= k) weight += BigInt((count + 1) * step - k) * faceWeight * weights[k - step]!;
    }
    weights.push(weight / (BigInt(k) * first));
  }
  return weights;
}
