import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cityKind } from '../../src/city/kind.ts';
import { siteKind } from '../../src/site/kind.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { roll } from '../support/places.ts';

const KINDS = [
  [towerKind, {}],
  [siteKind, { code: '?3' }],
  [cityKind, { population: 1200 }],
];
const contents = ({ recipe: _recipe, rolls: _rolls, ...place }) => place;
const asked = ({ dice, source, values, choices }) => JSON.stringify([dice, source, values, choices]);

test.each(KINDS)('pinning any listed roll to what it gave changes nothing: %#', async (kind, options) => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(), (seed, which) => {
      const place = roll(kind, seed, options, { explain: true });
      const { path, result } = place.rolls[which % place.rolls.length];
      expect(contents(roll(kind, seed, options, { pins: { [path]: String(result) } }))).toEqual(contents(place));
    }),
    { numRuns: 40 },
  );
});

test.each(KINDS)(
  'after a pin, every other roll that asks the same question gets the same answer: %#',
  async (kind, options) => {
    await fc.assert(
      fc.property(fc.nat(), fc.nat(), fc.nat(), (seed, which, choice) => {
        const before = roll(kind, seed, options, { explain: [''] }).rolls;
        const { path, choices } = before[which % before.length];
        const wanted = choices[choice % choices.length].result;
        const after = new Map(
          roll(kind, seed, options, { explain: [''], pins: { [path]: String(wanted) } }).rolls.map((record) => [
            record.path,
            record,
          ]),
        );
        expect(after.get(path).result).toBe(wanted);
        const alike = before.filter(
          (record) => record.path !== path && after.has(record.path) && asked(record) === asked(after.get(record.path)),
        );
        expect(alike.map((record) => after.get(record.path).result)).toEqual(alike.map(({ result }) => result));
      }),
      { numRuns: 15 },
    );
  },
);

test("pinning a roll in one floor's rooms leaves every other roll of the tower alone", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), (seed, type) => {
      const [before, after] = [{}, { 'floors.2.uses.1.type': String(type) }].map((pins) =>
        roll(towerKind, seed, { map: false }, { pins }),
      );
      const others = (tower) => [
        tower.name,
        tower.shape,
        ...[...tower.floors, ...tower.basements]
          .filter((_, i) => i !== 1)
          .map(({ uses, trap, way }) => [uses, trap, way.lock, way.trap]),
      ];
      expect(others(after)).toEqual(others(before));
    }),
    { numRuns: 100 },
  );
});
