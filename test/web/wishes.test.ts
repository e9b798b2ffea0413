import { expect, test } from 'vitest';
import { loadKind } from '../../src/catalog/kinds.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { startSearch } from '../../src/search/search.ts';
import { WISHES } from '../../src/web/worker/wishes.ts';

test.each(Object.keys(WISHES))(
  'a %s can be found by the first choice of each list in the search form',
  async (name) => {
    const kind = await loadKind(name);
    for (const { choices } of WISHES[name](book)) {
      const { steps } = startSearch(kind, { seed: 'ash', where: [choices[0].test] }, book);
      let found;
      while (!found) found = steps.next().value.place;
      expect(found.kind).toBe(name);
    }
  },
);
