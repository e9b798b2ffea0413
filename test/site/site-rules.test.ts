import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadInput } from '../../src/base/errors.ts';
import { sum, times } from '../../src/base/lists.ts';
import { compilePack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { CHALLENGES, choicesOf, DIGIT_NAMES, readCode, topOf, writeCode } from '../../src/site/code.ts';
import { coinsOfRating } from '../../src/site/hoard.ts';
import { siteKind } from '../../src/site/kind.ts';
import { shareOut } from '../../src/site/shares.ts';
import { expectChance, expectSound, keyOf, roll } from '../support/places.ts';

const unmapped = (seed, options = {}, book = builtInBook) => roll(siteKind, seed, { map: false, ...options }, {}, book);
const sketch = (seed, options = {}) => siteKind.sketch(Roller.start(builtInBook, String(seed)), options);
const twoDice = (total) => Math.max(0, 6 - Math.abs(total - 7)) / 36;
const atMost = (total) => sum(times(total + 1, twoDice), (p) => p);
const expectShare = (sites, test, p) => expectChance(sites.filter(test).length, sites.length, p);

describe('the code (S1)', () => {
  it('reads what it writes, with any values left to the dice', async () => {
    const digits = Object.fromEntries(DIGIT_NAMES.map((name) => [name, fc.integer({ min: 0, max: topOf(name) })]));
    const profiles = fc.record({ challenge: fc.constantFrom(...CHALLENGES), ...digits }, { requiredKeys: [] });
    await fc.assert(
      fc.property(profiles, (profile) => {
        expect(readCode(writeCode(profile))).toEqual({ ...profile });
      }),
    );
  });

  it('ignores case and spaces, and takes any dash or none', () => {
    for (const typed of [' c564 753-j-5', 'C564753–J–5', 'C564753J5'])
      expect(writeCode(readCode(typed))).toBe('C564753-J-5');
    expect(readCode('a??5')).toEqual({ challenge: 'A', type: 5 });
  });

  it.each(['Q564753', 'C56475B', 'C564753-I-5', 'C564753-6-B', 'C564753-66-5', 'C564753-6-5-1', 'C5647536555'])(
    'refuses %s',
    (typed) => expect(() => readCode(typed)).toThrow(BadInput),
  );

  it('has words for every value', () => {
    for (const name of ['challenge', ...DIGIT_NAMES]) {
      const meanings = choicesOf(builtInBook, name).map(({ meaning }) => meaning);
      expect(new Set(meanings.filter(Boolean)).size).toBe(meanings.length);
    }
  });
});

describe('the profile', () => {
  const sites = times(6000, (seed) => sketch(seed));

  it('rolls Challenge and the free digits on 2d6 (S2, S4)', () => {
    const ways = { A: 3, B: 7, C: 11, D: 5, E: 4, X: 6 };
    for (const letter of CHALLENGES)
      expectShare(sites, ({ profile }) => profile.challenge === letter, ways[letter] / 36);
    for (const name of ['denizens', 'reputation', 'threat'])
      for (let digit = 0; digit <= 10; digit++)
        expectShare(sites, ({ profile }) => profile[name] === digit, twoDice(digit + 2));
  });

  it('chains each digit to the one before, within 0 and A (S4)', () => {
    const chained = times(2000, (seed) => sketch(seed, { code: '?2??9' }).profile);
    expectShare(chained, ({ type }) => type === 0, atMost(5));
    expectShare(chained, ({ size }) => size === 2, twoDice(7));
    expectShare(chained, ({ protection }) => protection === 10, 1 - atMost(7));
    const guarded = times(2000, (seed) => sketch(seed, { code: '?????3' }).profile);
    expectShare(guarded, ({ strategy }) => strategy === 0, atMost(4));
  });

  it('picks the extent by Size among eleven rolls (S5)', () => {
    const small = (size) => times(1500, (seed) => sketch(seed, { code: `?0${size}0` }).extent.amount <= 300);
    expectShare(small(5), Boolean, 0.5);
    expectShare(small(0), Boolean, 1 - 1 / 2048);
    expectShare(small('A'), Boolean, 1 / 2048);
  });

  it('gives the checks, and hears of a false site on 1d6 (S6-S8)', () => {
    expect(sketch(1, { code: '????75' }).checks).toEqual({ heardOf: 7, findHex: 3, locate: -2, enter: -3 });
    const legends = times(600, (seed) => sketch(seed, { code: '????A' }));
    expect(legends.some(({ exists }) => exists)).toBe(false);
    expectShare(legends, ({ checks }) => checks.findHex === 3, 1 / 6);
  });

  it('settles order (S10)', () => {
    const orders = (code) => times(600, (seed) => sketch(seed, { code }).organized);
    for (const code of ['D??2??9', 'E??9??9', 'X??2??9', 'B??2??0']) expectShare(orders(code), Boolean, 0);
    for (const code of ['B??1??1', 'A??2??1', 'C??9??1']) expectShare(orders(code), Boolean, 1);
    expectShare(orders('C??5??6'), Boolean, atMost(6));
  });

  it('adds the modifiers to the hoard rating, within 0 and J (S12)', () => {
    const ratings = (code) => new Set(times(200, (seed) => sketch(seed, { code }).profile.hoard));
    expect(ratings('B805197')).toEqual(new Set([9, 10, 11, 12, 13, 14]));
    expect(ratings('AAAAAAA')).toEqual(new Set([18]));
    expect(ratings('X550500')).toEqual(new Set([0]));
  });
});

describe('groups (S3)', () => {
  it('are as many as the Challenge says, and add up to the head count', () => {
    const counts = (code, book) => new Set(times(60, (seed) => unmapped(seed, { code }, book).groups.length));
    expect(counts('A5')).toEqual(new Set([1]));
    expect(counts('B5-?-7')).toEqual(new Set([3]));
    expect(counts('D5-?-0')).toEqual(new Set([1]));
    expect(counts('D5-?-A')).toEqual(new Set([20]));
    expect(counts('C5')).toEqual(new Set([2, 3, 4, 5, 6, 7]));
    expect(counts('X0')).toEqual(new Set([1]));
    for (const { groups, headCount } of times(300, (seed) => unmapped(seed))) {
      expect(sum(groups, ({ strength }) => strength)).toBe(headCount);
      expect(new Set(groups.map(({ name }) => name)).size).toBe(groups.length);
      for (const { strength, members, leader } of groups)
        expect(members.count + (leader?.strength ?? 0)).toBe(strength);
    }
  });

  it('grow harder with Threat', () => {
    const hd = (threat) =>
      sum(
        times(40, (seed) => unmapped(seed, { code: `C4-?-${threat}` })),
        ({ groups }) => groups[0].leader.creature.hd,
      );
    expect(hd('A')).toBeGreaterThan(2 * hd(0));
  });

  it('share out whole numbers with nothing lost', async () => {
    await fc.assert(
      fc.property(fc.nat(1e6), fc.array(fc.nat(40), { minLength: 1 }), (total, weights) => {
        const shares = shareOut(total, weights);
        expect(sum(shares, (share) => share)).toBe(total);
        expect(shares.every((share) => Number.isInteger(share) && share >= 0)).toBe(true);
      }),
    );
  });
});

describe('the hoard (S13, S14)', () => {
  const hoards = times(600, (seed) => unmapped(seed, { code: 'A155555-C-5' }).hoard);

  it('is worth more with each row', () => {
    const worth = times(19, (rating) => {
      const { dice, silverEach } = coinsOfRating(builtInBook, rating);
      return Number(dice.text.split('*')[1] ?? 1) * silverEach;
    });
    expect(worth).toEqual([...new Set(worth)].sort((a, b) => a - b));
  });

  it('holds its own row, and scatters every lower one', () => {
    for (const { main, scattered } of hoards) {
      expect(main.coins).toMatchObject([{ row: 12, metal: 'gold', talents: false }]);
      expect(scattered.coins.map(({ row }) => row)).toEqual(times(12, (row) => row));
      expect(scattered.artifacts).toBe(0);
    }
    expect(unmapped(1, { code: '-0' }).hoard.scattered).toMatchObject({ coins: [], things: [] });
  });

  it('meets each target on 2d6, and makes every thing particular', () => {
    expectShare(hoards, ({ main }) => main.gems > 0, 1 - atMost(3));
    expectShare(hoards, ({ main }) => main.magicItems > 0, ((1 - atMost(8)) * 5) / 6);
    expectShare(hoards, ({ scattered }) => scattered.jewelry > 0, 1 - atMost(6));
    for (const cache of hoards.flatMap(({ main, scattered }) => [main, scattered])) {
      const { gems, jewelry, minorMagic, magicItems, artifacts, things } = cache;
      expect(sum(things, ({ count }) => count)).toBe(gems + jewelry + minorMagic + magicItems + artifacts);
    }
  });
});

describe('options', () => {
  it('tell no story of a lone robber where a band of them is asked for', () => {
    const sites = Array.from({ length: 60 }, (_, seed) => unmapped(seed, { code: 'B3', folk: 'bandit' }));
    const stories = sites.filter(({ headCount }) => headCount > 1).map(({ story }) => story.now);
    expect(stories.length).toBeGreaterThan(30);
    expect(stories.filter((now) => !/^(Bandits|Deserters) /.test(now))).toEqual([]);
  });

  it('give the sort, foe or folk asked for, and never a false site if it must be real', () => {
    for (let seed = 0; seed < 40; seed++) {
      const tower = unmapped(seed, { sort: 'tower', real: true });
      expect(tower).toMatchObject({ sort: 'tower', exists: true, openings: [{ kind: 'tower' }] });
      expect([2, 3, 4]).toContain(tower.profile.type);
      expect(unmapped(seed, { foe: 'old {thing}', foeName: 'Nick' }).groups[0].leader).toMatchObject({
        name: 'Nick',
        creature: { name: 'old {thing}' },
      });
      expect(unmapped(seed, { code: 'A3', minions: 'goblin' }).groups[0].members.name).toBe('goblin');
      expect(unmapped(seed, { folk: 'goblin' }).groups[0].members.name).toBe('goblin');
      expect(unmapped(seed, { folk: 'bandit' }).groups[0].members.name).toContain('bandit');
    }
  });

  it.each([
    { code: '????A', real: true },
    { code: 'B', foe: 'ghoul' },
    { code: 'X', folk: 'bandit' },
    { code: '???1', sort: 'tomb' },
  ])('refuse the contradiction %o', (options) => expect(() => unmapped(1, options)).toThrow(BadInput));
});

describe('the words', () => {
  it('read cleanly for any profile', () => {
    for (let seed = 0; seed < 66; seed++)
      expectSound(siteKind, seed, { map: false, code: CHALLENGES[seed % 6] + '0123456789A'[seed % 11] });
  });

  it('explain odd rolls', () => {
    for (const code of ['X552555', 'C059555', 'B0']) expect(unmapped(code, { code }).story.oddities).not.toEqual([]);
  });

  it('tell what is really at a false site, and rumour it like a true one', () => {
    const legend = roll(siteKind, 'tale', { map: false, code: 'C555A55-8-5' }, { pins: { 'checks.reputation': '4' } });
    expect(keyOf(siteKind, legend)).toContain('A false site');
    expect(legend.rumours).toEqual(unmapped('tale', { code: 'C555455-8-5' }).rumours);
  });

  it("work with bare names in place of every table's rows", () => {
    const keywords = /^site\.(challenge|theme|hoard|form|scale.*|wealth|layout.*|wandering\.band)$/;
    const ids = [...builtInBook.tables.keys()].filter((id) => id.startsWith('site.') && !keywords.test(id));
    const book = bookWith([compilePack({ tables: Object.fromEntries(ids.map((id) => [id, ['one', 'two']])) }, 'bare')]);
    for (let seed = 0; seed < 8; seed++) {
      expect(keyOf(siteKind, roll(siteKind, seed, {}, {}, book), { book })).not.toMatch(/undefined|NaN/);
    }
  });
});
