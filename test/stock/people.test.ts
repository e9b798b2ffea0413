import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { section as creatures } from '../../src/pack/built/sections/creatures.ts';
import { section as people } from '../../src/pack/built/sections/people.ts';
import { Roller } from '../../src/pack/roller.ts';
import { Rulebook } from '../../src/pack/rulebook.ts';
import { rollBand, rollCreatureName } from '../../src/stock/creatures.ts';
import { CULTURES } from '../../src/stock/cultures.ts';
import { personDetails } from '../../src/stock/lines.ts';
import { personSchema } from '../../src/stock/model.ts';
import { cultureNotes, rollCulture, rollName, rollPerson, rollPlaceName } from '../../src/stock/people.ts';

const roller = Roller.start(builtInBook, 'stock');

it.each(CULTURES)('has plenty of well-formed %s names', (culture) => {
  const names = times(1000, (key) => rollName(roller, key, culture));
  const places = times(1000, (key) => rollPlaceName(roller, key, culture));
  expect(new Set(names).size).toBeGreaterThan(880);
  expect(new Set(places).size).toBeGreaterThan(280);
  expect(names.filter((name) => !/^[A-Z][a-z]+ (da |az-)?[A-Z][a-z]+$/.test(name))).toEqual([]);
  expect([...names, ...places].filter((name) => /(.)\1\1/.test(name))).toEqual([]);
  expect(cultureNotes(builtInBook, culture).about).not.toBe('');
});

it('doubles no letter where the halves of a name meet', () => {
  const own = Roller.start(bookWith([readPack('tables: { people.root: [Rush, Crow, Ulv] }')]), 'stock');
  const places = ['marcher', 'skarn'].flatMap((culture) => times(400, (key) => rollPlaceName(own, key, culture)));
  expect(places).toEqual(expect.arrayContaining(['Rushithe', 'Crowick', 'Ulvik', 'Rushford']));
  expect(places.filter((name) => /hh|ww|vv/.test(name))).toEqual([]);
});

it('shares no given name between cultures', () => {
  const { rows } = builtInBook.table('people.given');
  expect(new Set(rows.map((row) => row.text)).size).toBe(rows.length);
});

it('rolls forty people with no trait repeated, in words that suit anyone', () => {
  const used = new Set();
  const crowd = times(40, (key) =>
    personSchema.parse(rollPerson(roller, key, { id: `p${key}`, culture: 'skarn', used })),
  );
  expect(used.size).toBe(40 * 5);
  for (const person of crowd) expect(personDetails(person)).not.toMatch(/[{}]|\b(he|she|his|her)\b/);
});

it('rolls any culture but the one excepted', () => {
  const rolled = new Set(times(100, (key) => rollCulture(roller, key, 'velish')));
  expect(rolled).toEqual(new Set(CULTURES.filter((culture) => culture !== 'velish')));
});

it("uses a GM's bare names in every culture", () => {
  const own = Roller.start(bookWith([readPack('tables: { people.name: [Bob], people.culture: [elves] }')]), 'stock');
  expect(rollName(own, 'name', rollCulture(own, 'culture'))).toBe('Bob');
});

it('needs only the two sections that load before a city, and they stay small', () => {
  const early = Roller.start(new Rulebook([creatures, people]), 'stock');
  expect(rollBand(early, 'band', { totalHd: 6 })).toEqual(rollBand(roller, 'band', { totalHd: 6 }));
  expect(rollCreatureName(early, 'chief')).toBe(rollCreatureName(roller, 'chief'));
  expect(gzipSync(JSON.stringify([creatures, people])).length).toBeLessThan(32_000);
});
