import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { toString } from 'mdast-util-to-string';
import { gfmTable } from 'micromark-extension-gfm-table';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { rollRegion } from '../../src/library/places.ts';
import {
  bodyText,
  campaignOf,
  endingIn,
  exported,
  HOSTILE,
  hostile,
  lowTower,
  sectionsOf,
  SHAPES,
  siteOfType,
  towerOverSite,
  TYPES,
  village,
} from './support.ts';

const readMarkdown = (text) =>
  fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const UNSAFE_ON_WINDOWS = /[\\:*?"<>|#^[\]%]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

const PLACES = [
  ...TYPES.map((type) => [`site of Type ${type}`, () => siteOfType(type)]),
  ...SHAPES.map((shape) => [`${shape} tower`, () => lowTower({ shape })]),
  ['village', village],
];

function expectSoundVault(files) {
  const names = [...files.keys()];
  expect(names.filter((name) => UNSAFE_ON_WINDOWS.test(name))).toEqual([]);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  const linked = new Set();
  for (const [, note] of endingIn(files, '.md')) {
    const [, front, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(note);
    expect(parse(front).tags).toHaveLength(1);
    expect(nodesOf(readMarkdown(body)).filter(({ type }) => type === 'html')).toEqual([]);
    for (const [, path, block] of (body + (parse(front).within ?? '')).matchAll(
      /(?<!\\)\[\[([^\]|#\\]+)(?:#(\^[\w-]+))?/g,
    )) {
      const name = files.has(path) ? path : `${path}.md`;
      expect(files.get(name), path).toContain(block ? `\n\n${block}\n\n` : '');
      linked.add(name);
    }
  }
  expect(names.filter((name) => !linked.has(name) && name.includes('/'))).toEqual([]);
}

function expectSoundPage(html) {
  const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  const known = new Set(ids);
  expect(known.size).toBe(ids.length);
  const addresses = [...html.matchAll(/(?:href="|src="|url\()([^")]{1,200})/g)].map(([, address]) => address);
  expect(addresses.filter((address) => !address.startsWith('data:font') && !known.has(address.slice(1)))).toEqual([]);
  expect(html).not.toContain('<b>');
}

describe.each(PLACES)('a %s with hostile names', (_, roll) => {
  const place = hostile(roll());

  test('reads back from Markdown word for word', async () => {
    const [markdown] = (await exported(place, 'md')).values();
    const text = toString(readMarkdown(markdown));
    for (const section of sectionsOf(place))
      expect(text.replace(/\s/g, '')).toContain(bodyText(section).replace(/\s/g, ''));
    expect(text).toContain(HOSTILE);
  });

  test('makes a vault with no dead link, whose maps are well-formed', async () => {
    const files = await exported(place, 'obsidian');
    expectSoundVault(files);
    expect(endingIn(files, '.md')).toHaveLength(sectionsOf(place).length + 1);
    const [[, map]] = endingIn(files, '.svg');
    expect(XMLValidator.validate(map)).toBe(true);
    expect(JSON.stringify(new XMLParser({ htmlEntities: true }).parse(map))).toContain(
      JSON.stringify(HOSTILE).slice(1, -1),
    );
  });
});

test.each([PLACES[3], ...PLACES.slice(-2)])('the page of a %s needs nothing outside it', async (_, roll) => {
  const [html] = (await exported(hostile(roll()), 'html')).values();
  expectSoundPage(html);
  expect(html.match(/@font-face/g)).toHaveLength(3);
});

test("Dice Roller finds each table's dice and ranges", async () => {
  const notes = endingIn(await exported(siteOfType('3'), 'obsidian'), '.md').map(([, note]) => readMarkdown(note));
  const tables = notes.flatMap(nodesOf).filter((node) => node.type === 'table' && toString(node).startsWith('dice: '));
  expect(tables.length).toBeGreaterThanOrEqual(2);
  for (const { children: rows } of tables)
    expect(toString(rows[0].children[0])).toBe(`dice: 1d${toString(rows.at(-1).children[0]).split('-').at(-1)}`);
});

test('places of the same name keep apart in one vault and on one page', async () => {
  const campaign = campaignOf(hostile(lowTower()), hostile(lowTower()), hostile(village()));
  expectSoundVault(await exported(campaign, 'obsidian'));
  expectSoundPage([...(await exported(campaign, 'html')).values()][0]);
});

test('a place and the one that it opens into link to each other', async () => {
  const files = await exported(towerOverSite(), 'obsidian', { places: true });
  expectSoundVault(files);
  expect(files.get('The Undercroft/The Undercroft.md')).toMatch(/Reached from.*\[\[.*\/1 /);
});

test('a region is one vault with all its places, but for players holds only itself', async () => {
  const region = rollRegion({ seed: 'ash', radius: 1 });
  const files = await exported(region, 'obsidian');
  expectSoundVault(files);
  const foldersOf = (vault) => new Set([...vault.keys()].flatMap((name) => name.split('/').slice(0, -1).slice(0, 1)));
  expect(foldersOf(files).size).toBe(1 + region.openings.length);
  expect(foldersOf(await exported(region, 'obsidian', { player: true })).size).toBe(1);
});
