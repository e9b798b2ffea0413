import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../support/seeded.ts';
import { discsOf } from '../../src/drawing/space.ts';
import { distance } from '../../src/geometry/point.ts';
import { contains, distanceToPath } from '../../src/geometry/polygon.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { FORMS, isSettlement, isWater } from '../../src/pack/region-terms.ts';
import { present } from '../../src/place/present.ts';
import { allHexes, hexAt, hexCentre, hexesApart, hexesAround, hexOutline } from '../../src/region/hexes.ts';
import { regionKind } from '../../src/region/kind.ts';
import { groundOf } from '../../src/region/land/ground.ts';
import { openingOf } from '../../src/region/places/look-up.ts';
import { expectSound, keyOf, roll } from '../support/places.ts';

const regions = FORMS.flatMap((form, index) =>
  [1, 3].map((radius) => roll(regionKind, `land-${index}`, { form, radius })),
);
regions.push(roll(regionKind, 'wide', { radius: 9 }));

describe('hexes', () => {
  test('a point is in the hex whose outline holds it, and neighbours are one hex apart', async () => {
    const share = fc.double({ min: -0.49, max: 0.49, noNaN: true });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(), share, (radius, pick, off) => {
        const layout = { radius, hexMiles: 70 };
        const ids = allHexes(layout);
        expect(new Set(ids).size).toBe(3 * radius * (radius + 1) + 1);
        const id = ids[pick % ids.length];
        const [x, y] = hexCentre(layout, id);
        const point = [x + off * 60, y - off * 30];
        expect(hexAt(layout, point)).toBe(id);
        expect(contains(hexOutline(layout, id), point)).toBe(true);
        for (const other of hexesAround(layout, id).filter(Boolean)) {
          expect(hexesApart(layout, id, other)).toBe(1);
          expect(distance([x, y], hexCentre(layout, other))).toBeCloseTo(70);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('the land', () => {
  test.each([1, 3, 5])('a region of radius %i saves, repeats and reads cleanly', (radius) => {
    expect(expectSound(regionKind, 'sound', { radius }).radius).toBe(radius);
  });

  test("a GM's bare tables and odd numbers still give a whole region", () => {
    const bare = ['name', 'feature-name', 'site-name', 'sight', 'approach', 'thread', 'tale.danger', 'encounter.doing'];
    const rules = { 'hex-miles': 6, towns: 0, villages: 0, sites: 0, 'rumour.faces': 1, 'encounter.rows': 1 };
    const source = JSON.stringify({
      rules: Object.fromEntries(Object.entries(rules).map(([id, value]) => [`region.${id}`, value])),
      tables: { ...Object.fromEntries(bare.map((id) => [`region.${id}`, ['Snark']])), 'region.terrain': ['plains'] },
    });
    const book = bookWith([readPack(source, 'own.yaml')]);
    const region = roll(regionKind, 'own', { radius: 2 }, {}, book);
    expect(region.places).toHaveLength(5);
    expect(keyOf(regionKind, region, { book })).toContain('30 miles');
    expect(
      present(regionKind, region, { book })
        .draw()
        .labels.map(({ text }) => text),
    ).toContain('Snark');
  });

  test('a radius past 30 is refused', () => {
    expect(() => roll(regionKind, 'x', { radius: 31 })).toThrow(/from 1 to 30/);
  });

  test('every place stands on dry land in its own hex', () => {
    for (const region of regions) {
      for (const { at, hex } of region.places) {
        expect(isWater(groundOf(region.land).terrainAt(at))).toBe(false);
        expect(hexAt(region, at)).toBe(hex);
      }
    }
  });

  test('every river ends in the sea, in another river, or off the map', () => {
    for (const { land } of regions) {
      for (const course of land.streams) {
        const mouth = course.path.at(-1);
        const joins = land.streams.some((other) => other !== course && distanceToPath(mouth, other.path) < 0.01);
        const offMap = Math.abs(mouth[0]) > land.bounds[2] || Math.abs(mouth[1]) > land.bounds[3];
        expect(joins || offMap || groundOf(land).waterDistance(mouth) <= land.grid.cell).toBe(true);
      }
    }
  });

  test('a real tower, ruin and tomb that people have heard of lie near the starting city (S11)', () => {
    for (const region of regions) {
      const [city] = region.places;
      expect(city.sort).toBe('city');
      const near = region.places.filter(
        ({ hex, lore }) => lore?.exists && lore.heardOf > 0 && hexesApart(region, hex, city.hex) <= 2,
      );
      expect(near.map(({ sort }) => sort)).toEqual(expect.arrayContaining(['tower', 'ruin', 'tomb']));
    }
  });

  test('a settlement has a harbour or a river just where it stands on one, and a road', () => {
    for (const region of regions) {
      const { land, roads } = region;
      const towns = region.places.filter(({ sort }) => isSettlement(sort));
      const gap = (at, lines) => Math.min(...lines.map((path) => distanceToPath(at, path))) / land.grid.cell;
      for (const town of towns) {
        const { harbor, river, riverName } = openingOf(region, town).options;
        expect(land.features.some(({ name }) => name === riverName)).toBe(river);
        const [toShore, toRiver] = [
          gap(town.at, land.shores),
          gap(
            town.at,
            land.streams.map(({ path }) => path),
          ),
        ];
        expect(harbor ? toShore < 2 : toShore > 0.5).toBe(true);
        expect(river ? toRiver < 2 : toRiver > 1).toBe(true);
        if (towns.length > 1)
          expect(
            gap(
              town.at,
              roads.map(({ path }) => path),
            ),
          ).toBeLessThan(1.5);
      }
    }
  });

  test('no place is in a hex that is keyed as water', () => {
    for (const { hexes, places } of regions) {
      const afloat = hexes.filter(({ terrain }) => isWater(terrain)).map(({ id }) => id);
      expect(places.filter(({ hex }) => afloat.includes(hex))).toEqual([]);
    }
  });

  test('every place is named on the map, and no two labels collide', () => {
    for (const region of regions) {
      const { labels } = present(regionKind, region, { book: builtInBook }).draw();
      expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining(region.openings.map(({ name }) => name)));
      const discs = labels.flatMap((label) => discsOf(label).map((disc) => ({ ...disc, label })));
      const clashes = discs.filter((a) =>
        discs.some((b) => a.label !== b.label && distance(a.at, b.at) < (a.radius + b.radius) * 0.9),
      );
      expect(clashes.map(({ label }) => label.text)).toEqual([]);
    }
  });
});
