import { times } from '../base/lists.ts';
import { packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import type { Treasure, TreasureSort } from './model.ts';

/** Their rows are grades of worth, so avoiding repeats would make the rarest common. */
const GRADED = new Set<TreasureSort>(['gem', 'jewelry']);

export interface TreasureQuery {
  used?: Set<Row>;
  /** The best grade of gem or jewelry wanted. Any, if not given. */
  grade?: number;
}

/** The sort `any` is what the rules call simply a treasure: mostly a valuable, at times a gem, jewelry or magic. */
export function rollTreasure(
  roller: Roller,
  name: string | number,
  wanted: TreasureSort | 'any',
  { used, grade }: TreasureQuery = {},
): Treasure {
  const part = roller.at(name);
  const sort = wanted === 'any' ? part.pick('sort', 'treasure.any').text : wanted;
  const spread = roller.book.number('treasure.grade-spread');
  const where = (row: Row & { grade?: number | undefined }): boolean =>
    grade === undefined || row.grade === undefined || (row.grade <= grade && row.grade >= grade - spread);
  const row = roller.pick(name, `treasure.${sort}`, GRADED.has(sort) ? { where } : { used });
  const about = part.fill('description', row.about, { used });
  return {
    name: part.fill('name', row.text, { used }),
    sort,
    description: sort === 'spell-book' && about === '' ? rollSpells(part, used) : about,
    gp: part.roll('gp', packDice(row.gp)),
    lb: row.lb,
  };
}

/** `count` things, listed under `name` from 1. They differ while the table lasts. */
export function rollTreasures(
  roller: Roller,
  name: string | number,
  sort: TreasureSort | 'any',
  count: number,
  used = new Set<Row>(),
): Treasure[] {
  const list = roller.at(name);
  return times(count, (index) => rollTreasure(list, index + 1, sort, { used }));
}

function rollSpells(roller: Roller, used = new Set<Row>()): string {
  const list = roller.at('spells');
  const rows = times(roller.roll('spell-count', 'treasure.book-spells'), (index) =>
    list.pick(index + 1, 'treasure.spell', { used }),
  );
  const spells = [...new Set(rows)].map(({ text, level, about }, index) => {
    const notes = [level === undefined ? '' : `level ${level}`, about].filter(Boolean).join(': ');
    return list.fill(index + 1, notes ? `${text} (${notes})` : text);
  });
  return spells.join(', ');
}
