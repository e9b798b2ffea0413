import type { Heading, RootContent } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { defaultHandlers, toMarkdown as serialize, type Options } from 'mdast-util-to-markdown';
import { emphasis, paragraph } from '../sheet/blocks.ts';
import type { Section } from '../sheet/sheet.ts';
import { fileStem } from './file-name.ts';
import type { OutputFile, Volume } from './job.ts';
import { headingOf, wholeSheet } from './whole-sheet.ts';

const STYLE: Options = {
  bullet: '-',
  extensions: [gfmTableToMarkdown({ tablePipeAlign: false })],
  // Readers differ on what a heading's anchor is, so a mention stays plain text.
  handlers: {
    link: (node, parent, state, info) =>
      defaultHandlers.root({ type: 'root', children: node.children }, parent, state, info),
  },
};

export function write({ chapters }: Volume): OutputFile[] {
  return chapters.map(({ view }) => ({ name: `${fileStem(view.data.name)}.md`, data: toMarkdown(wholeSheet(view)) }));
}

export function toMarkdown(section: Section, depth = 1): string {
  const { tagline, sections = [] } = section;
  const heading: Heading = {
    type: 'heading',
    depth: Math.min(depth, 6) as Heading['depth'],
    children: paragraph(headingOf(section)).children,
  };
  const children: RootContent[] = [heading, ...(tagline ? [paragraph(emphasis(tagline))] : []), ...section.body()];
  return [serialize({ type: 'root', children }, STYLE), ...sections.map((inner) => toMarkdown(inner, depth + 1))].join(
    '\n',
  );
}
