import { capitalised } from '../base/grammar.ts';
import type { Drawing } from '../drawing/drawing.ts';
import type { DrawOptions, MapEntry } from '../place/kind.ts';
import { drawPlan } from '../plan/draw.ts';
import type { Plan } from '../plan/model.ts';
import { creaturePhrase } from '../stock/lines.ts';
import { labelOf, levelsOf, monstersOf, ROOF } from './levels.ts';
import type { Level, Tower } from './model.ts';
import { basementsSeen, type TowerView } from './players.ts';
import { drawSide } from './side/draw.ts';
import type { Storey } from './side/elevation.ts';
import { barrierNotes, SIDE_VIEW, summaryOf, wayNotes } from './wording.ts';

interface Planned {
  id: string;
  name: string;
  plan?: Plan;
}

const titleOf = ({ id, name }: Planned): string => (id === ROOF ? name : `${capitalised(labelOf(id))}: ${name}`);

const mapsOf = (levels: Planned[]): MapEntry[] => [
  { id: SIDE_VIEW, title: 'Side view' },
  ...levels.map((level) => ({ id: level.id, title: titleOf(level), battle: true })),
];

const plannedOf = ({ floors, roof, basements }: Tower): Planned[] => [...floors, roof, ...basements];

export const towerMaps = (tower: Tower): MapEntry[] => (tower.roof.plan ? mapsOf(plannedOf(tower)) : []);
export const viewMaps = (view: TowerView): MapEntry[] => (view.mapped ? mapsOf(view.levels) : []);

function drawLevel(levels: Planned[], id: string, subtitle: string, { theme, bare }: DrawOptions): Drawing | undefined {
  const level = levels.find((each) => each.id === id);
  return level?.plan && drawPlan(level.plan, { title: titleOf(level), subtitle, theme, bare });
}

export function drawTower(tower: Tower, id: string, options: DrawOptions): Drawing {
  const { floors, basements, roof, story } = tower;
  const storey = (level: Level): Storey => ({
    ...level,
    dangers: [...monstersOf(level).map(creaturePhrase), ...(level.trap ? ['trap'] : [])],
    wayNotes: wayNotes(level.way),
    doorNotes: level === floors[0] ? barrierNotes(tower.door) : [],
  });
  return (
    drawLevel(plannedOf(tower), id, tower.name, options) ??
    drawSide(
      {
        ...tower,
        height: floors.length,
        crown: roof.crown,
        wear: story.wear,
        storeys: [...levelsOf(tower).map(storey), roof],
      },
      capitalised(summaryOf(tower, floors.length, basements.length)),
      options.theme,
    )
  );
}

export function drawView(view: TowerView, id: string, options: DrawOptions): Drawing {
  return (
    drawLevel(view.levels, id, view.name, options) ??
    drawSide(
      { ...view, storeys: view.levels },
      capitalised(summaryOf(view, view.height, basementsSeen(view))),
      options.theme,
    )
  );
}
