import { expect, it } from 'vitest';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { treasureSort } from '../../src/pack/rows/stock.ts';
import { treasureLine, treasureNames } from '../../src/stock/lines.ts';
import { treasureSchema } from '../../src/stock/model.ts';
import { rollTreasure, rollTreasures } from '../../src/stock/treasure.ts';

const roller = Roller.start(builtInBook, 'stock');
const LEAST = { valuable: 150, 'minor-magic': 60, 'magic-item': 60, artifact: 20, potion: 40, mushroom: 30 };

it.each(Object.entries(LEAST))('gives a different %s %i times running, each described', (sort, count) => {
  const things = rollTreasures(roller, sort, sort, count);
  expect(new Set(things.map((thing) => thing.name)).size).toBe(count);
  expect(things.filter((thing) => thing.description === '' || thing.gp <= 0)).toEqual([]);
});

it.each(treasureSort.options)('writes every %s as a short, finished line', (sort) => {
  for (const thing of rollTreasures(roller, sort, sort, 160)) {
    const line = treasureLine(treasureSchema.parse(thing));
    expect(line).not.toMatch(/[{}|]|undefined| {2}|\.$/);
    expect(line.split(' ').length, line).toBeLessThanOrEqual(36);
  }
});

it('keeps great gems as rare in a heap as their weights say', () => {
  const table = builtInBook.table('treasure.gem');
  const share = table.rows.find((row) => row.text.startsWith('star ')).weight / builtInBook.pool('treasure.gem').total;
  const heaps = Array.from({ length: 500 }, (_, key) => rollTreasures(roller, key, 'gem', 9)).flat();
  expect(heaps.filter((gem) => gem.name.startsWith('star ')).length / heaps.length).toBeCloseTo(share, 2);
});

it('puts spells in a spell book', () => {
  expect(rollTreasure(roller, 'book', 'spell-book').description).toMatch(/^[A-Z].* \(level \d: .+\)$/);
});

it('counts everyday things together', () => {
  expect(treasureNames([{ name: 'spear' }, { name: 'mace' }, { name: 'spear' }])).toBe('spear ×2, mace');
});

it("gives a value and a weight to a GM's bare names", () => {
  const pack = readPack(
    'tables: { treasure.valuable: [gold duck], treasure.spell-book: [Hexes], treasure.spell: [Zap] }',
  );
  const own = Roller.start(bookWith([pack]), 'stock');
  expect(treasureLine(rollTreasure(own, 'find', 'valuable'))).toMatch(/^gold duck \(\d+ gp, 5 lb\)$/);
  expect(rollTreasure(own, 'book', 'spell-book')).toMatchObject({ name: 'Hexes', description: 'Zap' });
});
