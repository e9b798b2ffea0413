import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BadInput } from '../../src/base/errors.ts';
import { times } from '../../src/base/lists.ts';
import { placeInStreet, setStreet } from '../../src/city/edits.ts';
import { cityKind } from '../../src/city/kind.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { present } from '../../src/place/present.ts';
import { bareSpot, prospectsOf } from '../../src/play/city/chances.ts';
import { stayBlocks } from '../../src/play/city/describe.ts';
import { fractionalPower } from '../../src/play/city/powers.ts';
import { stayAtTension, stayInStreet } from '../../src/play/city/stay.ts';
import { expectChance, roll } from '../support/places.ts';

const party = [
  { name: 'Ada', class: 'ranger', level: 3 },
  { name: 'Bo', class: 'assassin', level: 3 },
];
const day = { party, hours: 24 };
const dice = (seed, steering?) => Roller.start(book, String(seed), steering);
const chances = (tension, stay = {}) =>
  Object.fromEntries(
    prospectsOf(bareSpot(tension), { ...day, ...stay }, book).map(({ type, chance }) => [
      type,
      Number(chance.p.toFixed(3)),
    ]),
  );

describe('P1', () => {
  it.each([
    [1, { patrol: 1, pickpocket: 0.01 }],
    [2, { patrol: 0.5, pickpocket: 0.02, beggars: 0.04 }],
    [3, { patrol: 0.083, performer: 0.5, informant: 0.333, pickpocket: 0.04, beggars: 0.08, violence: 0.01 }],
    [4, { pickpocket: 0.8, idlers: 0.333, violence: 0.03 }],
    [5, { challenge: 1, sandbag: 1, demand: 0.8, violence: 0.06 }],
    [6, { disease: 0.04, creature: 0.333 }],
    [7, { disease: 0.08, creature: 0.333 }],
    [8, { creature: 0.333 }],
    [13, { creature: 0.333 }],
  ])('T-%i holds what its row says', (tension, expected) => expect(chances(tension)).toEqual(expected));

  it('backstabs only those alone, and asks dues of those known', () => {
    expect(chances(4, { party: [party[0]] }).backstab).toBe(1);
    expect(Object.keys(chances(5, { known: true }))).toEqual(['dues', 'demand', 'violence']);
    expect(chances(5, { hours: 0.1 }).sandbag).toBeUndefined();
  });

  it('sends the figures that the rules give', () => {
    for (let seed = 0; seed < 50; seed++) {
      const [thugs, thief] = stayAtTension(dice(seed), 5, day).events[0].creatures;
      expect([
        [2, 3].includes(thugs.count),
        [4, 5].includes(thugs.hd),
        thief.count,
        [5, 6, 7].includes(thief.hd),
      ]).toEqual([true, true, 1, true]);
      const { events } = stayAtTension(dice(seed, { pins: { patrol: 'yes', pickpocket: 'yes' } }), 3, day);
      const countOf = (type) => events.find((event) => event.type === type).creatures[0].count;
      expect(countOf('patrol')).toBeGreaterThanOrEqual(9);
      expect(countOf('pickpocket')).toBe(2);
    }
  });
});

describe('P2', () => {
  it('takes the highest chance on the way to the present row, but patrols from that row alone', () => {
    expect(chances(4, { night: true })).toEqual({ pickpocket: 0.8, idlers: 0.333, violence: 0.06 });
    expect(chances(7, { night: true }).disease).toBe(0.08);
    expect(chances(1, { night: true, upheaval: 1 })).toMatchObject({ patrol: 0.083, pickpocket: 0.04 });
    expect(chances(3, { night: true }).performer).toBeUndefined();
  });

  it('keeps patrols, beggars, performers, informants and pickpockets out of sewers', () => {
    expect(chances(1, { sewer: true })).toEqual({ violence: 0.01 });
    expect(chances(3, { sewer: true })).toEqual({ demand: 0.8, violence: 0.06 });
  });

  it('never makes night safer', () => {
    for (let tension = 1; tension <= 10; tension++) {
      for (const sewer of [false, true]) {
        const [byDay, byNight] = [false, true].map(
          (night) => stayAtTension(dice(1), tension, { ...day, hours: 0.2, sewer, night }).trouble,
        );
        expect(byNight).toBeGreaterThanOrEqual(byDay);
      }
    }
  });

  it('works out powers as the engine does', async () => {
    const unit = fc.double({ min: 0, max: 1, noNaN: true });
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 100 }), unit, (hundredths, power) => {
        expect(fractionalPower(hundredths / 100, power)).toBeCloseTo((hundredths / 100) ** power, 12);
      }),
    );
  });

  it.each([
    [4, 6, false, 1 - (0.2 * 0.97) ** 0.25],
    [3, 60, false, 1 - (0.96 * 0.99) ** 2.5],
    [6, 1, true, 1 - 0.92 * (1 - 0.75 / 3)],
  ])('brings trouble at T-%i in %i hours as often as it says', (tension, hours, night, expected) => {
    const stays = times(3000, (seed) => stayAtTension(dice(seed), tension, { party, hours, night }));
    expect(stays[0].trouble).toBeCloseTo(expected, 12);
    expectChance(stays.filter(({ events }) => events.some(({ trouble }) => trouble)).length, stays.length, expected);
  });

  it('rolls a long stay day by day', () => {
    const { events } = stayAtTension(dice('long'), 4, { party, hours: 24 * 300 });
    expectChance(events.filter(({ type }) => type === 'pickpocket').length, 300, 0.8);
    expect(() => stayAtTension(dice(1), 4, { party, hours: NaN })).toThrow(BadInput);
  });
});

describe('a real street', () => {
  const rolled = roll(cityKind, 'stay', { sewers: true });
  const city = [6, 7, 9].reduce(
    (place, tension, index) => setStreet(place, `court-${index + 1}`, { tension }, book),
    rolled,
  );
  const view = present(cityKind, city, { book });

  it('gives clean scenes, as plain JSON, with no roll made twice', async () => {
    const flags = fc.record({
      night: fc.boolean(),
      rain: fc.boolean(),
      known: fc.boolean(),
      alone: fc.boolean(),
      upheaval: fc.nat(3),
      hours: fc.nat(60),
    });
    const streets = fc.oneof(
      fc.constantFrom(...city.streets.map(({ id }) => id)),
      fc.constantFrom('court-1', 'court-2', 'court-3'),
    );
    await fc.assert(
      fc.property(streets, flags, fc.nat(), (id, stay, seed) => {
        const roller = dice(seed, { explain: true });
        const result = stayInStreet(roller, city, id, {
          ...stay,
          party,
          rumours: ['The mayor is a goose.'],
          sewer: seed % 2 === 0 && city.sewers.includes(id),
        });
        const paths = roller.ledger.rolls.map(({ path }) => path);
        expect(new Set(paths).size).toBe(paths.length);
        expect(result.sight).not.toBe('');
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
        expect(JSON.stringify(view.finish(stayBlocks(result)))).not.toMatch(/undefined|NaN|\{[@$^]/);
      }),
      { numRuns: 400 },
    );
  });

  it("brings its own gang, its own monster and the GM's own encounter", () => {
    const held = city.streets.find(({ truth }) => truth.gang);
    const gang = city.gangs.find(({ id }) => id === held.truth.gang);
    const ambushed = placeInStreet(city, held.id, { sort: 'encounter', name: 'Ambush', text: 'Now.' });
    const { events } = stayInStreet(dice(1), ambushed, held.name, { ...day, known: true });
    expect(events.slice(0, 2).map(({ type }) => type)).toContain('placed');
    expect(events.find(({ type }) => type === 'dues').text).toContain(gang.dues);
    const pins = { creature: 'yes', 'creature.resident': 'yes', 'creature.master': 'yes', 'creature.sign.only': 'no' };
    const met = stayInStreet(dice(1, { pins }), city, 'court-3', day).events.find(({ type }) => type === 'creature');
    expect(met.creatures).toEqual([city.streets.find(({ id }) => id === 'court-3').truth.lair.creature]);
  });

  it('has one watchman in a village, and no sewer under an alley', () => {
    const village = roll(cityKind, 'village', { population: 300 });
    const { events } = stayInStreet(dice(1, { pins: { patrol: 'yes' } }), village, 'avenue-1', day);
    expect(events[0].creatures[0].count).toBe(1);
    expect(() => stayInStreet(dice(1), city, 'alley-1', { ...day, sewer: true })).toThrow(/No sewer/);
  });
});
