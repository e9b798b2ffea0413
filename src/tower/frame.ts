// The rolls that fix a tower's size and what each level is. They need no other roll, so a search can make them alone.
import { times } from '../base/lists.ts';
import { packChance } from '../dice/pack-forms.ts';
import type { Roller } from '../pack/roller.ts';
import type { RowOf } from '../pack/types.ts';
import type { Barrier, Tower, Way } from './model.ts';

export type UseRow = RowOf<'tower.floor'>;

/** A GM's table could call for another roll every time. */
const MOST_WIDTH_ROLLS = 20;
const MOST_USE_ROLLS = 31;

/** T1 */
export const rollHeight = (roller: Roller): number => roller.roll('floors', 'tower.floors');

/** T1 */
export function rollDepth(roller: Roller): number {
  return roller.chance('has-basements', 'tower.basement-chance') ? roller.roll('basements', 'tower.basements') : 0;
}

/** T3 */
export function rollVisibility(way: Roller): Pick<Way, 'visibility' | 'poor'> {
  const row = way.pick('visibility', 'tower.visibility');
  return { visibility: row.text, poor: way.chance('poor', packChance(row.poor)) };
}

/** T4 */
export function rollLock(way: Roller): Barrier['lock'] {
  const { text } = way.pick('lock', 'tower.lock');
  return text === 'special' ? way.pick('special', 'tower.special-lock').text : text;
}

/** T6 and T7. Each use comes with the roller for its contents. */
export function rollUseRows(level: Roller, number: number): { row: UseRow; part: Roller }[] {
  const uses: { row: UseRow; part: Roller }[] = [];
  for (let rolled = 1, due = 1; rolled <= due; rolled++) {
    const part = level.at('uses', rolled);
    const mayCombine = due + 2 <= MOST_USE_ROLLS;
    const where = mayCombine ? undefined : (row: UseRow): boolean => !row.twice;
    const row = part.pick('type', number > 0 ? 'tower.floor' : 'tower.basement', { where });
    if (row.twice && mayCombine) due += 2;
    else uses.push({ row, part });
  }
  return uses;
}

/** T8 */
export const rollShape = (roller: Roller): Tower['shape'] => roller.pick('shape', 'tower.shape').text;

/** T9 */
export function rollWidth(roller: Roller): number {
  let feet = 0;
  for (let rolled = 1; rolled <= MOST_WIDTH_ROLLS; rolled++) {
    const { text } =
      rolled === 1 ? roller.pick('widthFeet', 'tower.width') : roller.at('widthFeet').pick(rolled, 'tower.width');
    feet += parseInt(text);
    if (!text.endsWith('+')) break;
  }
  return feet;
}

export const levelRoller = (roller: Roller, number: number): Roller =>
  roller.at(number > 0 ? 'floors' : 'basements', Math.abs(number));

export function sketchTower(roller: Roller): object {
  const sketchLevel = (number: number): object => {
    const level = levelRoller(roller, number);
    const way = level.at('way');
    return {
      uses: rollUseRows(level, number).map(({ row }) => ({ type: row.text })),
      way: { ...rollVisibility(way), lock: rollLock(way) },
    };
  };
  return {
    shape: rollShape(roller),
    widthFeet: rollWidth(roller),
    floors: times(rollHeight(roller), (i) => sketchLevel(i + 1)),
    basements: times(rollDepth(roller), (i) => sketchLevel(-i - 1)),
  };
}
