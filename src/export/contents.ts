// Every section of a volume under one address, so that links can cross from place to place.
import type { Link, Nodes } from 'mdast';
import { cached } from '../base/lists.ts';
import type { Presentation } from '../place/present.ts';
import { field } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section, type Sheet } from '../sheet/sheet.ts';
import type { Volume } from './job.ts';
import { wholeSheet } from './whole-sheet.ts';

export interface LinkedChapter {
  view: Presentation;
  /** Each id in it is an address, and each link's url is `#` and an address that the volume has. */
  sheet: Sheet;
  /** How many places lie between it and the top of the volume. */
  depth: number;
  /** The address of a thing in this place. */
  addressOf: (id: string) => string;
}

/** Letters, digits, hyphens and underscores, whatever a saved file holds. */
function address(chapter: number, id: string): string {
  const plain = id.replace(/[^A-Za-z\d-]/g, (letter) => `_${letter.charCodeAt(0)}_`);
  return chapter === 0 ? plain : `p${chapter}__${plain}`;
}

export const targetOf = ({ url }: Link): string => url.slice(1);

export function linkedChapters({ chapters }: Volume): LinkedChapter[] {
  const ways = new Map<string, Block[]>();
  const addWay = (at: string, label: string, to: string, chapter: number): void => {
    const link: Link = {
      type: 'link',
      url: `#${to}`,
      children: [{ type: 'text', value: chapters[chapter]!.view.data.name }],
    };
    cached(ways, at, (): Block[] => []).push(field(label, link, '.'));
  };
  const linked: LinkedChapter[] = [];
  chapters.forEach(({ view, from }, index) => {
    const addressOf = (id: string): string => address(index, id);
    if (from) {
      const source = linked[from.chapter]!.addressOf(from.section);
      addWay(source, 'Keyed in full', addressOf(WHOLE_PLACE), index);
      addWay(addressOf(WHOLE_PLACE), 'Reached from', source, from.chapter);
    }
    const addressed = (section: Section): Section => ({
      ...section,
      id: addressOf(section.id),
      body: () => [...relinked(section.body(), index), ...(ways.get(addressOf(section.id)) ?? [])],
      sections: section.sections?.map(addressed),
    });
    linked.push({
      view,
      sheet: addressed(wholeSheet(view)),
      depth: from ? linked[from.chapter]!.depth + 1 : 0,
      addressOf,
    });
  });
  return linked;
}

/** A body is written afresh each time, so its links can be changed where they stand. */
function relinked<T extends Nodes>(nodes: T[], chapter: number): T[] {
  for (const node of nodes) {
    if (node.type === 'link') {
      const [, other = chapter, id] = /^#(?:(\d+)\/)?(.*)$/s.exec(node.url)!;
      node.url = `#${address(Number(other), id!)}`;
    } else if ('children' in node) relinked(node.children, chapter);
  }
  return nodes;
}
