import * as fontkit from 'fontkit';
import { expect, test } from 'vitest';
import { figure, plural, withArticle } from '../../src/base/grammar.ts';
import { installedAssets } from '../../src/export/installed-assets.ts';
import { ADVANCES } from '../../src/drawing/advances.ts';
import { scaleBar } from '../../src/drawing/scale-bar.ts';
import { fileStem } from '../../src/export/file-name.ts';
import { heading } from '../../src/geometry/point.ts';
import { inUnits } from '../../src/sheet/units.ts';

test('articles follow the sound', () => {
  const phrases = [
    'an owl',
    'a unicorn',
    'an unmarked door',
    'an hour',
    'a one-eyed cat',
    'an 11 ft pole',
    'a 110 ft drop',
    'an 8 ft pit',
    'a ewer',
    'an urn',
  ];
  expect(phrases.map((phrase) => withArticle(phrase.replace(/^an? /, '')))).toEqual(phrases);
});

test('plurals', () => {
  const nouns = ['wolf', 'watchman', 'shaman', 'ruby', 'key', 'torch', 'bottle of wine', 'knife'];
  expect(nouns.map(plural)).toEqual([
    'wolves',
    'watchmen',
    'shamans',
    'rubies',
    'keys',
    'torches',
    'bottles of wine',
    'knives',
  ]);
});

test('figures and measures', () => {
  expect([1234567.891, -1000, 12].map((value) => figure(value))).toEqual(['1,234,567.89', '-1,000', '12']);
  expect(inUnits('A 10 ft pit, 20 by 30 ft, 5-10 ft deep, in 1,000 sq ft; 2 fthagn.', 'metres')).toBe(
    'A 3 m pit, 6 by 9 m, 1.5-3 m deep, in 90 m²; 2 fthagn.',
  );
  expect(scaleBar('ft', 730)).toEqual({ length: 500, text: '500 ft' });
  expect(scaleBar('ft', 730, true).text).toBe('200 m');
});

test('file names are safe', () => {
  expect(['../A <b>: "c".d', 'CON', '???', 'Château d’If'].map(fileStem)).toEqual([
    'a-b-c-d',
    'con-place',
    'place',
    'château-dif',
  ]);
});

test('headings agree with sine and cosine', () => {
  for (let turns = -2; turns < 2; turns += 0.013) {
    expect(heading(turns)[0]).toBeCloseTo(Math.cos(turns * 2 * Math.PI), 12);
    expect(heading(turns)[1]).toBeCloseTo(Math.sin(turns * 2 * Math.PI), 12);
  }
});

test.each(Object.keys(ADVANCES))("the %s widths are the font's", async (face) => {
  const font = fontkit.create(await installedAssets.font(face));
  expect(ADVANCES[face]).toEqual(
    Array.from({ length: 95 }, (_, i) =>
      Math.round((font.glyphForCodePoint(32 + i).advanceWidth * 100) / font.unitsPerEm),
    ),
  );
});
