import { describe, expect, test } from 'vitest';
import { withLinesCut } from '../../src/export/cut-lines.ts';
import { lerp, subtract, unit } from '../../src/geometry/point.ts';
import { distanceToPath } from '../../src/geometry/polygon.ts';
import { viewOf } from '../../src/library/places.ts';
import { redsOf, sizeOf } from '../support/png.ts';
import {
  endingIn,
  exported,
  HOSTILE,
  hostile,
  lowTower,
  sectionsOf,
  SHAPES,
  siteOfType,
  TYPES,
  village,
} from './support.ts';

async function uvttOf(place, request) {
  const [[name, text]] = await exported(place, 'uvtt', request);
  const map = JSON.parse(text);
  const png = Buffer.from(map.image, 'base64');
  const { map_size: size, pixels_per_grid: square } = map.resolution;
  expect(name).toMatch(/^[^.]+\.dd2vtt$/);
  expect(sizeOf(png)).toEqual([size.x * square, size.y * square]);
  const walls = map.line_of_sight.map((line) => line.map(({ x, y }) => [x, y]));
  const fromWalls = ({ x, y }) => Math.min(...walls.map((wall) => distanceToPath([x, y], wall)));
  for (const { position, bounds } of map.portals) {
    expect(fromWalls(position)).toBeGreaterThan(0.1);
    expect(Math.max(...bounds.map(fromWalls))).toBeLessThan(0.05);
  }
  return { map, png, walls, square, fromWalls };
}

/** How many pixels the painted wall's middle is from its line: the median for each quarter of the compass. */
function wallOffsets(walls, square, red) {
  const samples = walls.flatMap((wall) =>
    wall.slice(1).map((end, i) => {
      const [x, y] = lerp(wall[i], end, 0.5).map((squares) => squares * square);
      const [dx, dy] = unit(subtract(end, wall[i]));
      const inked = (way) => {
        let reach = 0;
        while (reach < square && red(Math.floor(x - dy * reach * way), Math.floor(y + dx * reach * way)) < 128)
          reach += 0.25;
        return reach;
      };
      return { quarter: `${dx > dy} ${dx > -dy}`, offset: (inked(1) - inked(-1)) / 2, width: inked(1) + inked(-1) };
    }),
  );
  const sorted = (numbers) => numbers.sort((a, b) => a - b);
  // Buttresses and furniture thicken the ink on one side.
  const usual = sorted(samples.map(({ width }) => width))[samples.length >> 2];
  const plain = samples.filter(({ width }) => width < 1.5 * usual);
  return [...Map.groupBy(plain, ({ quarter }) => quarter).values()].map(
    (side) => sorted(side.map(({ offset }) => offset))[side.length >> 1],
  );
}

const firstPlan = (place) => viewOf(place).maps.find(({ battle }) => battle).id;
const doorsOf = (place, map) => viewOf(place).draw({ map }).tabletop.doors;

function siteWithSecretDoor() {
  for (const site of TYPES.map(siteOfType))
    for (const { id, battle } of viewOf(site).maps)
      if (
        battle &&
        doorsOf(site, id).some(({ sort }) => sort === 'secret') &&
        doorsOf(site, id).some(({ locked }) => locked)
      )
        return { site, map: id };
}

describe('Universal VTT', () => {
  test.each([
    ...SHAPES.map((shape) => [shape, { widthFeet: '30' }, 70]),
    ['round', { widthFeet: '30' }, 100],
    ...[70, 100].flatMap((square) => [
      ['triangle', { widthFeet: '70' }, square],
      ['weird', { widthFeet: '6', 'widthFeet.2': '30' }, square],
    ]),
  ])('the walls of a %s floor (%j, %i px) lie within a pixel of those of its picture', async (shape, width, square) => {
    const { png, walls } = await uvttOf(lowTower({ shape, ...width }), {
      map: 'floor-2',
      square,
      theme: 'print',
    });
    const red = redsOf(png);
    const middles = walls.flatMap((wall) =>
      wall.slice(1).map(([x, y], i) => [(x + wall[i][0]) / 2, (y + wall[i][1]) / 2]),
    );
    expect(middles.filter(([x, y]) => red(Math.floor(x * square), Math.floor(y * square)) > 60)).toEqual([]);
    for (const offset of wallOffsets(walls, square, red)) expect(Math.abs(offset)).toBeLessThanOrEqual(1);
  });

  test.each(TYPES)('a site of Type %s has its doors in gaps of its walls', async (type) => {
    const site = siteOfType(type);
    const { walls } = await uvttOf(site, { map: firstPlan(site), square: 20 });
    expect(walls.flat().length).toBeGreaterThan(8);
  });

  test('a secret door is wall, in the lines and in the picture', async () => {
    const { site, map } = siteWithSecretDoor();
    const { png, fromWalls } = await uvttOf(site, { map, square: 30, theme: 'print' });
    const [left, top] = viewOf(site).draw({ map }).bounds;
    for (const { ends } of doorsOf(site, map).filter(({ sort }) => sort === 'secret')) {
      const [x, y] = [((ends[0][0] + ends[1][0]) / 2 - left) / 5, ((ends[0][1] + ends[1][1]) / 2 - top) / 5];
      expect(fromWalls({ x, y })).toBeLessThan(0.001);
      expect(redsOf(png)(Math.floor(x * 30), Math.floor(y * 30))).toBeLessThan(60);
    }
  });

  test('Roll20 gets a picture and the same walls without it', async () => {
    const request = { map: 'floor-1', square: 20 };
    const files = await exported(lowTower(), 'roll20', request);
    const { map, png } = await uvttOf(lowTower(), request);
    expect(JSON.parse(endingIn(files, '.json')[0][1])).toEqual({ ...map, image: undefined });
    expect(png.equals(endingIn(files, '.png')[0][1])).toBe(true);
  });

  test('a city is refused, and so is a map that is no floor plan', async () => {
    await expect(exported(village(), 'uvtt')).rejects.toThrow('no floor plan');
    await expect(exported(lowTower(), 'uvtt', { map: 'floor-9' })).rejects.toThrow('The nearest is');
  });
});

test('a PNG is as wide as asked', async () => {
  const [png] = (await exported(hostile(village()), 'png', { width: 333, allMaps: false })).values();
  expect(sizeOf(png)[0]).toBe(333);
});

test('a line is cut where it leaves its clip, holes and all', () => {
  const box = (from, to) => [
    [from, from],
    [to, from],
    [to, to],
    [from, to],
  ];
  const { shapes } = withLinesCut({
    open: true,
    shapes: [
      [
        [-8, 4],
        [8, 4],
      ],
      [
        [0, 20],
        [8, 20],
      ],
    ],
    clip: [box(0, 10), box(2, 6)],
  });
  expect(shapes).toEqual([
    [
      [0, 4],
      [2, 4],
    ],
    [
      [6, 4],
      [8, 4],
    ],
  ]);
});

describe('Foundry', () => {
  async function moduleOf(place, request) {
    const files = await exported(place, 'foundry', { square: 20, width: 300, ...request });
    const { id } = JSON.parse(endingIn(files, '/module.json')[0][1]);
    const read = (file) => JSON.parse(files.get(`${id}/${file}`));
    const ofType = (wanted) =>
      read('contents.json')
        .documents.filter(({ type }) => type === wanted)
        .map(({ file }) => read(file));
    return { id, files, read, scenes: ofType('Scene'), journal: ofType('JournalEntry'), tables: ofType('RollTable') };
  }

  test.each([12, 13, 14])(
    'version %i gets scenes, a journal and tables that all refer to one another',
    async (foundry) => {
      const place = hostile(foundry === 13 ? village() : siteOfType('1'));
      const { id, files, scenes, journal, tables } = await moduleOf(place, { foundry });
      expect(id).toMatch(/^[a-z\d]+(-[a-z\d]+)+$/);
      const pages = journal.flatMap((entry) =>
        entry.pages.map((page) => ({ ...page, uuid: `JournalEntry.${entry._id}.JournalEntryPage.${page._id}` })),
      );
      expect(pages).toHaveLength(sectionsOf(place).length + 1);
      const ids = [...scenes, ...journal, ...tables, ...pages, ...scenes.flatMap(({ walls }) => walls)].map(
        ({ _id }) => _id,
      );
      expect(new Set(ids.filter((each) => /^[A-Za-z\d]{16}$/.test(each))).size).toBe(ids.length);

      const uuids = new Set([...pages.map(({ uuid }) => uuid), ...tables.map(({ _id }) => `RollTable.${_id}`)]);
      const html = pages.map(({ text }) => text.content).join('');
      const pins = scenes.flatMap(({ notes }) =>
        notes.map(({ entryId, pageId }) => `JournalEntry.${entryId}.JournalEntryPage.${pageId}`),
      );
      const links = [...html.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
      expect(Math.min(links.length, pins.length, tables.length)).toBeGreaterThan(0);
      expect([...links, ...pins].filter((uuid) => !uuids.has(uuid))).toEqual([]);
      expect(html).not.toMatch(/<b>|\[\[/);
      expect(journal[0].name).toBe(HOSTILE);
      for (const [, src] of html.matchAll(/src="modules\/(.*?)"/g)) expect(files.has(src)).toBe(true);

      for (const scene of scenes) {
        const { src } = (foundry === 14 ? scene.levels[0] : scene).background;
        expect(sizeOf(files.get(src.replace('modules/', '')))).toEqual([scene.width, scene.height]);
        expect(parseInt(scene._stats.coreVersion)).toBe(foundry);
        expect(scene.walls.flatMap(({ c }) => c).every(Number.isInteger)).toBe(true);
      }
      for (const { formula, results } of tables) {
        expect(results.map(({ range }) => range[0])).toEqual([
          1,
          ...results.slice(0, -1).map(({ range }) => range[1] + 1),
        ]);
        expect(formula).toBe(`1d${results.at(-1).range[1]}`);
        expect(results[0][foundry === 12 ? 'text' : 'description'].length).toBeGreaterThan(10);
      }
    },
  );

  test('doors are secret and locked as rolled, and the players get no secret ones', async () => {
    const { site } = siteWithSecretDoor();
    const doors = viewOf(site).maps.flatMap(({ id, battle }) => (battle ? doorsOf(site, id) : []));
    const walls = (await moduleOf(site)).scenes.flatMap((scene) => scene.walls);
    expect(walls.filter(({ door }) => door === 2)).toHaveLength(doors.filter(({ sort }) => sort === 'secret').length);
    expect(walls.filter(({ ds }) => ds === 2)).toHaveLength(doors.filter(({ locked }) => locked).length);
    const theirs = (await moduleOf(site, { player: true })).scenes.flatMap((scene) => scene.walls);
    expect(theirs.filter(({ door }) => door === 2)).toEqual([]);
  });
});
