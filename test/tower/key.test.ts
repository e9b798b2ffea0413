import { describe, expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { expectSound, keyOf, roll, sectionText } from '../support/places.ts';

const DEEP = { 'has-basements': 'yes' };
const levelsOf = (tower) => [...tower.floors, ...tower.basements];
const without = (tower, ...keys) => JSON.stringify(tower, (key, value) => (keys.includes(key) ? undefined : value));

describe('the key', () => {
  it('is sound', () => {
    for (let seed = 0; seed < 12; seed++)
      expect(expectSound(towerKind, seed, { level: 1 + seed * 2 }).floors.length).toBeGreaterThan(2);
  });

  it('is the same without a map', () => {
    for (const seed of 'abcde') {
      const [mapped, bare] = [{}, { map: false }].map((options) => roll(towerKind, seed, options, { pins: DEEP }));
      expect(without(bare, 'recipe')).toBe(without(mapped, 'recipe', 'plan'));
      expect(towerKind.gm.maps(bare)).toEqual([]);
    }
  });

  it('puts each answer in the entry of the level where it lies', () => {
    for (const tower of times(60, (seed) => roll(towerKind, seed, { map: false }, { pins: DEEP }))) {
      const view = present(towerKind, tower, { book: builtInBook });
      for (const { answer } of levelsOf(tower).map(({ way }) => way))
        if (answer)
          expect(sectionText(view.entry(answer.at))).toContain(
            answer.thing.replace('{@emblem}', tower.story.emblem.name),
          );
    }
  });

  it('follows a renamed builder everywhere', () => {
    const tower = roll(towerKind, 'rename', { map: false });
    const { name } = tower.story.builder;
    tower.story.builder.name = 'Old Nan';
    expect(keyOf(towerKind, tower)).toContain('Old Nan');
    expect(keyOf(towerKind, tower)).not.toContain(name);
  });
});

describe('rerolling a part', () => {
  const rerolled = (seed, path, options = { map: false }) =>
    [{}, { [path]: 'again' }].map((partSeeds) => roll(towerKind, seed, options, { pins: DEEP, partSeeds }));

  it('changes only that level', () => {
    for (let seed = 0; seed < 15; seed++) {
      const [before, after] = rerolled(seed, 'floors.2', { map: seed < 3 });
      expect(after.floors[1]).not.toEqual(before.floors[1]);
      // The top of its stair shows on the floor above.
      const rest = (tower) => without({ ...tower, floors: tower.floors.toSpliced(1, 1) }, 'recipe', 'collapsed');
      expect(rest(after)).toBe(rest(before));
    }
  });

  it('changes no level with the story, and no way with the contents', () => {
    const [before, after] = rerolled('story', 'story');
    expect(levelsOf(after)).toEqual(levelsOf(before));
    const [full, changed] = rerolled('contents', 'floors.1.uses');
    expect(levelsOf(changed).map(({ way, trap }) => [way, trap])).toEqual(
      levelsOf(full).map(({ way, trap }) => [way, trap]),
    );
  });

  it('is offered only for paths that are rolled', () => {
    const tower = roll(towerKind, 'parts', { map: false }, { pins: DEEP, explain: true });
    const ids = ['place', 'builder', 'emblem', 'patron', 'front-door', 'roof', 'floor-2', 'basement-1'];
    for (const { path } of ids.flatMap((id) => towerKind.parts(tower, id)))
      expect(
        tower.rolls.some((made) => `${made.path}.`.startsWith(`${path}.`)),
        path,
      ).toBe(true);
  });
});

describe('house rules', () => {
  const rollWith = (yaml) => {
    const book = bookWith([readPack(yaml)]);
    const tower = roll(towerKind, 'house', {}, {}, book);
    return { tower, key: keyOf(towerKind, tower, { book }), side: present(towerKind, tower, { book }).draw() };
  };

  it('may make every table of words a bare list', () => {
    const lists = 'floor basement fate feature hidden secret mechanism roof repair barrier key way poor nook'.split(
      ' ',
    );
    const tables = lists.map((id) => `  tower.${id}: [aviary, chapel]`).join('\n');
    const { key, side } = rollWith(`rules: { tower.basement-chance: always }\ntables:\n${tables}`);
    expect(key).toContain('Aviary');
    expect(key).not.toMatch(/undefined|[{}]/);
    expect(side.targets.length).toBeGreaterThan(6);
  });

  it('cannot roll again for ever', () => {
    const { tower } = rollWith(
      'rules: { tower.floors: 1 }\ntables:\n  tower.width: [30+]\n  tower.floor: [{ text: again, twice: true }]',
    );
    expect(tower.widthFeet).toBe(600);
    expect(tower.floors[0].uses).toHaveLength(16);
  });
});
