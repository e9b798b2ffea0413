import { bitsOf, type Budget } from './budget.ts';

export type Ways = Map<number, bigint>;

/** In how many of `total` equally likely ways each value comes up. */
export interface Tally {
  ways: Ways;
  total: bigint;
  /** The true bounds, which lie beyond the values in `ways` where explosions were cut short. */
  least: number;
  most: number;
}

/** `bounds` are values that can be reached or approached, though they may be too rare to be in `ways`. */
export function tallyOf(ways: Ways, total: bigint, bounds: readonly number[] = []): Tally {
  let least = Infinity;
  let most = -Infinity;
  const widen = (value: number): void => {
    if (value < least) least = value;
    if (value > most) most = value;
  };
  ways.forEach((_, value) => widen(value));
  bounds.forEach(widen);
  return { ways, total, least, most };
}

export function certain(value: number): Tally {
  return { ways: new Map([[value, 1n]]), total: 1n, least: value, most: value };
}

function addWays(ways: Ways, value: number, weight: bigint): void {
  ways.set(value, (ways.get(value) ?? 0n) + weight);
}

export function mapped(tally: Tally, change: (value: number) => number): Tally {
  const ways: Ways = new Map();
  tally.ways.forEach((weight, value) => addWays(ways, change(value), weight));
  return tallyOf(ways, tally.total, [change(tally.least), change(tally.most)]);
}

/** The tally given that `test` holds. */
export function given(tally: Tally, test: (value: number) => boolean): Tally {
  const ways: Ways = new Map([...tally.ways].filter(([value]) => test(value)));
  let total = 0n;
  for (const weight of ways.values()) total += weight;
  return tallyOf(ways, total);
}

type Join = (a: number, b: number) => number;

/** Two independent rolls made one. `joinBounds` must take infinite values without complaint. */
export function joined(budget: Budget, a: Tally, b: Tally, join: Join, joinBounds = join): Tally {
  budget.spend(a.ways.size * b.ways.size, bitsOf(a.total), bitsOf(b.total));
  const ways: Ways = new Map();
  for (const [left, leftWeight] of a.ways) {
    for (const [right, rightWeight] of b.ways) addWays(ways, join(left, right), leftWeight * rightWeight);
    budget.hold(ways.size);
  }
  const bounds = [a.least, a.most].flatMap((left) => [joinBounds(left, b.least), joinBounds(left, b.most)]);
  return tallyOf(ways, a.total * b.total, bounds);
}

/** One roll that decides which other is made. */
export function mixed(budget: Budget, first: Tally, next: (value: number) => Tally): Tally {
  return first.least === first.most ? next(first.least) : branched(budget, first, next);
}

function branched(budget: Budget, first: Tally, next: (value: number) => Tally): Tally {
  // The largest comes first: if any is past the budget, it is that one.
  const values = [...new Set([first.most, first.least, ...first.ways.keys()])].filter(Number.isFinite);
  const branches = values.map((value) => ({ weight: first.ways.get(value) ?? 0n, tally: next(value) }));
  let common = 1n;
  for (const { tally } of branches) {
    budget.spend(4, bitsOf(common), bitsOf(tally.total));
    common *= tally.total / commonFactor(common, tally.total);
  }
  const ways: Ways = new Map();
  for (const { weight, tally } of branches.filter((branch) => branch.weight > 0n)) {
    const scale = weight * (common / tally.total);
    budget.spend(tally.ways.size, bitsOf(scale), bitsOf(tally.total));
    tally.ways.forEach((inner, value) => addWays(ways, value, inner * scale));
    budget.hold(ways.size);
  }
  const bounds = branches.flatMap(({ tally }) => [tally.least, tally.most]);
  return tallyOf(ways, first.total * common, bounds);
}

export function commonFactor(a: bigint, b: bigint): bigint {
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

export function raised(base: bigint, exponent: number): bigint {
  // oxlint-disable-next-line fellmark/portable -- powers of BigInts are exact in every engine.
  return base ** BigInt(exponent);
}
