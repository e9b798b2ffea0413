import type { TextValues } from '../pack/fill.ts';
import { isPattern } from '../pack/patterns.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row, TableId } from '../pack/types.ts';
import { mention } from '../sheet/blocks.ts';
import type { Culture } from '../stock/cultures.ts';

export const [BUILDER, EMBLEM, PATRON] = [{ id: 'builder' }, { id: 'emblem' }, { id: 'patron' }];

/** The story's things are only mentioned, so a new story leaves every level's text as it was. */
export const MENTIONS = { builder: mention(BUILDER), emblem: mention(EMBLEM), patron: mention(PATRON) };

/** What any part of a tower is rolled in the light of. */
export interface Setting {
  partyLevel: number;
  culture: Culture;
  values: TextValues;
  /** The rows drawn so far, so that no sentence comes twice. */
  used: Set<Row>;
}

/** Text that has not come before in this tower. A pattern stays in play, since it is its parts that get used up. */
export function freshText(roller: Roller, name: string, id: TableId, setting: Setting, tags?: string[]): string {
  const options = { ...setting, tags };
  const row = roller.pick(name, id, options);
  if (isPattern(row)) setting.used.delete(row);
  return roller.fill(name, row.text, options);
}
