import { rollApart } from '../pack/apart.ts';
import type { Roller } from '../pack/roller.ts';
import type { Contents } from '../place/kind.ts';
import type { Opening } from '../place/model.ts';
import { rollCulture } from '../stock/people.ts';
import { levelRoller, rollDepth, rollHeight, rollShape, rollWidth } from './frame.ts';
import { withPlans } from './layout.ts';
import { ROOF } from './levels.ts';
import type { Level, Roof, Tower } from './model.ts';
import type { TowerOptions } from './options.ts';
import { rollLevels } from './roll-levels.ts';
import { MENTIONS, type Setting } from './setting.ts';
import { rollStory } from './story.ts';
import { rollFrontDoor } from './ways.ts';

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
  const story = rollStory(roller.at('story'), height, setting, options.buried);
  const door = rollApart(roller, setting.used, (whole, used) => rollFrontDoor(whole.at('door'), { ...setting, used }));
  const { floors, basements } = rollLevels(roller, { height, depth, widthFeet }, setting);
  const tower: Contents<Tower> = {
    name: options.name ?? roller.text('name', 'tower.name'),
    shape,
    weird: shape === 'weird' ? rollWeird(roller) : null,
    widthFeet,
    storeyFeet,
    story,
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
