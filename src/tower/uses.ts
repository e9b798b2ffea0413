// T6, T7 and T10: what is in a level.
import { capitalised } from '../base/grammar.ts';
import { times } from '../base/lists.ts';
import { packChance, packDice } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import { rollBand, rollCreature, rollRole } from '../stock/creatures.ts';
import type { Creature, TreasureSort } from '../stock/model.ts';
import { rollPerson } from '../stock/people.ts';
import { rollTreasures } from '../stock/treasure.ts';
import type { UseRow } from './frame.ts';
import type { Monster, Use } from './model.ts';
import { freshText, type Setting } from './setting.ts';

interface Whereabouts {
  /** What the ids of things in it start with. */
  id: string;
  storey: 'floor' | 'basement';
  /** From 0 next to the ground to 1 at the top or the bottom. */
  remoteness: number;
}

/** These may come twice over: a guardroom has several spears. */
const EVERYDAY = new Set<TreasureSort>(['food', 'weapon', 'armour', 'wine', 'mushroom']);

export function rollUse(use: Roller, row: UseRow, where: Whereabouts, setting: Setting): Use {
  const text = { ...setting, tags: [row.text, where.storey] };
  const amount = (roller: Roller, name: string, dice: string): number =>
    dice === '0' ? 0 : roller.roll(name, packDice(dice), { level: setting.partyLevel });
  const treasures = happens(use, 'has-treasures', row.treasure) ? amount(use, 'treasures', row.treasures) : 0;
  const bodies = amount(use, 'bodies', row.bodies);
  // Where no row suits, as in a GM's new kind of room, the pool is every row: better to say nothing.
  const [{ when } = {}] = use.book.pool('tower.sight', text.tags).rows;
  const described = when === undefined || when.split(/[ |]/).includes(row.text);
  return {
    type: row.text,
    title: row.title ?? capitalised(row.text.replaceAll('-', ' ')),
    sight: described ? use.text('sight', 'tower.sight', text) : '',
    monsters: happens(use, 'has-monsters', row.monsters) ? rollMonsters(use.at('monsters'), row, where, setting) : [],
    treasures: rollTreasures(use, 'treasures', 'any', treasures, setting.used),
    nook: use.text('nook', 'tower.nook', text),
    gp: amount(use, 'gp', row.gp),
    holds: (Object.entries(row.holds) as [TreasureSort, string][]).flatMap(([sort, dice]) =>
      rollHeld(use.at('holds'), sort, amount(use.at('holds'), sort, dice), setting),
    ),
    bodies,
    survivor: bodies > 0 && use.chance('has-survivor', 'tower.survivor') ? rollSurvivor(use, where, setting) : null,
    leadsTo: row.leads ? `${where.id}-below` : null,
    furniture: row.furniture,
  };
}

const happens = (roller: Roller, name: string, chance: string): boolean =>
  chance === 'always' || roller.chance(name, packChance(chance));

function rollHeld(holds: Roller, sort: TreasureSort, count: number, { used }: Setting): Use['holds'] {
  if (!EVERYDAY.has(sort)) return rollTreasures(holds, sort, sort, count, used);
  // A few kinds with several of each read better than a dozen odd things.
  const kinds = rollTreasures(holds, sort, sort, Math.ceil(Math.sqrt(count)), used);
  const stream = holds.at(sort).stream('shares');
  return [...kinds, ...times(count - kinds.length, () => ({ ...stream.pick(kinds) }))];
}

function rollMonsters(list: Roller, row: UseRow, { remoteness }: Whereabouts, setting: Setting): Monster[] {
  const { book } = list;
  const { partyLevel, used } = setting;
  const totalHd = partyLevel * book.number('tower.hd-per-level') * (1 + remoteness * book.number('tower.hd-rise'));
  const mostHd = partyLevel + book.number('tower.hd-above-level');
  const habitat = book.table('creature.habitat').rows.some(({ text }) => text === row.text) ? row.text : 'tower';
  const settled = (part: Roller, creature: Creature): Monster => {
    const tags = [creature.sort, creature.movement === 'none' ? 'rooted' : 'mobile'];
    return {
      ...creature,
      doing: freshText(part, 'doing', 'tower.doing', setting, [...tags, creature.intelligence]),
      passing: freshText(part, 'passing', 'tower.passing', setting, tags),
    };
  };
  if (row.dwellers.length === 0) return [settled(list.at(1), rollBand(list, 1, { totalHd, mostHd, habitat, used }))];
  return row.dwellers.flatMap(({ chance, role, sort, ...dice }, index) => {
    const part = list.at(index + 1);
    if (!happens(part, 'present', chance)) return [];
    const count = part.roll('count', packDice(dice.count), { level: partyLevel });
    if (count < 1) return [];
    if (role) return [settled(part, rollRole(list, index + 1, role, { count }))];
    const share = Math.min(mostHd, Math.ceil(totalHd / count));
    const hd = dice.hd ? part.roll('hd', packDice(dice.hd), { level: partyLevel }) : ([share / 2, share] as const);
    return [settled(part, rollCreature(list, index + 1, { hd, sort, habitat, count, used }))];
  });
}

function rollSurvivor(use: Roller, { id }: Whereabouts, setting: Setting): Use['survivor'] {
  const person = rollPerson(use, 'survivor', { ...setting, id: `${id}-survivor` });
  return { ...person, plight: use.at('survivor').text('plight', 'tower.plight', setting) };
}
