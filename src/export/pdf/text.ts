// Sets a section's heading and body as slabs.
import type { List, Paragraph } from 'mdast';
import type { Block, Section } from '../../sheet/sheet.ts';
import { headingOf } from '../whole-sheet.ts';
import type { Slab } from './columns.ts';
import { linesOf, spansOf, type Span } from './lines.ts';
import { baselineOf, kept, ruleSlab, textSlabs, withFirst, type Measure } from './measure.ts';
import { HEADING_INK, QUIET_INK, TINT } from './pen.ts';
import { tableSlabs } from './table.ts';

/** A section with its body written out. */
export interface Part {
  section: Section;
  blocks: Block[];
  /** How deep it lies in its place, and in the whole volume. */
  level: number;
  depth: number;
}

const SPACE: Span = { text: ' ' };
/** A box of this many lines or fewer is never split. */
const SHORT_BOX = 7;

export function partSlabs(measure: Measure, part: Part): Slab[] {
  if (part.section.entry) return entrySlabs(measure, part);
  const heading = headingSlabs(measure, part, measure.size * (part.level > 1 ? 1.2 : 1.5));
  // A lesser heading has no rule.
  return [...(part.level > 1 ? heading.slice(0, -1) : heading), ...bodySlabs(measure, part.blocks)];
}

/** A title, with its tagline beside it, over a rule. */
export function headingSlabs(measure: Measure, part: Part, size: number): Slab[] {
  const { tagline } = part.section;
  const title: Span = { text: headingOf(part.section), color: HEADING_INK };
  const aside: Span[] = tagline
    ? [
        { ...SPACE, spacing: 0.3 },
        { text: tagline, face: 'italic', size: measure.size + 0.5, color: QUIET_INK },
      ]
    : [];
  const lines = textSlabs({ ...measure, size, tight: true }, [title, ...aside], measure.size * 0.9);
  return kept([...marked(measure, part, lines), ruleSlab(measure, 0.6, 2.5, HEADING_INK)]);
}

/** A place's name, large and centred, over a double rule. */
export function titleSlabs(measure: Measure, title: string, tagline: string | undefined, size: number): Slab[] {
  const centred = (span: Span, type: number): Slab[] =>
    linesOf(measure.pen, [span], type, measure.width).map((line) => ({
      height: type * 1.15,
      paint: (x, y) => line.paint(x + (measure.width - line.width) / 2, y + type * 0.82),
    }));
  return [
    ...centred({ text: title, color: HEADING_INK }, title.length > 44 ? size * 0.7 : size),
    ...centred({ text: tagline ?? '', face: 'italic', color: QUIET_INK }, 11.5),
    { ...ruleSlab(measure, 1.2, 2.4, HEADING_INK), gap: 3 },
    ruleSlab(measure, 0.4, 2, HEADING_INK),
  ];
}

/** Links lead to the first of these slabs, and so does a bookmark unless it is a mere entry. */
export function marked({ pen }: Measure, { section, depth }: Part, slabs: Slab[]): Slab[] {
  return withFirst(slabs, (x, y) => {
    pen.anchor(section.id, x, y);
    if (!section.entry) pen.bookmark(headingOf(section), depth);
  });
}

/** Its title runs in with its first paragraph. */
function entrySlabs(measure: Measure, part: Part): Slab[] {
  const { title, mark, tagline } = part.section;
  const head: Span[] = [
    { text: mark ? `${mark}. ${title}` : title, face: 'bold', color: HEADING_INK },
    { text: tagline ? ` (${tagline}) ` : '. ', color: tagline ? QUIET_INK : HEADING_INK },
  ];
  const runsIn = (block: Block, index: number): boolean =>
    measure.tight ? block.type !== 'table' && !isNote(block) : index === 0 && block.type === 'paragraph';
  const apart = part.blocks.findIndex((block, index) => !runsIn(block, index));
  const [inline, rest] = apart < 0 ? [part.blocks, []] : [part.blocks.slice(0, apart), part.blocks.slice(apart)];
  const lines = textSlabs(measure, [...head, ...inline.flatMap(runIn)], measure.size * (measure.tight ? 0.36 : 0.65));
  const alone = inline.length === 0 && rest.length > 0;
  return [...marked(measure, part, alone ? kept(lines) : lines), ...bodySlabs(measure, rest, 0.2)];
}

function runIn(block: Block): Span[] {
  if (block.type === 'list') return block.children.flatMap((item) => [{ text: '• ' }, ...spansOf(item), SPACE]);
  return [...spansOf(block, block.type === 'blockquote' ? 'italic' : undefined), SPACE];
}

export const isNote = (block: Block): boolean => block.type === 'paragraph' && block.data?.note === true;

/** `spacing` is the space between blocks, as a share of the type's size. */
export function bodySlabs(measure: Measure, blocks: Block[], spacing = measure.tight ? 0.2 : 0.32): Slab[] {
  const gap = measure.size * spacing;
  return blocks.flatMap((block) => {
    switch (block.type) {
      case 'table':
        return tableSlabs(measure, block, measure.size * 0.5);
      case 'list':
        return listSlabs(measure, block);
      case 'blockquote':
        return boxSlabs(measure, spansOf(block, 'italic'), gap);
      default: {
        const lines = textSlabs(measure, spansOf(block, block.type === 'heading' ? 'bold' : undefined), gap);
        return block.type !== 'paragraph' || isLabel(block) ? kept(lines) : lines;
      }
    }
  });
}

/** A bold word or two that opens the list after it. */
const isLabel = ({ children }: Paragraph): boolean =>
  children.every((child) => child.type === 'strong' || (child.type === 'text' && child.value === ' '));

function listSlabs(measure: Measure, { children, ordered }: List): Slab[] {
  const { pen, size } = measure;
  const indent = size * (ordered ? 1.5 : 0.95);
  return children.flatMap((item, index) =>
    withFirst(textSlabs(measure, spansOf(item), size * 0.08, [indent, 0]), (x, y) =>
      pen.write(ordered ? `${index + 1}.` : '•', x + 1, baselineOf(measure, y), {
        face: 'regular',
        size,
        color: HEADING_INK,
      }),
    ),
  );
}

/** Text to read aloud, on a tint between two rules. */
function boxSlabs(measure: Measure, spans: Span[], gap: number): Slab[] {
  const { pen, size, width } = measure;
  const lines = textSlabs(measure, spans, 0, [size * 0.6, size * 0.4]);
  const padding: Slab = { height: size * 0.24, paint: () => undefined };
  const held = lines.map((line, index) => ({
    ...line,
    keep: line.keep || lines.length <= SHORT_BOX || index === lines.length - 1,
  }));
  return [{ ...padding, gap: gap + 0.5, keep: true }, ...held, padding].map((slab): Slab => ({
    ...slab,
    under(x, y) {
      const bottom = y + slab.height + 0.3;
      pen.fill([x, y, x + width, bottom], TINT);
      for (const edge of [x, x + width - 1]) pen.fill([edge, y, edge + 1, bottom], HEADING_INK);
    },
  }));
}
