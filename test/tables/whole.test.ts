import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { BadInput } from '../../src/base/errors.ts';
import { compileTable } from '../../src/pack/compile-table.ts';
import { rangeText } from '../../src/tables/ranges.ts';
import { readTables } from '../../src/tables/read.ts';
import { packRows } from '../../src/tables/to-rows.ts';
import { read } from './reading.ts';

const words = fc.constantFrom(
  'rats',
  'Crème',
  '2d6',
  '12',
  'wet,',
  '"old"',
  'fur;',
  "it's",
  'to',
  '(d4)',
  '50%',
  'a-b',
);
const rowText = fc.tuple(fc.constantFrom('A', 'Some', '3 wet', '1d4 old', '"Old"'), fc.array(words, { maxLength: 5 }));
const anyRows = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 9 }), rowText), { minLength: 2, maxLength: 15 })
  .map((drawn) => {
    let reached = 0;
    return drawn.map(([size, text]) => ({ min: reached + 1, max: (reached += size), text: text.flat().join(' ') }));
  });
const cells = (rows) => rows.map((row) => [rangeText(row), row.text]);
const lines = (rows, write) => rows.map(write).join('\n');
const foundry = (rows) => ({ name: 'T', results: rows.map(({ min, max, text }) => ({ text, range: [min, max] })) });

it.each([
  ['list.txt', (rows) => lines(rows, (row) => `${rangeText(row)} ${row.text}`)],
  ['stops.txt', (rows) => lines(rows, (row) => `${rangeText(row)}. ${row.text}`)],
  ['web.txt', (rows) => lines(rows, (row) => `${rangeText(row)}\n${row.text}`)],
  ['commas.csv', (rows) => Papa.unparse(cells(rows))],
  ['semicolons.csv', (rows) => Papa.unparse([['Title'], ['Roll', 'Text'], ...cells(rows)], { delimiter: ';' })],
  ['tabs.tsv', (rows) => Papa.unparse(cells(rows), { delimiter: '\t' })],
  ['pipes.md', (rows) => `|Roll|Text|\n|-|-|\n${lines(cells(rows), (row) => `|${row.join('|')}|`)}`],
  ['roll20.txt', (rows) => lines(rows, (row) => `!import-table-item --T --${row.text} --${row.max - row.min + 1} --`)],
  ['foundry.json', (rows) => JSON.stringify(foundry(rows))],
  ['foundry.yaml', (rows) => stringify(foundry(rows))],
  ['5etools.json', (rows) => JSON.stringify({ table: [{ colLabels: ['Roll', 'Text'], rows: cells(rows) }] })],
])('reads back any table written as %s, from a file or a paste', async (name, write) => {
  await fc.assert(
    fc.property(anyRows, fc.constantFrom(name, undefined), (rows, fileName) => {
      expect(readTables(write(rows), fileName)).toMatchObject([{ rows, problems: [] }]);
    }),
    { numRuns: 200 },
  );
});

it('meets any text with BadInput, or with tables that a pack accepts', async () => {
  const pieces = [
    '1',
    '2',
    '3',
    '1-2',
    '3-6',
    '00',
    '0',
    '-1',
    '9+',
    '2-Jan',
    'd6',
    '2d6',
    'd66',
    '5%',
    'Weight',
    'Tar',
    'Fur:',
    '. ',
    ' ',
    ',',
    ';',
    '\t',
    '"',
    '|',
    '|-|',
    '\n',
    '\n',
    '\n',
    '\n1',
    '\n2',
    '# ',
    '- ',
    '[[',
    ']]',
    '{',
    '}',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }).map((parts) => parts.join(''));
  const data = fc.record(
    { rows: fc.array(fc.jsonValue({ maxDepth: 2 })), results: fc.array(fc.jsonValue({ maxDepth: 1 })) },
    { requiredKeys: [] },
  );
  let accepted = 0;
  await fc.assert(
    fc.property(
      fc.oneof(
        text,
        text,
        text,
        data.map((value) => JSON.stringify(value)),
      ),
      fc.constantFrom('', 'a.csv', 'a.md', 'a.yml'),
      (typed, name) => {
        let tables;
        try {
          tables = readTables(typed, name);
        } catch (error) {
          if (error instanceof BadInput) return;
          throw error;
        }
        for (const table of tables) {
          expect(table.rows.every(({ min, max }) => Number.isInteger(min) && Number.isInteger(max) && min <= max)).toBe(
            true,
          );
          if (table.problems.length === 0) accepted += compileTable(packRows(table), []).rows.length;
        }
      },
    ),
    { numRuns: 6000 },
  );
  expect(accepted).toBeGreaterThan(3000);
});

it('keeps slots that a pack would understand, and doubles other braces', () => {
  expect(read('1. {2d6} {names.given} {red|blue} [[1d4]]\n2. {odd} {@id} {$x} }{')).toBe(
    '1d2: 1 {2d6} {names.given} {red|blue} {1d4} | 2 {{odd}} {{@id}} {{$x}} }}{{',
  );
});

it('gives each table an id of its own that is not dice', () => {
  const text = ['Bêtes', 'Bêtes', 'Betes 2', '20 finds', 'Звери'].map((title) => `# ${title}\n1. a\n2. b`).join('\n');
  expect(readTables(text).map(({ id }) => id)).toEqual(['betes', 'betes-2', 'betes-2-2', 'table-20-finds', 'table']);
});

describe('packRows', () => {
  const packed = (text: string) => packRows(readTables(text)[0]);

  it('writes the plainest form that keeps the odds', () => {
    expect(packed('1. Tar\n2. Fur')).toEqual({ rows: [{ text: 'Tar' }, { text: 'Fur' }] });
    expect(packed('2-6 Tar\n7-12 Fur')).toEqual({
      dice: '2d6',
      rows: [
        { roll: '2-6', text: 'Tar' },
        { roll: '7-12', text: 'Fur' },
      ],
    });
    expect(packed('Smell,Weight\nTar,900000\nFur,1').rows).toEqual([
      { weight: 900_000, text: 'Tar' },
      { weight: 1, text: 'Fur' },
    ]);
  });

  it('joins rows that share a range', () => {
    expect(packed('1,Tar\n2,Fur\n1,Smoke').rows).toEqual([{ text: 'Tar; Smoke' }, { text: 'Fur' }]);
  });

  it('refuses gaps and partial overlaps', () => {
    expect(() => packed('1-3 Tar\n3-4 Fur\n6 Mud')).toThrow(/overlap at 3.*gap at 5/);
  });
});
