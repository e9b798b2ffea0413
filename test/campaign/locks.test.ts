import { expect, test } from 'vitest';
import { withLock } from '../../src/campaign/locks.ts';
import { pickResult, rerollPart, rerollRest } from '../../src/campaign/reroll.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { rollPlace } from '../../src/place/roll.ts';
import { allSections } from '../../src/sheet/sheet.ts';
import { asSaved, entryOf, rulesFor } from './support.ts';

const [site, tower, city] = ['site', 'tower', 'city'].map((name) => rulesFor(name));
const pageOf = ({ kind }, { place }, id) =>
  (
    allSections(kind.gm.describe(place, book)).find((section) => section.id === id) ?? kind.gm.entry(place, id, book)
  ).body();
const lockedPage = ({ kind }, entry, id) =>
  kind.parts(entry.place, id).reduce((result, part) => withLock(result, part, true), entry);
const roomsOf = ({ place }) => place.areas.flatMap(({ rooms }) => rooms);

test('a locked room keeps its share of the hoard and its occupants, and the other rooms change', () => {
  for (let seed = 0; seed < 3; seed++) {
    const start = entryOf('site', seed);
    const room = roomsOf(start).find(seed === 0 ? ({ occupants }) => occupants : ({ id }) => id === start.place.prize);
    const after = rerollRest(lockedPage(site, start, room.id), 'elm', site);
    expect(roomsOf(after).find(({ id }) => id === room.id)).toEqual(room);
    expect(pageOf(site, after, room.id)).toEqual(pageOf(site, start, room.id));
    const changed = roomsOf(after).filter(({ seen }, index) => seen !== roomsOf(start)[index].seen);
    expect(changed.length).toBeGreaterThan(roomsOf(start).length / 2);
    expect(asSaved(after.place)).toEqual(asSaved(rollPlace(site.kind, { ...after.place.recipe, lenient: true }, book)));
  }
});

test('the hoard is not rerolled from under a locked room that holds it', () => {
  const start = entryOf('site', 'ash');
  expect(() => rerollPart(lockedPage(site, start, start.place.prize), 'hoard', 'elm', site)).toThrow(/Unlock/);
});

test('a locked level keeps its plan, and the keys and clues that lie on it', () => {
  for (let seed = 0; seed < 3; seed++) {
    const start = entryOf('tower', seed, { pins: { floors: '5' } });
    const after = rerollRest(lockedPage(tower, start, 'floor-2'), 'elm', tower);
    expect(after.place.floors[1]).toEqual(start.place.floors[1]);
    expect(pageOf(tower, after, 'floor-2')).toEqual(pageOf(tower, start, 'floor-2'));
    expect(after.place.floors[4].uses).not.toEqual(start.place.floors[4].uses);
  }
});

test('a pick elsewhere may not change a locked level, but one within it may', () => {
  const start = entryOf('tower', 'ash', { pins: { floors: '5', shape: 'round' } });
  const entry = lockedPage(tower, start, 'floor-2');
  expect(() => pickResult(entry, 'shape', 'square', tower)).toThrow(/locked/);
  const contents = withLock(start, tower.kind.parts(start.place, 'floor-2')[0], true);
  expect(pickResult(contents, 'floors.2.uses.1.type', 'kitchen', tower).place.floors[1].uses[0].type).toBe('kitchen');
});

test('a street with all its parts locked reads the same', () => {
  const start = entryOf('city', 'ash');
  const { id } = start.place.streets.find(({ kind }) => kind === 'lane');
  const after = rerollRest(lockedPage(city, start, id), 'elm', city);
  expect(pageOf(city, after, id)).toEqual(pageOf(city, start, id));
  expect(after.place.name).not.toBe(start.place.name);
});
