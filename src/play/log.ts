// The log keeps plain lines, so that a saved file holds nothing but text.
import type { Nodes } from 'mdast';
import { bullets, field, paragraph, readAloud } from '../sheet/blocks.ts';
import { WHOLE_PLACE, type Block, type Section, type Sheet } from '../sheet/sheet.ts';
import { dayOf, timeOf } from './clock.ts';
import type { Line, LogEntry } from './model.ts';

const textOf = (node: Nodes): string =>
  'children' in node ? node.children.map(textOf).join('') : 'value' in node ? node.value : '';

export function linesOf(block: Block): Line[] {
  if (block.type === 'list') return block.children.map((item) => ({ text: textOf(item), sort: 'item' }));
  if (block.type === 'blockquote') return [{ text: textOf(block), sort: 'aloud' }];
  const [first] = block.type === 'paragraph' ? block.children : [];
  const label = first?.type === 'strong' ? textOf(first) : '';
  if (!label.endsWith('.')) return [{ text: textOf(block) }];
  return [{ label: label.slice(0, -1), text: textOf(block).slice(label.length).trim() }];
}

export function lineBlocks(lines: readonly Line[]): Block[] {
  return lines.flatMap(({ label, text, sort }, index): Block[] => {
    if (sort === 'aloud') return [readAloud(text)];
    if (sort !== 'item') return [label === undefined ? paragraph(text) : field(label, text)];
    if (lines[index - 1]?.sort === 'item') return [];
    const end = lines.findIndex((line, at) => at > index && line.sort !== 'item');
    return [bullets(lines.slice(index, end < 0 ? undefined : end).map((line) => line.text))];
  });
}

export function entrySection({ minute, title, tagline, lines }: LogEntry, index: number): Section {
  return { id: `entry-${index + 1}`, mark: timeOf(minute), title, tagline, entry: true, body: () => lineBlocks(lines) };
}

/** Day by day. */
export function logSheet(title: string, log: readonly LogEntry[]): Sheet {
  const days = Map.groupBy(log.entries(), ([, { minute }]) => dayOf(minute));
  return {
    id: WHOLE_PLACE,
    title,
    body: () => (log.length > 0 ? [] : [paragraph('Nothing has happened yet.')]),
    sections: [...days].map(([day, entries]) => ({
      id: `day-${day}`,
      title: `Day ${day}`,
      body: () => [],
      sections: entries.map(([index, entry]) => entrySection(entry, index)),
    })),
  };
}
