import type { Table } from 'mdast';
import { sum, times } from '../../base/lists.ts';
import type { Slab } from './columns.ts';
import { linesOf, spansOf, type Span } from './lines.ts';
import { baselineOf, kept, leadingOf, ruleSlab, type Measure } from './measure.ts';
import { LEAST_SIZE, TINT } from './pen.ts';

const PADDING = 2.2;
/** A table of this many rows or fewer stays in one column, as far as it can. */
const SHORT_TABLE = 6;

/** Ruled above and below, with every other row tinted. Its headings open each column that it runs into. */
export function tableSlabs(outer: Measure, table: Table, gap: number): Slab[] {
  const measure = { ...outer, size: Math.max(LEAST_SIZE, outer.size - 1), tight: true };
  const rows = table.children.map((row, index) =>
    row.children.map((cell) => spansOf(cell, index === 0 ? { face: 'bold' } : {})),
  );
  const widths = columnWidths(measure, rows);
  const [headings = [], ...body] = rows.map((cells, index) =>
    rowSlabs(measure, cells, widths, index > 0 && index % 2 === 0),
  );
  const head = kept([{ ...ruleSlab(measure, 0.8, 2), gap }, ...headings, ruleSlab(measure, 0.4, 1)]);
  const lines = body.flatMap((row, index) => {
    const held = body.length <= SHORT_TABLE || index === 0 || index >= body.length - 2;
    return row.map((slab) => ({ ...slab, head, keep: slab.keep || held }));
  });
  return [...head, ...lines, ruleSlab(measure, 0.8, 1), { height: gap / 2, paint: () => undefined }];
}

/** Narrow columns get all that they want, and the wide ones share the rest. */
function columnWidths({ pen, size, width }: Measure, rows: Span[][][]): number[] {
  const wanted = times(
    rows[0]?.length ?? 0,
    (column) =>
      rows.reduce((most, row) => Math.max(most, linesOf(pen, row[column] ?? [], size, Infinity)[0]?.width ?? 0), 0) +
      2 * PADDING +
      0.5,
  );
  const spare = width - sum(wanted, (each) => each);
  if (spare >= 0) return wanted.map((each) => each + (spare * each) / (width - spare));
  const widths = [...wanted];
  const waiting = [...wanted.keys()].sort((a, b) => wanted[a]! - wanted[b]!);
  let left = width;
  waiting.forEach((column, turn) => {
    const fair = (left * Math.sqrt(wanted[column]!)) / sum(waiting.slice(turn), (other) => Math.sqrt(wanted[other]!));
    const even = left / (waiting.length - turn);
    left -= widths[column] = wanted[column]! <= even ? wanted[column]! : Math.max(fair, even * 0.7);
  });
  return widths;
}

/** A slab for each line, so that even a row taller than a page can be printed. */
function rowSlabs(measure: Measure, cells: Span[][], widths: number[], tinted: boolean): Slab[] {
  const { pen, size, width } = measure;
  const stacks = widths.map((each, column) => linesOf(pen, cells[column] ?? [], size, each - 2 * PADDING));
  const count = Math.max(1, ...stacks.map((stack) => stack.length));
  const margin = size / 9;
  return times(count, (line): Slab => {
    const above = line === 0 ? margin : 0;
    const height = above + leadingOf(measure) + (line === count - 1 ? margin : 0);
    return {
      height,
      keep: line < count - 1,
      under: tinted ? (x, y) => pen.fill([x, y, x + width, y + height + 0.3], TINT) : undefined,
      paint(x, y) {
        stacks.forEach((stack, column) => {
          stack[line]?.paint(x + PADDING, baselineOf(measure, y + above));
          x += widths[column]!;
        });
      },
    };
  });
}
