import type { Table } from 'mdast';
import { clamp, maxBy, sum, times } from '../../base/lists.ts';
import { textWidth } from '../../drawing/metrics.ts';
import type { Slab } from './columns.ts';
import { linesOf, spansOf, type Span } from './lines.ts';
import { baselineOf, kept, leadingOf, ruleSlab, type Measure } from './measure.ts';
import { LEAST_SIZE, TINT } from './pen.ts';

const PADDING = 2.2;
/** A table of this many lines or fewer stays in one column. */
const SHORT_TABLE = 8;

/** Ruled above and below, with every other row tinted. Its headings open each column that it runs into. */
export function tableSlabs(outer: Measure, table: Table, gap: number): Slab[] {
  const measure = { ...outer, size: Math.max(LEAST_SIZE, outer.size - 1), tight: true };
  const rows = table.children.map((row, index) =>
    row.children.map((cell) => spansOf(cell, index === 0 ? 'bold' : undefined)),
  );
  const widths = columnWidths(measure, rows);
  const [headings = [], ...body] = rows.map((cells, index) =>
    rowSlabs(measure, cells, widths, index > 0 && index % 2 === 0),
  );
  const head = kept([{ ...ruleSlab(measure, 0.8, 2), gap }, ...headings, ruleSlab(measure, 0.4, 1)]);
  const short = sum(body, (row) => row.length) <= SHORT_TABLE;
  const lines = body.flatMap((row, index) => {
    const held = short || index === 0 || index >= body.length - 2;
    return row.map((slab) => ({ ...slab, head, keep: slab.keep || held }));
  });
  return [...head, ...lines, ruleSlab(measure, 0.8, 1), { height: gap / 2, paint: () => undefined }];
}

/** Each column gets room for its longest word. The rest goes where there is most to say, until a column wants no more. */
function columnWidths({ pen, size, width }: Measure, rows: Span[][][]): number[] {
  const padded = (length: number): number => length + 2 * PADDING + 0.5;
  const columns = times(rows[0]?.length ?? 0, (column) => {
    const cells = rows.map((row) => row[column] ?? []);
    const lengths = cells.map((cell) => linesOf(pen, cell, size, Infinity)[0]?.width ?? 0);
    const words = cells
      .flat()
      .flatMap(({ text, face = 'regular' }) => text.split(' ').map((word) => textWidth(word, size, face)));
    const [most, least] = [lengths, words].map((all) => padded(maxBy(all, (each) => each) ?? 0)) as [number, number];
    return {
      most,
      least: Math.min(most, least + 2, width / rows[0]!.length),
      weight: Math.sqrt(1 + sum(lengths, (each) => each)),
    };
  });
  const widthsAt = (share: number): number[] =>
    columns.map(({ most, least, weight }) => clamp(weight * share, least, most));
  let [low, high] = [0, width];
  for (let halvings = 0; halvings < 30; halvings++) {
    const middle = (low + high) / 2;
    if (sum(widthsAt(middle), (each) => each) > width) high = middle;
    else low = middle;
  }
  const widths = widthsAt(low);
  const total = sum(widths, (each) => each);
  return widths.map((each) => (each * width) / total);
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
