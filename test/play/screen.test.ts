import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editPlace, withEntry } from '../../src/campaign/campaign.ts';
import { playersScreen } from '../../src/campaign/play/screen.ts';
import { cityKind } from '../../src/city/kind.ts';
import { siteKind } from '../../src/site/kind.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { roll } from '../support/places.ts';
import { at, book, gotIn, progress, ransacked, step } from './support.ts';

const SECRET = 'ZZSECRET';
const sent = (campaign, kind) => JSON.stringify(playersScreen(campaign, kind, book));

/** The same shape, with other words and numbers. */
function scrambled(value) {
  if (typeof value === 'string') return SECRET;
  if (typeof value === 'number') return value + 1;
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value)
    ? value.map(scrambled)
    : Object.fromEntries(Object.entries(value).map(([key, field]) => [key, scrambled(field)]));
}

const scramble = (holder, ...keys) => keys.forEach((key) => (holder[key] = scrambled(holder[key])));

function expectUnmoved(campaign, kind, alter) {
  const altered = structuredClone(campaign);
  const { place } = altered.places[kind.name];
  scramble(place, 'seed', 'recipe', 'openings');
  place.notes = { place: SECRET };
  scramble(altered, 'name');
  scramble(altered.play, 'log');
  scramble(progress(altered), 'haul', 'slain', 'met', 'cleared', 'rumours');
  progress(altered).alarm = !progress(campaign).alarm;
  alter(place, progress(campaign));
  expect(playersScreen(campaign, kind, book).view).toBeDefined();
  expect(sent(altered, kind)).toBe(sent(campaign, kind));
}

const partWay = (start, seed, count) => [start, ...ransacked(start, seed, count)].at(-1);

test('changing only a site’s secrets changes nothing that the window is sent', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(12), fc.constantFrom('1', '2', '5', '6'), (seed, count, type) => {
      const now = partWay(gotIn(at(siteKind, seed, { code: `?31${type}5??` })), seed, count);
      expectUnmoved(now, siteKind, (site, { seen }) => {
        scramble(
          site,
          'udp',
          'profile',
          'checks',
          'story',
          'groups',
          'hoard',
          'alarm',
          'wandering',
          'rumours',
          'locks',
          'territories',
        );
        site.exists = false;
        for (const area of site.areas) {
          for (const room of area.rooms)
            scramble(room, 'occupants', 'curio', 'trap', 'stash', ...(seen.includes(room.id) ? [] : ['name', 'seen']));
          for (const room of area.plan.rooms)
            if (!seen.includes(room.id)) Object.assign(room, { furniture: [], traps: [], number: 99 });
        }
      });
    }),
    { seed: 1, numRuns: 16 },
  );
});

test('nor does changing a tower’s', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.nat(10), (seed, count) => {
      expectUnmoved(partWay(gotIn(at(towerKind, seed)), seed, count), towerKind, (tower, { seen }) => {
        scramble(tower.story, 'abandoned', 'draw', 'traces', 'hooks');
        for (const level of [...tower.floors, ...tower.basements]) {
          scramble(level, 'trap', 'nooks', ...(seen.includes(level.id) ? [] : ['name', 'feature']));
          scramble(level.way, 'answer', 'trap');
          for (const use of level.uses) scramble(use, 'monsters', 'treasures', 'gp', 'nook');
        }
      });
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('nor a city’s', () => {
  for (const seed of ['ash', 'elm', 'oak']) {
    expectUnmoved(step(at(cityKind, seed), { do: 'walk', to: 'court-2' }, seed), cityKind, (city) => {
      scramble(city, 'news', 'gangs', 'goingsOn', 'placed', 'sewers');
      for (const street of city.streets.filter(({ front }) => front !== null))
        scramble(street, 'tension', 'base', 'truth');
    });
  }
});

test('the window follows the party, and not the places that the GM adds or reads', () => {
  const now = at(cityKind, 'ash', { population: 500 });
  expect(sent(withEntry(now, 'tower', { place: roll(towerKind, 'a') }), cityKind)).toBe(sent(now, cityKind));
});

test('a false site looks like a true one that has not been located, even once it is found out', () => {
  const real = step(at(siteKind, 'a', { code: 'C437522' }), { do: 'seek', granted: true });
  const tale = editPlace(real, 'site', (site) => ({ ...site, exists: false }));
  const [missed, exposed] = [step(real, { do: 'seek' }, 'x', [2]), step(tale, { do: 'seek' }, 'x', [12])];
  expect(progress(exposed).stage).toBe('nothing');
  expect(sent(tale, siteKind)).toBe(sent(real, siteKind));
  expect(sent(exposed, siteKind)).toBe(sent(missed, siteKind));
});
