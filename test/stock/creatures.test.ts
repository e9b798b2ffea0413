import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { creatureSort } from '../../src/pack/rows/stock.ts';
import { rollBand, rollCreature, rollFollowers, rollNamed, rollRole } from '../../src/stock/creatures.ts';
import { creatureLine, creaturePhrase, statLine } from '../../src/stock/lines.ts';
import { creatureSchema } from '../../src/stock/model.ts';

const roller = Roller.start(builtInBook, 'stock');
const { rows } = builtInBook.table('creature.any');
const habitats = builtInBook.table('creature.habitat').rows.map((row) => row.text);
const withPack = (yaml) => Roller.start(bookWith([readPack(yaml)]), 'stock');
const rowOf = (creature) => rows.find((row) => row.text === creature.name);

describe('the bestiary', () => {
  it('has 200 different creatures, each with every figure and two signs', () => {
    expect(new Set(rows.map((row) => row.text)).size).toBe(rows.length);
    expect(rows.length).toBeGreaterThanOrEqual(200);
    for (const row of rows) {
      for (const field of ['sort', 'hd', 'ac', 'attacks', 'move', 'morale'])
        expect(row, row.text).toHaveProperty(field);
      expect(row.signs, row.text).toHaveLength(2);
      expect(row.behaviour).toMatch(/^[A-Z].*\.$/);
      expect(habitats).toEqual(expect.arrayContaining(row.habitat.split(' ')));
    }
  });

  it('has every HD from under 1 to 25', () => {
    expect(new Set(rows.map((row) => row.hd))).toEqual(new Set([0.5, ...times(25, (index) => index + 1)]));
  });

  it('gives each a short line with no slot left in it', () => {
    for (const { text } of rows) {
      const creature = creatureSchema.parse(rollNamed(roller, text, text));
      expect(creatureLine(creature)).not.toMatch(/[{}|]|undefined/);
      expect(creatureLine({ ...creature, count: 2 })).toMatch(/\)\. Each [a-z]/);
      expect(creature.behaviour.split(' ').length, text).toBeLessThanOrEqual(18);
    }
  });
});

describe('rolling a creature', () => {
  it('always gives the HD and the sort asked for', async () => {
    const anySort = fc.constantFrom(...creatureSort.options);
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 1, max: 60 }),
        anySort,
        fc.constantFrom(...habitats),
        (key, hd, sort, habitat) => {
          expect(rollCreature(roller, key, { hd, sort, habitat })).toMatchObject({ hd, sort });
          const ranged = rollCreature(roller, key, { hd: [hd, hd + 3], habitat });
          expect(ranged.hd).toBeGreaterThanOrEqual(hd);
          expect(ranged.hd).toBeLessThanOrEqual(hd + 3);
          expect(ranged.sort).not.toBe('townsfolk');
        },
      ),
      { numRuns: 400 },
    );
  });

  it('offers a choice of lair at every level to 20 (T7)', () => {
    for (let hd = 6; hd <= 25; hd++) {
      const names = new Set(times(40, (key) => rollCreature(roller, key, { hd, habitat: 'lair' }).name));
      expect(names.size, `HD ${hd}`).toBeGreaterThanOrEqual(3);
    }
  });

  it('scales a creature past the end of the table', () => {
    const creature = rollCreature(roller, 'lair', { hd: 40, sort: 'dragon' });
    expect(creature.name).toMatch(/^elder /);
    expect(creature.attacks).toMatch(/d\d+\+\d/);
  });

  it('keeps to a habitat that has enough to offer', () => {
    for (const habitat of ['library', 'kitchen', 'crypt', 'sewer', 'water', 'forest', 'desert', 'portal']) {
      for (let key = 0; key < 30; key++) {
        expect(rowOf(rollCreature(roller, key, { hd: [0.5, 8], habitat })).habitat).toContain(habitat);
      }
    }
  });

  it('avoids those already used', () => {
    const used = new Set();
    const names = times(12, (key) => rollCreature(roller, key, { habitat: 'crypt', used }).name);
    expect(new Set(names).size).toBe(12);
  });

  it('makes bands that come near their HD, with solitary creatures alone (T10)', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 50 }), fc.constantFrom(...habitats), (key, totalHd, habitat) => {
        const band = rollBand(roller, key, { totalHd, habitat });
        expect(Math.abs(band.count * band.hd - totalHd)).toBeLessThanOrEqual(band.hd / 2);
        expect(band.count).toBeLessThanOrEqual(rowOf(band)?.alone ? 1 : 8);
      }),
      { numRuns: 600 },
    );
  });

  it('gives the undead weaker undead to follow them (P1)', () => {
    const lich = rollNamed(roller, 'master', 'Lich');
    for (const followers of times(20, (key) => rollFollowers(roller, key, lich))) {
      expect(followers.sort).toBe('undead');
      expect(followers.hd).toBeLessThan(lich.hd / 2);
    }
  });

  it('finds those that the rules name, at any level', () => {
    for (const role of 'skeleton ghost guard watchman thug thief pickpocket beggar assassin cultist bandit pirate rat centipede'.split(
      ' ',
    )) {
      expect(rowOf(rollRole(roller, role, role)).role).toBe(role);
    }
    expect(rollRole(roller, 'gang', 'thug', { count: 3, level: 5 })).toMatchObject({ name: 'thug', count: 3, hd: 5 });
  });

  it("takes a GM's name for a foe as plain text", () => {
    expect(rollNamed(roller, 'foe', 'the {2d6} Thing', { hd: 9 })).toMatchObject({ name: 'the {2d6} Thing', hd: 9 });
    expect(rollNamed(roller, 'foe', 'Werewolves')).toMatchObject({ name: 'werewolf', hd: 5 });
  });
});

describe('words', () => {
  it('gets articles and plurals right', () => {
    const phrase = (name, count) => creaturePhrase({ ...rollNamed(roller, name, name), count });
    expect([phrase('ogre', 1), phrase('thief', 2), phrase('homunculus', 3), phrase('wheel of eyes', 2)]).toEqual([
      'an ogre',
      '2 thieves',
      '3 homunculi',
      '2 wheels of eyes',
    ]);
  });

  it('shows armour class both ways', () => {
    expect(statLine(rollNamed(roller, 'foe', 'goblin'))).toBe('HD ½, AC 7 [12], spear 1d6, move 30 ft, morale 6');
  });
});

describe("a GM's bare names", () => {
  const own = withPack('tables: { creature.any: [snark, boojum] }');

  it('get figures for the HD wanted', () => {
    const [weak, mighty] = [1, 15].map((hd) =>
      creatureSchema.parse(rollCreature(own, 'foe', { hd, habitat: 'crypt' })),
    );
    expect(['snark', 'boojum']).toContain(mighty.name);
    expect(mighty.hd).toBe(15);
    expect(mighty.ac.ascending).toBeGreaterThan(weak.ac.ascending);
    expect(creatureLine(mighty) + mighty.signs.join()).not.toMatch(/[{}]/);
  });

  it('leave the creatures that the rules name in place', () => {
    expect(rollRole(own, 'crypt', 'skeleton', { count: 4 })).toMatchObject({ plural: 'skeletons', count: 4 });
  });

  it('join the built-in ones where the table is extended', () => {
    const mixed = withPack('tables: { creature.any: { extend: true, rows: [snark] } }');
    const names = times(200, (key) => rollCreature(mixed, key, { hd: 3, habitat: 'kitchen' }).name);
    expect(names).toContain('snark');
    expect(names).toContain('walking cauldron');
  });
});
