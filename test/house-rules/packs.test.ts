import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_PACKS, readPack } from '../../src/house-rules/read-pack.ts';
import { packYaml, writtenTable } from '../../src/house-rules/write-pack.ts';
import { BadInput, odds, rollSite, rollTable, rollTower } from '../../src/index.ts';
import { builtInBook } from '../../src/pack/built-in.ts';

const plain = (data) => JSON.parse(JSON.stringify(data));

test('a few lines change a rule, and the recipe names the pack', () => {
  const packs = [readPack('rules:\n  tower.floors: 2\n  tower.basement-chance: never\n', 'rules/low.yaml')];
  expect(rollTower({ seed: 'a', packs })).toMatchObject({
    floors: { length: 2 },
    basements: [],
    recipe: { packs: [expect.stringMatching(/^low@\w{6}$/)] },
  });
});

test('a pasted pack reads as a clean one', () => {
  const clean = 'name: low\nrules:\n  tower.floors: 2d4\n';
  const pasted = [
    clean.replaceAll('\n', '\r'),
    clean.replaceAll(' ', '\u00a0'),
    `\`\`\`yaml\n${clean}\`\`\`\n`,
    `\uFEFF${clean}`,
  ];
  expect(pasted.map((text) => readPack(text))).toEqual(pasted.map(() => readPack(clean)));
});

test('a heading with nothing left under it is passed over', () => {
  expect(readPack('avoid:\nrules:\n  # tower.floors: 2d4\ntables:\n')).toEqual(readPack(''));
});

test('as-printed restores the printed figures', () => {
  const packs = [readPack(BUILT_IN_PACKS.get('as-printed'))];
  expect(rollSite({ seed: 'a', code: 'C6', map: false, packs }).groups.length).toBeGreaterThanOrEqual(12);
  expect(odds('street.enclave-share', { packs })).toMatchObject({ min: 84, max: 98 });
  expect(odds('street.enclave-share')).toMatchObject({ min: 92, max: 98 });
});

test('rows hold dice and call other tables', () => {
  const packs = [readPack('tables:\n  own.smell: ["{2*2} {own.beast}"]\n  own.beast: [rats]\n')];
  expect(rollTable('own.smell', { packs }).text).toBe('4 rats');
});

test('every table can be copied out and read back unchanged, and rolled alone', () => {
  const tables = Object.fromEntries([...builtInBook.tables].map(([id, table]) => [id, writtenTable(table)]));
  const rules = Object.fromEntries(builtInBook.rules);
  const pack = readPack(packYaml({ rules, tables }));
  expect(plain(pack.tables)).toEqual(plain(Object.fromEntries(builtInBook.tables)));
  expect(pack.rules).toEqual(rules);
  for (const id of builtInBook.tables.keys())
    for (const seed of 'abcde') expect(rollTable(id, { seed }).text, id).not.toMatch(/NaN|undefined/);
});

describe('a wrong pack is refused with its file, line and cause', () => {
  test.each([
    ['rules:\n  tower.flors: 2d6', /line 2.*nearest is "tower.floors"/],
    ['name: x\nrule:\n  a: 1', /nearest is "rules"/],
    ['rules:\n\n  tower.floors: 3d', /line 3.*tower.floors/],
    ['rules:\n  tower.floors: 0', /line 2.*must stay from 1/],
    ['rules:\n  tower.floors: 1d6/2+1', /whole numbers/],
    ['rules:\n  tower.way-trap: often', /line 2.*often/],
    ['rules:\n  city.people-per-court: 0', /must stay from/],
    ['tables:\n  traps.any: [pit]', /line 2.*nearest is "trap.any"/],
    ['tables:\n  tower.shape:\n    - round\n    - hexagon', /line 4/],
    ['tables:\n  own.a:\n    - ok\n    - "{own.b}"', /line 4.*no table "own.b"/],
    ['tables:\n  own.a: ["{own.b}"]\n  own.b: ["{own.a} {own.a}"]', /calls itself forever/],
    [
      'tables:\n  own.a:\n    dice: 1d6\n    rows: [{ roll: 1-4, text: a }, { roll: 6, text: b }]',
      /no row covers the result 5/,
    ],
    [
      'tables:\n  own.a:\n    dice: 1d6\n    rows: [{ roll: 1-3, text: a }, { roll: 3-6, text: b }]',
      /two rows cover the result 3/,
    ],
    ['tables:\n  creature.any:\n    - { text: imp, hdd: 2 }', /line 3.*nearest is "hd"/],
    ['tables:\n  site.scale.size: [big]', /is looked up/],
    ['avoid: [spiders]', /vice/],
    ['rules: [a', /not valid YAML/],
    ['rules:\n  tower.floors: !!js/function "function () {}"', /line 2/],
    ['just some words', /line 1/],
  ])('%j', (text, message) => {
    expect(() => readPack(text, 'house.yaml')).toThrow(message);
    expect(() => readPack(text, 'house.yaml')).toThrow(/^house\.yaml, line \d+: /);
  });

  test('past 10 MB', () => {
    expect(() => readPack('#'.repeat(10_000_001))).toThrow(/10 MB/);
  });
});

test('any text gives a pack or a refusal', async () => {
  const key = fc.constantFrom(
    'rules',
    'tables',
    'name',
    'avoid',
    'rows',
    'dice',
    'roll',
    'text',
    'each',
    'extend',
    'own.a',
    'trap.any',
    'tower.floors',
    '__proto__',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom('1d6', '{own.a}', '{', '1-3', '', null, true, -1, 1e300, 2),
      fc.array(tie('value')),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const packs = fc.oneof(
    value,
    fc.record({ tables: fc.dictionary(key, value) }),
    fc.record({ rules: fc.dictionary(key, value) }),
  );
  await fc.assert(
    fc.property(
      fc.oneof(
        packs.map((data) => JSON.stringify(data)),
        fc.string({ unit: fc.constantFrom(...'-:{}[]&*!|>#\n "a'.split(''), 'rules', 'tables') }),
      ),
      (text) => {
        try {
          expect(readPack(text).name).toBeTypeOf('string');
        } catch (error) {
          expect(error).toBeInstanceOf(BadInput);
        }
      },
    ),
    { numRuns: 600 },
  );
});
