import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadInput } from '../../src/base/errors.ts';
import { sum } from '../../src/base/lists.ts';
import { compileDice } from '../../src/dice/compile.ts';
import { diceOdds } from '../../src/dice/odds.ts';
import { Stream } from '../../src/dice/stream.ts';
import { bruteForce } from './brute-force.ts';

const oddsOf = (text: string) => diceOdds(compileDice(text));
const oneOf = (choices: string) => fc.constantFrom(...choices.split('|'));
const written = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((each) => each.join(''));
const afterThrows = [oneOf('|||min2|max2'), oneOf('||kh1|kl1|kh2|dl1|dh1|dl1dh1|kh0|kh3kl1'), oneOf('|||>=2|<3|=1')];

function expectTwinsAgree(text: string, rarest = 0) {
  const { odds, lost } = bruteForce(compileDice(text), rarest);
  const { outcomes, min, max, mean } = oddsOf(text);
  const exact = new Map(outcomes.map(({ value, p }) => [value, p]));
  for (const value of new Set([...odds.keys(), ...exact.keys()])) {
    const missed = (exact.get(value) ?? 0) - (odds.get(value) ?? 0);
    expect(missed > -1e-11 && missed < lost + 1e-11, `${text} at ${value}`).toBe(true);
    expect(value >= min && value <= (max ?? Infinity), `bounds of ${text}`).toBe(true);
  }
  if (lost > 0) return;
  expect([min, max]).toEqual([Math.min(...odds.keys()), Math.max(...odds.keys())]);
  expect(mean).toBeCloseTo(
    sum(odds, ([value, p]) => value * p),
    9,
  );
}

describe('against brute force', () => {
  it('agrees on pools', async () => {
    const pool = written(
      oneOf('0|1|2|3|4|(1d3)'),
      oneOf('d2|d3|d4|dF|d(1d2+1)'),
      oneOf('||ro=1|ro>=2'),
      ...afterThrows,
    );
    await fc.assert(
      fc.property(pool, (text) => expectTwinsAgree(text)),
      { numRuns: 250 },
    );
  });

  it('agrees on dice that can go on for ever', async () => {
    const again = oneOf('d4!|d4!!|d4!=2|d4!!<2|d4!>=3|d4rr=1|d4ro=4!|dF!|dF!!=-1');
    const pool = written(oneOf('1|2|3|(1d2)'), again, ...afterThrows.slice(0, 2), oneOf('||kh9>=2|kh9<2'));
    await fc.assert(
      fc.property(pool, (text) => expectTwinsAgree(text, 1e-4)),
      { numRuns: 100 },
    );
  });

  it('agrees on arithmetic', async () => {
    const term = oneOf('1d4|2d3|3|H-L|2dF|d66|2d4kh1');
    const calculation = written(
      oneOf('(|floor(|abs(|-(|round('),
      term,
      oneOf('+|-|*|/4+|^2-'),
      term,
      oneOf(')|)/3|)*0.1'),
    );
    await fc.assert(
      fc.property(calculation, (text) => expectTwinsAgree(text)),
      { numRuns: 100 },
    );
    for (const text of ['clamp(2d6,1d4,9)', '2d66kh1', '3d4!=4>=3', 'd66!']) expectTwinsAgree(text, 1e-6);
  });
});

describe('known odds', () => {
  it.each([
    ['100d6', 100, 600, 350],
    ['1000d6', 1000, 6000, 3500],
    ['50d10kh1', 1, 10, 10 - sum([1, 2, 3, 4, 5, 6, 7, 8, 9], (face) => (face / 10) ** 50)],
    ['1d8!', 1, null, 36 / 7],
    ['10d6!!', 10, null, 42],
    ['1d6!>=2', 1, null, 21],
    ['2d6!!kh1', 1, null, 5.8],
    ['2d6!kh1', 1, 6, 161 / 36],
    ['(1d6!)d6', 1, null, 14.7],
    ['1d(1d6!)', 1, null, 2.6],
    ['10-1d6!', -Infinity, 9, 5.8],
    ['min(1d6!,1000)', 1, 1000, 4.2],
    ['1d6!!max1000', 1, 1000, 4.2],
    ['6d10!=10>=8', 0, null, 2],
  ])('%s', (text, min, max, mean) => {
    const odds = oddsOf(text);
    expect([odds.min, odds.max]).toEqual([min, max]);
    expect(odds.mean).toBeCloseTo(mean, 12);
    expect(Math.abs(1 - sum(odds.outcomes, ({ p }) => p))).toBeLessThan(1.01e-12);
  });

  it('gives fractions, and marks those that stand for an endless sum', () => {
    expect(oddsOf('2d6').outcomes[5]).toEqual({ value: 7, p: 1 / 6, fraction: '6/36' });
    expect(oddsOf('100d6').outcomes[1].fraction).toBe(`100/${6n ** 100n}`);
    expect(oddsOf('1d6!').outcomes.slice(4, 6)).toMatchObject([
      { value: 5, fraction: '1/6' },
      { value: 7, fraction: '1/36' },
    ]);
    const level = oddsOf('1d6!-1d6!').outcomes.find(({ value }) => value === 0)!;
    expect(level.fraction).toMatch(/^≈/);
    expect(level.p).toBeCloseTo(1 / 7, 15);
  });

  it('takes named values', () => {
    expect(diceOdds(compileDice('1d6*(rating+1)'), { rating: 2 })).toMatchObject({ min: 3, max: 18, mean: 10.5 });
  });

  it.each(['9999d9999', '10000d6', '1d100!>=2', '500d100kh250', '1d1000000', '6/(1d6-1)', '2^(1d6!)', '1d6+level'])(
    'refuses %s',
    (text) => {
      expect(() => oddsOf(text)).toThrow(BadInput);
    },
  );
});

it.each(['3d6', '4d6kh3', '1d6!', '5d10>=8', 'd66', '1d100', '20d10kh5', '1d6rr=1', '4dF'])(
  'rolls %s as often as its odds say',
  (text) => {
    const [dice, stream, rolls] = [compileDice(text), Stream.fromSeed(text), 40_000];
    const seen = new Map<number, number>();
    for (let roll = 0; roll < rolls; roll++) {
      const total = dice.roll(stream);
      seen.set(total, (seen.get(total) ?? 0) + 1);
    }
    for (const { value, p } of diceOdds(dice).outcomes) {
      expect(Math.abs((seen.get(value) ?? 0) - rolls * p)).toBeLessThan(4.5 * Math.sqrt(rolls * p) + 3);
    }
  },
);
