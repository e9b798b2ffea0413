import type { Nodes, Table } from 'mdast';
import { maxBy, sum, times } from '../base/lists.ts';
import type { Block, Section } from '../sheet/sheet.ts';
import { fileStem } from './file-name.ts';
import type { ExportOptions, OutputFile, Terminal, TextStyle, Volume } from './job.ts';
import { headingOf, wholeSheet } from './whole-sheet.ts';

/** A run of text in one style. */
type Run = [text: string, style?: TextStyle];
/** A line as it is written, and how many columns it takes. */
type Line = [text: string, width: number];

const PLAIN: Terminal = { columns: 100, style: (_, text) => text };
const STYLES: Partial<Record<Nodes['type'], TextStyle>> = { strong: 'bold', emphasis: 'italic', link: 'cyan' };
const GUTTER = 2;

export function write({ chapters }: Volume, { terminal }: ExportOptions): OutputFile[] {
  return chapters.map(({ view }) => ({
    // A terminal never asks, and the first name costs as much as a page of text.
    get name(): string {
      return `${fileStem(view.data.name)}.txt`;
    },
    data: toText(wholeSheet(view), terminal),
  }));
}

export function toText(sheet: Section, terminal = PLAIN): string {
  const lines: string[] = [];
  const add = (section: Section, depth: number): void => {
    if (lines.length > 0) lines.push('');
    lines.push(...headingLines(section, depth, terminal));
    const indent = section.entry ? '    ' : '';
    section.body().forEach((block, index) => {
      if (!section.entry && (index > 0 || depth === 0)) lines.push('');
      for (const line of blockLines(block, terminal.columns - indent.length, terminal)) lines.push(indent + line);
    });
    for (const inner of section.sections ?? []) add(inner, depth + 1);
  };
  add(sheet, 0);
  return `${lines.join('\n')}\n`;
}

function headingLines(section: Section, depth: number, terminal: Terminal): string[] {
  const { tagline, entry } = section;
  const name: Run = [headingOf(section), entry ? 'bold' : 'yellow'];
  const lines = wrapped(tagline ? [name, [` - ${tagline}`, 'dim']] : [name], terminal.columns, terminal);
  const rule =
    entry || depth > 1
      ? []
      : [terminal.style('dim', (depth === 0 ? '═' : '─').repeat(Math.max(...lines.map(([, width]) => width))))];
  return [...lines.map(([text]) => text), ...rule];
}

function blockLines(block: Block, columns: number, terminal: Terminal): string[] {
  const hung = (node: Nodes, first: string, rest: string, style?: TextStyle): string[] =>
    wrapped(runsOf(node, style), columns - rest.length, terminal).map(
      ([text], index) => (index === 0 ? first : rest) + text,
    );
  switch (block.type) {
    case 'table':
      return tableLines(block, columns, terminal);
    case 'blockquote':
      return hung(block, '│ ', '│ ', 'italic');
    case 'list':
      return block.children.flatMap((item, index) => {
        const marker = block.ordered ? `${index + 1}. ` : '• ';
        return hung(item, marker, ' '.repeat(marker.length));
      });
    default:
      return hung(block, '', '', block.type === 'heading' ? 'bold' : undefined);
  }
}

function tableLines({ children: rows }: Table, columns: number, terminal: Terminal): string[] {
  const cells = rows.map((row, index) =>
    row.children.map((cell) => runsOf(cell, index === 0 ? 'underline' : undefined)),
  );
  const widths = times(cells[0]?.length ?? 0, (column) =>
    cells.reduce(
      (most, row) =>
        Math.max(
          most,
          sum(row[column] ?? [], ([text]) => text.length),
        ),
      0,
    ),
  );
  for (let over = sum(widths, (width) => width + GUTTER) - GUTTER - columns; over > 0; over--) {
    widths[maxBy(widths.keys(), (column) => widths[column]!)!]!--;
  }
  return cells.flatMap((row) => {
    const stacks = row.map((runs, column) => wrapped(runs, widths[column]!, terminal));
    return times(Math.max(...stacks.map((stack) => stack.length)), (line) =>
      stacks
        .map((stack, column) => {
          const [text, width] = stack[line] ?? ['', 0];
          return text + ' '.repeat(Math.max(0, widths[column]! - width) + GUTTER);
        })
        .join('')
        .trimEnd(),
    );
  });
}

function runsOf(node: Nodes, style?: TextStyle): Run[] {
  if ('children' in node) return node.children.flatMap((child) => runsOf(child, STYLES[node.type] ?? style));
  return 'value' in node ? [[node.value, style]] : [];
}

/** Breaks styled text at spaces. Control characters count as spaces, so that users' text cannot steer a terminal. */
function wrapped(runs: Run[], columns: number, { style }: Terminal): Line[] {
  const lines: Line[] = [];
  let line = '';
  let lineWidth = 0;
  let word = '';
  let wordWidth = 0;
  const endWord = (): void => {
    if (wordWidth === 0) return;
    const joins = lineWidth > 0 && lineWidth + 1 + wordWidth <= columns;
    if (lineWidth > 0 && !joins) lines.push([line, lineWidth]);
    line = joins ? `${line} ${word}` : word;
    lineWidth = joins ? lineWidth + 1 + wordWidth : wordWidth;
    word = '';
    wordWidth = 0;
  };
  for (const [text, look] of runs) {
    text.split(/[\s\p{Cc}]+/u).forEach((piece, index) => {
      if (index > 0) endWord();
      word += look && piece ? style(look, piece) : piece;
      wordWidth += piece.length;
    });
  }
  endWord();
  lines.push([line, lineWidth]);
  return lines;
}
