import type { Nodes, PhrasingContent } from 'mdast';
import { paragraph, strong } from './blocks.ts';
import type { Block, Section } from './sheet.ts';
import { inUnits, type Units } from './units.ts';

declare module 'mdast' {
  interface ParagraphData {
    /** Set on the GM's own words. */
    note?: boolean;
  }
}

export interface Finish {
  nameOf: (id: string) => string | undefined;
  /** Whether a mention of this id can link to a section. */
  hasSection(id: string): boolean;
  units: Units;
  /** Further blocks for the end of a section. */
  asides(id: string): Block[];
  /** The GM's own words, which are never altered. */
  note(id: string): string | undefined;
}

const MENTION = /\{@([^{}]+)\}/g;

/** Text with each `{@id}` put into its name. */
export function withNames(text: string, nameOf: Finish['nameOf']): string {
  return text.replace(MENTION, (whole, id: string) => nameOf(id) ?? whole);
}

/** A section as it is read: mentions named and linked, measures in the reader's units, notes added. */
export function finishSection(section: Section, finish: Finish): Section {
  const { id, title, tagline, sections } = section;
  return {
    ...section,
    title: withNames(title, finish.nameOf),
    tagline: tagline && withNames(inUnits(tagline, finish.units), finish.nameOf),
    body: () => [
      ...finishBlocks([...section.body(), ...finish.asides(id)], finish, id),
      ...noteBlocks(finish.note(id)),
    ],
    sections: sections?.map((inner) => finishSection(inner, finish)),
  };
}

/** `within` is the section that holds the blocks, which gets no link to itself. */
export function finishBlocks(blocks: Block[], finish: Finish, within = ''): Block[] {
  function named(id: string): PhrasingContent {
    const name = finish.nameOf(id);
    const text: PhrasingContent = { type: 'text', value: name ?? `{@${id}}` };
    return name !== undefined && id !== within && finish.hasSection(id)
      ? { type: 'link', url: `#${id}`, children: [text] }
      : text;
  }
  function visit(node: Nodes): Nodes[] {
    if ('children' in node) return [{ ...node, children: node.children.flatMap(visit) } as Nodes];
    if (node.type !== 'text') return [node];
    const pieces = inUnits(node.value, finish.units).split(MENTION);
    return pieces.flatMap((piece, index): Nodes[] =>
      index % 2 === 1 ? [named(piece)] : piece ? [{ type: 'text', value: piece }] : [],
    );
  }
  return blocks.flatMap(visit) as Block[];
}

function noteBlocks(note = ''): Block[] {
  const lines = note.split(/\r?\n/).filter((line) => line.trim());
  return lines.map((line, index) => ({
    ...paragraph(index === 0 && [strong('Note.'), ' '], line),
    data: { note: true },
  }));
}
