import { describe, expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { odds, readPack, rollCity, rollerFor } from '../../src/index.ts';
import { siteKind } from '../../src/site/kind.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { expectChance } from '../support/places.ts';

const HOUSE = readPack(`
rules:
  tower.floors: 2d4+1
  tower.basement-chance: 5 in 6
  site.digit.denizens: 1d6+4
  site.digit.protection: clamp(1d4+reputation-1, 0, 10)
  city.court.least: 2
  city.lane.tense: 5 in 6
  city.burned: 1 in 4
tables:
  tower.shape: [square, weird, weird]
`);

function expectAgreement(asked, question, values) {
  const { outcomes } = odds(asked, question);
  expect(outcomes.reduce((total, { p }) => total + p, 0)).toBeCloseTo(1, 9);
  expect(values.filter((value) => !outcomes.some((outcome) => String(outcome.value) === String(value)))).toEqual([]);
  for (const { value, p } of outcomes.filter((outcome) => outcome.p * values.length > 10 && outcome.p < 1)) {
    expectChance(values.filter((rolled) => String(rolled) === String(value)).length, values.length, p);
  }
}

describe.each([
  ['the built-in pack', []],
  ['a changed pack', [HOUSE]],
])('odds agree with the generators under %s', (_, packs) => {
  const sketches = (kind, count) =>
    times(count, (i) => kind.sketch(rollerFor({ seed: `odds ${i}`, packs }), { level: 3 }));

  test('sites', () => {
    const sites = sketches(siteKind, 30_000);
    for (const name of Object.keys(sites[0].profile))
      expectAgreement(
        `site.profile.${name}`,
        { packs },
        sites.map(({ profile }) => profile[name]),
      );
    expectAgreement(
      'site.organized',
      { packs },
      sites.map((site) => site.organized),
    );
    expectAgreement(
      'site.checks.findHex',
      { packs },
      sites.map((site) => site.checks.findHex),
    );
    expectAgreement(
      'site.extent.levels',
      { packs },
      sites.map((site) => site.extent.levels),
    );
    const catacombs = sites.filter(({ profile }) => profile.type === 5);
    expectAgreement(
      'site.profile.hoard',
      { packs, where: ['profile.type=5'] },
      catacombs.map(({ profile }) => profile.hoard),
    );
    const rich = sites.filter((site) => site.profile.hoard >= 9 && site.exists);
    expectAgreement(
      'site.profile.challenge',
      { packs, where: ['profile.hoard>=9', 'exists'] },
      rich.map(({ profile }) => profile.challenge),
    );
  });

  test('towers', () => {
    const towers = sketches(towerKind, 5000);
    for (const name of ['floors', 'basements'])
      expectAgreement(
        `tower.${name}`,
        { packs },
        towers.map((tower) => tower[name].length),
      );
    for (const name of ['shape', 'widthFeet'])
      expectAgreement(
        `tower.${name}`,
        { packs },
        towers.map((tower) => tower[name]),
      );
  });

  test('cities', () => {
    const cities = times(150, (i) => rollCity({ seed: `odds ${i}`, packs }).streets);
    const courts = cities.flat().filter(({ kind }) => kind === 'court');
    expectAgreement(
      'city.court.base',
      { packs },
      courts.map(({ base }) => base),
    );
    // Alleys of one city share avenues and lanes, so each city gives just one.
    const alleys = cities
      .map((streets) => streets.filter(({ kind }) => kind === 'alley'))
      .map((all, i) => all[Math.floor(((i + 0.5) / 150) * all.length)]);
    expectAgreement(
      'city.alley.base',
      { packs },
      alleys.map(({ base }) => base),
    );
  });
});

test('known values', () => {
  expect(odds('city.court.base')).toMatchObject({ min: 3, max: null, mean: expect.closeTo(4, 9) });
  expect(odds('tower.widthFeet').mean).toBeCloseTo(92, 6);
  expect(odds('site.profile.denizens', { where: ['profile.denizens<2'] })).toMatchObject({
    given: expect.closeTo(3 / 36, 12),
    mean: expect.closeTo(2 / 3, 12),
  });
  // Rating 7 is 2d6 talents of silver.
  expect(odds('site.hoard.main.silver', { where: ['profile.hoard=7'] }).mean).toBeCloseTo(7 * 6000, 6);
  expect(odds('tower.lock').outcomes.map(({ p }) => p)).toEqual(times(6, () => expect.closeTo(1 / 6, 12)));
});
