import { expect, test } from 'vitest';
import { loadKind } from '../src/catalog/kinds.ts';
import { loadSections } from '../src/catalog/sections.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { Rulebook } from '../src/pack/rulebook.ts';
import { present } from '../src/place/present.ts';
import { rollPlace } from '../src/place/roll.ts';
import { allSections } from '../src/sheet/sheet.ts';

test.each([
  ['tower', 60, (seed) => ({ level: 1 + (seed % 20) })],
  ['city', 6, (seed) => ({ population: 50 * 3 ** seed, river: true, harbor: true })],
])('the sections that are loaded for a %s give what the whole pack does', async (name, seeds, optionsOf) => {
  const kind = await loadKind(name);
  const some = new Rulebook(await loadSections([], name));
  expect(some.tables.size).toBeLessThan(builtInBook.tables.size);
  for (let seed = 0; seed < seeds; seed++) {
    const shown = (book) => {
      const place = rollPlace(kind, { seed: String(seed), options: optionsOf(seed) }, book);
      const views = [undefined, {}].map((players) => present(kind, place, { book, players }));
      return JSON.stringify([
        place,
        views.map((view) => [allSections(view.sheet()).map((page) => page.body()), view.draw()]),
      ]);
    };
    expect(shown(some) === shown(builtInBook), `seed ${seed}`).toBe(true);
  }
});
