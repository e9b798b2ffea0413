import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byId, times } from '../../src/base/lists.ts';
import { rollAvenueBase, rollCourtBase } from '../../src/city/ground/dice.ts';
import { groundSchema } from '../../src/city/ground/model.ts';
import { perceivedTension, presentTension } from '../../src/city/tension.ts';
import { distance } from '../../src/geometry/point.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { Rulebook } from '../../src/pack/rulebook.ts';
import { expectChance } from '../support/places.ts';
import {
  expectDry,
  expectEndings,
  expectFilled,
  expectMapAgrees,
  expectQuotas,
  ids,
  lay,
  of,
  reached,
  WATERS,
} from './ground-checks.ts';

describe.each(WATERS)('a city with %j', (waters) => {
  it.each([
    [20, 1000, 10],
    [1001, 4999, 5],
    [5000, 12_000, 3],
    [12_001, 30_000, 1],
  ])('keeps every rule from %i to %i people', async (min, max, numRuns) => {
    const holds = fc.property(fc.nat(), fc.integer({ min, max }), (seed, population) => {
      const city = lay(seed, { population, ...waters });
      for (const check of [expectQuotas, expectEndings, expectMapAgrees, expectDry, expectFilled]) check(city);
    });
    await fc.assert(holds, { numRuns, endOnFailure: true });
  });
});

describe('a great city', () => {
  const city = lay('great', { population: 120_000, harbor: true, river: true, university: true });

  it('meets its quotas and fits its schema', () => {
    expectQuotas(city);
    expectEndings(city);
    const saved = JSON.parse(JSON.stringify({ ...city, buildings: city.buildings.slice(0, 50) }));
    expect(groundSchema.parse(saved)).toEqual(saved);
  });

  it('gives plazas their purposes in order, and each a landmark (C3)', () => {
    const purposes = of(city, 'plaza').map(({ purpose }) => purpose);
    expect(purposes.slice(0, 5)).toEqual(['market', 'palace', 'university', 'military', 'dock-market']);
    expect(purposes.slice(5, 10).toSorted()).toEqual(['academy', 'arena', 'park', 'temple', 'wharves']);
    expect(purposes.filter((purpose) => purpose === 'palace')).toHaveLength(1);
    expect(new Set(city.landmarks.map(({ street }) => street)).size).toBe(purposes.length);
    expect(city.landmarks.filter(({ street }) => street === 'plaza-2').map(({ sort }) => sort)).toEqual([
      'citadel',
      'palace',
      'law-courts',
    ]);
  });

  it('ends streets as the dice say (C6-C8)', () => {
    const ways = city.streets.filter(({ end }) => end);
    expect(ways.filter(({ overruled }) => overruled).length).toBeLessThanOrEqual(ways.length * 0.02);
    const ending = (kind, end) => of(city, kind).filter((street) => street.end === end && !street.overruled).length;
    expectChance(ending('lane', 'court'), of(city, 'lane').length, 1 / 6);
    expectChance(ending('lane', 'dead-end'), of(city, 'lane').length, 1 / 12);
    expectChance(ending('alley', 'court'), of(city, 'alley').length, 1 / 2);
    expectChance(ending('alley', 'dead-end'), of(city, 'alley').length, 1 / 6);
  });

  it('adds up modifiers, and hides some of the worst streets (C9, C12)', () => {
    const change = { rich: -1, guardhouse: -1, unoccupied: 1, burned: 2 };
    const day = ({ base, modifiers }) =>
      Math.max(
        1,
        modifiers.reduce((total, name) => total + change[name], base),
      );
    expect(ids(city.streets.filter((street) => street.tension !== day(street)))).toEqual([]);
    const guarded = city.streets.filter(({ modifiers }) => modifiers.includes('guardhouse'));
    expect(new Set(ids(guarded))).toEqual(new Set(city.guardhouses.flatMap(({ streets }) => streets)));
    const tense = city.streets.filter(({ tension }) => tension >= 5);
    expectChance(tense.filter(({ front }) => front === 3).length, tense.length, 1 / 3);
    expect(city.streets.some(({ tension, front }) => tension < 5 && front !== null)).toBe(false);
  });

  it('has one network of sewers under the avenues and class 1 lanes (C11)', () => {
    const drained = city.streets.filter((street) => ['plaza', 'avenue'].includes(street.kind) || street.class === 1);
    expect(city.sewers).toEqual(ids(drained));
    expect(reached(drained)).toBe(drained.length);
    expect(lay(1, { population: 9000 }).sewers).toEqual([]);
    expect(lay(1, { population: 300, sewers: true }).sewers).toEqual(['avenue-1', 'lane-1']);
  });

  it('forms neighbourhoods, in which wealth goes with calm (C1)', () => {
    const index = byId(city.streets);
    const alleys = of(city, 'alley');
    expect(
      alleys.filter(({ quarter, parent }) => index.get(parent).quarter === quarter).length / alleys.length,
    ).toBeGreaterThan(0.75);
    const mean = (wealth) => {
      const streets = city.streets.filter((street) => street.wealth === wealth);
      return streets.reduce((total, { tension }) => total + tension, 0) / streets.length;
    };
    const means = ['rich', 'mercantile', 'poor', 'destitute'].map(mean);
    expect(means).toEqual(means.toSorted((a, b) => a - b));
  });
});

describe('steering', () => {
  const geometry = ({ streets, buildings, scenery }) => ({
    paths: streets.map(({ path }) => path),
    buildings,
    scenery,
  });

  it("changes a street's standing and moves nothing", () => {
    const burned = lay(
      'ash',
      {},
      { pins: { 'streets.lane-3.standing.burned': 'yes' }, partSeeds: { 'streets.court-1.standing': 'x' } },
    );
    expect(byId(burned.streets).get('lane-3').modifiers).toContain('burned');
    expect(geometry(burned)).toEqual(geometry(lay('ash', {})));
  });

  it('burns a run of adjoining streets in a great fire (C9)', () => {
    const burnedIn = (happened) =>
      lay('ash', { population: 10_000 }, { pins: { 'fire.happened': happened, 'fire.streets': '12' } }).streets.filter(
        ({ modifiers }) => modifiers.includes('burned'),
      );
    const run = burnedIn('yes');
    expect(
      Math.max(...run.map((first) => reached([first, ...run.filter((other) => other !== first)]))),
    ).toBeGreaterThanOrEqual(12);
    expect(burnedIn('no').length).toBeLessThan(run.length);
  });

  it.each(['dead-end', 'court', 'street'])('leaves every street in reach when all lanes are pinned to %s', (end) => {
    const pins = Object.fromEntries(times(18, (i) => [`streets.lane-${i + 1}.end`, end]));
    const city = lay('pinned', {}, { pins });
    expectQuotas(city);
    expect(of(city, 'lane').filter((lane) => lane.end !== end && !lane.overruled)).toEqual([]);
  });

  it('builds a wall when asked, and none for a village', () => {
    const walled = (options) => lay(2, options).scenery.walls.length > 0;
    expect([{ population: 400 }, { population: 400, walls: true }, {}, { walls: false }].map(walled)).toEqual([
      false,
      true,
      true,
      false,
    ]);
    const city = lay(2, {});
    expect(city.gates.every(({ at }) => city.scenery.walls.flat().some((corner) => distance(corner, at) < 1))).toBe(
      true,
    );
  });

  it('finds room for the streets of crowded house rules', () => {
    const rules = {
      'city.people-per-lane.1': '250',
      'city.lane.alleys': '8',
      'city.people-per-court': '100',
      'city.people-per-plaza': '2000',
    };
    const beneath = { rules: Object.fromEntries(builtInBook.rules), tables: Object.fromEntries(builtInBook.tables) };
    const city = lay(3, { population: 6000 }, {}, new Rulebook([beneath, { rules, tables: {} }]));
    expect(['plaza', 'lane', 'alley', 'court'].map((kind) => of(city, kind).length)).toEqual([3, 34, 272, 60]);
    expect(reached(city.streets)).toBe(city.streets.length);
  });
});

describe('tension', () => {
  it('rolls the bases of courts and avenues at their odds (C4, C8)', () => {
    const rollers = times(4000, (i) => Roller.start(builtInBook, String(i)));
    const courts = rollers.map(rollCourtBase);
    for (const [base, p] of [
      [3, 0.4],
      [4, 0.3],
      [5, 0.24],
      [6, 0.03],
      [7, 0.024],
    ])
      expectChance(courts.filter((rolled) => rolled === base).length, 4000, p);
    expectChance(rollers.filter((roller) => rollAvenueBase(roller) === 2).length, 4000, 1 / 6);
  });

  it('rises by night, in the sewer and in upheaval (C9, C10)', () => {
    expect(
      [{}, { night: true }, { sewer: true }, { night: true, sewer: true, upheaval: 3 }].map((moment) =>
        presentTension(2, moment, builtInBook),
      ),
    ).toEqual([2, 3, 4, 8]);
  });

  it('shows a front to all but an assassin of high enough level (C12)', () => {
    const seen = (street, name, level) => perceivedTension(street, [{ class: name, level }], builtInBook);
    const fronted = { tension: 9, front: 3 };
    expect([seen(fronted, 'assassin', 6), seen(fronted, 'assassin', 7), seen(fronted, 'thief', 20)]).toEqual([3, 9, 3]);
    const gang = { tension: 5, front: null };
    expect([seen(gang, 'fighter', 9), seen(gang, 'Thief', 1), seen({ tension: 6, front: null }, 'fighter', 1)]).toEqual(
      [4, 5, 6],
    );
  });
});
