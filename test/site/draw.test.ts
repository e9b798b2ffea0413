import { describe, expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { textWidth } from '../../src/drawing/metrics.ts';
import { THEMES } from '../../src/drawing/theme.ts';
import { boxesMeet } from '../../src/geometry/box.ts';
import { distance } from '../../src/geometry/point.ts';
import { signedArea } from '../../src/geometry/polygon.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { Roller } from '../../src/pack/roller.ts';
import { drawSite, siteMaps } from '../../src/site/draw/maps.ts';
import { redactOverview } from '../../src/site/draw/redact-overview.ts';
import { layOutSite } from '../../src/site/layout/lay-out.ts';
import { overviewSchema } from '../../src/site/layout/model.ts';

import { expectPlayable } from '../plan/sample.ts';

const SEEDS = Number(process.env.LAYOUT_SEEDS ?? 6);
const theme = THEMES.parchment;

function lay(type, seed, extent, pins = {}) {
  const brief = { type, size: (seed * 2) % 11, protection: 4, extent, levels: 1, headCount: 200 };
  return { name: 'Test', ...layOutSite(Roller.start(builtInBook, `${type} ${seed}`, { pins }), brief) };
}

function boxOf({ text, at: [x, y], size, face, spacing }) {
  const half = textWidth(text, size, face, spacing) / 2;
  return [x - half, y - size * 0.4, x + half, y + size * 0.4];
}

describe.each([
  [6, 120],
  [7, 900],
  [8, 300],
  [9, 400],
  [10, 700],
])('the overview of Type %i', (type, extent) => {
  const sites = times(SEEDS, (seed) => lay(type, seed, extent));

  test('is saved whole, and keys 6 to 12 places that stand apart, each with a sheet', () => {
    for (const site of sites) {
      const { overview, areas } = site;
      expect(overviewSchema.parse(JSON.parse(JSON.stringify(overview)))).toEqual(overview);
      expect(overview.places.length).toBeGreaterThanOrEqual(6);
      expect(overview.places.length).toBeLessThanOrEqual(12);
      expect(siteMaps(site).map(({ id }) => id)).toEqual(['overview', ...areas.map(({ id }) => id)]);
      expect(new Set(areas.map(({ name }) => name)).size).toBe(areas.length);
      overview.places.forEach((place, index) => {
        expect(areas.map(({ id }) => id)).toContain(place.area);
        for (const other of overview.places.slice(0, index))
          expect(distance(place.at, other.at)).toBeGreaterThan(0.75 * (place.radius + other.radius));
      });
    }
  });

  test('numbers and names every place, with no label on another', () => {
    for (const site of sites) {
      const { labels, targets, layers } = drawSite(site, 'overview', { theme });
      expect(JSON.stringify(layers)).not.toContain('null');
      for (const { area, number } of site.overview.places) {
        const { name } = site.areas.find(({ id }) => id === area);
        expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining([name, String(number)]));
        expect(targets.map(({ id }) => id)).toContain(area);
      }
      const boxes = labels.map(boxOf);
      expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => boxesMeet(box, other)))).toEqual([]);
    }
  });

  test('shows players the same ground whether or not a place is hidden in it', () => {
    const secretive = lay(type, 0, extent, { count: '7', hidden: 'yes' });
    const plain = lay(type, 0, extent, { count: '6', hidden: 'no' });
    const { area } = secretive.overview.places.find(({ hidden }) => hidden);
    const seen = (site, known) =>
      drawSite({ ...site, overview: redactOverview(site.overview, known) }, 'overview', { theme });
    expect(JSON.stringify(seen(secretive, {}))).toBe(JSON.stringify(seen(plain, {})));
    expect(seen(secretive, { found: [area] }).targets.map(({ id }) => id)).toContain(area);
  });
});

test('every sheet of a ruin plays on a tabletop, where a slumped wall can be seen over', () => {
  for (const seed of times(SEEDS, (i) => i)) {
    const brief = {
      type: 4,
      size: 5,
      protection: 4,
      extent: 20,
      levels: 3,
      headCount: 30,
      form: seed % 2 ? 'tower' : 'temple',
    };
    const site = { name: 'Test', ...layOutSite(Roller.start(builtInBook, `ruin ${seed}`), brief) };
    const drawings = site.areas.map(({ id }) => drawSite(site, id, { theme }));
    drawings.forEach(expectPlayable);
    const windows = site.areas[0].plan.rooms.flatMap((room) => room.windows);
    expect(drawings[0].tabletop.doors.filter(({ sort }) => sort === 'window').length).toBeGreaterThan(windows.length);
  }
});

test('a city and a kingdom cover the ground that was rolled', () => {
  const land = ({ overview }) => signedArea(overview.features.find(({ sort }) => sort === 'land').shapes[0]);
  expect(land(lay(7, 1, 900)) / 43_560 / 900).toBeCloseTo(1, 2);
  expect(land(lay(10, 1, 700)) / 700).toBeCloseTo(1, 2);
});

test('a necropolis has a tomb or a keyed place for each of its structures', () => {
  const { features, scatters, places } = lay(6, 2, 60).overview;
  const tombs = features.find(({ sort }) => sort === 'building').shapes.length;
  const pyramids = scatters.find(({ sort }) => sort === 'pyramid').at.length;
  expect(tombs + pyramids + places.filter(({ hidden }) => !hidden).length).toBe(60);
});
