import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { extractText } from 'unpdf';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withEntry } from '../../src/campaign/campaign.ts';
import { withMarks } from '../../src/campaign/play/state.ts';
import { FORMAT_NAMES } from '../../src/export/formats.ts';
import { signedArea } from '../../src/geometry/polygon.ts';
import { BUILT_IN_PACKS } from '../../src/house-rules/read-pack.ts';
import { jsonSchema } from '../../src/library/export.ts';
import { rollRegion, rollSite } from '../../src/library/places.ts';
import { campaignOf, exported, lowTower, siteOfType, village } from './support.ts';

const passes = (name, data) =>
  new Ajv2020({ strict: false }).validate(jsonSchema(name), JSON.parse(JSON.stringify(data)));
const featuresOf = async (place, request) =>
  JSON.parse([...(await exported(place, 'geojson', request)).values()][0]).features;

test('the schemas pass what Fellmark writes, and fail what it would refuse', () => {
  for (const place of [lowTower(), siteOfType('9'), village(), rollRegion({ seed: 'ash', radius: 1 })]) {
    expect(passes(place.kind, place)).toBe(true);
    expect(passes(place.kind, { ...place, notes: 3 })).toBe(false);
  }
  expect(passes('place', lowTower())).toBe(true);
  expect(passes('campaign', JSON.parse(readFileSync('test/fixtures/campaign-format-1.json', 'utf8')))).toBe(true);
  expect(passes('pack', parse(BUILT_IN_PACKS.get('as-printed')))).toBe(true);
  expect(passes('pack', { rule: {} })).toBe(false);
});

test('GeoJSON holds every street and building, with north up and rings closed anticlockwise', async () => {
  const city = village();
  const features = await featuresOf(city);
  const layer = (name) => features.filter(({ properties }) => properties.layer === name);
  expect(layer('street').map(({ properties }) => properties.name)).toEqual(city.streets.map(({ name }) => name));
  expect(layer('building')).toHaveLength(city.buildings.length);
  for (const { geometry } of features.filter((each) => each.geometry.type === 'Polygon')) {
    const [ring] = geometry.coordinates;
    expect(ring.at(-1)).toEqual(ring[0]);
    expect(signedArea(ring)).toBeGreaterThan(0);
  }
  const [longitude, latitude] = layer('gate')[0].geometry.coordinates;
  expect([longitude * 365_221, -latitude * 365_221]).toEqual(city.gates[0].at.map((feet) => expect.closeTo(feet, 1)));
  expect(JSON.stringify(features)).toContain('"front"');
  expect(JSON.stringify(await featuresOf(city, { player: true }))).not.toContain('"front"');
});

test("the GM's whole campaign is one JSON file that opens again", async () => {
  const campaign = JSON.parse(JSON.stringify(campaignOf(lowTower(), village())));
  expect(JSON.parse((await exported(campaign, 'json')).get('the-fens.json'))).toEqual(campaign);
});

const secretSite = () => ({ ...rollSite({ seed: 'ZZSECRET', code: 'C330553' }), name: 'ZZSECRET' });

function campaignWithSecrets() {
  const tower = { ...lowTower({ widthFeet: '30' }, 'ZZSECRET'), notes: { place: 'ZZSECRET', 'floor-1': 'ZZSECRET' } };
  return withEntry(campaignOf(tower), 'lair', { place: secretSite(), parent: { place: 'place-0', opening: 'below' } });
}

test.each(FORMAT_NAMES)("no seed, note or unvisited place is in the players' %s", async (format) => {
  const files = await exported(campaignWithSecrets(), format, { player: true, square: 20, width: 200 });
  const textOf = async ([name, data]) =>
    name +
    (format === 'pdf' ? (await extractText(data.slice(), { mergePages: true })).text : '') +
    Buffer.from(data).toString('latin1');
  expect(files.size).toBeGreaterThan(0);
  expect((await Promise.all([...files].map(textOf))).join().match(/zzsecret/i)).toBeNull();
});

test('players are given a place behind another once they have been in it', async () => {
  const campaign = withMarks(campaignWithSecrets(), 'lair', 'seen', [secretSite().areas[0].rooms[0].id]);
  expect([...(await exported(campaign, 'md', { player: true })).keys()]).toContain('zzsecret.md');
});
