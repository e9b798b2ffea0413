import { expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { trapKind } from '../../src/pack/rows/stock.ts';
import { trapLine } from '../../src/stock/lines.ts';
import { trapSchema } from '../../src/stock/model.ts';
import { rollTrap } from '../../src/stock/traps.ts';

const roller = Roller.start(builtInBook, 'stock');
const { rows } = builtInBook.table('trap.any');
const SPOTS = ['door', 'stair', 'room', 'chest', 'entrance'];
const pinned = (name, query) => rollTrap(Roller.start(builtInBook, 'stock', { pins: { trap: name } }), 'trap', query);

it('has 60 different traps, each short enough for a one-page key', () => {
  expect(new Set(rows.map((row) => row.text)).size).toBeGreaterThanOrEqual(60);
  for (const { text, when } of rows) {
    const line = trapLine(pinned(text, { danger: 10, spot: when.split(/[| ]/)[0] }));
    expect(line).not.toMatch(/[{}]/);
    expect(line.split(' ').length, text).toBeLessThanOrEqual(42);
  }
});

it('has a choice of every kind for every spot, built or cave, with nothing deadly at low danger (S10)', () => {
  for (const kind of trapKind.options) {
    for (const spot of SPOTS) {
      for (const cave of [false, true]) {
        const used = new Set();
        const traps = times(3, (key) => rollTrap(roller, key, { danger: 1, kind, spot, cave, used }));
        expect(traps.map((trap) => trap.kind)).toEqual([kind, kind, kind]);
        expect(used.size, `${kind} ${spot}`).toBe(3);
        for (const { when } of used) {
          expect(when).toContain(spot);
          expect(when).not.toMatch(cave ? /built|deadly/ : /deadly/);
        }
      }
    }
  }
});

it('scales damage by danger or by level', () => {
  const damage = (query) => /\d+d\d+/.exec(pinned('counterweighted scythe', query).effect)[0];
  expect([0, 5, 10].map((danger) => damage({ danger }))).toEqual(['1d4', '3d6', '10d6']);
  expect([1, 6, 7, 30].map((level) => damage({ level }))).toEqual(['1d6', '3d6', '4d6', '10d6']);
});

it("fills out a GM's bare name", () => {
  const own = Roller.start(bookWith([readPack('tables: { trap.any: [bees] }')]), 'stock');
  const trap = trapSchema.parse(rollTrap(own, 'trap', { level: 3, kind: 'crude', spot: 'chest' }));
  expect(trap).toMatchObject({ name: 'bees', kind: 'crude', trigger: 'opening it', effect: '2d6, save for half' });
});
