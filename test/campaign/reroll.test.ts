import { describe, expect, test } from 'vitest';
import { withBuilding } from '../../src/campaign/city-edits.ts';
import { rename, withNote } from '../../src/campaign/edits.ts';
import { withLock } from '../../src/campaign/locks.ts';
import { pickResult, rerollPart, rerollRest, rollsUnder } from '../../src/campaign/reroll.ts';
import { PLACE_SCHEMAS } from '../../src/catalog/schemas.ts';
import { placeInStreet, setStreet } from '../../src/city/edits.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { rollPlace } from '../../src/place/roll.ts';
import { allSections } from '../../src/sheet/sheet.ts';
import { asSaved, entryOf, keyText, rulesFor } from './support.ts';

const tower = rulesFor('tower');
const city = rulesFor('city');
const tallTower = (seed) => entryOf('tower', seed, { pins: { floors: '6' } });
const partOf = ({ kind }, { place }, id, path) => kind.parts(place, id).find((part) => part.path === path);
const noted = (entry, id, text) => ({ ...entry, place: withNote(entry.place, id, text) });

describe.each(['tower', 'site', 'city'])('a %s', (name) => {
  const rules = rulesFor(name);

  test('that was never edited is, after any run of rerolls, just what its recipe gives', () => {
    for (let seed = 0; seed < 4; seed++) {
      let entry = asSaved(entryOf(name, seed));
      for (let step = 0; step < 6; step++) {
        const parts = allSections(rules.kind.gm.describe(entry.place, book)).flatMap(({ id }) =>
          rules.kind.parts(entry.place, id),
        );
        const { path } = parts[(seed * 31 + step * 17) % parts.length];
        entry = step === 3 ? rerollRest(entry, 'rest', rules) : rerollPart(entry, path, `again-${step}`, rules);
      }
      expect(asSaved(entry.place)).toEqual(
        asSaved(rollPlace(rules.kind, { ...entry.place.recipe, lenient: true }, book)),
      );
    }
  });

  test('keeps its name and notes when all else is rerolled', () => {
    const entry = noted(rename(entryOf(name, 'ash'), 'place', 'Mine'), 'place', 'My words');
    const frozen = asSaved(entry);
    const after = rerollRest(entry, 'elm', rules);
    expect(after.place).toMatchObject({ name: 'Mine', notes: { place: 'My words' } });
    expect(keyText(after)).not.toBe(keyText(entry));
    expect(asSaved(entry)).toEqual(frozen);
  });
});

test('a rerolled floor leaves the other floors, with their names and notes', () => {
  const entry = noted(rename(tallTower('ash'), 'floor-2', 'The Aviary'), 'floor-3', 'Looted');
  const { floors, notes } = rerollPart(entry, 'floors.4', 'elm', tower).place;
  expect(floors[3]).not.toEqual(entry.place.floors[3]);
  expect(floors.slice(0, 2)).toEqual(entry.place.floors.slice(0, 2));
  expect(notes).toEqual({ 'floor-3': 'Looted' });
});

test('a locked floor stays while the floors around it change', () => {
  for (let seed = 0; seed < 4; seed++) {
    const start = tallTower(seed);
    const entry = withLock(start, partOf(tower, start, 'floor-3', 'floors.3'), true);
    const once = rerollRest(entry, `elm${seed}`, tower);
    const types = ({ place }) => place.floors.map(({ uses }) => uses.map(({ type }) => type));
    expect(types(rerollRest(once, `oak${seed}`, tower))[2]).toEqual(types(start)[2]);
    const results = ({ place }) =>
      rollsUnder(place, ['floors.3.uses'], tower)
        .filter(({ path }) => /type$|sight$/.test(path))
        .map(({ result }) => result);
    expect(results(once)).toEqual(results(start));
    expect(once.place.floors).toHaveLength(6);
    expect(types(once)).not.toEqual(types(start));
    expect(() => rerollPart(entry, 'floors.3.trap', 'x', tower)).toThrow(/locked/);
    expect(() => rerollPart(entry, 'floors', 'x', tower)).toThrow(/depends on it/);
    expect(() => rerollPart(entry, 'floors.2', 'x', tower)).not.toThrow();
  }
});

test('a picked result holds until it is left to the dice again', () => {
  const entry = tallTower('ash');
  const picked = pickResult(entry, 'floors', '4', tower);
  expect(picked.place.floors).toHaveLength(4);
  expect(asSaved(pickResult(picked, 'floors', '6', tower).place)).toEqual(asSaved(entry.place));
  expect(pickResult(picked, 'floors', undefined, tower).place.recipe.pins).toEqual({});
});

test('a note on a floor that is rerolled away moves to the tower', () => {
  const entry = noted(rename(tallTower('ash'), 'floor-6', 'Top'), 'floor-6', 'The key is here');
  const after = pickResult(entry, 'floors', '4', tower);
  expect(after.place.notes).toEqual({ place: 'Top (rerolled away): The key is here' });
  expect(after.renames).toEqual({});
});

test("another version's place is rerolled where it still agrees, and refused where it does not", () => {
  const { place } = asSaved(tallTower('ash'));
  place.recipe.version = '0.0.1';
  place.floors[3] = { ...asSaved(tallTower('elm').place.floors[3]) };
  const after = rerollPart({ place }, 'name', 'oak', tower).place;
  expect(after.name).not.toBe(place.name);
  expect(after.floors).toEqual(place.floors);
  expect(after.recipe.version).toBe('0.0.1');
  expect(() => rerollPart({ place }, 'floors.4', 'oak', tower)).toThrow(/another version/);
});

test("no roll that lays a city's ground is said to lie above it", () => {
  const { lay, liesAbove } = city.kind.ground;
  const roller = Roller.start(book, 'ash', { explain: true });
  lay(roller, { population: 40_000, upheaval: 0, river: true, harbor: true });
  expect(roller.ledger.rolls.length).toBeGreaterThan(1000);
  expect(roller.ledger.rolls.filter(({ path }) => liesAbove(path))).toEqual([]);
});

test("rerolls share a city's ground until one of them changes it", () => {
  let laid = 0;
  const lay = (...given) => (laid++, city.kind.ground.lay(...given));
  const rules = { book, kind: { ...city.kind, ground: { ...city.kind.ground, lay } } };
  let entry = entryOf('city', 'ash');
  for (const path of ['streets.lane-1.name', 'streets.lane-2.character', 'news'])
    entry = rerollPart(entry, path, 'elm', rules);
  expect(laid).toBe(1);
  entry = rerollPart(pickResult(entry, 'streets.lane-1.end', 'court', rules), 'streets.lane-3.name', 'oak', rules);
  expect(laid).toBe(2);
  expect(asSaved(entry.place)).toEqual(asSaved(rollPlace(city.kind, entry.place.recipe, book)));
});

describe('a city that the GM has changed', () => {
  const start = entryOf('city', 'ash');
  const { id } = start.place.streets.find(({ kind, tension }) => kind === 'lane' && tension < 4);
  const own = { sort: 'resident', name: 'Old Meg', text: 'Sells eels.' };
  const change = (place) => placeInStreet(setStreet(place, id, { tension: 7, front: 3 }, book), id, own);
  const edited = { place: change(start.place) };
  const streetIn = ({ place }) => place.streets.find((street) => street.id === id);

  test("rerolls a street's character to suit the tension that was set", () => {
    const after = rerollPart(edited, `streets.${id}.character`, 'elm', city);
    expect(streetIn(after)).toMatchObject({ tension: 7, front: 3 });
    expect(streetIn(after)).not.toEqual(streetIn(edited));
    expect(asSaved(after.place)).toEqual(asSaved(change(rollPlace(city.kind, after.place.recipe, book))));
  });

  test('keeps its ground, its locked names and its own residents when all else is rerolled', () => {
    const locked = withLock(edited, partOf(city, edited, id, `streets.${id}.name`), true);
    const after = rerollRest(rerollRest(locked, 'elm', city), 'oak', city);
    const ground = ({ place }) => place.streets.map(({ path, tension }) => [path, tension]);
    expect(ground(after)).toEqual(ground(edited));
    expect(streetIn(after).name).toBe(streetIn(edited).name);
    const renamed = after.place.streets.filter(({ name }, index) => name !== edited.place.streets[index].name);
    expect(renamed.length).toBeGreaterThan(after.place.streets.length * 0.8);
    expect(keyText(after)).toContain('Old Meg');
    expect(PLACE_SCHEMAS.city.safeParse(asSaved(after.place)).error).toBeUndefined();
  });

  test('rerolls a building that was renamed, and keeps the name', () => {
    const entry = rename({ place: withBuilding(start.place, 'b3', book) }, 'b3', 'The Eel Pie');
    const building = ({ place }) => place.premises.find((one) => one.id === 'b3');
    expect(building(rerollPart(entry, 'buildings.b3.character', 'elm', city))).not.toEqual(building(entry));
    expect(building(rerollRest(entry, 'oak', city)).name).toBe('The Eel Pie');
  });
});
