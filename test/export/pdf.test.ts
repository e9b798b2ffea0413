import { getDocumentProxy } from 'unpdf';
import { toString } from 'mdast-util-to-string';
import { expect, test } from 'vitest';
import { times } from '../../src/base/lists.ts';
import { lettered } from '../../src/export/pdf/lettering.ts';
import { headingOf } from '../../src/export/whole-sheet.ts';
import { rollCity, rollSite, viewOf } from '../../src/library/places.ts';
import { allSections } from '../../src/sheet/sheet.ts';
import {
  bodyText,
  campaignOf,
  exported,
  HOSTILE,
  hostile,
  lowTower,
  sectionsOf,
  SHAPES,
  siteOfType,
  squashed,
  TYPES,
  village,
} from './support.ts';

/** The pages as an independent reader finds them. Nothing on any of them may stray into the margins. */
async function printed(saved, request = {}) {
  const [bytes] = (await exported(saved, 'pdf', request)).values();
  const pdf = await getDocumentProxy(bytes);
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const [, , width, height] = page.view;
    const strays = ({ transform: [, turn, , , x, y], width: length }) =>
      turn === 0 && (x < 20 || x + length > width - 20 || y < 18 || y > height - 20);
    if (!request.poster) expect(items.filter(strays)).toEqual([]);
    const least = Math.min(...items.map((item) => item.height));
    pages.push({ text: squashed(items.map(({ str }) => str).join('')), least, width, page });
  }
  return { pdf, pages, text: pages.map((page) => page.text).join('') };
}

const pagesWith = (pages, text) => pages.filter((page) => page.text.includes(squashed(text)));
const paragraphsOf = (section) =>
  section
    .body()
    .filter(({ type }) => type !== 'table')
    .map((block) => squashed(bodyText({ body: () => [block] })));

function expectOnePage(pages, level) {
  const holding = pages.filter(({ text }) =>
    allSections(level)
      .flatMap(paragraphsOf)
      .every((words) => text.includes(words)),
  );
  expect(holding, level.title).toHaveLength(1);
  expect(holding[0].least).toBeGreaterThanOrEqual(8);
}

const plansOf = (place) => {
  const battle = viewOf(place).maps.filter((map) => map.battle);
  return sectionsOf(place).filter(({ map }) => battle.some(({ id }) => id === map));
};

test.each(TYPES)('each level of a site of Type %s is on one side with its whole key', async (type) => {
  const site = siteOfType(type);
  const { pages } = await printed(site, { paper: 'letter' });
  expect(pages).toHaveLength(1 + viewOf(site).maps.length);
  for (const level of plansOf(site)) expectOnePage(pages, level);
});

test.each(SHAPES)('each level of a %s tower is on one page with its key', async (shape) => {
  const tower = lowTower({ shape });
  const { pages } = await printed(tower);
  expect(pages[0].width).toBeCloseTo(595.28);
  for (const level of plansOf(tower)) expectOnePage(pages, level);
});

test.each(['a4', 'letter'])(
  'the tallest tower prints every floor once, and all of a long note, on %s',
  async (paper) => {
    const tower = lowTower({ floors: '18', 'has-basements': 'yes', basements: '18' });
    const words = times(600, (i) => `word${i}x`);
    tower.notes['floor-7'] = words.join(' ');
    const { pages, text } = await printed(tower, { paper, theme: 'dark' });
    expect(plansOf(tower)).toHaveLength(37);
    for (const level of plansOf(tower))
      expect(text.split(squashed(headingOf(level) + (level.tagline ?? '')))).toHaveLength(2);
    expect(text.match(/word\d+x/g)).toEqual(words);
    expect(pages.length).toBeLessThan(24);
  },
);

test("a long note follows a level's page, and leaves the level whole", async () => {
  const site = siteOfType('3');
  const [level] = plansOf(site);
  const words = times(2000, (i) => `word${i}x`);
  const { pages, text } = await printed({
    ...site,
    notes: { [level.sections[0].id]: `${words.join(' ')} ${'z'.repeat(900)}` },
  });
  expect(text.match(/word\d+x/g)).toEqual(words);
  expect(text.split('z').length).toBeGreaterThan(900);
  expect(pagesWith(pages, 'Note follows.')[0].text).toContain(paragraphsOf(level.sections.at(-1))[0]);
});

test('a city has its overview on the first page, and a bookmark and a live link for each quarter', async () => {
  const city = rollCity({ seed: 'ash', population: 3000, harbor: true });
  const { pdf, pages, text } = await printed(city, { paper: 'letter' });
  const sheet = viewOf(city).sheet();
  for (const words of paragraphsOf(sheet)) expect(pages[0].text).toContain(words);
  for (const street of city.streets) expect(text).toContain(squashed(street.name));
  const [top] = await pdf.getOutline();
  expect(top.items.map(({ title }) => title)).toEqual(sheet.sections.map(headingOf));
  const links = await pages[0].page.getAnnotations();
  expect(links.length).toBeGreaterThan(city.quarters.length);
  for (const { dest } of links) expect(await pdf.getDestination(dest)).not.toBeNull();
});

test("a city's tables break no word of their headings", async () => {
  const { pages } = await printed(village());
  const contents = await Promise.all(pages.map(({ page }) => page.getTextContent()));
  const words = contents.flatMap(({ items }) => items.flatMap(({ str }) => str.split(' ')));
  const tables = sectionsOf(village()).flatMap((section) => section.body().filter(({ type }) => type === 'table'));
  const headings = tables.flatMap(({ children: [row] }) => row.children.flatMap((cell) => toString(cell).split(' ')));
  expect(headings).toContain('Pickpocket');
  expect(words).toEqual(expect.arrayContaining(headings));
});

test('small names on a map grow until they meet, and one too small to read is left off', () => {
  const name = (text, y, size = 3.5) => ({ text, at: [100, y], size });
  const labels = [
    name('Alone', 20),
    name('Above', 100),
    name('Below', 105.6),
    name('Speck', 150, 1),
    name('Big', 180, 12),
  ];
  const grown = lettered({ bounds: [0, 0, 200, 200], labels }, 1).labels;
  expect(grown.map(({ text, size }) => `${text} ${size}`)).toEqual(['Alone 6', 'Above 4.8', 'Below 4.2', 'Big 12']);
});

test('a campaign opens with contents whose page numbers are right', async () => {
  const places = [lowTower(), village(), siteOfType('1')];
  const { pages } = await printed(campaignOf(...places));
  for (const place of places) {
    const row = squashed(place.name + viewOf(place).sheet().tagline);
    const number = parseInt(pages[0].text.split(row)[1]);
    expect(pages[number].text).toContain(row);
  }
});

test('Latin, Greek and Cyrillic print as typed, and other letters are named', async () => {
  const warnings = [];
  const warn = (text) => warnings.push(text);
  for (const place of [lowTower(), village(), siteOfType('1')])
    expect((await printed(hostile(place), { warn })).text).toContain(squashed(`Noted: ${HOSTILE}`));
  expect(warnings).toEqual([]);
  expect((await printed({ ...lowTower(), name: 'Tower of 龍🐉' }, { warn })).text).toContain('Towerof??');
  expect(warnings).toEqual([expect.stringContaining('no 龍 or 🐉')]);
});

test('posters and battle maps are tiled at their scale', async () => {
  const poster = await printed(village(), { poster: 3 });
  expect(poster.pages.length % 3).toBe(0);
  expect(poster.pages[2].text).toContain('column3of3');
  // Ninety feet is eighteen squares, and twenty with the walls: three pages of seven by two of ten.
  const { pages } = await printed(lowTower({ shape: 'square', widthFeet: '90' }), { battleMaps: true, map: 'floor-2' });
  expect(pages).toHaveLength(6);
  await expect(exported(village(), 'pdf', { battleMaps: true })).rejects.toThrow('no floor plan');
});

test('a place without a map prints, and so do its rolls', async () => {
  const { text } = await printed(rollSite({ seed: 'ash', map: false, explain: true }));
  expect(text).toContain('profile.denizens');
});
