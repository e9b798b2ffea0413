import { capitalised, listed } from '../base/grammar.ts';
import { times } from '../base/lists.ts';
import type { Roller } from '../pack/roller.ts';
import type { Contents } from '../place/kind.ts';
import type { Opening } from '../place/model.ts';
import { rollCulture } from '../stock/people.ts';
import { levelRoller, rollDepth, rollHeight, rollShape, rollUseRows, rollWidth } from './frame.ts';
import { withPlans } from './layout.ts';
import { levelId, ROOF } from './levels.ts';
import type { Level, Roof, Tower, Way } from './model.ts';
import type { TowerOptions } from './options.ts';
import { apart, MENTIONS, type Setting } from './setting.ts';
import { rollStory } from './story.ts';
import { rollUse } from './uses.ts';
import { rollFrontDoor, rollTrapIf, rollWay } from './ways.ts';

/** No straight stair fits a tower narrower than this. */
const NARROW = 45;
/** As many as the answers that are likely to lie on one level. */
const NOOKS = 3;

export function rollTower(roller: Roller, options: TowerOptions): Contents<Tower> {
  const { book } = roller;
  const [height, depth] = [rollHeight(roller), rollDepth(roller)];
  const [shape, widthFeet] = [rollShape(roller), rollWidth(roller)];
  const storeyFeet = Math.round(book.number('tower.storey-feet') + widthFeet * book.number('tower.storey-per-width'));
  const setting: Setting = {
    partyLevel: options.level,
    culture: rollCulture(roller, 'culture'),
    values: { ...MENTIONS, door: 'door', fall: book.row('tower.fall', storeyFeet).text },
    used: new Set(),
  };
  const door = apart(roller, setting, (whole, own) => rollFrontDoor(whole.at('door'), own));
  const { floors, basements } = rollLevels(roller, height, depth, widthFeet < NARROW, setting);
  const tower: Contents<Tower> = {
    name: options.name ?? roller.text('name', 'tower.name'),
    shape,
    weird: shape === 'weird' ? rollWeird(roller) : null,
    widthFeet,
    storeyFeet,
    story: rollStory(roller.at('story'), height, setting),
    door,
    floors,
    basements,
    roof: rollRoof(roller),
    openings: [
      ...floors.flatMap((each, i) => openingsOf(each, levelRoller(roller, i + 1), options.level)),
      ...basements.flatMap((each, i) => openingsOf(each, levelRoller(roller, -i - 1), options.level)),
    ],
  };
  return options.map === false ? tower : withPlans(tower, roller);
}

function rollLevels(
  roller: Roller,
  height: number,
  depth: number,
  narrow: boolean,
  setting: Setting,
): Pick<Tower, 'floors' | 'basements'> {
  const side = (whole: Roller, sign: 1 | -1, count: number, used: Setting['used']): Level[] =>
    times(count, (i) => {
      const number = sign * (i + 1);
      const form = whole.at('stairs').pick(levelId(number), 'tower.stair').text;
      const list = whole.at(sign > 0 ? 'floors' : 'basements');
      return rollLevel(list, number, count, narrow && form === 'straight' ? 'spiral' : form, { ...setting, used });
    });
  const { used } = setting;
  if (roller.ledger?.partSeed('floors') === undefined)
    return { floors: side(roller, 1, height, used), basements: side(roller, -1, depth, used) };
  // The basements stay as they were under the old floors, and it is the new floors that keep clear of their rows.
  const beforeFloors = [...used];
  side(roller.unsteered(), 1, rollHeight(roller.unsteered()), used);
  const afterFloors = used.size;
  const basements = side(roller, -1, depth, used);
  return { floors: side(roller, 1, height, new Set([...beforeFloors, ...[...used].slice(afterFloors)])), basements };
}

/** `list` rolls the floors or the basements, `of` them in all. `number` is negative below ground. */
function rollLevel(list: Roller, number: number, of: number, form: Way['form'], setting: Setting): Level {
  const id = levelId(number);
  const part = <T>(roll: (level: Roller, own: Setting) => T): T =>
    apart(list, setting, (whole, own) => roll(whole.at(Math.abs(number)), own));
  const remoteness = (Math.abs(number) - 1) / Math.max(1, of - 1);
  const storey = number > 0 ? 'floor' : 'basement';
  const { uses, nooks } = part((level, own) => {
    const rolled = rollUseRows(level, number).map(({ row, part: use }, i) =>
      rollUse(use, row, { id: `${id}-${i + 1}`, storey, remoteness }, own),
    );
    // Most of these are never needed, so they are not used up.
    const used = new Set(list.book.table('tower.nook').rows.filter((row) => own.used.has(row)));
    const options = { values: own.values, tags: [rolled[0]!.type, storey], used };
    return { uses: rolled, nooks: times(NOOKS, (i) => level.at('uses', 'nooks').text(i + 1, 'tower.nook', options)) };
  });
  const titles = [...new Set(uses.map((use) => use.title))];
  return {
    id,
    name: capitalised(listed(titles.map((title, i) => (i > 0 ? title.toLowerCase() : title)))),
    uses,
    feature: part((level, own) => rollFeature(level, storey, own)),
    nooks,
    trap: part((level, own) => rollTrapIf(level, 'tower.level-trap', 'room', own)),
    way: part((level, own) => rollWay(level.at('way'), number, form, own)),
  };
}

function rollFeature(level: Roller, storey: string, setting: Setting): Level['feature'] {
  const row = level.pick('feature', 'tower.feature', { ...setting, tags: [storey] });
  const part = level.at('feature');
  const [sight, find] = [part.fill('sight', row.text, setting), part.fill('find', row.find, setting)];
  return { about: row.about, sight, find, ...(row.wall && { wall: true }) };
}

function rollWeird(roller: Roller): Tower['weird'] {
  const { text, about } = roller.at('shape').pick('outline', 'tower.outline');
  return { outline: text, about };
}

/** T2: the top floor's way always leads here. */
function rollRoof(roller: Roller): Roof {
  const { text, find, crown, furniture } = roller.pick(ROOF, 'tower.roof');
  const fill = (name: string, written: string): string => roller.at(ROOF).fill(name, written, { values: MENTIONS });
  return { id: ROOF, name: 'Roof', crown, sight: fill('sight', text), find: fill('find', find), furniture };
}

/** T10: a passage leads to a site, which is rolled when it is opened. */
function openingsOf(level: Level, roller: Roller, partyLevel: number): Opening[] {
  return level.uses.flatMap(({ leadsTo }, i): Opening[] => {
    if (leadsTo === null) return [];
    const part = roller.at('uses', 'leads').at(i + 1);
    const options = { code: part.text('code', 'tower.passage-code'), real: true, level: partyLevel };
    return [
      {
        id: leadsTo,
        name: part.text('name', 'tower.below'),
        from: level.id,
        kind: 'site',
        seed: part.seed('seed'),
        options,
      },
    ];
  });
}
