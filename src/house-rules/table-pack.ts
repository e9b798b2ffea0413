import { BadInput } from '../base/errors.ts';
import { parseTemplate } from '../pack/template.ts';
import type { ReadTable } from '../tables/read.ts';
import { packRows } from '../tables/to-rows.ts';
import { OWN_PREFIX } from './read-pack.ts';

/** Which of Fellmark's tables a GM's table stands in for. */
export interface TableUse {
  id: string;
  /** Add its rows, where the default is to replace the old ones. */
  extend?: boolean;
}

export interface WrittenPack {
  tables: Record<string, object>;
}

/** A GM's tables as a pack. The first is put to `use`; the others keep ids of their own, by which rows call them. */
export function tablesAsPack(tables: readonly ReadTable[], use?: TableUse): WrittenPack {
  if (tables.length === 0) throw new BadInput('There is no table here.');
  const ids = new Map(tables.map(({ id }, index) => [id, index === 0 && use ? use.id : OWN_PREFIX + id]));
  const written = tables.map((table, index): [string, object] => {
    const { dice, rows } = packRows(table);
    const called = rows.map(({ text, ...rest }) =>
      Object.keys(rest).length > 0 ? { ...rest, text: withCalls(text, ids) } : withCalls(text, ids),
    );
    return [
      ids.get(table.id)!,
      { title: table.title, extend: (index === 0 && use?.extend) || undefined, dice, rows: called },
    ];
  });
  return { tables: Object.fromEntries(written) };
}

function withCalls(text: string, ids: ReadonlyMap<string, string>): string {
  const calls =
    text.includes('{') && parseTemplate(text).some((piece) => typeof piece !== 'string' && piece.sort === 'roll');
  return calls
    ? text.replace(/\{\{|\{([^{}]+)\}/g, (whole, id?: string) => (id && ids.has(id) ? `{${ids.get(id)}}` : whole))
    : text;
}
