import { plural } from '../base/grammar.ts';
import { clamp } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import { narrowed, type Rulebook } from '../pack/rulebook.ts';
import type { Row, RowOf } from '../pack/types.ts';
import { leeway, sortOf, suitedRows, type CreatureRow } from './bestiary.ts';
import type { Creature, CreatureSort } from './model.ts';

export interface CreatureQuery {
  /** Exactly this, or from least to most. Always met: failing a fit, the nearest creature is scaled. */
  hd?: number | readonly [least: number, most: number];
  /** Any of these. By default, anything but townsfolk. */
  sort?: CreatureSort | readonly CreatureSort[];
  /** Any of these rows of `creature.habitat`. Where few creatures fit, the habitat widens. */
  habitat?: string | readonly string[];
  /** Of the rows that fit, those that pass, if any does. */
  prefer?: (row: CreatureRow) => boolean;
  /** How many times its own HD a creature may be raised to, to keep to the habitat. */
  stretch?: number;
  count?: number;
  used?: Set<Row>;
}

export interface BandQuery extends Omit<CreatureQuery, 'hd' | 'count'> {
  /** What their HD should add up to, roughly. */
  totalHd: number;
  /** The most HD that one of them may have. */
  mostHd?: number;
  leastHd?: number;
}

/** The creatures that the rules name. */
export type Role =
  | 'skeleton'
  | 'ghost'
  | 'guard'
  | 'watchman'
  | 'thug'
  | 'thief'
  | 'pickpocket'
  | 'beggar'
  | 'assassin'
  | 'cultist'
  | 'bandit'
  | 'pirate'
  | 'rat'
  | 'centipede';

const LEAST_HD = 0.5;
const DAMAGE_DICE = /\b\d+d\d+\b(?!\+)/;

export function rollCreature(roller: Roller, name: string | number, query: CreatureQuery = {}): Creature {
  return rollSuited(roller, name, query, 0);
}

/** Creatures of one kind, as many as make up the HD. */
export function rollBand(roller: Roller, name: string | number, query: BandQuery): Creature {
  const { totalHd, mostHd = totalHd, leastHd = 0 } = query;
  const most = Math.min(mostHd, totalHd);
  const least = Math.min(most, Math.max(leastHd, totalHd / roller.book.number('creature.band-size')));
  const loneFrom = totalHd * roller.book.number('creature.lone-share');
  const creature = rollSuited(roller, name, { ...query, hd: [least, most] }, loneFrom);
  return { ...creature, count: Math.max(1, Math.round(totalHd / creature.hd)) };
}

/** A band of lesser creatures, of the sorts that serve `master`. */
export function rollFollowers(
  roller: Roller,
  name: string | number,
  master: Creature,
  query: Partial<BandQuery> = {},
): Creature {
  const sort = sortRow(roller.book, master.sort)?.followers;
  const mostHd = master.hd * roller.book.number('creature.follower-share');
  return rollBand(roller, name, { totalHd: master.hd, mostHd, sort, ...query });
}

/** If a GM's table has no row for the role, the role itself serves as the name. */
export function rollRole(
  roller: Roller,
  name: string | number,
  role: Role,
  { count = 1, level }: { count?: number; level?: number } = {},
): Creature {
  const where = (row: CreatureRow): boolean => row.role === role || row.text.toLowerCase() === role;
  const row: CreatureRow = roller.book.pool('creature.any').rows.some(where)
    ? roller.pick(name, 'creature.any', { where })
    : unlisted(role);
  return { ...creatureOf(roller.at(name), row, level ?? row.hd ?? 1), count };
}

/** The creature that a GM asks for by name. One that no row describes gets the usual figures. */
export function rollNamed(
  roller: Roller,
  name: string | number,
  wanted: string,
  { hd }: { hd?: number } = {},
): Creature {
  const key = wanted.trim().toLowerCase();
  const { rows } = roller.book.table('creature.any');
  const known = rows.find((row) =>
    [row.text, row.plural ?? plural(row.text)].some((text) => text.toLowerCase() === key),
  );
  // Doubled braces keep the GM's words from being read as slots.
  const row = known ?? unlisted(wanted.trim().replace(/[{}]/g, '$&$&'));
  return creatureOf(roller.at(name), row, hdRange(hd ?? row.hd ?? 1)[1]);
}

/** A name for one mighty creature or chief: "Ghorrak the Unfed". */
export function rollCreatureName(roller: Roller, name: string | number): string {
  return roller.text(name, 'creature.name');
}

function unlisted(text: string): CreatureRow {
  return { text, habitat: '', mind: 'average' };
}

function rollSuited(roller: Roller, name: string | number, query: CreatureQuery, loneFrom: number): Creature {
  const { sort = [], habitat = [], count = 1, stretch = 1, used } = query;
  const [least, most] = hdRange(query.hd);
  const suited = suitedRows(roller.book, {
    least,
    most,
    loneFrom,
    stretch,
    sorts: [sort].flat(),
    habitats: [habitat].flat(),
  });
  const liked = query.prefer ? new Set(narrowed([...suited], query.prefer)) : suited;
  const row = roller.pick(name, 'creature.any', { where: (candidate) => liked.has(candidate), used });
  const part = roller.at(name);
  const hd = clamp(row.hd ?? (most < Infinity ? Math.ceil((least + most) / 2) : least), least, most);
  const creature = { ...creatureOf(part, row, hd), count };
  if (row.sort === undefined) creature.sort = [sort].flat()[0] ?? creature.sort;
  if (row.hd === undefined || Math.abs(row.hd - hd) <= leeway(roller.book, row)) return creature;
  const rank = part.text('rank', hd > row.hd ? 'creature.greater' : 'creature.lesser');
  return { ...creature, name: `${rank} ${creature.name}`, plural: `${rank} ${creature.plural}` };
}

/** Both ends are whole numbers or a half. */
function hdRange(hd: CreatureQuery['hd'] = [LEAST_HD, Infinity]): [number, number] {
  const [low, high] = typeof hd === 'number' ? [hd, hd] : hd;
  const most = Math.max(LEAST_HD, Math.floor(high));
  return [Math.min(most, low <= LEAST_HD ? LEAST_HD : Math.ceil(low)), most];
}

/** What the row leaves out comes from the usual figures for that HD. */
function creatureOf(roller: Roller, row: CreatureRow, hd: number): Creature {
  const { book } = roller;
  const usual = book.row('creature.figures', Math.floor(hd));
  const name = roller.fill('name', row.text);
  const ascending = row.ac ?? usual.ac;
  const intelligence = row.mind ?? sortRow(book, sortOf(row))?.mind ?? 'average';
  const tags = [intelligence];
  const damageBonus = Math.floor((hd - (row.hd ?? hd)) / book.number('creature.hd-per-damage'));
  const attacks = row.attacks ?? usual.text;
  return {
    name,
    plural: row.plural ?? plural(name),
    count: 1,
    sort: sortOf(row),
    hd,
    ac: { ascending, descending: book.number('creature.ac-sum') - ascending },
    attacks: damageBonus > 0 ? attacks.replace(DAMAGE_DICE, `$&+${damageBonus}`) : attacks,
    movement: row.move ?? usual.move,
    morale: row.morale ?? usual.morale,
    intelligence,
    behaviour: roller.fill('behaviour', row.behaviour ?? '{creature.plain-behaviour}', { tags }),
    signs: (row.signs ?? ['{creature.plain-sign}']).map((sign, index) =>
      roller.fill(`sign-${index + 1}`, sign, { tags }),
    ),
  };
}

function sortRow(book: Rulebook, sort: CreatureSort): RowOf<'creature.sort'> | undefined {
  return book.table('creature.sort').rows.find((row) => row.text === sort);
}
