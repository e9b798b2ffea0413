import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLACE_SCHEMAS } from '../../src/catalog/schemas.ts';
import { cityKind } from '../../src/city/kind.ts';
import { BadInput, rollCity, rollRecipe, rollSite, rollTower } from '../../src/index.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { BOUNDS } from '../../src/search/bounds.ts';
import { conditionOf } from '../../src/search/condition.ts';
import { refuseImpossible } from '../../src/search/impossible.ts';
import { startSearch } from '../../src/search/search.ts';
import { siteKind } from '../../src/site/kind.ts';
import { towerKind } from '../../src/tower/kind.ts';

test('finds a haphazard cave with a hoard of B or more, and its recipe gives it again', () => {
  const site = rollSite({ seed: 'a', where: ['organized=false', 'profile.type=1', 'profile.hoard >= B'] });
  expect([site.organized, site.profile.type, site.profile.hoard >= 11]).toEqual([false, 1, true]);
  expect(rollRecipe(site.recipe)).toEqual(site);
});

test('finds a round tower of under 8 floors with a portal', () => {
  const tower = rollTower({ seed: 'a', where: ['shape=Round', 'floors.length<8', 'basements.uses.type=portal'] });
  expect([tower.shape, tower.floors.length < 8]).toEqual(['round', true]);
  expect(tower.basements.flatMap(({ uses }) => uses.map(({ type }) => type))).toContain('portal');
});

test('finds a town with a lair behind a front', () => {
  const { streets } = rollCity({ seed: 'a', where: ['streets[tension>=8, front]'] });
  expect(streets.some(({ tension, front }) => tension >= 8 && front === 3)).toBe(true);
});

test.each([
  [towerKind, ['floors.uses.monsters.hd>=5', 'floors[way.lock=magic, trap]', '!basements']],
  [towerKind, ['name~the', 'floors.way.lock=magic|mechanism', 'widthFeet!=30']],
  [siteKind, ['areas>=2', 'hoard.main.gems>0']],
  [siteKind, ['!links[secret]']],
  [siteKind, ['atLarge>0', 'groups>=3']],
])('passing over seeds early skips none that would pass: %#', (kind, where) => {
  const conditions = where.map((text) => conditionOf(text, PLACE_SCHEMAS[kind.name]));
  const { steps } = startSearch(kind, { seed: 'a', where }, builtInBook);
  let step = steps.next().value;
  while (!step.place) step = steps.next().value;
  const seeds = Array.from({ length: step.tried }, (_, i) => (i ? `a-${i + 1}` : 'a'));
  expect(
    seeds.filter((seed) =>
      conditions.every((condition) => condition.holds(rollRecipe({ kind: kind.name, seed, options: {} }))),
    ),
  ).toEqual([step.place.seed]);
});

test('gives the exact chance where it is known', () => {
  expect(startSearch(towerKind, { where: ['shape=round', 'floors=18'] }, builtInBook).chance).toBeCloseTo(
    1 / 3 / 216,
    12,
  );
  expect(startSearch(towerKind, { where: ['floors.trap'] }, builtInBook).chance).toBeUndefined();
});

test.each([
  [['profile.denizens=0', 'profile.type=9'], /with profile.denizens=0, profile.type is 0, 1, 2, 3, 4 or 5/],
  [['profile.challenge=X', 'organized'], /Nothing can have organized/],
  [['profile.challenge=Q'], /It is A, B, C, D, E or X/],
  [['type=5'], /nearest is "profile.type"/],
  [['name>3'], /not a number/],
  [['profile.hoard>='], /needs a value/],
  [['groups[name'], /closing ]/],
  [
    ['profile.denizens=0', 'profile.type=5', 'profile.size=5', 'profile.reputation=0', 'profile.protection=5'],
    /past the limit/,
  ],
])('refuses %j at once', (where, message) => {
  expect(() => startSearch(siteKind, { where }, builtInBook)).toThrow(message);
});

test.each([
  [towerKind, ['floors.uses.type=portal'], {}, /floors.uses.type is empty, library, .* or trophies/],
  [towerKind, ['basements[uses.type=libary]'], {}, /basements.uses.type is empty, wine-cellar/],
  [towerKind, ['!basements', 'basements.trap'], {}, /!basements and basements.trap: no number of basements/],
  [towerKind, ['storeyFeet>12', 'storeyFeet<=12'], {}, /no value of storeyFeet/],
  [towerKind, ['floors[way.lock=magic, way.lock=barred]'], {}, /no value of floors.way.lock/],
  [siteKind, ['groups<0'], {}, /no number of groups/],
  [siteKind, ['groups=1.5'], {}, /no number of groups/],
  [siteKind, ['areas.rooms.trap'], { map: false }, /areas is none/],
  [cityKind, ['population>6000'], {}, /population is 5000/],
  [cityKind, ['harbor'], {}, /harbor is none/],
  [cityKind, ['sewers'], {}, /sewers is none/],
  [cityKind, ['streets.front>3'], {}, /streets.front is 3 or absent/],
  [cityKind, ['streets[class=4]'], { population: 2000 }, /streets.class is 1, 2, 3 or absent/],
])('refuses at once what has no exact odds but cannot be: %#', (kind, where, options, message) => {
  expect(() => startSearch(kind, { where, options }, builtInBook)).toThrow(message);
});

test('never refuses tests that some place passes', async () => {
  const towers = ['a', 'b', 'c', 'd'].map((seed) => rollTower({ seed, map: false }));
  const compared = (fields, signs, values) =>
    fc
      .tuple(...[['', '!'], fields, signs, values].map((list) => fc.constantFrom(...list)))
      .map((parts) => parts.join(''));
  const numeric = (...fields) => compared(fields, ['=', '!=', '<', '>=', '>'], ['0', '1', '2.5', '3|9', '12']);
  const ofLevel = fc.oneof(
    numeric('uses', 'uses.monsters', 'uses.monsters.hd', 'nooks.length'),
    compared(['uses.type', 'trap.name'], ['=', '!=', '~'], ['empty', 'library|prison', 'null']),
    compared(['way.lock'], ['=', '!='], ['open', 'barred|simple']),
    compared(['trap', 'way.poor', 'nooks', 'uses[gp>0]'], [''], ['']),
  );
  const ofLevels = fc
    .tuple(
      fc.constantFrom('floors', '!floors', 'basements'),
      fc.array(ofLevel, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '<1', '>1', '.trap'),
    )
    .map(([list, filters, tail]) => `${list}[${filters.join(', ')}]${tail}`);
  const tests = fc.array(fc.oneof(ofLevels, numeric('basements', 'storeyFeet', 'floors.uses', 'floors.uses.gp')), {
    maxLength: 12,
  });
  await fc.assert(
    fc.property(fc.constantFrom(...towers), tests, (tower, texts) => {
      const passed = texts.map((text) => conditionOf(text, PLACE_SCHEMAS.tower)).filter((each) => each.holds(tower));
      expect(() => refuseImpossible(passed, BOUNDS.tower({}, builtInBook))).not.toThrow();
    }),
    { numRuns: 1000 },
  );
});

test('gives up after --tries', () => {
  expect(() => rollTower({ where: ['name=nonesuch'], tries: 5 })).toThrow(/No tower of the 5 tried/);
});

test('any text gives a test or a refusal', async () => {
  const tower = rollTower({ seed: 'a' });
  const unit = fc.constantFrom(
    'floors',
    'uses',
    'way',
    'trap',
    'name',
    'length',
    'shape',
    'notes',
    'constructor',
    'null',
    '3',
    ...'.[],=!<>~| '.split(''),
  );
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      try {
        expect(conditionOf(text, PLACE_SCHEMAS.tower).holds(tower)).toBeTypeOf('boolean');
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
      }
    }),
    { numRuns: 5000 },
  );
});
