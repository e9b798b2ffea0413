// T2 to T7: every floor and basement, rolled so that no sentence comes twice and a reroll spreads to nothing else.
import { capitalised, listed } from '../base/grammar.ts';
import { times } from '../base/lists.ts';
import { rollApart } from '../pack/apart.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import { rollHeight, rollUseRows } from './frame.ts';
import { levelId } from './levels.ts';
import type { Level, Tower, Way } from './model.ts';
import type { Setting } from './setting.ts';
import { rollUse } from './uses.ts';
import { rollTrapIf, rollWay } from './ways.ts';

/** No straight stair fits a tower narrower than this. */
const NARROW = 45;
/** As many as the answers that are likely to lie on one level. */
const NOOKS = 3;

interface Size {
  height: number;
  depth: number;
  widthFeet: number;
}

/** The floors, or the basements. */
interface Side {
  list: Roller;
  count: number;
  setting: Setting;
  /** The rows of the whole tower as first rolled, which a rerolled part keeps clear of. */
  firstRows(): Set<Row>;
}

export function rollLevels(roller: Roller, size: Size, setting: Setting): Pick<Tower, 'floors' | 'basements'> {
  const { height, depth, widthFeet } = size;
  const { used } = setting;
  const atDoor = [...used];
  let first: Set<Row> | undefined;
  const firstRows = (): Set<Row> => {
    if (!first) rollLevels(roller.unsteered(), size, { ...setting, used: (first = new Set(atDoor)) });
    return first;
  };
  const rollSide = (whole: Roller, sign: 1 | -1, count: number, rows: Set<Row>): Level[] => {
    const list = whole.at(sign > 0 ? 'floors' : 'basements');
    const side = { list, count, setting: { ...setting, used: rows }, firstRows };
    return times(count, (i) => {
      const number = sign * (i + 1);
      const form = whole.at('stairs').pick(levelId(number), 'tower.stair').text;
      return rollLevel(side, number, widthFeet < NARROW && form === 'straight' ? 'spiral' : form);
    });
  };
  if (roller.ledger?.partSeed('floors') === undefined)
    return { floors: rollSide(roller, 1, height, used), basements: rollSide(roller, -1, depth, used) };
  // The basements stay as they were under the old floors, and it is the new floors that keep clear of their rows.
  rollSide(roller.unsteered(), 1, rollHeight(roller.unsteered()), used);
  const afterFloors = used.size;
  const basements = rollSide(roller, -1, depth, used);
  return { floors: rollSide(roller, 1, height, new Set([...atDoor, ...[...used].slice(afterFloors)])), basements };
}

/** `number` is negative below ground. */
function rollLevel(side: Side, number: number, form: Way['form']): Level {
  const { list, count, setting } = side;
  const [id, nth] = [levelId(number), Math.abs(number)];
  const part = <T>(name: string, roll: (level: Roller, own: Setting) => T): T => {
    const luck = (whole: Roller): number => whole.at(nth).stream(name).float();
    const rerolled = list.ledger !== undefined && luck(list) !== luck(list.unsteered());
    return rollApart(
      list,
      setting.used,
      (whole, used) => roll(whole.at(nth), { ...setting, used }),
      rerolled ? side.firstRows() : [],
    );
  };
  const storey = number > 0 ? 'floor' : 'basement';
  const remoteness = (nth - 1) / Math.max(1, count - 1);
  const { uses, nooks } = part('uses', (level, own) => {
    const rows = rollUseRows(level, number);
    const furnished = rows.some(({ row }) => !row.bare);
    const rolled = rows.map(({ row, part: use }, i) => ({
      ...rollUse(use, row, { id: `${id}-${i + 1}`, storey, remoteness }, own),
      // A room that is also a barracks is not called empty, nor described so.
      ...(row.bare && furnished && { title: '', sight: '' }),
    }));
    return { uses: rolled, nooks: rollNooks(level.at('uses', 'nooks'), [rolled[0]!.type, storey], own) };
  });
  const titles = [...new Set(uses.map((use) => use.title).filter(Boolean))];
  return {
    id,
    name: capitalised(listed(titles.map((title, i) => (i > 0 ? title.toLowerCase() : title)))),
    uses,
    feature: part('feature', (level, own) => rollFeature(level, storey, own)),
    nooks,
    trap: part('trap', (level, own) => rollTrapIf(level, 'tower.level-trap', 'room', own)),
    way: part('way', (level, own) => rollWay(level.at('way'), number, form, own)),
  };
}

/** Most of these are never needed, so they are not used up. */
function rollNooks(list: Roller, tags: string[], { values, used }: Setting): string[] {
  const taken = new Set(list.book.pool('tower.nook', tags).rows.filter((row) => used.has(row)));
  return times(NOOKS, (i) => list.text(i + 1, 'tower.nook', { values, tags, used: taken }));
}

function rollFeature(level: Roller, storey: string, setting: Setting): Level['feature'] {
  const row = level.pick('feature', 'tower.feature', { ...setting, tags: [storey] });
  const part = level.at('feature');
  const [sight, find] = [part.fill('sight', row.text, setting), part.fill('find', row.find, setting)];
  return { about: row.about, sight, find, ...(row.wall && { wall: true }) };
}
