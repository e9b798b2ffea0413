import type { Range } from '../draft.ts';
import { follows, RANGES, readRanges } from '../ranges.ts';
import type { Line } from './lines.ts';

const MARK = String.raw`[.):\]]{1,2}(?!\d)(?: ?\p{Dash}(?= ))?| ?[\p{Dash}:=|](?= )|\p{Dash}(?=\p{Lu})|(?= |$)`;
const NUMBERED = new RegExp(String.raw`^[([#]?(${RANGES})(${MARK}) ?(.*)`, 'u');
/** `1 - 3 goblins` may be a range, or row 1. */
const DASHED = /^(\d{1,9}) \p{Dash} (.+)/u;

/** A line that starts with a number or a range. */
export interface Item {
  line: Line;
  ranges: Range[];
  /** What parts the number from the text, such as a full stop; empty for a space. */
  mark: string;
  text: string;
}

/** The numbered lines among `lines`, by line. */
export function itemsOf(lines: readonly Line[]): Map<Line, Item> {
  const items = lines.flatMap((line) => itemOf(line) ?? []);
  items.forEach((item, index) => {
    const single = dashedItem(item.line);
    if (single && isDashedRow(single, item, items[index - 1], items[index + 1])) items[index] = single;
  });
  return new Map(items.map((item) => [item.line, item]));
}

function itemOf(line: Line): Item | undefined {
  const [, written, mark, text] = NUMBERED.exec(line.text) ?? [];
  if (written === undefined) return undefined;
  const ranges = readRanges(written);
  return ranges ? { line, ranges, mark: mark!.trim(), text: text! } : dashedItem(line);
}

function dashedItem(line: Line): Item | undefined {
  const [, number, text] = DASHED.exec(line.text) ?? [];
  return number === undefined ? undefined : { line, ranges: readRanges(number)!, mark: '-', text: text! };
}

function isDashedRow(single: Item, asRange: Item, before: Item | undefined, after: Item | undefined): boolean {
  if (after && follows(single.ranges, after.ranges)) return true;
  if (after && follows(asRange.ranges, after.ranges)) return false;
  return before?.mark === '-' && (asRange.mark === '' || asRange.ranges[0]!.min === asRange.ranges[0]!.max);
}
