import { expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { childOf, withChild } from '../../src/campaign/openings.ts';
import { placeAsPlayed } from '../../src/campaign/play/as-played.ts';
import { delveOffers } from '../../src/campaign/play/offers.ts';
import { siteKind } from '../../src/site/kind.ts';
import { routesFor } from '../../src/campaign/play/city.ts';
import { throwsFor } from '../../src/campaign/play/perform.ts';
import { campaignLog, lastScene, lastStep } from '../../src/campaign/play/standing.ts';
import { knowledgeOf } from '../../src/campaign/play/state.ts';
import { cityKind } from '../../src/city/kind.ts';
import { toMarkdown } from '../../src/export/markdown.ts';
import { expectChance, roll } from '../support/places.ts';
import { atPlace, book, character, lastEntry, PAIR, progress, step, steps } from './support.ts';

const city = roll(cityKind, 'ash', { population: 8000, sewers: true });
const inStreet = (street, party = PAIR) => step(atPlace(city, party), { do: 'arrive', place: 'city', spot: street.id });
const plain = (tension) => city.streets.find((street) => street.tension === tension && street.front === null);
const isTroubled = (campaign) => lastStep(campaign).some(({ trouble }) => trouble);
const NIGHT = { do: 'wait', minutes: 13 * 60 };

test('a walk meets trouble as often as its route says, stops there, and otherwise arrives on time', () => {
  const start = steps(atPlace(city), NIGHT, { do: 'set', upheaval: 0 });
  const going = city.streets
    .map(({ id }) => ({ to: id, sewer: true, safest: true }))
    .find((each) => {
      const { trouble, legs } = routesFor(start, each, book).safest;
      return trouble > 0.1 && trouble < 0.9 && legs.length > 2;
    });
  const { trouble, minutes } = routesFor(start, going, book).safest;
  const walks = times(800, (seed) => step(start, { do: 'walk', ...going }, seed));
  expectChance(walks.filter(isTroubled).length, 800, trouble);
  for (const after of walks) {
    expect(
      lastStep(after)
        .slice(0, -1)
        .filter((entry) => entry.trouble),
    ).toEqual([]);
    if (isTroubled(after)) continue;
    expect(after.play.at.spot).toBe(going.to);
    expect(after.play.minute - start.play.minute).toBeCloseTo(minutes, 0);
  }
});

test('lingering through dusk rolls the day and the night each at its own T', () => {
  const start = inStreet(plain(3));
  const safe = (0.96 * 0.99) ** (12 / 24) * (0.2 * 0.97) ** (4 / 24);
  const stays = times(1500, (seed) => step(start, { do: 'linger', minutes: 16 * 60 }, seed));
  expectChance(stays.filter(isTroubled).length, 1500, 1 - safe);
  expect(stays.find((after) => !isTroubled(after)).play.minute).toBe(24 * 60);
});

test('real dice decide a stay', () => {
  const [start, action] = [inStreet(plain(4)), { do: 'linger', minutes: 12 * 60 }];
  expect(throwsFor(start, action, book).map(({ label }) => label)).toEqual([
    expect.stringMatching(/^Pickpocket .* 55 or less/),
    expect.stringMatching(/^Violence .* 2 or less/),
  ]);
  for (const seed of times(10, String)) {
    expect(lastEntry(step(start, action, seed, [55, 100])).tagline).toContain('pickpocket');
    expect(isTroubled(step(start, action, seed, [56, 3]))).toBe(false);
  }
});

test('real dice decide the sign of a creature in a street', () => {
  const party = [character('Ash', 'assassin'), character('Elm', 'cleric')];
  const isMild = (id) => city.streets.find((street) => street.id === id).tension < 4;
  const worst = city.streets.find(({ tension, joins }) => tension >= 5 && isMild(joins[0]));
  const start = step(inStreet({ id: worst.joins[0] }, party), NIGHT);
  const going = { do: 'walk', to: worst.id };
  const throws = throwsFor(start, going, book).slice(0, -3);
  const creature = throws.findLastIndex(({ label }) => label.startsWith('Creature'));
  const faces = throws.map((_, index) => (index === creature ? 1 : 100));
  for (const seed of times(10, String)) {
    const words = (...sign) => JSON.stringify(lastStep(step(start, going, seed, [...faces, ...sign])));
    expect(words(25)).toContain('Nothing comes');
    expect(words(26, 91, 1)).toContain('It misleads');
  }
});

test('a gang challenges strangers, and asks dues of those it knows', () => {
  const held = city.streets.find(({ truth }) => truth.gang);
  const start = inStreet(held);
  expect(lastEntry(start).tagline).toContain('challenge');
  const again = steps(start, { do: 'mark', mark: 'known' }, { do: 'arrive', place: 'city', spot: held.id });
  expect(lastEntry(again).tagline).toMatch(/^(?!.*challenge).*dues/);
});

test('the best of the party asks, at the odds of P3, and hears the same news each time', () => {
  const start = inStreet(plain(3), [...PAIR, character('Wren', 'assassin', 10)]);
  const answers = times(1500, (seed) => lastEntry(step(start, { do: 'ask', matter: 'killer' }, seed)));
  const news = answers.flatMap(({ lines }) => lines.filter(({ label }) => label === 'News'));
  expectChance(news.length, 1500, 0.5 * 0.2);
  expect(new Set(news.map(({ text }) => text)).size).toBe(1);
  const typed = (faces) => lastEntry(step(start, { do: 'ask', matter: 'killer' }, 'x', faces)).tagline;
  expect(
    [
      [50, 20],
      [51, 1],
      [1, 21],
    ].map(typed),
  ).toEqual(['success', 'no luck', 'no luck']);
});

test('only a believed rumour is kept, and it comes back', () => {
  const start = inStreet(plain(3), [...PAIR, character('Wren', 'thief')]);
  const plant = { do: 'ask', matter: 'rumour', rumour: 'The mint is empty' };
  expect(progress(step(start, { ...plant, who: 'ash' })).rumours).toEqual([]);
  const planted = step(start, plant);
  const echoes = times(600, (seed) =>
    JSON.stringify(lastEntry(step(planted, { do: 'ask', matter: 'gambling' }, seed))),
  );
  expectChance(echoes.filter((text) => text.includes(plant.rumour)).length, 600, 2 / 6);
});

test('the level that pierces a front gives its tells, once', () => {
  const street = city.streets.find(({ front }) => front !== null);
  const levelled = (campaign, level) => step(campaign, { do: 'party', party: [character('Wren', 'assassin', level)] });
  const start = inStreet(street, [character('Wren', 'assassin', street.tension - 3)]);
  const after = levelled(start, street.tension - 2);
  expect(JSON.stringify(lastStep(after))).toContain(street.truth.tells[0]);
  expect(JSON.stringify(lastStep(levelled(after, street.tension - 1)))).not.toContain(street.name);
});

test('the players learn of the sewers by going down them', () => {
  const start = atPlace(city);
  const sewersKnown = (campaign) => cityKind.redact(city, knowledgeOf(campaign, 'city'), book).sewers;
  expect(sewersKnown(start)).toEqual([]);
  expect(sewersKnown(step(start, { do: 'walk', to: city.sewers.at(-1), sewer: true }))).toEqual(city.sewers);
});

test('a step changes nothing that it is given, and the log keeps the GM’s words as text', () => {
  const start = atPlace(city);
  const before = JSON.stringify(start);
  const after = steps(
    start,
    { do: 'walk', to: plain(3).id },
    { do: 'note', text: '# <b>{@place}</b>' },
    { do: 'roll', dice: '3d1' },
  );
  expect(JSON.stringify(start)).toBe(before);
  expect(toMarkdown(campaignLog(after))).toMatch(/\\# \\<b>\{@place\}[^]*3d1: 3/);
});

test('dice rolled in the middle of a scene leave it on the table', () => {
  const start = atPlace(city);
  expect(lastScene(step(start, { do: 'roll', dice: 'd20' }))).toEqual(lastStep(start));
});

test('a lair needs no finding, and the way back from it is to its street', () => {
  const lairs = times(8, (seed) => roll(cityKind, seed, { population: 8000 })).find(
    ({ openings }) => openings.length > 0,
  );
  const [opening] = lairs.openings;
  const opened = withChild(atPlace(lairs), 'city', opening.id, roll(siteKind, opening.seed, opening.options));
  const below = step(opened, { do: 'arrive', place: childOf(opened, 'city', opening.id) });
  const offers = delveOffers(below, book);
  expect(offers[0].label).toBe('Sneak in');
  expect(step(below, offers.at(-1).action).play.at).toEqual({ place: 'city', spot: opening.from });
});

test.each([
  [{ do: 'party', party: [character('Ash', ''), character('ash', '')] }, 'Two characters'],
  [{ do: 'party', party: [character('Ash', '', 0)] }, 'level'],
  [{ do: 'wait', minutes: -1 }, 'Time passes'],
  [{ do: 'linger', minutes: Infinity }, 'Time passes'],
  [{ do: 'walk', to: 'Nowhere Lane' }, 'no street'],
  [{ do: 'ask', matter: 'crime' }, 'No informant'],
  [{ do: 'turn' }, 'site or tower'],
  [{ do: 'dance' }, 'no step'],
])('%j is refused', (action, message) => {
  expect(() => step(atPlace(city), action)).toThrow(message);
});

test('a city is shown with the upheaval set in play, and is itself unchanged', () => {
  const troubled = step(atPlace(city), { do: 'set', upheaval: 2 });
  expect(placeAsPlayed(troubled, 'city').upheaval).toBe(2);
  expect(troubled.places.city.place).toBe(city);
  expect(placeAsPlayed(step(troubled, { do: 'set', upheaval: null }), 'city')).toBe(city);
});
