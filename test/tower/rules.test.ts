import { describe, expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { expectChance, roll } from '../support/places.ts';

const towers = times(2000, (seed) => roll(towerKind, seed, { map: false, level: 4 }));
const floors = towers.flatMap((tower) => tower.floors);
const basements = towers.flatMap((tower) => tower.basements);
const levels = [...floors, ...basements];
const ways = levels.map((level) => level.way);

const expectShare = (things, passes, p) => expectChance(things.filter(passes).length, things.length, p);
const usesOf = (list, type) => list.flatMap((level) => level.uses).filter((use) => use.type === type);
const range = (numbers) => [Math.min(...numbers), Math.max(...numbers)];
const held = (uses, sort) => range(uses.map((use) => use.holds.filter((thing) => thing.sort === sort).length));

describe('the rules', () => {
  it('T1: 3d6 floors, and basements a quarter of the time', () => {
    expect(range(towers.map((tower) => tower.floors.length))).toEqual([3, 18]);
    expectShare(towers, (tower) => tower.floors.length === 10, 27 / 216);
    expectShare(towers, (tower) => tower.basements.length > 0, 1 / 4);
  });

  it.each([
    ['easy', 2, 0],
    ['hard', 2, 1],
    ['hidden', 1, 0.25],
    ['secret', 1, 0.15],
  ])('T3: %s', (visibility, faces, poor) => {
    expectShare(ways, (way) => way.visibility === visibility, faces / 6);
    expectShare(
      ways.filter((way) => way.visibility === visibility),
      (way) => way.poor,
      poor,
    );
  });

  it.each([
    ['open', 2],
    ['closed', 2],
    ['simple', 2],
    ['complex', 2],
    ['barred', 2],
    ['magic', 1],
    ['mechanism', 1],
  ])('T4: %s', (lock, twelfths) => {
    expectShare(ways, (way) => way.lock === lock, twelfths / 12);
    expectShare(towers, (tower) => tower.door.lock === lock, twelfths / 12);
  });

  it('T5: ways and levels are trapped apart', () => {
    expectShare(levels, (level) => level.trap, 1 / 4);
    expectShare(levels, (level) => level.trap && level.way.trap, 1 / 16);
    expectShare(towers, (tower) => tower.door.trap, 1 / 4);
  });

  it.each([
    ['empty', 0.1, 0.2, 1],
    ['library', 0.25, 0.4, 2],
    ['kitchen', 0.4, 0.05, 1],
    ['defense', 0.35, 0.15, 1],
    ['barracks', 0.4, 0.2, 2],
    ['treasury', 0.3, 1, 5],
    ['laboratory', 0.6, 0, 0],
    ['bedroom', 0.2, 0.7, 3],
    ['trophies', 0.4, 1, 8],
  ])('T6: %s', (type, monsters, treasure, most) => {
    expectShare(
      floors.flatMap((floor) => floor.uses),
      (use) => use.type === type,
      1 / 9,
    );
    const uses = usesOf(floors, type);
    expectShare(uses, (use) => use.monsters.length > 0, monsters);
    expectShare(uses, (use) => use.treasures.length > 0, treasure);
    expect(range(uses.map((use) => use.treasures.length))[1]).toBe(most);
  });

  it('T6: a 10 combines, and may again', () => {
    expectShare(floors, (floor) => floor.uses.length > 1, 0.1);
    expectShare(floors, (floor) => floor.uses.length > 2, 0.1 * 0.19);
  });

  it.each([
    ['empty', 0.6, 0.3],
    ['wine-cellar', 0.5, 0],
    ['torture-chamber', 0.7, 0],
    ['prison', 0.9, 0],
    ['treasury', 0.6, 1],
    ['lair', 1, 1],
    ['mushroom-cellar', 1, 0],
    ['crypt', 1, 0.7],
    ['portal', 0.5, 0],
    ['passage', 0.6, 0.15],
  ])('T7: %s', (type, monsters, treasure) => {
    expectShare(basements, (level) => level.uses[0].type === type, 1 / 10);
    expectShare(usesOf(basements, type), (use) => use.monsters.length > 0, monsters);
    expectShare(usesOf(basements, type), (use) => use.treasures.length > 0, treasure);
  });

  it('T6 and T7: what is always there', () => {
    expect(held(usesOf(floors, 'library'), 'spell-book')).toEqual([2, 8]);
    expect(held(usesOf(floors, 'kitchen'), 'food')).toEqual([2, 12]);
    expect(held(usesOf(floors, 'defense'), 'weapon')).toEqual([2, 12]);
    expect(held(usesOf(floors, 'defense'), 'armour')).toEqual([1, 6]);
    expect(held(usesOf(floors, 'barracks'), 'common-item')).toEqual([1, 6]);
    expect(held(usesOf(floors, 'laboratory'), 'potion')).toEqual([2, 8]);
    expect(held(usesOf(floors, 'bedroom'), 'fine-weapon')).toEqual([1, 1]);
    expect(held(usesOf(basements, 'wine-cellar'), 'wine')).toEqual([2, 12]);
    expect(range(usesOf(floors, 'treasury').map((use) => use.gp))).toEqual([2000, 12_000]);
    expect(range(usesOf(basements, 'prison').map((use) => use.bodies))).toEqual([1, 6]);
    expectShare(usesOf(basements, 'prison'), (use) => use.survivor, 0.1);
  });

  it('T7: the monsters that the rules name', () => {
    const first = (type) => usesOf(basements, type).flatMap((use) => use.monsters.slice(0, 1));
    expect(first('lair').filter(({ hd, count }) => hd !== 9 || count !== 1)).toEqual([]);
    expect(first('mushroom-cellar').filter(({ sort }) => sort !== 'fungus')).toEqual([]);
    expect(first('portal').filter(({ sort }) => sort !== 'otherworldly')).toEqual([]);
    expect(range(first('crypt').map(({ count }) => count))).toEqual([2, 8]);
    expectShare(usesOf(basements, 'crypt'), (use) => use.monsters.length === 2, 0.75);
  });

  it('T8 and T9: shape and width', () => {
    expectShare(towers, (tower) => tower.shape === 'round', 2 / 6);
    expectShare(towers, (tower) => tower.shape === 'weird' && tower.weird, 1 / 6);
    expectShare(towers, (tower) => tower.widthFeet === 110, 1 / 6);
    expectShare(towers, (tower) => tower.widthFeet === 160, 1 / 36);
    expectShare(towers, (tower) => tower.widthFeet > 220, 1 / 36);
  });

  it('T10: HD add up to about twice the level, and more at the top', () => {
    const meanHd = (list) => {
      const bands = list.flatMap((level) => level.uses).flatMap((use) => use.monsters);
      return bands.reduce((total, { hd, count }) => total + hd * count, 0) / bands.length;
    };
    expect(Math.abs(meanHd(towers.map((tower) => tower.floors[0])) - 8)).toBeLessThan(1);
    expect(Math.abs(meanHd(towers.map((tower) => tower.floors.at(-1))) - 12)).toBeLessThan(1);
  });

  it('T10: each passage opens on a real cave or catacomb', () => {
    for (const { basements: below, openings } of towers) {
      expect(openings.map(({ from }) => from)).toEqual(
        below.filter(({ uses }) => uses[0].type === 'passage').map(({ id }) => id),
      );
      for (const { options } of openings)
        expect(options).toEqual({ code: expect.stringMatching(/^\?{3}[15]$/), real: true, level: 4 });
    }
  });

  it('are sketched as they are rolled', () => {
    for (const tower of towers.slice(0, 50))
      expect(tower).toMatchObject(towerKind.sketch(Roller.start(builtInBook, tower.seed)));
  });
});

/** Plays a party that searches all it can reach and opens only what it has the answer to. */
function reach(tower) {
  const above = [...tower.floors.map(({ id }) => id), 'roof'];
  const below = ['floor-1', ...tower.basements.map(({ id }) => id)];
  const steps = [
    ['outside', 'floor-1', tower.door],
    ...tower.floors.map(({ way }, i) => [above[i], above[i + 1], way]),
    ...tower.basements.map(({ way }, i) => [below[i], below[i + 1], way]),
  ];
  const reached = new Set(['outside']);
  const passes = ({ lock, answer, visibility, concealment }) =>
    (['open', 'closed', 'barred'].includes(lock) || (reached.has(answer?.at) && answer.thing)) &&
    (!['magic', 'mechanism'].includes(lock) || answer.solution) &&
    (!['hidden', 'secret'].includes(visibility) || concealment?.tell) &&
    (visibility !== 'secret' || concealment.works);
  for (let before = 0; before < reached.size;) {
    before = reached.size;
    for (const [from, to, way] of steps) if (reached.has(from) && passes(way)) reached.add(to);
  }
  return reached;
}

describe('every obstacle has an answer', () => {
  it('that can be reached before it', () => {
    const stuck = towers.filter((tower) => reach(tower).size !== tower.floors.length + tower.basements.length + 2);
    expect(stuck.map(({ seed }) => seed)).toEqual([]);
  });

  it('and the solver is stopped by a key behind its own lock', () => {
    const tower = roll(towerKind, 'stuck', { map: false }, { pins: { 'floors.1.way.lock': 'simple' } });
    tower.floors[0].way.answer.at = 'floor-2';
    expect(reach(tower).has('floor-2')).toBe(false);
  });
});

it('says no descriptive sentence twice', () => {
  const repeats = (tower) => {
    const sights = [...tower.floors, ...tower.basements].flatMap(({ uses, feature }) => [
      feature.sight,
      ...uses.flatMap(({ sight }) => sight || []),
    ]);
    return new Set(sights).size < sights.length;
  };
  expect(towers.filter(repeats).map(({ seed }) => seed)).toEqual([]);
});
