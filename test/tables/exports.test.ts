import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { readTables } from '../../src/tables/read.ts';
import { notices, read } from './reading.ts';

const json = JSON.stringify;

describe('Foundry', () => {
  const old = {
    name: 'Smells',
    formula: '',
    results: [
      { type: 0, text: 'Fur', weight: 1, range: [4, 4] },
      { type: 0, text: 'Tar', weight: 1, range: [1, 3] },
    ],
  };

  it('trusts ranges over weights, in JSON, YAML and packs of lines', () => {
    for (const [text, name] of [
      [json(old), 'a.json'],
      [json(old)],
      [stringify(old), 'a.yml'],
      [stringify(old)],
      [`${json(old)}\n`, 'a.db'],
    ]) {
      expect(read(text, name)).toBe('1d4: 4 Fur | 1-3 Tar');
    }
  });

  it('reads names, HTML, rolls and links', () => {
    const results = [
      {
        name: 'Rats',
        description: '<p>[[/r 2d4 # rats]]{2d4} of <em>them</em>&nbsp;&amp; a</p><p>@UUID[Actor.x]{king}</p>',
        range: [1, 1],
      },
      { type: 'document', name: 'Smells', documentUuid: 'RollTable.abc', range: [2, 2] },
      { description: '@UUID[Compendium.a.b.RollTable.c]{Omens} [[/r 1d6+@level]]', range: [2, 2] },
    ];
    const text = json([{ name: 'Cellar', formula: '1d2', results }, old]);
    expect(read(text).split('\n')[0]).toBe('1d2: 1 Rats: {2d4} of them & a king | 2 {smells} | 2 Omens r 1d6+@level');
    expect(notices(text)).toMatch(/not in this file.*"Omens".*cannot follow.*overlap exactly/);
  });

  it('refuses a result with a broken range', () => {
    const results = [
      { text: 'Tar', range: [1, 1] },
      { text: 'Fur', range: [null, 2] },
    ];
    expect(() => read(json({ name: 'Smells', results }))).toThrow(/result 2: "range"/);
  });
});

it('reads Roll20 exports', () => {
  const text = [
    '!import-table --Cellar --hide',
    '!import-table-item --Cellar --0 - <%%91%%><%%91%%>3d6>5<%%93%%><%%93%%> rats[TABLEEXPORT:ESCAPE]wet --3 --https://example.org/a.png',
    '!import-table-item --Cellar --[[2t[Smells]]]',
    '!import-table --Smells --show',
    '!import-table-item --Smells --Tar<%%-%%>old --1 --',
  ].join('\n');
  expect(read(text)).toBe('1d4: 1-3 0 - {3d6>=5} rats --wet | 4 {smells}, {smells}\n1d1: 1 Tar--old');
});

it('reads 5etools tables, wherever they lie', () => {
  const smells = {
    type: 'table',
    caption: 'Smells',
    colLabelRows: [['d2', 'Smell']],
    rows: [
      [1, 'Tar'],
      [2, { type: 'entries', entries: ['Wet', 'fur'] }],
    ],
  };
  const rows = [
    ['01-50', '{@dice 1d4} {@creature owl|XX|{@b owls}}, {@dc 12}'],
    {
      type: 'row',
      row: [{ type: 'cell', roll: { min: 51, max: 99 } }, '{@item rope|XX} {@filter maps|items|type=map}'],
    },
    [{ type: 'cell', roll: { exact: 0, pad: true } }, '{@table Smells|XX}'],
  ];
  const text = json({
    table: [{ name: 'Loft', colLabels: ['{@dice d100}', 'Find'], rows }],
    book: [{ entries: [smells] }],
  });
  expect(read(text)).toBe('1d100: 1-50 {1d4} owls, DC 12 | 51-99 rope maps | 100 {smells}\n1d2: 1 Tar | 2 Wet fur');
});

it('reads bare lists and rolls in YAML or JSON', () => {
  expect(read('- 007\n- no', 'a.yaml')).toBe('1d2: 1 007 | 2 no');
  expect(read('Smells:\n  1-3: Tar\n  4: Fur\nSounds: [Drip]', 'a.yaml')).toBe('1d4: 4 Fur | 1-3 Tar\n1d1: 1 Drip');
  expect(read('```json\n["Tar", "Fur"]\n```')).toBe('1d2: 1 Tar | 2 Fur');
});

it('reads YAML that was pasted with no-break spaces', () => {
  const [{ title, rows }] = readTables('Smells:\n\u00a0 -\u00a0Tar\n\u00a0 -\u00a0Fur', 'pasted.yaml');
  expect([title, rows.map(({ text }) => text)]).toEqual(['Smells', ['Tar', 'Fur']]);
});

it('reads back its own JSON', () => {
  const text = '11-36 [[1d4]] {odd} rats\n41-66 Fur';
  expect(read(json(readTables(text)))).toBe(read(text));
});

it.each(
  [
    ['{"results": [', 'a.json', /not valid JSON/],
    ['{"name": "x", "files": ["a"]}', 'a.json', /no table was found/],
    ['a: [', 'a.yaml', /not valid YAML/],
    ['a: *b', 'a.yaml', /not valid YAML/],
    ['&a [*a]', 'a.yaml', /limit of 50/],
    ['1: Tar\n1: Fur', 'a.yaml', /"1" is given twice/],
    ['tables:\n  smells: [Tar]', 'a.yaml', /rule pack/],
    ['['.repeat(5000) + ']'.repeat(5000), 'a.json', /limit of 50/],
    ['['.repeat(5000) + ']'.repeat(5000), 'a.yaml', /a.yaml: /],
    ['PK\u0003\u0004', 'a.xlsx', /Save the table as CSV/],
    [' \n', 'a.txt', /no table was found/],
    ['|-|\n|-|', 'a.md', /no table was found/],
    ['a\n'.repeat(6_000_000), 'a.txt', /limit of 10 MB/],
  ].map(([text, name, message]) => ({ text, name, message })),
)('refuses $name with $message', ({ text, name, message }) => {
  expect(() => read(text, name)).toThrow(message);
});
