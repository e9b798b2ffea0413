import { describe, expect, it } from 'vitest';
import { byId, times } from '../../src/base/lists.ts';
import { premisesOf } from '../../src/city/buildings.ts';
import { doorsOf } from '../../src/city/doors.ts';
import { cityKind } from '../../src/city/kind.ts';
import { Dealer } from '../../src/city/life/dealer.ts';
import { rollTruth } from '../../src/city/life/truth.ts';
import { trueRow } from '../../src/city/rows.ts';
import { compilePack, readPack, BUILT_IN_PACKS } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { CULTURES } from '../../src/stock/cultures.ts';
import { expectChance, expectSound, keyOf, roll } from '../support/places.ts';

const great = roll(cityKind, 'great', { population: 60_000 });
const ofRow = (row) => great.streets.filter((street) => trueRow(street) === row);
const distinct = (things) => new Set(things.map(({ name }) => name)).size;

describe('a city', () => {
  it.each([20, 450, 1001, 5000])('of %i people saves whole and reads cleanly', (population) => {
    CULTURES.slice(0, 3).forEach((_, index) =>
      expectSound(cityKind, `sound ${index}`, {
        population,
        culture: CULTURES[(index * 2 + population) % CULTURES.length],
        harbor: index === 1,
        river: index === 2,
      }),
    );
  });

  it('reads cleanly when great', () => {
    expect(keyOf(cityKind, great).match(/.{0,60}(undefined|NaN|\[object|[{}]).{0,60}/)?.[0]).toBeUndefined();
  });

  it('gives nothing a number or the name of another', () => {
    for (const things of [great.streets, great.quarters, great.gates, great.landmarks, great.gangs]) {
      expect(distinct(things)).toBe(things.length);
      expect(things.filter(({ name }) => /\d/.test(name))).toEqual([]);
    }
  });

  it('works with bare names in every list of its own', () => {
    const lists = [...builtInBook.tables].filter(
      ([id, { dice }]) => /^city\.(?!plaza|quarter\.(wealth|authority))/.test(id) && dice === undefined,
    );
    const book = bookWith([compilePack({ tables: Object.fromEntries(lists.map(([id]) => [id, ['Plain']])) }, 'bare')]);
    const city = roll(cityKind, 'bare', { population: 12_000, river: true }, {}, book);
    expect(distinct(city.streets)).toBe(city.streets.length);
    expect(keyOf(cityKind, city, { book })).not.toMatch(/undefined|[{}]/);
  });

  it('leaves out the topics that a GM avoids', () => {
    const book = bookWith([compilePack({ avoid: ['vice', 'disease', 'torture'] }, 'mild')]);
    const city = roll(cityKind, 'mild', { population: 12_000 }, {}, book);
    const ours = JSON.stringify([
      city.streets.map(({ face, truth }) => [face, truth.hook, truth.haunt?.plague]),
      city.news,
    ]);
    expect(ours).not.toMatch(/opium|brothel|fever|by the wrists/i);
  });
});

describe('P1', () => {
  it('makes each street what its row says', () => {
    for (const street of great.streets) {
      const { gang, waste, haunt, lair, hook } = street.truth;
      const row = trueRow(street);
      expect([gang, waste, haunt, lair].map(Boolean)).toEqual([5, 6, 7, 8].map((each) => each === row));
      expect(Boolean(hook)).toBe(row <= 5 && row !== 3);
      expect(Boolean(street.face.informant)).toBe((street.front ?? street.tension) === 3);
      expect(street.truth.tells?.length ?? 0).toBe(street.front !== null || street.tension === 5 ? 3 : 0);
    }
  });

  it('describes a lane or alley of T-6 as row 5 unless it has burned', () => {
    const street = { kind: 'alley', tension: 6, front: null, modifiers: [] };
    expect([street, { ...street, modifiers: ['burned'] }, { ...street, kind: 'court' }].map(trueRow)).toEqual([
      5, 6, 6,
    ]);
  });

  it('settles foreigners by the row', () => {
    const shares = (streets) => streets.map(({ face }) => face.foreigners.percent);
    const range = (values) => [Math.min(...values), Math.max(...values)];
    const narrow = ofRow(3).filter(({ kind }) => kind === 'alley' || kind === 'court');
    const enclaves = narrow.filter(({ face }) => face.foreigners);
    expect(range(shares(ofRow(2)))).toEqual([2, 5]);
    expect(range(shares(ofRow(3).filter(({ kind }) => kind === 'lane')))).toEqual([4, 10]);
    expect(range(shares(enclaves))).toEqual([92, 98]);
    expectChance(enclaves.length, narrow.length, 1 / 4);
    expect(enclaves.filter(({ face }) => face.foreigners.culture === great.culture)).toEqual([]);
  });

  it('rolls enclaves lower as printed', () => {
    const book = bookWith([readPack(BUILT_IN_PACKS.get('as-printed'), 'as-printed')]);
    const { streets } = roll(cityKind, 'printed', { population: 15_000 }, {}, book);
    expect(streets.some(({ face }) => face.foreigners?.enclave && face.foreigners.percent < 92)).toBe(true);
  });

  it('gives neighbouring held streets one gang, with a rival', () => {
    const streets = byId(great.streets);
    const gangs = byId(great.gangs);
    for (const { joins, truth } of ofRow(5)) {
      expect(gangs.get(gangs.get(truth.gang).rival)).not.toBe(gangs.get(truth.gang));
      for (const id of joins) expect([undefined, truth.gang]).toContain(streets.get(id).truth.gang);
    }
  });

  it('makes 8 in 10 wastes dumps', () => {
    const court = { ...great.streets.at(-1), tension: 6, modifiers: [] };
    const wastes = times(1000, (seed) => {
      const part = Roller.start(builtInBook, String(seed));
      return rollTruth(part, court, undefined, { culture: 'skarn', size: 'town' }, new Dealer()).waste;
    });
    expectChance(wastes.filter(({ sort }) => sort === 'dump').length, wastes.length, 0.8);
  });

  it('opens each lair into a real site, with a creature mightier than its T', () => {
    expect(great.openings.map(({ from }) => from)).toEqual(ofRow(8).map(({ id }) => id));
    expect(great.openings.length).toBeGreaterThan(0);
    ofRow(8).forEach(({ truth: { lair }, tension }, index) => {
      const { kind, options } = great.openings[index];
      expect(lair.creature.hd).toBeGreaterThan(tension);
      expect({ kind, ...options }).toMatchObject({ kind: 'site', real: true, foe: lair.creature.name, level: 3 });
      expect(options).toMatchObject({ foeName: lair.name, minions: lair.followers.name });
      expect(options.code).toMatch(/^A[1-4]\?0$/);
    });
  });
});

describe('the wording', () => {
  it('seldom comes twice in a quarter, even of a great city', () => {
    const lines = great.streets.flatMap(({ quarter, face, truth }) =>
      [face.look, face.mood, truth.hook].filter(Boolean).map((text) => `${quarter} ${text}`),
    );
    expect(new Set(lines).size / lines.length).toBeGreaterThan(0.93);
  });

  it('is hardly ever read aloud twice in a port of 12,000', () => {
    const { streets } = roll(cityKind, 'port', { population: 12_000, harbor: true });
    const lines = streets.flatMap(({ face }) => [face.look, face.mood]);
    expect(new Set(lines).size / lines.length).toBeGreaterThan(0.97);
  });

  it('gives a street that is known for a trade a shop of that trade', () => {
    for (const street of great.streets.filter(({ trade, tension }) => trade && tension < 6).slice(0, 60)) {
      const [first] = doorsOf(great, street.id);
      if (first !== undefined && !great.buildings[first].farm)
        expect(premisesOf(great, `b${first}`, builtInBook).use).toBe(`${street.trade}'s shop`);
    }
  });

  it.each([60, 5000])('gives each fence and vice among %i people a roof of its own', (population) => {
    const { news, inns } = roll(cityKind, 'roofs', { population });
    const roofs = [...inns, ...[...news.fences, ...news.vices].map(({ building }) => building)];
    expect(new Set(roofs).size).toBe(roofs.length);
  });
});
