import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadInput } from '../../src/base/errors.ts';
import { addressOf, keepBuilding, premisesOf } from '../../src/city/buildings.ts';
import { placeInStreet, removePlaced, setStreet } from '../../src/city/edits.ts';
import { findStreet } from '../../src/city/find-street.ts';
import { MODIFIERS } from '../../src/city/ground/terms.ts';
import { cityKind } from '../../src/city/kind.ts';
import { citySchema } from '../../src/city/model.ts';
import { trueRow } from '../../src/city/rows.ts';
import { dayTension } from '../../src/city/tension.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { keyOf, roll, sectionText } from '../support/places.ts';

const city = roll(cityKind, 'edits', { population: 1500 });
const entryOf = (place, id) => sectionText(present(cityKind, place, { book }).entry(id));

describe('setting a street', () => {
  it('keeps the city whole, and touches no other street', async () => {
    const untouched = JSON.stringify(city);
    const change = fc.record(
      { tension: fc.integer({ min: 1, max: 12 }), modifiers: fc.subarray([...MODIFIERS]) },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.property(
        fc.constantFrom(...city.streets),
        fc.array(change, { minLength: 1, maxLength: 3 }),
        ({ id }, changes) => {
          const edited = changes.reduce((place, each) => setStreet(place, id, each, book), city);
          const street = findStreet(edited, id);
          const { gang, waste, haunt, lair } = street.truth;
          expect(street.tension).toBe(changes.at(-1).tension ?? dayTension(street, book));
          expect(street.tension).toBe(dayTension(street, book));
          expect(street.wealth === 'rich').toBe(street.modifiers.includes('rich'));
          expect([gang, waste, haunt, lair].map(Boolean)).toEqual([5, 6, 7, 8].map((row) => row === trueRow(street)));
          expect(edited.openings.filter(({ from }) => from === id)).toHaveLength(lair ? 1 : 0);
          expect(edited.streets.filter((other, i) => other !== city.streets[i])).toEqual([street]);
          expect(citySchema.safeParse(edited).success).toBe(true);
          expect(entryOf(edited, id)).not.toMatch(/undefined|[{}]/);
        },
      ),
      { numRuns: 60 },
    );
    expect(JSON.stringify(city)).toBe(untouched);
  });

  it('changes nothing when nothing is asked', () => {
    for (const { id } of city.streets) expect(setStreet(city, id, {}, book)).toEqual(city);
  });

  it('founds a gang where there is none', () => {
    const hamlet = roll(cityKind, 'b', { population: 60 });
    expect(hamlet.gangs).toEqual([]);
    const held = setStreet(hamlet, 'lane-1', { tension: 5 }, book);
    expect(entryOf(held, 'lane-1')).toContain(held.gangs[0].name);
  });

  it('drops a front that hides nothing, and refuses one that is no milder', () => {
    const fronted = setStreet(city, 'court-1', { tension: 8, front: 3 }, book);
    expect(findStreet(setStreet(fronted, 'court-1', { tension: 2 }, book), 'court-1').front).toBeNull();
    for (const change of [{ front: 8 }, { tension: 0 }, { tension: 2.5 }, { modifiers: ['haunted'] }])
      expect(() => setStreet(fronted, 'court-1', change, book)).toThrow(BadInput);
    expect(() => setStreet(city, 'nowhere', {}, book)).toThrow(/no street "nowhere"/);
  });
});

describe("the GM's own (C1)", () => {
  it('are placed, keyed and removed', () => {
    const one = placeInStreet(city, 'lane-1', { sort: 'resident', name: 'Old Wat', text: 'Knows the way.' });
    const two = placeInStreet(one, 'lane-1', { sort: 'encounter', name: 'Ambush', text: '' });
    expect(entryOf(two, 'lane-1')).toMatch(/Resident\. Old Wat: Knows the way\.\nEncounter\. Ambush/);
    expect(removePlaced(two, two.placed[1].id)).toEqual(one);
  });
});

describe('buildings', () => {
  const ids = city.buildings.map((_, index) => `b${index}`);

  it('each have an address of their own and a use, and a keeper if they are open to all', () => {
    expect(new Set(ids.map((id) => addressOf(city, id))).size).toBe(ids.length);
    for (const id of ids) {
      const { sort, use, keeper } = premisesOf(city, id, book);
      expect(use).not.toBe('');
      expect(Boolean(keeper?.want)).toBe(['inn', 'tavern', 'shop', 'temple'].includes(sort));
      expect(entryOf(city, id)).not.toMatch(/undefined|[{}]/);
    }
  });

  it('can be pinned, though they are rolled late', () => {
    const id = ids.findLast((each, index) => !city.inns.includes(each) && city.buildings[index].street === 'lane-1');
    const pinned = roll(cityKind, 'edits', { population: 1500 }, { pins: { [`buildings.${id}.use`]: 'shrine' } });
    expect(pinned.premises.at(-1)).toMatchObject({ id, sort: 'temple' });
    expect(pinned.premises.at(-1)).toEqual(premisesOf({ ...pinned, premises: [] }, id, book));
    expect(pinned.news).toEqual(city.news);
  });

  it('read the same once kept, and can then be renamed', () => {
    const id = ids.find(
      (each) => !city.inns.includes(each) && keyOf(cityKind, city).includes(`${premisesOf(city, each, book).name} (`),
    );
    const kept = keepBuilding(city, id, book);
    expect(keyOf(cityKind, kept)).toBe(keyOf(cityKind, city));
    const renamed = {
      ...kept,
      premises: kept.premises.map((each) => (each.id === id ? { ...each, name: 'The Zq7' } : each)),
    };
    expect(entryOf(renamed, city.buildings[Number(id.slice(1))].street)).toContain('The Zq7');
    expect(() => keepBuilding(city, 'b99999', book)).toThrow(BadInput);
  });
});
