import { expect, it } from 'vitest';
import { sum, times } from '../../src/base/lists.ts';
import { childKey, seedKey, Stream } from '../../src/dice/stream.ts';

const keyAt = (seed: string, ...path: string[]) => path.reduce(childKey, seedKey(seed));
const firstDie = (seed: string, ...path: string[]) => new Stream(keyAt(seed, ...path)).below(10);

/** Chi-squared over pairs of d10s. With 99 degrees of freedom, fair and independent dice stay within 50 to 165. */
function expectIndependent(pairAt: (index: number) => number[]) {
  const cells = times(100, () => 0);
  for (const [a, b] of times(30_000, pairAt)) cells[a * 10 + b]++;
  const chiSquared = sum(cells, (seen) => (seen - 300) ** 2 / 300);
  expect(chiSquared).toBeGreaterThan(50);
  expect(chiSquared).toBeLessThan(165);
}

it('gives unrelated dice to seeds in a row', () => {
  expectIndependent((n) => [firstDie(`${2 * n}`), firstDie(`${2 * n + 1}`)]);
});

it('gives unrelated dice to sibling paths', () => {
  expectIndependent((n) => [firstDie(`${n}`, 'floors', '1'), firstDie(`${n}`, 'floors', '2')]);
  expectIndependent((n) => [firstDie('ash', 'streets', `${2 * n}`), firstDie('ash', 'streets', `${2 * n + 1}`)]);
});

it('gives unrelated dice to a part and what it holds', () => {
  expectIndependent((n) => [firstDie(`${n}`, 'way'), firstDie(`${n}`, 'way', 'lock')]);
});

it('gives unrelated dice one after another', () => {
  expectIndependent((n) => {
    const stream = Stream.fromSeed(`${n}`);
    return [stream.below(10), stream.below(10)];
  });
});

it('never gives two paths one key', () => {
  const keys = times(200_000, (n) => keyAt(`${n % 400}`, 'streets', `${Math.floor(n / 400)}`));
  keys.push(keyAt('ab'), keyAt('a', 'b'), keyAt('ba'), keyAt('ab', ''), keyAt('', 'ab'), keyAt('ab\0'));
  expect(new Set(keys.map(String)).size).toBe(keys.length);
});

it('is fair on a die that does not divide its words evenly', () => {
  const stream = Stream.fromSeed('large');
  const low = times(20_000, () => stream.below(3_000_000_000)).filter((face) => face < 1_000_000_000);
  expect(low.length / 20_000).toBeCloseTo(1 / 3, 1);
});
