import { expect, test } from 'vitest';
import { knowledgeOf, playOf, progressIn, withProgress } from '../../src/campaign/play/state.ts';
import { findHex, hearRumour, presentHex, travelTo, withPartyInHex } from '../../src/campaign/travel/steps.ts';
import { perform } from '../../src/campaign/play/perform.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { DAY } from '../../src/play/clock.ts';
import { rollMeetings } from '../../src/play/travel/meetings.ts';
import { routeBetween } from '../../src/play/travel/route.ts';
import { hexesApart } from '../../src/region/hexes.ts';
import { regionKind } from '../../src/region/kind.ts';
import { rumoursIn } from '../../src/region/rumours.ts';
import { expectChance } from '../support/places.ts';
import { campaignOf, loose, regionOf } from './world.ts';

const start = campaignOf('road', { radius: 3, form: 'inland' });
const region = regionOf(start);
const [city] = region.places;
const dice = (seed) => Roller.start(book, String(seed));
const act = (campaign, action) => perform(campaign, action, { book, seed: 'luck' });
const marksIn = (campaign) => regionKind.redact(region, knowledgeOf(campaign, 'region'), book).marks;
const nameOf = (id) => region.openings.find((opening) => opening.id === id).name;

test('a route runs hex by hex, at a week each (S6)', () => {
  for (const { id } of region.hexes) {
    const legs = routeBetween(region, city.hex, id, book);
    const ids = [city.hex, ...legs.map(({ hex }) => hex.id)];
    expect(ids.at(-1)).toBe(id);
    expect(legs.length).toBeGreaterThanOrEqual(hexesApart(region, city.hex, id));
    legs.forEach(({ days }, index) => expect([days, hexesApart(region, ids[index], ids[index + 1])]).toEqual([7, 1]));
  }
  expect(() => routeBetween(region, city.hex, 'hex-9999', book)).toThrow(/no hex/);
});

test('travel moves the clock and the party, and writes the log', () => {
  const to = region.hexes[0].id;
  const { length } = routeBetween(region, city.hex, to, book);
  let campaign = start;
  for (let step = 0; presentHex(campaign, 'region') !== to; step++)
    campaign = travelTo(campaign, 'region', to, dice(step));
  const { minute, log } = playOf(campaign);
  expect(minute - playOf(start).minute).toBe(length * 7 * DAY);
  expect(log.filter(({ title }) => title.startsWith('Hex '))).toHaveLength(length);
  expect(
    loose(log.flatMap(({ title, lines }) => [title, ...lines.map(({ text }) => text)]).join('\n')),
  ).toBeUndefined();
  expect(regionKind.redact(region, knowledgeOf(campaign, 'region'), book).party).toBe(to);
});

test('encounters come at the rate of the terrain, and only a ranger or assassin is shown signs (P4, P6)', () => {
  const hex = region.hexes.find(({ terrain }) => terrain === 'forest');
  const leg = { hex, going: 'forest', days: 6000, danger: 1 / 6 };
  const met = (party) => rollMeetings(dice('signs'), leg, { region, party, rangersOf: () => [] });
  const [blind, ranged] = [met([{ class: 'fighter', level: 3 }]), met([{ class: 'ranger', level: 3 }])];
  expectChance(ranged.length, 6000, 1 / 6);
  expectChance(blind.length, 6000, 0.75 / 6);
  expect(blind.some(({ sign }) => sign.shown)).toBe(false);
  expectChance(ranged.filter(({ sign }) => sign.outcome === 'sign-first').length, ranged.length, 0.675);
});

test('denizens are met only in or beside the hex of a real site', () => {
  const stray = { ...region.encounters[0].rows[0].creature, name: 'ZZSTRAY', count: 2 };
  const lair = region.places.find(({ sort }) => sort === 'lair');
  const strays = (site, hex) =>
    rollMeetings(
      dice('near'),
      { hex, going: hex.terrain, days: 300, danger: 1 },
      { region: { ...region, places: [site] }, party: [], rangersOf: () => [stray] },
    ).filter(({ home }) => home);
  const apart = (count) => region.hexes.find(({ id }) => hexesApart(region, id, lair.hex) === count);
  expectChance(strays(lair, apart(1)).length, 300, 0.5 * 0.75);
  expect(strays(lair, apart(2))).toEqual([]);
  expect(strays({ ...lair, lore: { ...lair.lore, exists: false } }, apart(0))).toEqual([]);
});

test("rumours are heard by their weight, and each goes on the players' map", () => {
  const [likeliest] = rumoursIn(region, city, book);
  const heard = Array.from({ length: 400 }, (_, seed) => hearRumour(start, 'region', city.id, dice(seed)));
  const placeOf = (campaign) => progressIn(campaign, 'region').found[0];
  expectChance(heard.filter((campaign) => placeOf(campaign) === likeliest.place).length, 400, likeliest.weight / 20);
  for (const campaign of heard.slice(0, 20)) {
    const { notes } = marksIn(campaign).find(({ name }) => name === nameOf(placeOf(campaign)));
    expect(playOf(campaign).log[0].lines[0].text).toContain(notes[0]);
  }
});

test('a site is found by its hex, then reached, then located (S6, S8)', () => {
  const site = region.places.find(
    ({ lore, sort, hex }) => lore?.exists && sort !== 'tower' && hex !== city.hex && lore.heardOf < 8,
  );
  const markOf = (campaign) => marksIn(campaign).find(({ name }) => name === nameOf(site.id));
  const need = 8 - Math.floor(site.lore.heardOf / 2);
  expect(markOf(findHex(start, 'region', site.id, dice(1), need - 1)).hexKnown).toBe(false);
  const found = findHex(act(start, { do: 'arrive', place: 'region' }), 'region', site.id, dice(1), need);
  expect(markOf(found)).toMatchObject({ hexKnown: true, standing: 'rumoured' });
  expect(() => act(found, { do: 'visit', place: site.id })).toThrow(/Travel there first/);
  const there = act(withPartyInHex(found, 'region', site.hex), { do: 'visit', place: nameOf(site.id).toUpperCase() });
  expect([playOf(there).at.place, presentHex(there, 'region')]).toEqual([`region-${site.id}`, site.hex]);
  expect(markOf(withProgress(there, `region-${site.id}`, { stage: 'located' }))).toMatchObject({
    standing: 'sure',
    at: site.at,
  });
});

test('a party in a city hears its rumours and sets out from its hex, and a wrong name is refused', () => {
  const inCity = act(act(start, { do: 'arrive', place: 'region' }), { do: 'visit', place: city.id });
  expect(playOf(inCity).at.place).toBe(`region-${city.id}`);
  expect(playOf(act(inCity, { do: 'hear' })).log.at(-1).title).toBe(`A rumour in ${nameOf(city.id)}`);
  const next = region.hexes.find(({ id }) => hexesApart(region, id, city.hex) === 1).id;
  expect(playOf(act(inCity, { do: 'travel', to: next.slice(4) })).at).toMatchObject({ place: 'region', spot: next });
  expect(() => act(inCity, { do: 'travel', to: `${nameOf(city.id)}x` })).toThrow(`The nearest is "${nameOf(city.id)}"`);
});
