import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Row } from '../pack/types.ts';
import type { Trap, TrapKind } from './model.ts';

export const TRAP_SPOTS = ['door', 'stair', 'room', 'chest', 'entrance'] as const;
export type TrapSpot = (typeof TRAP_SPOTS)[number];

/** How hard it hits: by a site's danger from 0 to 10, or by the party's level. */
export type TrapQuery = ({ danger: number } | { level: number }) & {
  /** Any of these; by default any at all. */
  kind?: TrapKind | readonly TrapKind[];
  /** By default a room, which may also be a passage. */
  spot?: TrapSpot;
  /** Among bare rock, where there is no masonry. */
  cave?: boolean;
  /** In a building with a room beneath, where there is no earth or depth to dig. */
  upstairs?: boolean;
  used?: Set<Row>;
};

export function rollTrap(roller: Roller, name: string | number, query: TrapQuery): Trap {
  const { book } = roller;
  const { kind = [], spot = 'room', cave = false, upstairs = false, used } = query;
  const kinds = [kind].flat();
  const danger = 'danger' in query ? query.danger : dangerAt(book, query.level);
  const tags = [spot, cave ? 'cave' : 'built', danger >= book.number('trap.deadly-from') ? 'deadly' : 'mild'];
  if (upstairs) tags.push('upstairs');
  const row = roller.pick(name, 'trap.any', {
    tags,
    used,
    where: (trap) => kinds.length === 0 || trap.kind === undefined || kinds.includes(trap.kind),
  });
  const part = roller.at(name);
  const options = { tags, values: { damage: book.row('trap.damage', danger).text } };
  return {
    name: part.fill('name', row.text, options),
    kind: row.kind ?? kinds[0] ?? 'ancient',
    tell: part.fill('tell', row.tell, options),
    trigger: part.fill('trigger', row.trigger, options),
    effect: part.fill('effect', row.effect, options),
    wayAround: part.fill('way-around', row.around, options),
  };
}

function dangerAt(book: Rulebook, level: number): number {
  const { rows } = book.table('trap.damage');
  const index = rows.findLastIndex((row, at) => (row.level ?? at) <= level);
  return rows[index]?.min ?? Math.max(0, index);
}
