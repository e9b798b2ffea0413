import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byId, times } from '../../src/base/lists.ts';
import { cityKind } from '../../src/city/kind.ts';
import { distance } from '../../src/geometry/point.ts';
import { distanceToPath, pathLength } from '../../src/geometry/polygon.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { feetBetween, middleStop, networkOf } from '../../src/play/city/junctions.ts';
import { findRoutes, walkRoute } from '../../src/play/city/routes.ts';
import { spotOf } from '../../src/play/city/stay.ts';
import { prospectsOf, troubleOf } from '../../src/play/city/chances.ts';
import { expectChance, roll } from '../support/places.ts';

const city = roll(cityKind, 'routes', { population: 10_000, sewers: true, river: true });
const streets = byId(city.streets);
const anyStreet = (place = city) => fc.constantFrom(...place.streets.map(({ id }) => id));

/** The least cost from one street to another, by relaxing every junction until nothing improves. */
function bruteForce(place, from, to, costOf) {
  const { byStreet } = networkOf(place.streets);
  const [start, goal] = [from, to].map((id) => middleStop(place.streets.find((street) => street.id === id)));
  const costs = new Map([[start, 0]]);
  for (let improved = true; improved;) {
    improved = false;
    for (const [here, cost] of costs) {
      for (const exit of [...byStreet.get(here.street), ...(here.street === goal.street ? [goal] : [])]) {
        const total = cost + costOf(here.street, feetBetween(here, exit), here === start);
        const next = exit.beyond ?? goal;
        if (here === goal || total >= (costs.get(next) ?? Infinity) - 1e-12) continue;
        costs.set(next, total);
        improved = true;
      }
    }
  }
  return Number(costs.get(goal));
}

describe('a route', () => {
  it('is an unbroken line through joined streets', async () => {
    await fc.assert(
      fc.property(anyStreet(), anyStreet(), fc.boolean(), fc.boolean(), (from, to, night, sewer) => {
        const routes = findRoutes(city, { from, to, night, sewer, party: [] }, book);
        expect(routes.safest.trouble).toBeLessThanOrEqual(routes.shortest.trouble + 1e-5);
        for (const { legs } of Object.values(routes)) {
          expect([legs[0].street, legs.at(-1).street]).toEqual([from, to]);
          legs.forEach((leg, i) => {
            const street = streets.get(leg.street);
            expect(leg.sewer).toBe(sewer && city.sewers.includes(leg.street));
            expect(Math.abs(pathLength(leg.path) - leg.feet)).toBeLessThan(45);
            if (street.widthFeet) expect(distanceToPath(leg.path[0], street.path)).toBeLessThan(25);
            if (i === 0) return;
            expect(street.joins).toContain(legs[i - 1].street);
            expect(distance(leg.path[0], legs[i - 1].path.at(-1))).toBe(0);
          });
        }
      }),
    );
  });

  it('is as short, or as safe, as any', async () => {
    const town = roll(cityKind, 'brute', { population: 2500 });
    const risk = (street, feet, arrived) => {
      const stay = { party: [], night: true, hours: feet / 240 / 60, arrived };
      return -Math.log(Math.max(1e-9, 1 - troubleOf(prospectsOf(spotOf(street), stay, book), stay.hours, book)));
    };
    await fc.assert(
      fc.property(anyStreet(town), anyStreet(town), (from, to) => {
        const { shortest, safest } = findRoutes(town, { from, to, night: true, party: [] }, book);
        expect(Math.abs(shortest.feet - bruteForce(town, from, to, (_, feet) => feet))).toBeLessThanOrEqual(
          shortest.legs.length / 2 + 0.2,
        );
        expect(safest.trouble).toBeCloseTo(1 - Math.exp(-bruteForce(town, from, to, risk)), 4);
      }),
      { numRuns: 20 },
    );
  });

  it('keeps a cart out of alleys', () => {
    const lanes = city.streets.filter(({ kind }) => kind === 'lane');
    for (const { id } of lanes) {
      const routes = findRoutes(city, { from: lanes.at(-1).name, to: id, cart: true, party: [] }, book);
      expect(
        Object.values(routes).flatMap(({ legs }) => legs.filter(({ street }) => street.startsWith('alley'))),
      ).toEqual([]);
    }
    expect(() => findRoutes(city, { from: 'gate-1', to: 'alley-1', cart: true, party: [] }, book)).toThrow(
      /cart cannot/,
    );
    expect(() =>
      findRoutes({ ...city, sewers: [] }, { from: 'gate-1', to: 'lane-1', sewer: true, party: [] }, book),
    ).toThrow(/no sewers/);
  });

  it('brings trouble as often as it says', () => {
    const journey = { party: [], night: true, upheaval: 2 };
    const route = city.streets
      .map(({ id }) => findRoutes(city, { ...journey, from: 'gate-1', to: id }, book).shortest)
      .find(({ trouble }) => trouble > 0.2 && trouble < 0.8);
    const walks = times(1000, (seed) => walkRoute(Roller.start(book, String(seed)), city, route, journey));
    expect(walks[0].map(({ trouble }) => trouble)).toEqual(route.legs.map(({ trouble }) => trouble));
    expectChance(
      walks.filter((stays) => stays.some(({ events }) => events.some(({ trouble }) => trouble))).length,
      1000,
      route.trouble,
    );
  });
});
