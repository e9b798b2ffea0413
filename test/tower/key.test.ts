import { describe, expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { changedPaths } from '../support/changes.ts';
import { expectSound, keyOf, roll, sectionText } from '../support/places.ts';

const DEEP = { 'has-basements': 'yes' };
const levelsOf = (tower) => [...tower.floors, ...tower.basements];
const without = (tower, ...keys) => JSON.stringify(tower, (key, value) => (keys.includes(key) ? undefined : value));

describe('the key', () => {
  it('is sound', () => {
    for (let seed = 0; seed < 12; seed++)
      expect(expectSound(towerKind, seed, { level: 1 + seed * 2 }).floors.length).toBeGreaterThan(2);
  });

  it('gives no two people one given name', () => {
    const givenNames = ({ story }, levels) =>
      [
        story.builder,
        story.patron,
        ...levels.flatMap(({ uses }) => uses.flatMap(({ survivor }) => survivor ?? [])),
      ].map(({ name }) => name.split(' ')[0]);
    for (let seed = 0; seed < 150; seed++) {
      const [tower, gaol] = [DEEP, { ...DEEP, 'basements.1.uses.1.type': 'prison' }].map((pins) =>
        roll(towerKind, seed, { map: false }, { pins }),
      );
      for (const given of [givenNames(tower, tower.basements), givenNames(gaol, gaol.basements.slice(0, 1))])
        expect(given).toEqual([...new Set(given)]);
    }
  });

  it('calls a level empty only if it has no other use', () => {
    const levels = times(60, (seed) => roll(towerKind, seed, { map: false })).flatMap(levelsOf);
    const emptied = levels.filter(({ uses }) => uses.some(({ type }) => type === 'empty'));
    expect(levels.filter(({ uses }) => !uses.some(({ sight }) => sight))).toEqual([]);
    expect(emptied.some(({ uses }) => uses.length > 1)).toBe(true);
    for (const { name, uses } of emptied) expect(/empty/i.test(name)).toBe(uses.every(({ type }) => type === 'empty'));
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

describe('a sheet', () => {
  const wordingOf = (tower) =>
    levelsOf(tower).flatMap(({ uses, feature, way }) => [
      ...uses.flatMap(({ sight, monsters }) => [sight, ...monsters.map(({ doing }) => doing)].filter(Boolean)),
      ...[feature.sight, way.look, way.hazard, way.barrier, way.concealment?.place, way.answer?.thing].filter(Boolean),
    ]);
  const repeatsIn = (lines) => lines.filter((line, i) => lines.indexOf(line) !== i);

  it('repeats no description, even of 18 floors and 18 basements', () => {
    const pins = { ...DEEP, floors: '18', basements: '18' };
    for (let seed = 0; seed < 25; seed++)
      expect(repeatsIn(wordingOf(roll(towerKind, seed, { map: false }, { pins })))).toEqual([]);
  });

  it.each(['floors', 'basements', 'floors.1', 'floors.2.way'])('repeats none after %s is rerolled', (path) => {
    for (let seed = 0; seed < 10; seed++) {
      const tower = roll(towerKind, seed, { map: false }, { pins: DEEP, partSeeds: { [path]: `again ${seed}` } });
      expect(repeatsIn(wordingOf(tower))).toEqual([]);
    }
  });

  it('can tell every fate in full', () => {
    builtInBook.table('tower.fate').rows.forEach((_, i) => {
      const { story } = roll(towerKind, i, { map: false }, { pins: { floors: '3', 'story.abandoned': String(i + 1) } });
      expect(JSON.stringify(story)).not.toMatch(/\{[^@"]|undefined/);
      expect(story.traces).toHaveLength(3);
    });
  });
});

describe('rerolling a part', () => {
  const PLANS = '(floors|basements)\\.[\\w-]+\\.plan|roof\\.plan';
  const WHOLE = {
    shape: `shape|weird|${PLANS}`,
    // A narrow tower has no straight stair, and a tall storey is further to fall.
    widthFeet: `widthFeet|storeyFeet|${PLANS}|(floors|basements)\\.[\\w-]+\\.way\\.(form|look|hazard)`,
    floors: 'floors|story\\.(traces|hooks)|roof\\.plan',
    'has-basements': 'basements|openings|floors\\.floor-1\\.plan',
    basements: 'basements|openings|floors\\.floor-1\\.plan',
    'story.repair': 'story\\.(repair|wear)',
    'story.abandoned': 'story\\.(abandoned|rumour|draw|traces|hooks\\.0)',
    'story.hooks': 'story\\.(hooks|patron)',
    'story.hooks.patron': 'story\\.patron',
    door: 'door|floors\\.floor-1\\.plan\\.(links|rooms\\.floor-1\\.traps)',
  };

  /** What the part at `path` of the thing `id` may change. */
  function reachOf(id, path) {
    const [list, number, part] = path.split('.');
    if (!Number(number)) return WHOLE[path] ?? path;
    const [level, room] = [`${list}\\.${id}`, `plan\\.rooms\\.${id}`];
    // Both ends of a way are drawn, and a basement's is shut and trapped from the level above.
    const ends = `[\\w.-]+\\.(stairs\\.${id}-way|traps\\.${id}-way-trap)`;
    const opening = `openings\\.${id}-\\d+-below`;
    const reaches = {
      uses: `${level}\\.(name|uses|nooks|plan)|${opening}`,
      feature: `${level}\\.(feature|${room}\\.oddity)`,
      trap: `${level}\\.(trap|${room}\\.traps)`,
      way: `${level}\\.way|${ends}`,
    };
    return reaches[part] ?? `${level}|${ends}|${opening}`;
  }

  it.each(['one', 'two', 'three', 'four'])('of the tower "%s" changes nothing that does not depend on it', (seed) => {
    const rolled = (partSeeds) => roll(towerKind, seed, { map: seed < 'p' }, { pins: DEEP, partSeeds });
    const tower = rolled({});
    const ids = ['place', 'builder', 'emblem', 'patron', 'front-door', 'roof', 'floor-1', 'floor-3', 'basement-2'];
    for (const id of ids) {
      for (const { path } of towerKind.parts(tower, id)) {
        const reach = new RegExp(`^(${reachOf(id, path)})(\\.|$)`);
        const changed = changedPaths(tower, rolled({ [path]: 'again' }));
        expect(
          changed.filter((each) => !reach.test(each)),
          path,
        ).toEqual([]);
        if (path === 'floors.3') expect(changed.length).toBeGreaterThan(0);
      }
    }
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
