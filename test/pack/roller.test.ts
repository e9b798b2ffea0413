import { describe, expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { packChance, packDice } from '../../src/dice/pack-forms.ts';
import { Roller } from '../../src/pack/roller.ts';
import { Rulebook } from '../../src/pack/rulebook.ts';
import { expectChance } from '../support/places.ts';

const list = (...texts) => ({ rows: texts.map((text) => ({ text })) });
const section = {
  rules: { height: '3d6', wet: '1 in 4' },
  tables: {
    lock: {
      dice: '2d6',
      rows: [
        { min: 2, max: 6, text: 'open' },
        { min: 7, max: 7, text: 'rack', topic: 'torture' },
        { min: 8, max: 12, text: 'barred' },
      ],
    },
    beast: {
      rows: [
        { text: 'owl', when: 'night' },
        { text: 'hawk', when: '!night', weight: 3 },
        { text: 'eel', when: 'wet|sea night' },
      ],
    },
    colour: list('red', 'green', 'blue'),
    ape: list('ape'),
    twice: list('{twice} {twice}'),
    flood: list(...times(50, () => '{flood}{flood}{flood}'), 'dry'),
  },
};
const pack = (fields) => ({ name: 'house', rules: {}, tables: {}, extends: [], avoid: [], ...fields });
const book = new Rulebook([section]);
const start = (seed, steering, rules = book) => Roller.start(rules, String(seed), steering);
const tally = (draw) => Object.fromEntries(Map.groupBy(times(6000, draw), (x) => x));

describe('keyed rolls', () => {
  test('do not depend on the order of rolling, nor on being explained', () => {
    const first = start('a');
    const [one, two] = [first.at('floors', 1).roll('x', 'height'), first.at('floors', 2).pick('y', 'lock')];
    const second = start('a', { explain: true });
    expect([second.at('floors', 2).pick('y', 'lock'), second.at('floors', 1).roll('x', 'height')]).toEqual([two, one]);
    expect(second.ledger.rolls.map(({ path }) => path)).toEqual(['floors.2.y', 'floors.1.x']);
  });

  test('a part with a seed of its own rolls as it would under that seed', () => {
    const big = packDice('1d1000000');
    const mixed = start('a', { partSeeds: { 'floors.2': 'b' } });
    expect(mixed.at('floors', 2).roll('x', big)).toBe(start('b').at('floors', 2).roll('x', big));
    expect(mixed.at('floors', 1).roll('x', big)).toBe(start('a').at('floors', 1).roll('x', big));
  });

  test('a record gives the faces and the chance of the result', () => {
    const roller = start('a', { explain: true, pins: { w: 'yes', l: '7' } });
    const total = roller.roll('h', 'height');
    roller.chance('w', packChance('1 in 4'));
    roller.pick('l', 'lock');
    const [height, wet, lock] = roller.ledger.rolls;
    expect(height.faces.reduce((a, b) => a + b)).toBe(total);
    expect(wet).toMatchObject({ result: 'yes', p: 0.25, pinned: true });
    expect(lock.result).toBe('rack');
    expect(lock.p).toBeCloseTo(1 / 6, 12);
  });

  test.each([
    [{ h: '19' }, /from 3 to 18/],
    [{ w: 'maybe' }, /yes or no/],
    [{ l: 'bared' }, /nearest is "barred"/],
    [{ hh: '3' }, /no roll "hh".*nearest is "h"/],
  ])('refuses the pin %j', (pins, message) => {
    const roller = start('a', { pins });
    roller.roll('h', 'height');
    roller.chance('w', 'wet');
    roller.pick('l', 'lock');
    expect(() => roller.ledger.checkPins()).toThrow(message);
  });
});

describe('tables', () => {
  test('draw by weight among the rows whose tags hold', () => {
    expect(Object.keys(tally((i) => start(i).text('x', 'beast', { tags: ['night'] })))).toEqual(['owl']);
    expectChance(tally((i) => start(i).text('x', 'beast', { tags: ['night', 'sea'] })).eel.length, 6000, 0.5);
    expectChance(tally((i) => start(i).text('x', 'beast')).hawk.length, 6000, 0.6);
  });

  test('never give a topic that is switched off', () => {
    const mild = new Rulebook([section], [pack({ avoid: ['torture'] })]);
    const drawn = tally((i) => start(i, {}, mild).text('x', 'lock'));
    expect(drawn.rack).toBeUndefined();
    expectChance(drawn.open.length, 6000, 0.5);
  });

  test('repeat no row until all are used', () => {
    const used = new Set();
    expect(times(3, (i) => start('a').text(i, 'colour', { used })).sort()).toEqual(['blue', 'green', 'red']);
  });

  test('an extension keeps the old rows in proportion', () => {
    const wider = new Rulebook([section], [pack({ tables: { lock: list('glued') }, extends: ['lock'] })]);
    const drawn = tally((i) => start(i, {}, wider).text('x', 'lock'));
    expectChance(drawn.glued.length, 6000, 1 / 4);
    expectChance(drawn.rack.length, 6000, 3 / 4 / 6);
  });
});

describe('templates', () => {
  test('fill slots, and mend articles and capitals', () => {
    expect(
      start('a').fill('x', 'A {ape} sees {$who}. {ape} {{x}} {@id} {2*3} {^ape} {b|b}', { values: { who: 1200 } }),
    ).toBe('An ape sees 1,200. Ape {x} {@id} 6 Ape b');
  });

  test.each(['twice', 'flood'])('stop a table that runs away: %s', (id) => {
    expect(() => start('a').text('x', id)).toThrow(/limit/);
  });
});
