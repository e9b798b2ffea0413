import { toString } from 'mdast-util-to-string';
import { expect } from 'vitest';
import { PLACE_SCHEMAS } from '../../src/catalog/schemas.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { present } from '../../src/place/present.ts';
import { rollPlace } from '../../src/place/roll.ts';
import { allSections } from '../../src/sheet/sheet.ts';

export const roll = (kind, seed, options = {}, request = {}, book = builtInBook) =>
  rollPlace(kind, { seed: String(seed), options, ...request }, book);

export const sectionText = (section) =>
  [section.title, section.tagline ?? '', ...section.body().map((block) => toString(block))].join('\n');

export const keyOf = (kind, place, options = {}) =>
  allSections(present(kind, place, { book: builtInBook, ...options }).sheet())
    .map(sectionText)
    .join('\n');

/** What must hold of any place: it saves whole, repeats, rolls no path twice, and reads cleanly. */
export function expectSound(kind, seed, options = {}) {
  const { rolls, ...place } = roll(kind, seed, options, { explain: true });
  const saved = JSON.parse(JSON.stringify(place));
  expect(PLACE_SCHEMAS[kind.name].parse(saved)).toEqual(saved);
  expect(JSON.stringify(roll(kind, seed, options))).toBe(JSON.stringify(place));
  const seen = new Set();
  expect(rolls.map(({ path }) => path).filter((path) => seen.has(path) || !seen.add(path))).toEqual([]);
  const ids = allSections(present(kind, saved, { book: builtInBook }).sheet()).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const audience of [{}, { players: {} }]) {
    expect(keyOf(kind, saved, audience).match(/.{0,60}(undefined|NaN|\[object|[{}]).{0,60}/)?.[0]).toBeUndefined();
  }
  return place;
}

/** Expects `hits` of `tries` to be within five standard deviations of the chance `p`. */
export function expectChance(hits, tries, p) {
  expect(Math.abs(hits - tries * p), `${hits} of ${tries} at ${p}`).toBeLessThanOrEqual(
    5 * Math.sqrt(tries * p * (1 - p)),
  );
}
