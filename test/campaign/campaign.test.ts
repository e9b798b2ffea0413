import { readdirSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asCampaign, newCampaign, withEntry, withoutPlace } from '../../src/campaign/campaign.ts';
import { rename, withRenames } from '../../src/campaign/edits.ts';
import { linkNotices, linkTo, readLink } from '../../src/campaign/link.ts';
import { childOf, renameIn, rollOpening, withChild, withChildrenChecked } from '../../src/campaign/openings.ts';
import { packsFor, withPacks } from '../../src/campaign/packs.ts';
import { checkSavedSize, readSaved } from '../../src/campaign/read.ts';
import { rerollPart, rerollRest } from '../../src/campaign/reroll.ts';
import { readPack } from '../../src/house-rules/read-pack.ts';
import { bookWith, builtInBook } from '../../src/pack/built-in.ts';
import { rollPlace } from '../../src/place/roll.ts';
import { asSaved, entryOf, keyText, rulesFor } from './support.ts';

const savedPack = (source) => ({ source, pack: readPack(source, 'house.yaml') });

describe('saved files', () => {
  const campaign = withEntry(newCampaign('Test'), 't', entryOf('tower', 'ash'));
  const text = JSON.stringify(campaign);
  const fixtures = readdirSync('test/fixtures').filter((name) => name.startsWith('campaign-format-'));

  test('a save from every release opens, reads, takes a rename and saves with nothing else changed', () => {
    expect(fixtures).toContain('campaign-format-1.json');
    for (const name of fixtures) {
      const original = readFileSync(`test/fixtures/${name}`, 'utf8');
      const opened = readSaved(original);
      for (const entry of Object.values(opened.places)) expect(keyText(entry)).toContain(entry.place.name);
      const { id } = opened.places.city.place.streets[0];
      const again = readSaved(JSON.stringify(renameIn(opened, 'city', id, 'Eel Square')));
      const expected = JSON.parse(original);
      expected.places.city.place.streets[0].name = 'Eel Square';
      expected.places.city.renames[id] = 'Eel Square';
      expect(again).toEqual(expected);
    }
  });

  test('fields that this version does not know are kept, and a byte-order mark is no bar', () => {
    const extended = { ...asSaved(campaign), later: [1] };
    extended.places.t.place.floors[0].later = 'x';
    expect(readSaved(`\uFEFF${JSON.stringify(extended)}`)).toEqual(extended);
  });

  test('a lone place is a campaign of one', () => {
    const { place } = asSaved(campaign.places.t);
    expect(asCampaign(readSaved(JSON.stringify(place))).places).toEqual({ tower: { place } });
  });

  test('a file cut short anywhere is refused as such', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 9, max: text.length - 1 }), (length) => {
        expect(() => readSaved(text.slice(0, length), 'a.json')).toThrow(/a.json is cut short/);
      }),
    );
  });

  test.each([
    ['', /is empty/],
    ['null', /not a Fellmark/],
    ['<html>', /not a Fellmark/],
    ['{"name":"x","version":1}', /not a Fellmark/],
    ['{"format":1,"kind":"constructor"}', /not a Fellmark/],
    ['{"format":2,"kind":"moon"}', /newer Fellmark/],
    ['{"kind":"city","player":true}', /players' view/],
    [`${text}\n${text}`, /several places/],
    [text.replace('"floors":[', '"floors":[7,'), /damaged at "places.t.place.floors.0"/],
  ])('bad file %# is refused with its cause', (bad, cause) => {
    expect(() => readSaved(bad)).toThrow(cause);
  });

  test('a file past the limit is refused unread', () => {
    expect(() => checkSavedSize(200_000_001, 'a.json')).toThrow(/200 MB/);
  });
});

test('a rename shows wherever the thing is mentioned, and a blank one is refused', () => {
  const entry = entryOf('city', 'ash');
  const { id, name } = entry.place.streets[0];
  const mentions = keyText(entry).split(name).length;
  expect(keyText(rename(entry, id, ' <b>Eel\n Square')).split('<b>Eel Square')).toHaveLength(mentions);
  expect(() => rename(entry, id, ' ')).toThrow(/empty/);
  expect(() => rename(entry, 'nothing', 'x')).toThrow(/nothing with the id/);
});

describe('links', () => {
  test('carry any seed and name, with rerolls and pins', async () => {
    const words = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 });
    const rules = rulesFor('tower');
    await fc.assert(
      fc.property(words, words, (seed, name) => {
        const rerolled = rerollPart(entryOf('tower', seed, { pins: { floors: '5' } }), 'floors.2', name, rules);
        const entry = rename(rerolled, 'floor-1', `&=#${name}`);
        const link = readLink(new URL(linkTo(entry), 'http://localhost').hash);
        const again = withRenames({ place: rollPlace(rules.kind, link, rules.book) }, link.renames);
        expect(asSaved(again)).toEqual(asSaved(entry));
        expect(linkNotices(link, [])).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });

  test('say when they need another version or a missing pack', () => {
    const [version, pack] = linkNotices(readLink('#tower?seed=a&v=0.0.1&pack=grim'), []);
    expect(version).toMatch(/another version/);
    expect(pack).toMatch(/house rules "grim"/);
    expect(() => readLink('#towr?seed=a')).toThrow(/nearest is "tower"/);
  });
});

test('a place keeps the house rules that it was rolled under', () => {
  const first = savedPack('rules: { tower.floors: 2 }');
  const entry = entryOf('tower', 'ash', {}, bookWith([first.pack]));
  const start = withEntry(withPacks(newCampaign('Test'), [first]), 't', entry);
  const changed = readSaved(JSON.stringify(withPacks(start, [savedPack('rules: { tower.floors: 9 }')])));
  const book = bookWith(packsFor(changed, changed.places.t.place.recipe));
  expect(rerollRest(changed.places.t, 'elm', rulesFor('tower', book)).place.floors).toHaveLength(2);
  expect(withPacks(withoutPlace(changed, 't'), []).formerPacks).toEqual([]);
});

test('an opening leads to one kept place, which shares its name and outlasts it', async () => {
  let entry;
  for (let seed = 0; !entry?.place.openings.length; seed++) entry = entryOf('tower', seed);
  const [opening] = entry.place.openings;
  const child = await rollOpening(opening, builtInBook);
  const opened = withChild(withEntry(newCampaign('Test'), 't', entry), 't', opening.id, child);
  const id = childOf(opened, 't', opening.id);
  expect(opened.places[id].place.name).toBe(opening.name);
  expect(withChild(opened, 't', opening.id, child)).toBe(opened);
  expect(renameIn(opened, id, 'place', 'Below').places.t.place.openings[0].name).toBe('Below');
  expect(renameIn(opened, 't', opening.id, 'Below').places[id].place.name).toBe('Below');
  const rerolled = withEntry(opened, 't', rerollRest(entry, 'elm', rulesFor('tower')));
  expect(withChildrenChecked(rerolled, 't', entry.place).places[id]).toEqual({ place: child });
  expect(withoutPlace(opened, 't').places).toEqual({ [id]: { place: child } });
});
