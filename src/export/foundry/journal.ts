// The key as journal entries, with a page for each section, and its tables as RollTables.
import type { Link, RootContent, Table, Text } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { emphasis, paragraph } from '../../sheet/blocks.ts';
import { allSections, type Section, type Sheet } from '../../sheet/sheet.ts';
import { targetOf } from '../contents.ts';
import { blocksHtml } from '../html/markup.ts';
import { headingOf } from '../whole-sheet.ts';
import { documentOf, type FoundryDocument, type Target } from './documents.ts';

const SORT_STEP = 100_000;
const HTML = 1;

/** Where a section is to be found. */
export interface PageAddress {
  entryId: string;
  pageId: string;
  heading: string;
}

export type Pages = ReadonlyMap<string, PageAddress>;

/** A part with parts of its own, such as a level or a quarter, is an entry. The rest of the sheet is the first. */
function entriesOf(sheet: Sheet): Section[][] {
  const parts = sheet.sections ?? [];
  const isLarge = (part: Section): boolean => (part.sections?.length ?? 0) > 0;
  return [
    [sheet, ...parts.filter((part) => !isLarge(part))],
    ...parts.filter(isLarge).map((part) => allSections(part)),
  ];
}

export function pagesOf(sheets: Sheet[], target: Target): Pages {
  const pages = new Map<string, PageAddress>();
  for (const sections of sheets.flatMap(entriesOf)) {
    const entryId = target.idOf('entry', sections[0]!.id);
    for (const section of sections)
      pages.set(section.id, { entryId, pageId: target.idOf('page', section.id), heading: headingOf(section) });
  }
  return pages;
}

/** `pictureOf` gives the address of the GM's picture of a map. */
export function journalOf(
  sheet: Sheet,
  pages: Pages,
  target: Target,
  pictureOf: (map: string) => string,
): { entries: FoundryDocument[]; tables: FoundryDocument[] } {
  const tables: FoundryDocument[] = [];
  const withRoll = (block: RootContent, section: Section): RootContent[] => {
    if (block.type !== 'table' || !block.data?.rollable) return [block];
    const { title } = block.data.rollable;
    const name = [...new Set([sheet.title, section.title, title])].join(': ');
    const table = rollTable(block, target.idOf('table', section.id, tables.length), name, pages, target);
    tables.push(table);
    return [block, paragraph({ type: 'html', value: `@UUID[RollTable.${table._id}]{${label(title)}}` })];
  };
  const page = (section: Section, index: number): object => {
    const { tagline, map, entry } = section;
    const blocks = [
      ...(tagline ? [paragraph(emphasis(tagline))] : []),
      ...(map ? [paragraph({ type: 'image', url: pictureOf(map), alt: 'Map' })] : []),
      ...section.body().flatMap((block) => withRoll(block, section)),
    ];
    return {
      _id: pages.get(section.id)!.pageId,
      name: headingOf(section),
      type: 'text',
      sort: (index + 1) * SORT_STEP,
      title: { show: true, level: entry ? 2 : 1 },
      text: { format: HTML, content: enriched(blocks, pages) },
      ownership: { default: -1 },
    };
  };
  const entries = entriesOf(sheet).map((sections) => {
    const first = sections[0]!;
    const name = first === sheet ? sheet.title : `${sheet.title}: ${headingOf(first)}`;
    return documentOf(target, pages.get(first.id)!.entryId, name, { pages: sections.map(page) });
  });
  return { entries, tables };
}

function rollTable(table: Table, id: string, name: string, pages: Pages, target: Target): FoundryDocument {
  const results = table.children.slice(1).map(({ children: [faces, cell] }, index) => {
    const [low = 1, high = low] = toString(faces).split('-').map(Number);
    const text = enriched([paragraph(cell!.children)], pages);
    return {
      _id: target.idOf(id, index),
      type: 'text',
      ...(target.version === 12 ? { text } : { name: '', description: text }),
      range: [low, high],
      weight: high - low + 1,
      drawn: false,
    };
  });
  const formula = table.data!.rollable!.dice;
  return documentOf(target, id, name, { formula, replacement: true, displayRoll: true, results });
}

/** Foundry would run `[[...]]` and `@Name[...]` in a GM's text as commands. An unseen joiner breaks them up. */
const inert = (text: string): string => text.replace(/\[(?=\[)|@(?=\w+\[)/g, '$&\u2060');
const label = (text: string): string => inert(text).replaceAll('{', '(').replaceAll('}', ')');

function enriched(nodes: RootContent[], pages: Pages): string {
  const link = (node: Link): string => {
    const { entryId, pageId } = pages.get(targetOf(node))!;
    return `@UUID[JournalEntry.${entryId}.JournalEntryPage.${pageId}]{${label(toString(node))}}`;
  };
  const text = (value: string): Text => ({ type: 'text', value });
  return blocksHtml(nodes, {
    text: (_, node: Text) => text(inert(node.value)),
    html: (_, node: Text) => text(node.value),
    link: (_, node: Link) => text(link(node)),
  });
}
