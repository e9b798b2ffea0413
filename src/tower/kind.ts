import type { Kind } from '../place/kind.ts';
import { describeTower } from './describe.ts';
import { sketchTower } from './frame.ts';
import { drawTower, drawView, towerMaps, viewMaps } from './maps.ts';
import type { Tower } from './model.ts';
import { TOWER_OPTIONS, type TowerOptions } from './options.ts';
import { towerParts } from './parts.ts';
import { describeView, redactTower, type TowerView } from './players.ts';
import { rollTower } from './roll.ts';

export const towerKind: Kind<Tower, TowerView, TowerOptions> = {
  name: 'tower',
  options: TOWER_OPTIONS,
  roll: rollTower,
  sketch: sketchTower,
  keyNeedsNoMap: true,
  gm: { describe: describeTower, maps: towerMaps, draw: drawTower },
  redact: redactTower,
  players: { describe: describeView, maps: viewMaps, draw: drawView },
  parts: towerParts,
};
