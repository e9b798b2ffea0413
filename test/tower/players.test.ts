import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { builtInBook } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { towerKind } from '../../src/tower/kind.ts';
import { keyOf, roll } from '../support/places.ts';

const SMALL = { floors: '4', widthFeet: '2', 'has-basements': 'yes', basements: '3' };
const viewOf = (tower, known = {}) => towerKind.redact(tower, known, builtInBook);
const idsSeen = (tower, known) => viewOf(tower, known).levels.map(({ id }) => id);

function everything(tower, players) {
  const view = present(towerKind, tower, { book: builtInBook, players });
  return JSON.stringify([
    view.data,
    keyOf(towerKind, tower, { players }),
    view.maps.map(({ id }) => view.draw({ map: id })),
  ]);
}

it('stays the same, byte for byte, when only secrets change', async () => {
  const lock = fc.constantFrom('closed', 'simple', 'complex', 'barred');
  const secrets = fc.record({
    seed: fc.string({ minLength: 1 }),
    door: lock,
    way: lock,
    concealed: fc.constantFrom('hidden', 'secret'),
    depth: fc.integer({ min: 3, max: 6 }),
  });
  const known = fc.constantFrom({}, { seen: ['floor-1'] }, { seen: ['floor-1', 'floor-2'] });
  await fc.assert(
    fc.property(fc.string({ minLength: 1 }), secrets, secrets, known, (seed, one, other, players) => {
      const [first, second] = [one, other].map((secret) => {
        const pins = {
          ...SMALL,
          basements: String(secret.depth),
          'door.lock': secret.door,
          'floors.1.way.visibility': 'easy',
          'floors.1.way.lock': secret.way,
          'floors.2.way.visibility': secret.concealed,
          'basements.1.way.visibility': secret.concealed,
        };
        const contents = ['has-monsters', 'monsters', 'has-treasures', 'treasures', 'gp', 'holds', 'nook'].map(
          (name) => `uses.1.${name}`,
        );
        const paths = [
          ...[1, 2].flatMap((floor) =>
            ['trap', 'way.trap', 'way.answer', ...contents].map((path) => `floors.${floor}.${path}`),
          ),
          'floors.2.way',
          'floors.3',
          'floors.4',
          'basements.1',
          'basements.2',
          'door',
          'story.hooks',
        ];
        const partSeeds = Object.fromEntries(paths.map((path) => [path, secret.seed]));
        return everything(roll(towerKind, seed, {}, { pins, partSeeds }), players);
      });
      expect(first === second).toBe(true);
    }),
    { numRuns: 25 },
  );
});

it('ends a handout at the first hidden way, until it is found', () => {
  const ways = ['floors.1', 'floors.2', 'floors.3', 'floors.4', 'basements.1'].map(
    (level) => `${level}.way.visibility`,
  );
  const pins = {
    ...SMALL,
    ...Object.fromEntries(ways.map((path, i) => [path, i === 1 || i === 4 ? 'secret' : 'easy'])),
  };
  const tower = roll(towerKind, 'handout', {}, { pins });
  expect(idsSeen(tower)).toEqual(['floor-1', 'floor-2']);
  expect(viewOf(tower).levels[1].plan.rooms[0].stairs.map(({ goes }) => goes)).toEqual(['down']);
  expect(keyOf(towerKind, tower, { players: {} })).not.toMatch(/basement/i);
  expect(idsSeen(tower, { found: ['floor-2-way'] })).toEqual(['floor-1', 'floor-2', 'floor-3', 'floor-4', 'roof']);
});

it('shows only the outside to a party that has seen nothing, and never the seed or the truth', () => {
  const tower = roll(towerKind, 'zq7marker', {}, { pins: SMALL });
  expect(idsSeen(tower, { seen: [] })).toEqual([]);
  for (const secret of ['zq7marker', tower.story.abandoned, tower.story.patron.name])
    expect(everything(tower, {})).not.toContain(secret);
});
