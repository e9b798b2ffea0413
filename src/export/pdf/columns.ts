// Pours a run of slabs down columns.

/** A strip of a column that is never split: a line of text, a rule, or a map. */
export interface Slab {
  height: number;
  /** Space above it, except at the head of a column. */
  gap?: number;
  /** It stays in the same column as the next. */
  keep?: boolean;
  /** Put above it if it opens a column, as a table's headings are. */
  head?: Slab[];
  /** Painted before any text, so that a tint never covers the tail of a letter. */
  under?(x: number, y: number): void;
  paint(x: number, y: number): void;
}

export interface Column {
  x: number;
  top: number;
}

export interface Poured {
  placed: { slab: Slab; x: number; y: number }[];
  /** The first slab for which there was no room. */
  next: number;
  /** Where the longest column ends. */
  bottom: number;
}

/** No more than this many slabs are held together, so that there is always somewhere to break. */
const MOST_KEPT = 14;

export function pour(slabs: readonly Slab[], from: number, columns: readonly Column[], bottom: number): Poured {
  const poured: Poured = { placed: [], next: from, bottom: Math.max(...columns.map(({ top }) => top)) };
  for (const { x, top } of columns) {
    let y = top;
    while (poured.next < slabs.length) {
      const group = keptTogether(slabs, poured.next);
      const stack = y === top ? [...(group[0]!.head ?? []), ...group] : group;
      const gapOf = (slab: Slab, index: number): number => (y === top && index === 0 ? 0 : (slab.gap ?? 0));
      if (stack.reduce((end, slab, index) => end + gapOf(slab, index) + slab.height, y) > bottom) break;
      stack.forEach((slab, index) => {
        y += gapOf(slab, index);
        poured.placed.push({ slab, x, y });
        y += slab.height;
      });
      poured.next += group.length;
    }
    poured.bottom = Math.max(poured.bottom, y);
  }
  return poured;
}

function keptTogether(slabs: readonly Slab[], from: number): Slab[] {
  let end = from + 1;
  while (end < slabs.length && end - from < MOST_KEPT && slabs[end - 1]!.keep) end++;
  return slabs.slice(from, end);
}

/** As `pour`, but if everything fits, the columns end as level as they can. */
export function balanced(slabs: readonly Slab[], from: number, columns: readonly Column[], bottom: number): Poured {
  let best = pour(slabs, from, columns, bottom);
  if (best.next < slabs.length) return best;
  for (let low = Math.min(...columns.map(({ top }) => top)), high = bottom; high - low > 2;) {
    const middle = (low + high) / 2;
    const tried = pour(slabs, from, columns, middle);
    if (tried.next < slabs.length) low = middle;
    else [high, best] = [middle, tried];
  }
  return best;
}

export function paintPoured({ placed }: Poured): void {
  for (const { slab, x, y } of placed) slab.under?.(x, y);
  for (const { slab, x, y } of placed) slab.paint(x, y);
}
