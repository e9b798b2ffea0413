import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { placeInStreet, setStreet } from '../../src/city/edits.ts';
import { cityKind } from '../../src/city/kind.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { keyOf, roll } from '../support/places.ts';

// Large enough to have fronts on both burned and unburned streets.
const OPTIONS = { sewers: true, population: 7000 };
const city = roll(cityKind, 'zq7secret', OPTIONS);
const fronted = city.streets.filter(({ front }) => front !== null);
const viewOf = (place, known = {}) => cityKind.redact(place, known, book);
const streetIn = (view, { id }) => view.streets.find((street) => street.id === id);

/** The data, the text and the map. */
function handout(place) {
  const view = present(cityKind, place, { book, players: {} });
  return (
    JSON.stringify(view.data) +
    keyOf(cityKind, place, { players: {} }) +
    JSON.stringify(view.draw({ layer: view.maps[0].layers[1].id }))
  );
}

describe("the players' view", () => {
  const plain = handout(city);

  it('is the same whatever lies behind a front', async () => {
    const change = fc.record({
      street: fc.constantFrom(...fronted),
      tension: fc.integer({ min: 5, max: 12 }),
      burned: fc.boolean(),
    });
    await fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
        const edited = changes.reduce((place, { street, tension, burned }) => {
          const modifiers = [...street.modifiers.filter((name) => name !== 'burned'), ...(burned ? ['burned'] : [])];
          return setStreet(place, street.id, { tension, modifiers }, book);
        }, city);
        expect(handout(edited) === plain).toBe(true);
      }),
      { numRuns: 15 },
    );
  });

  it('is the same when secrets are rolled differently', async () => {
    const secrets = [
      'news',
      'goings-on',
      ...city.quarters.map(({ id }) => `quarters.${id}.gang`),
      ...city.gates.map(({ id }) => `gates.${id}.character`),
      ...city.streets.flatMap(({ id }) =>
        ['hook', 'tells', 'haunt', 'informant'].map((part) => `streets.${id}.character.${part}`),
      ),
    ];
    const pins = Object.fromEntries(
      fronted.filter(({ kind }) => kind !== 'plaza').map(({ id }) => [`streets.${id}.standing.burned`, 'yes']),
    );
    await fc.assert(
      fc.property(fc.subarray(secrets), fc.string(), (paths, seed) => {
        const other = roll(cityKind, 'zq7secret', OPTIONS, {
          pins,
          partSeeds: Object.fromEntries(paths.map((path) => [path, seed])),
        });
        expect(other.streets).not.toEqual(city.streets);
        expect(handout(other) === plain).toBe(true);
      }),
      { numRuns: 6 },
    );
  });

  it('cannot tell a true T-3 from a front put on it', () => {
    const mild = city.streets.filter(({ tension }) => tension === 3);
    const edited = mild.reduce(
      (place, { id }, index) => setStreet(place, id, { tension: 5 + (index % 6), front: 3 }, book),
      city,
    );
    expect(edited.openings.length).toBeGreaterThan(city.openings.length);
    expect(handout(edited) === plain).toBe(true);
  });

  it("holds no seed, gang, tell, or word of the GM's", () => {
    const noted = {
      ...placeInStreet(city, 'lane-1', { sort: 'resident', name: 'Spy', text: 'zq7' }),
      notes: { 'lane-1': 'zq7' },
    };
    expect(handout(noted) === plain).toBe(true);
    for (const secret of ['zq7', '"base"', '"front"', 'gang', ...fronted.flatMap(({ truth }) => truth.tells)])
      expect(JSON.stringify(viewOf(city)).includes(`${secret}"`) && secret).toBe(false);
    expect(viewOf(city).sewers).toEqual([]);
    expect(viewOf(city, { found: ['sewers'] }).sewers).toEqual(city.sewers);
  });

  it('shows an assassin the truth from the level that pierces it (C12)', () => {
    const [street] = fronted;
    const deep = setStreet(city, street.id, { tension: 9 }, book);
    const seenBy = (reader) => streetIn(viewOf(deep, { party: [reader] }), street);
    expect(seenBy({ class: 'assassin', level: 6 })).toMatchObject({ tension: 3, tells: undefined });
    expect(seenBy({ class: 'thief', level: 20 })).toMatchObject({ tension: 3, tells: undefined });
    expect(seenBy({ class: 'assassin', level: 7 })).toMatchObject({
      tension: 9,
      tells: streetIn(deep, street).truth.tells,
    });
    expect(streetIn(viewOf(deep, { found: [street.id] }), street).tension).toBe(9);
  });

  it('shows T-5 as T-4 to all but assassins and thieves', () => {
    const street = city.streets.find(({ tension, front }) => tension === 5 && front === null);
    expect(streetIn(viewOf(city), street)).toMatchObject({ tension: 4, tells: undefined });
    expect(streetIn(viewOf(city, { party: [{ class: 'Thief', level: 1 }] }), street)).toMatchObject({
      tension: 5,
      tells: street.truth.tells,
    });
  });
});
