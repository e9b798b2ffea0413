// Breaks styled text into lines.
import type { Nodes } from 'mdast';
import type { Face } from '../../drawing/drawing.ts';
import { targetOf } from '../contents.ts';
import type { Pen, Type } from './pen.ts';

/** Text in one style. Its size is the paragraph's unless it has its own. */
export interface Span extends Partial<Type> {
  text: string;
  link?: string;
}

export interface Line {
  width: number;
  /** From the left end of the baseline. */
  paint(x: number, y: number): void;
}

interface Piece {
  span: Span;
  text: string;
  width: number;
}

/** A word with the space after it. A number keeps its unit, and a hyphen between letters allows a break. */
const WORD = /(?:\d (?=(?:ft|gp|sp|cp|lb|m|kg|HD)\b)|[^ ])+?(?: +|-(?=\p{L}{3})|$)| +/gu;
const FACES: Partial<Record<Nodes['type'], Face>> = { strong: 'bold', emphasis: 'italic' };

export function spansOf(node: Nodes, face?: Face, link?: string): Span[] {
  if (!('children' in node)) return 'value' in node ? [{ text: node.value, face, link }] : [];
  return node.children.flatMap((child) =>
    spansOf(child, FACES[node.type] ?? face, node.type === 'link' ? targetOf(node) : link),
  );
}

export function linesOf(pen: Pen, spans: Span[], size: number, width: number): Line[] {
  const typeOf = (span: Span): Type => ({
    face: span.face ?? 'regular',
    size: span.size ?? size,
    color: span.color,
    spacing: span.spacing,
  });
  const lines: Line[] = [];
  let [line, reached] = [[] as Piece[], 0];
  const endLine = (): void => {
    if (line.length > 0) lines.push(lineOf(pen, line, reached, typeOf));
    [line, reached] = [[], 0];
  };
  for (const word of wordsOf(pen, spans, typeOf, width)) {
    const length = word.reduce((total, piece) => total + piece.width, 0);
    const last = word.at(-1)!;
    const space = last.text.endsWith(' ') ? pen.widthOf(' ', typeOf(last.span)) : 0;
    if (reached + length - space > width) endLine();
    if (line.length === 0 && word[0]!.text === ' ' && word.length === 1) continue;
    line.push(...word);
    reached += length;
  }
  endLine();
  return lines;
}

/** A word can change style midway, as where a comma follows a name. One wider than the column is cut. */
function* wordsOf(pen: Pen, spans: Span[], typeOf: (span: Span) => Type, most: number): Generator<Piece[]> {
  let [word, length] = [[] as Piece[], 0];
  for (const span of spans) {
    const type = typeOf(span);
    for (const whole of pen.glyphs.printable(span.text).replace(/ {2,}/g, ' ').match(WORD) ?? []) {
      const fits = whole.length < 200 && pen.widthOf(whole, type) <= most + type.size / 4;
      for (const text of fits ? [whole] : whole) {
        const width = pen.widthOf(text, type);
        if (word.length > 0 && length + width > most + (text.endsWith(' ') ? type.size / 4 : 0)) {
          yield word;
          [word, length] = [[], 0];
        }
        word.push({ span, text, width });
        length += width;
      }
      if (whole.endsWith(' ') || whole.endsWith('-')) {
        yield word;
        [word, length] = [[], 0];
      }
    }
  }
  if (word.length > 0) yield word;
}

function lineOf(pen: Pen, pieces: Piece[], width: number, typeOf: (span: Span) => Type): Line {
  return {
    width,
    paint(x, y) {
      for (let at = 0; at < pieces.length;) {
        const { span } = pieces[at]!;
        let [text, length] = ['', 0];
        for (; pieces[at]?.span === span; at++) [text, length] = [text + pieces[at]!.text, length + pieces[at]!.width];
        const type = typeOf(span);
        if (text !== ' ') pen.write(text, x, y, type);
        if (span.link !== undefined) pen.link([x, y - type.size * 0.8, x + length, y + type.size * 0.25], span.link);
        x += length;
      }
    },
  };
}
