import { describe, expect, it } from 'vitest';
import { cityMaps, drawCity } from '../../src/city/draw/city-map.ts';
import { mapReference } from '../../src/city/draw/grid.ts';
import { paletteOf } from '../../src/city/draw/palette.ts';
import { cityKind } from '../../src/city/kind.ts';
import { framed } from '../../src/drawing/frame.ts';
import { textWidth } from '../../src/drawing/metrics.ts';
import { THEMES } from '../../src/drawing/theme.ts';
import { toSvg } from '../../src/export/svg.ts';
import { boxAround, boxesMeet } from '../../src/geometry/box.ts';
import { isWithin } from '../../src/geometry/convex.ts';
import { Ruler } from '../../src/geometry/path.ts';
import { distance } from '../../src/geometry/point.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { roll } from '../support/places.ts';

const port = roll(cityKind, 'ash', { population: 12_000, harbor: true, river: true, sewers: true });
const town = roll(cityKind, 'elm', {});
const hamlet = roll(cityKind, 'yew', { population: 20 });
const draw = (city, options = {}, map = 'city') =>
  drawCity(city, map, { theme: THEMES.parchment, ...options }, builtInBook);
const texts = (entries) => entries.map(({ text }) => text);
const edited = (city, change) => ({
  ...city,
  streets: city.streets.map((street) => ({ ...street, ...change(street) })),
});

/** Points along the middle of a label's letters. */
function letters({ text, at, along, size, face, spacing }) {
  const width = textWidth(text, size, face, spacing);
  const ruler = new Ruler(
    along ?? [
      [at[0] - width, at[1]],
      [at[0] + width, at[1]],
    ],
  );
  const count = Math.ceil(width / (size * 0.4));
  return Array.from({ length: count }, (_, i) => ruler.at((ruler.length - width) / 2 + (width * (i + 0.5)) / count));
}

describe('the maps of a city', () => {
  it('are the whole, then each quarter, in every layer that it has', () => {
    expect(cityMaps(port).map(({ id }) => id)).toEqual(['city', ...port.quarters.map(({ id }) => id)]);
    expect(cityMaps(port)[0].layers.map(({ id }) => id)).toEqual([
      'plain',
      'day',
      'night',
      'perceived',
      'wealth',
      'quarters',
      'sewers',
    ]);
    expect(cityMaps(hamlet)).toHaveLength(1);
    expect(cityMaps(hamlet)[0].layers.map(({ id }) => id)).not.toContain('sewers');
  });

  it.each(Object.values(THEMES))('are sound in every layer of the $name theme', (theme) => {
    for (const city of [port, hamlet]) {
      for (const { id: layer } of cityMaps(city)[0].layers) {
        const drawing = draw(city, { theme, layer }, cityMaps(city).at(-1).id);
        expect(JSON.stringify(drawing.layers).match(/.{0,40}null.{0,40}/)?.[0]).toBeUndefined();
        expect(drawing.layers.filter(({ fill, stroke }) => !/^#[0-9a-f]{6}$/.test(fill ?? stroke))).toEqual([]);
      }
    }
  });

  it.each([
    ['port', port, 'plain', 'city'],
    ['port', port, 'night', 'quarter-1'],
    ['town', town, 'day', 'city'],
    ['hamlet', hamlet, 'plain', 'city'],
  ])('keep labels apart and on the sheet (%s, %#)', (_, city, layer, map) => {
    const { labels, bounds } = draw(city, { layer }, map);
    const set = labels.map((label) => ({
      ...label,
      points: letters(label),
      box: boxAround(letters(label), label.size),
    }));
    const collide = (a, b) =>
      boxesMeet(a.box, b.box) && a.points.some((p) => b.points.some((q) => distance(p, q) < (a.size + b.size) * 0.36));
    expect(
      set.flatMap((a, i) =>
        set
          .slice(0, i)
          .filter((b) => collide(a, b))
          .map((b) => `${a.text} / ${b.text}`),
      ),
    ).toEqual([]);
    expect(texts(set.filter(({ points }) => !points.every((point) => isWithin(bounds, point))))).toEqual([]);
    expect(labels.filter(({ along }) => along && along[0][0] > along.at(-1)[0])).toEqual([]);
  });

  it('name every quarter and plaza, the waters and most streets', () => {
    const written = new Set(texts(draw(port).labels));
    const great = [
      ...port.quarters.map(({ name }) => name.toUpperCase()),
      ...port.streets.slice(0, 2).map(({ name }) => name),
      port.river.name,
      port.harbor.name,
    ];
    expect(great.filter((name) => !written.has(name))).toEqual([]);
    expect(port.streets.filter(({ name }) => written.has(name)).length / port.streets.length).toBeGreaterThan(0.8);
  });

  it("show a GM's edits, and list just the symbols used", () => {
    const bare = edited(town, () => ({ modifiers: [], front: null, form: undefined }));
    expect(texts(draw(bare).legend)).toEqual(['Court']);
    const marked = edited(bare, ({ id }) =>
      id === 'lane-1' ? { modifiers: ['burned', 'guardhouse'], tension: 12, front: 3, mark: 'lair' } : {},
    );
    expect(texts(draw(marked).legend)).toEqual(['Court', 'Guardhouse', 'Burned out', 'Lair']);
    expect(texts(draw(marked, { layer: 'day' }).legend)).toEqual(expect.arrayContaining(['T-9 or more', 'Front']));
  });

  it('give the T of the hour, and of the reader', () => {
    const city = {
      ...edited(town, ({ id }) => (id === 'plaza-1' ? { name: 'X', tension: 9, front: 3 } : {})),
      upheaval: 1,
    };
    const shown = (options) => texts(draw(city, options).labels).find((text) => text.startsWith('X ·'));
    const assassin = (level) => ({ layer: 'perceived', reader: { class: 'assassin', level } });
    expect([{ layer: 'day' }, { layer: 'night' }, assassin(6), assassin(7)].map(shown)).toEqual([
      'X · 10',
      'X · 11',
      'X · 4',
      'X · 10',
    ]);
  });

  it.each(Object.values(THEMES))('order tension by lightness alone in the $name theme', (theme) => {
    const lightness = (colour) =>
      [0.3, 0.59, 0.11].reduce(
        (total, share, i) => total + share * parseInt(colour.slice(1 + i * 2, 3 + i * 2), 16),
        0,
      );
    const scale = paletteOf(theme, true).tension.map(lightness);
    const steps = scale.slice(1).map((value, i) => (value - scale[i]) * (theme.name === 'dark' ? 1 : -1));
    expect(Math.min(...steps)).toBeGreaterThan(15);
  });

  it('let every street and building be chosen', () => {
    const targets = new Map(draw(town).targets.map(({ id, points }) => [id, points]));
    expect(town.streets.filter(({ id, path }) => targets.get(id) !== path)).toEqual([]);
    expect(town.buildings.filter(({ outline }, i) => targets.get(`b${i}`) !== outline)).toEqual([]);
  });

  it('letter their edges as the street index does', () => {
    const { labels, bounds } = draw(hamlet);
    const edge = labels.filter(({ text }) => /^([A-Z]|\d+)$/.test(text));
    expect(edge.length).toBeGreaterThan(8);
    expect(
      edge.filter(
        ({ text, at }) =>
          !mapReference(bounds, at)
            .match(/[A-Z]|\d+/g)
            .includes(text),
      ),
    ).toEqual([]);
  });

  it('stay under 180 bytes a building', () => {
    for (const city of [town, port]) expect(toSvg(framed(draw(city))).length / city.buildings.length).toBeLessThan(180);
  });
});
