import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import '../support/seeded.ts';
import { toSvg } from '../../src/export/svg.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { regionKind } from '../../src/region/kind.ts';
import { hexKey, taleKey } from '../../src/region/marks.ts';
import { keyOf, roll } from '../support/places.ts';

const region = roll(regionKind, 'ZZSEED', { radius: 2 });
const sites = region.places.filter(({ lore }) => lore);
const viewOf = (place, known) => regionKind.redact(place, known, book);

function shown(place, players) {
  const view = present(regionKind, place, { book, players });
  return JSON.stringify(view.data) + keyOf(regionKind, place, { players }) + toSvg(view.draw());
}

/** The region with everything changed that a party which has only heard of `heard` should not know. */
function withOtherSecrets(heard) {
  const isKnown = (spot) => !spot.lore || spot.lore.common || heard.includes(spot.id);
  const secret = (spot) => ({
    ...spot,
    at: [1, 2],
    hex: 'hex-0303',
    approach: 'ZZSECRET',
    lore: { ...spot.lore, exists: !spot.lore.exists, heardOf: 1, tales: [spot.lore.tales[0], 'ZZSECRET'] },
  });
  const hidden = { ...sites[0], id: 'place-0', lore: { ...sites[0].lore, common: false } };
  return {
    ...region,
    seed: 'other',
    recipe: { ...region.recipe, seed: 'other' },
    notes: { place: 'ZZSECRET' },
    past: 'ZZSECRET',
    troubles: ['ZZSECRET'],
    threads: [],
    encounters: [],
    hexes: region.hexes.map((hex) => ({ ...hex, sight: 'ZZSECRET' })),
    places: [hidden, ...region.places.filter(isKnown).map((spot) => (spot.lore ? secret(spot) : spot))].reverse(),
    openings: [{ id: 'place-0', name: 'ZZSECRET' }, ...region.openings].map((opening) => ({
      ...opening,
      seed: 'other',
      options: { code: 'X000A00' },
    })),
  };
}

test("changing only secrets leaves the players' data, key and map the same, byte for byte", async () => {
  await fc.assert(
    fc.property(fc.subarray(sites.map(({ id }) => id)), (heard) => {
      const known = { found: heard.flatMap((id) => [id, taleKey(id, 0)]) };
      const ours = shown(region, known);
      expect(shown(withOtherSecrets(heard), known) === ours).toBe(true);
      expect(ours).not.toMatch(/ZZSEED|recipe|openings|exists|heardOf/);
    }),
    { numRuns: 8 },
  );
});

test('a site goes from unknown, to a rumour, to its hex, to its spot', () => {
  const site = sites.find(({ lore }) => !lore.common);
  const { name } = region.openings.find(({ id }) => id === site.id);
  const markOf = (known) => viewOf(region, known).marks.find((mark) => mark.name === name);
  expect(shown(region, {})).not.toContain(name);
  expect(markOf({ found: [site.id] })).toMatchObject({ standing: 'rumoured', at: site.lore.reputed, notes: [] });
  expect(keyOf(regionKind, region, { players: { found: [hexKey(site.id)] } })).toContain(
    `Somewhere in hex ${site.hex.slice(4)}.`,
  );
  expect(markOf({ seen: [site.id] })).toMatchObject({ standing: 'sure', at: site.at });
});

test('a false site shows as false only once it has been located (S7)', () => {
  const [site] = sites;
  const lying = {
    ...region,
    places: region.places.map((spot) => (spot === site ? { ...spot, lore: { ...spot.lore, exists: false } } : spot)),
  };
  const known = { found: [site.id, hexKey(site.id)] };
  expect(viewOf(lying, known)).toEqual(viewOf(region, known));
  expect(viewOf(lying, { seen: [site.id] }).marks.filter(({ standing }) => standing === 'false')).toHaveLength(1);
});
