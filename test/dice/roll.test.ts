import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadInput } from '../../src/base/errors.ts';
import { compileDice } from '../../src/dice/compile.ts';
import { diceOdds } from '../../src/dice/odds.ts';
import { packChance, packDice } from '../../src/dice/pack-forms.ts';
import { Stream } from '../../src/dice/stream.ts';
import { showing } from './brute-force.ts';

describe('notation', () => {
  it.each([
    ['D8', [5], 5],
    [' 2 d 6 + 1 ', [2, 3], 6],
    ['d%', [100], 100],
    ['3dF', [1, 2, 1], -2],
    ['dF', [3], 1],
    ['(1d4)d6', [2, 6, 5], 11],
    ['1d(2d4)', [3, 4, 7], 7],
    ['d66', [3, 5], 35],
    ['d666', [1, 6, 2], 162],
    ['1d(66)', [9], 9],
    ['H–L', [2, 6], 4],
    ['1d6 − 1 — 2', [5], 2],
    ['1d6 X 1,000', [2], 2000],
    ['1d6xd4', [2, 3], 6],
    ['1d6×2÷4', [3], 1.5],
    ['-1d4^2', [3], -9],
    ['1d4**3^2', [2], 512],
    ['max(1,100)+1,000', [], 1100],
    ['min(1d6, 4, 1d8)', [6, 5], 4],
    ['clamp(1d20, 5, 9)', [2], 5],
    ['ceil(1d6/2) + round(1d6/4)', [3, 2], 3],
    ['floor(1d100*0.29)', [100], 29],
    ['1d6/10+1d6/10', [1, 2], 0.3],
    ['0*-1d6', [1], 0],
    ['0d6', [], 0],
    ['4d6k3', [1, 5, 3, 6], 14],
    ['2d20kh', [4, 17], 17],
    ['2d20kl1', [4, 17], 4],
    ['3d6dh1', [6, 1, 2], 3],
    ['3d20dl1dh1', [19, 2, 8], 8],
    ['2d6kh5', [1, 2], 3],
    ['30d6kl2', [...Array(28).fill(6), 1, 2], 3],
    ['1d6!', [6, 6, 1], 13],
    ['1d6x', [6, 2], 8],
    ['(1d6x)*2', [6, 2], 16],
    ['1d6!>=5', [5, 4], 9],
    ['2d6!kh1', [6, 2, 3], 6],
    ['2d6!!kh1', [6, 2, 3], 8],
    ['2d6ro=1', [1, 1, 1, 4], 5],
    ['1d6rr<3', [1, 2, 1, 3], 3],
    ['3d6min2max5', [1, 6, 3], 10],
    ['3d6>4', [4, 5, 6], 2],
    ['3d6>=4', [4, 5, 3], 2],
    ['3d6<2+1', [1, 2, 1], 3],
    ['2d10!=10>=8', [10, 8, 3], 2],
  ])('%s showing %j is %d', (text, faces, total) => {
    expect(compileDice(text).roll(showing(...faces))).toBe(total);
  });

  it('records every face, and rolls the same whether or not it does', () => {
    const faces: number[] = [];
    compileDice('2d6ro=1kh1+d66').roll(showing(1, 4, 2, 3, 5), undefined, faces);
    expect(faces).toEqual([1, 4, 2, 3, 5]);
    for (const text of ['9d6', '4d6kh3', '9d6!', 'd666']) {
      const dice = compileDice(text);
      expect(dice.roll(Stream.fromSeed(text), undefined, [])).toBe(dice.roll(Stream.fromSeed(text)));
    }
  });

  it('takes named values, even those that start like dice or times', () => {
    const dice = compileDice('(depth)d6 x xpRate - dFactor + depth');
    expect(dice.names).toEqual(['depth', 'xpRate', 'dFactor']);
    expect(dice.roll(showing(2, 3), { depth: 2, xpRate: 10, dFactor: 1 })).toBe(51);
    expect(() => dice.roll(showing(1), { depht: 1 })).toThrow(/"depth" has no value.*"depht"/);
    expect(() => compileDice('constructor').roll(showing(), {})).toThrow(BadInput);
  });
});

describe('refusals', () => {
  it.each([
    ['', /at the end/],
    ['3d', /sides is missing/],
    ['2d6+', /at the end/],
    ['2d6 goblins', /character 5, "goblins"/],
    ['2d6 2d6', /character 5/],
    ['4d6d1', /dl or dh/],
    ['(2d6', /"\)" is missing/],
    ['2d6)', /closes nothing/],
    ['1,00', /character 2/],
    ['1d6r1', /ro .* rr /],
    ['1d6x+2', /explode or multiply/],
    ['sqrt(4)', /not a function/],
    ['floor(1,000)', /one value/],
    ['1d0', /0 sides/],
    ['1.5d6', /1.5 dice/],
    ['d1!', /never end/],
    ['1d6rr<=3!>3', /never end/],
    ['1/0', /zero/],
    ['2^0.5', /whole number/],
    ['(99^99)d20', /limit/],
    ['9^9^9^9', /limit/],
    ['99999999999d6', /limit of 10,000/],
    ['10001d6', /limit of 10,000/],
    ['6000d6+6000d6', /limit of 10,000/],
    [`${'('.repeat(51)}1${')'.repeat(51)}`, /limit of 50/],
    ['1+'.repeat(500) + '1', /limit of 1,000/],
  ])('refuses %s when read', (text, message) => {
    expect(() => compileDice(text)).toThrow(message);
  });

  it('allows what is just inside the limits', () => {
    expect(compileDice(`${'('.repeat(50)}1${')'.repeat(50)}`).roll(showing())).toBe(1);
    expect(compileDice(`${'1+'.repeat(499)}11`).roll(showing())).toBe(510);
    expect(compileDice('10000d1').roll(Stream.fromSeed('a'))).toBe(10_000);
  });

  it.each([
    ['(1d6*100000)d6', /limit of 10,000/],
    ['(1d6-9)d6', /max\(0/],
    ['(1d6+9)^(1d6+99)', /limit/],
    ['6/(1d1-1)', /zero/],
    ['1d(1d1)!', /never end/],
    ['1d1000000000!>1', /limit of 100,000/],
    ['1d1000000000rr>1', /limit of 100,000/],
  ])('refuses %s when rolled', (text, message) => {
    const dice = compileDice(text);
    expect(() => dice.roll(Stream.fromSeed('a'))).toThrow(message);
  });

  it('meets any text with BadInput, or with a roll that its odds allow', async () => {
    const pieces = '1|2|3|0|12|d6|d4|2d3|d|dF|d%|d66|(|)|+|-|*|/|^|x|!|!!|kh|dl|ro|rr|>=|<|=|min|max(|abs(|,|.| |H-L';
    const typed = fc.array(fc.constantFrom(...pieces.split('|')), { maxLength: 7 }).map((parts) => parts.join(''));
    let rolled = 0;
    await fc.assert(
      fc.property(
        fc.oneof({ arbitrary: typed, weight: 9 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 }),
        (text) => {
          try {
            const dice = compileDice(text);
            const total = dice.roll(Stream.fromSeed(text));
            expect(Number.isFinite(total)).toBe(true);
            expect(diceOdds(dice).outcomes.some(({ value }) => value === total)).toBe(true);
            rolled++;
          } catch (error) {
            if (!(error instanceof BadInput)) throw error;
            expect(error.message.length).toBeLessThan(300);
          }
        },
      ),
      { numRuns: 6000 },
    );
    expect(rolled).toBeGreaterThan(200);
  });
});

describe('forms in packs', () => {
  it('reads a rising pair as a range, and anything else as dice', () => {
    expect(diceOdds(packDice('2-5')).outcomes.map(({ value, p }) => [value, p])).toEqual(
      [2, 3, 4, 5].map((n) => [n, 0.25]),
    );
    expect(diceOdds(packDice('1,001–10,000'))).toMatchObject({ min: 1001, max: 10_000 });
    expect(packDice('1-66').roll(showing(9))).toBe(9);
    expect(packDice('5-2').roll(showing())).toBe(3);
    expect(compileDice('2-5').roll(showing())).toBe(-3);
    expect(packDice('2-5')).toBe(packDice('2-5'));
  });

  it.each([
    ['25%', 0.25, [25], [26]],
    ['2.5%', 0.025, [25], [26]],
    ['2 in 6', 1 / 3, [2], [3]],
    ['10+', 1 / 6, [4, 6], [4, 5]],
  ])('%s has the chance %d', (text, p, hit, miss) => {
    const chance = packChance(text);
    const faces: number[] = [];
    expect([chance.p, chance.test(showing(...hit), faces), chance.test(showing(...miss))]).toEqual([p, true, false]);
    expect(faces).toEqual(hit);
  });

  it('knows certainties, and refuses what is no chance', () => {
    expect(['always', 'never', '2+', '13+', '0%', '100%'].map((text) => packChance(text).p)).toEqual([
      1, 0, 1, 0, 0, 1,
    ]);
    for (const text of ['101%', '7 in 6', '0 in 0', 'often', '0.5']) expect(() => packChance(text)).toThrow(BadInput);
  });
});
