// One place of several levels: its sheets, the ways in and the stairs between.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import type { Piece } from '../../plan/model.ts';
import { layOutBuilding, layOutUpperFloor } from './buildings.ts';
import { layOutCave } from './cave.ts';
import { burrow, collapse, ruin } from './decay.ts';
import { cutWindows } from './doorways.ts';
import type { Draft } from './draft.ts';
import { dressRooms } from './dress.ts';
import { layOutDungeon } from './dungeon.ts';
import { openBackDoor, openFrontDoor } from './entrances.ts';
import { plantGrounds } from './grounds.ts';
import { hideRooms } from './loops.ts';
import type { AreaSort, Condition } from './model.ts';
import { joinLevels, sinkShaft } from './stairs.ts';
import { layOutTowerFloor, rollTowerForm } from './tower.ts';

export interface ComplexBrief {
  sort: AreaSort;
  condition: Condition;
  /** Rooms wanted on each level. */
  rooms: number[];
  /** Whether the second way in is hidden. */
  guarded: boolean;
  /** It stands on the floor of a cavern, where nothing green grows. */
  sunless?: boolean;
}

export interface Level {
  draft: Draft;
  sort: AreaSort;
  condition: Condition;
  storey: number;
}

const MOST_TOWER_FLOORS = 6;

/** The levels in the order in which they are met. */
export function layOutComplex(brief: ComplexBrief, stream: Stream): Level[] {
  const standing = raiseLevels(brief, stream);
  const levels = [...standing, ...digLevels(brief, standing.length, stream)];
  if (brief.condition === 'buried') levels.sort((a, b) => b.storey - a.storey);
  for (const level of levels) tunnelInto(level, stream);
  openWaysIn(levels, brief.guarded, stream);
  levels.forEach((level, index) => {
    const from = levels.slice(0, index).find(({ storey }) => Math.abs(storey - level.storey) === 1);
    if (from) joinLevels(from.draft, level.draft, level.storey > from.storey ? 'up' : 'down', stream);
  });
  for (const level of levels) {
    level.draft.sunless = brief.sunless === true || level.draft.surround === 'rock';
    finishLevel(level, stream);
  }
  return levels;
}

/** The first level, and any floors above it. */
function raiseLevels({ sort, condition, rooms }: ComplexBrief, stream: Stream): Level[] {
  const count = rooms[0]!;
  const stacked = (drafts: Draft[]): Level[] => drafts.map((draft, storey) => ({ draft, sort, condition, storey }));
  switch (sort) {
    case 'den':
      return stacked([layOutCave(count, stream, count < 5 ? 0.5 : 0.7)]);
    case 'cave':
      return stacked([layOutCave(count, stream)]);
    case 'hideout':
    case 'crypt':
    case 'dungeon':
      return stacked([layOutDungeon(sort, count, stream)]);
    case 'tower': {
      const form = rollTowerForm(stream);
      const floors = Math.min(MOST_TOWER_FLOORS, rooms.length - Math.floor(rooms.length / 3));
      return stacked(
        times(floors, (storey) => layOutTowerFloor(form, storey, storey === floors - 1, rooms[storey]!, stream)),
      );
    }
    default: {
      const ground = layOutBuilding(sort, count, stream);
      const upper = (sort === 'temple' || sort === 'palace') && rooms.length > 2 && layOutUpperFloor(ground, stream);
      return stacked(upper && upper.spaces.length >= 6 ? [ground, upper] : [ground]);
    }
  }
}

/** The rest of the levels, below. Deep down, the builders may have broken into caves. */
function digLevels({ sort, condition, rooms }: ComplexBrief, standing: number, stream: Stream): Level[] {
  const hallowed = sort === 'temple' || sort === 'crypt' || sort === 'mausoleum' || sort === 'tombs';
  return rooms.slice(standing).map((count, depth) => {
    const natural = sort === 'cave' || sort === 'den' || (depth > 0 && depth % 2 === 1 && stream.chance(0.4));
    const dug = natural ? 'cave' : stream.chance(hallowed ? 0.75 : 0.15) ? 'crypt' : 'dungeon';
    const draft = dug === 'cave' ? layOutCave(count, stream) : layOutDungeon(dug, count, stream);
    return { draft, sort: dug, condition: natural ? 'whole' : condition, storey: -1 - depth };
  });
}

function tunnelInto({ draft, sort, condition }: Level, stream: Stream): void {
  if (condition === 'buried') {
    draft.surround = 'rock';
    draft.buried = true;
    burrow(draft, stream);
  }
  if (draft.surround !== 'rock' || sort === 'cave' || sort === 'den') return;
  if (sort === 'hideout' || stream.chance(condition === 'whole' ? 0.2 : 0.5)) burrow(draft, stream);
}

function openWaysIn(levels: readonly Level[], guarded: boolean, stream: Stream): void {
  const { draft, condition } = levels[0]!;
  if (condition === 'buried') sinkShaft(draft, stream);
  else openFrontDoor(draft, stream);
  const breached = condition === 'ruined' && draft.surround === 'ground';
  if (!openBackDoor(draft, guarded && !breached, stream)) sinkShaft(draft, stream);
  if (draft.spaces.length > 14 && stream.chance(condition === 'ruined' ? 0.8 : 0.2))
    openBackDoor(draft, !guarded && condition === 'whole', stream);
}

function finishLevel({ draft, sort, condition }: Level, stream: Stream): void {
  hideRooms(draft, stream);
  dressRooms(draft, stream);
  const standing = draft.surround !== 'rock';
  const funereal = sort === 'tombs' || sort === 'mausoleum';
  if (condition !== 'whole') collapse(draft, standing ? 0.65 : 0.4, stream);
  if (standing && condition === 'ruined') ruin(draft, stream);
  if (standing && !funereal) cutWindows(draft);
  if (draft.surround !== 'ground') return;
  const growth: Piece['sort'][] = draft.sunless ? ['stalagmites', 'mushrooms', 'boulder'] : ['tree', 'tree', 'bush'];
  const litter: Piece['sort'][] = condition === 'ruined' ? ['rubble', 'rubble'] : [];
  plantGrounds(draft, [...growth, ...litter, ...(funereal ? times(5, () => 'grave' as const) : [])], stream);
}
