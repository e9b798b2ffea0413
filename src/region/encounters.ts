import { sentence } from '../base/grammar.ts';
import { times } from '../base/lists.ts';
import { tagsOf } from '../city/life/setting.ts';
import { isWater, TERRAINS, type Terrain } from '../pack/region-terms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Row, RowOf } from '../pack/types.ts';
import { rollBand } from '../stock/creatures.ts';
import { creatureLine } from '../stock/lines.ts';
import type { Creature } from '../stock/model.ts';
import type { Encounter, Region } from './model.ts';

/** What a hex is crossed by: its road if it has one, or else its terrain. */
export type Going = Terrain | 'road';

export function goingRow(book: Rulebook, going: Going): RowOf<'region.terrain'> {
  const { rows } = book.table('region.terrain');
  return rows.find((row) => row.text === going) ?? rows[0]!;
}

/** A table for the roads and for each terrain, from the weakest meeting to the worst. */
export function rollEncounters(roller: Roller, { hexes }: Pick<Region, 'hexes'>, level: number): Region['encounters'] {
  const { book } = roller;
  const goings: Going[] = ['road', ...TERRAINS.filter((terrain) => hexes.some((hex) => hex.terrain === terrain))];
  const doings = new Set<Row>();
  return goings.map((terrain) => {
    const used = new Set<Row>();
    const rows = times(Math.max(1, book.number('region.encounter.rows')), (index): Encounter => {
      const part = roller.at('encounters', terrain).at(index + 1);
      const totalHd = Math.max(1, part.roll('hd', 'region.encounter.hd', { level, row: index + 1 }));
      const sort = terrain === 'road' ? 'folk' : undefined;
      const creature = rollBand(part, 'creature', {
        totalHd,
        sort,
        habitat: goingRow(book, terrain).habitat.split(' '),
        used,
      });
      return { creature, doing: rollDoing(part, creature, terrain, doings) };
    });
    return { terrain, rows };
  });
}

export const encounterLine = ({ creature, doing }: Encounter): string => `${sentence(doing)} ${creatureLine(creature)}`;

/** A phrase such as "guarding young". */
export function rollDoing(
  part: Roller,
  { intelligence, sort, count }: Creature,
  going: Going,
  used?: Set<Row>,
): string {
  const wits = intelligence === 'mindless' || intelligence === 'animal' ? intelligence : 'cunning';
  const ground = going !== 'road' && isWater(going) ? 'water' : 'land';
  return part.text('doing', 'region.encounter.doing', {
    tags: tagsOf(going, ground, wits, sort, count > 1 && 'several'),
    used,
  });
}
