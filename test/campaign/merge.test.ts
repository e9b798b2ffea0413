import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSame, merge } from '../../src/campaign/merge.ts';

const leaf = fc.oneof(fc.nat(2), fc.constantFrom('a', 'b', null));
const { value: json } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('name', 'x', 'y'), tie('value'), { noNullPrototype: true }),
    fc.array(fc.record({ id: fc.constantFrom('p', 'q', 'r'), x: tie('value') }, { noNullPrototype: true })),
  ),
}));

test('with no edits a merge gives the new roll, and with no new roll it gives the edits', async () => {
  await fc.assert(
    fc.property(json, json, (a, b) => {
      expect(merge(structuredClone(a), a, b)).toEqual({ value: b, clashed: false });
      expect(merge(b, a, structuredClone(a)).value).toBe(b);
    }),
    { numRuns: 1000 },
  );
});

test('a field that is undefined is the same as one that is absent', () => {
  expect(isSame({ a: 1, b: undefined }, { a: 1 })).toBe(true);
  expect(isSame({ a: 1 }, { a: 1, b: null })).toBe(false);
  expect(isSame([], {})).toBe(false);
});

test("the GM's names, additions and removals outlast a reroll beside them", () => {
  const room = (id, name, gold) => ({ id, name, gold });
  const before = [room('a', 'Hall', 1), room('b', 'Cell', 2), room('c', 'Well', 3)];
  const saved = [room('a', 'My hall', 1), room('b', 'Cell', 2), room('own', 'Nook', 0)];
  const after = [room('a', 'Hall', 9), room('c', 'Well', 3), room('d', 'Crypt', 4)];
  expect(merge(saved, before, after).value).toEqual([room('a', 'My hall', 9), room('d', 'Crypt', 4), saved[2]]);
});

test('a clash is reported where the saved thing is not the one that was rolled', () => {
  const merged = merge({ sort: 'ogre', hd: 4 }, { sort: 'goblin', hd: 1 }, { sort: 'orc', hd: 1 });
  expect(merged.clashed).toBe(true);
  expect(merge({ name: 'Mine', hd: 1 }, { name: 'Ulf', hd: 1 }, { name: 'Aud', hd: 1 })).toEqual({
    value: { name: 'Aud', hd: 1 },
    clashed: false,
  });
});
