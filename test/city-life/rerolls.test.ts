import { describe, expect, it } from 'vitest';
import { cityKind } from '../../src/city/kind.ts';
import { trueRow } from '../../src/city/rows.ts';
import { WHOLE_PLACE } from '../../src/sheet/sheet.ts';
import { changedPaths } from '../support/changes.ts';
import { roll } from '../support/places.ts';

const OPTIONS = { population: 2500, river: true };

/** What a part of the thing `id` may change. */
function reachOf(city, id, path) {
  const whole = { name: 'name', character: 'character', 'goings-on': 'goingsOn', waters: 'river|harbor', news: 'news' };
  if (whole[path]) return whole[path];
  const field = path.endsWith('.name') ? '\\.name' : '';
  if (path.startsWith('buildings')) return `premises\\.${id}${city.inns.includes(id) ? field : ''}`;
  if (!path.startsWith('streets')) return `\\w+\\.${id}${field}`;
  if (field) return `streets\\.${id}${field}`;
  if (path.endsWith('character')) return `streets\\.${id}\\.(face|truth)|openings\\.${id}-lair`;
  // A newly held street may need a gang, and a lone gang then has a rival.
  const gang = `${city.streets.find((street) => street.id === id).quarter}-gang`;
  const founded = city.gangs.some((each) => each.id === gang) ? '' : `|gangs\\.${gang}|gangs\\.[\\w-]+\\.rival`;
  return `streets\\.${id}|openings\\.${id}-lair${founded}`;
}

function expectKeptWithin(city, id, path, steering) {
  const changed = changedPaths(city, roll(cityKind, city.seed, OPTIONS, steering));
  const reach = new RegExp(`^(${reachOf(city, id, path)})(\\.|$)`);
  expect(
    changed.filter((each) => !reach.test(each)),
    path,
  ).toEqual([]);
  return changed.length;
}

describe.each(['parts', 'more parts'])('in the city "%s"', (seed) => {
  const city = roll(cityKind, seed, OPTIONS);
  const firstOfEach = (key) => [...new Map(city.streets.map((street) => [key(street), street])).values()];

  it('rerolling any part changes nothing that does not depend on it', () => {
    const things = [
      ...new Set([...firstOfEach(({ kind }) => kind), ...firstOfEach(trueRow)]),
      ...['quarters', 'gangs', 'gates', 'landmarks', 'powers', 'premises'].flatMap((list) => city[list].slice(0, 1)),
    ];
    const parts = [WHOLE_PLACE, 'news', 'b7', ...things.map(({ id }) => id)].flatMap((id) =>
      cityKind.parts(city, id).map(({ path }) => ({ id, path })),
    );
    const changing = parts.filter(({ id, path }) =>
      expectKeptWithin(city, id, path, { partSeeds: { [path]: 'anew' } }),
    );
    expect(changing.length).toBeGreaterThan(parts.length / 2);
  });

  it('a new tension stays in its street', () => {
    const fuel = firstOfEach(({ kind, tension }) => kind + tension).filter(({ kind }) => !/plaza|avenue/.test(kind));
    for (const { id, modifiers } of fuel) {
      const path = `streets.${id}.standing`;
      const pins = { [`${path}.burned`]: modifiers.includes('burned') ? 'no' : 'yes' };
      expect(expectKeptWithin(city, id, path, { pins })).toBeGreaterThan(0);
    }
  });
});
