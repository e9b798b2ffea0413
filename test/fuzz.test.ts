import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink } from '../src/campaign/link.ts';
import { BadInput, readSaved, rollRecipe, viewOf } from '../src/index.ts';
import { readCode, writeCode } from '../src/site/code.ts';

/** Each input must give a result, or a short refusal. */
async function expectResultOrRefusal(inputs, read, numRuns) {
  await fc.assert(
    fc.property(inputs, (input) => {
      try {
        read(input);
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        expect(error.message.length).toBeLessThan(500);
      }
    }),
    { numRuns },
  );
}

const typed = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 });

test('site codes', async () => {
  const codes = fc.oneof(typed(...'ACXIJ059a?-– '.split('')), fc.string({ unit: 'binary' }));
  await expectResultOrRefusal(
    codes,
    (code) => expect(readCode(writeCode(readCode(code)))).toEqual(readCode(code)),
    5000,
  );
});

test('links', async () => {
  const keys = [
    'seed',
    'level',
    'code',
    'map',
    'name',
    'v',
    'pack',
    'pin.floors',
    'pin.',
    'reroll.floors.2',
    'reroll.*',
    'rename.place',
    '__proto__',
    'pin.__proto__',
    '',
  ];
  const pair = fc
    .tuple(fc.constantFrom(...keys), typed('3', '-', '%', '%00', 'A', 'false', '{', ' ', '1e9'))
    .map((parts) => parts.join('='));
  const links = fc
    .tuple(fc.constantFrom('#tower?', '#site?', '#', '#constructor?', ''), fc.array(pair, { maxLength: 3 }))
    .map(([start, pairs]) => start + pairs.join('&'));
  await expectResultOrRefusal(links, (hash) => viewOf(rollRecipe(readLink(hash))).sheet(), 600);
});

test('saved files, cut short or with one value changed', async () => {
  const text = readFileSync('test/fixtures/campaign-format-1.json', 'utf8');
  const damage = fc
    .tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 8 }),
      fc.constantFrom(null, undefined, -1, 1e300, '', 'x', [], {}),
    )
    .map(([steps, value]) => {
      const whole = JSON.parse(text);
      let [holder, key] = [whole, 'places'];
      for (const step of steps) {
        const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
      }
      holder[key] = value;
      return JSON.stringify(whole);
    });
  const files = fc.oneof(
    { arbitrary: damage, weight: 9 },
    { arbitrary: fc.nat(text.length).map((end) => text.slice(0, end)), weight: 1 },
  );
  await expectResultOrRefusal(files, (file) => expect(readSaved(file).kind).toBe('campaign'), 300);
});
