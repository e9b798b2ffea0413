// A site or a tower, as much of it as a delve needs. Any text may mention a thing as `{@id}`.
import type { Point } from '../../geometry/point.ts';
import type { Block } from '../../sheet/sheet.ts';
import type { Creature } from '../../stock/model.ts';
import type { CheckName } from '../checks.ts';
import type { Taking } from '../model.ts';

/** Something to find. Once the first of its `ids` is found, so are the rest. */
export interface Discovery {
  ids: [string, ...string[]];
  /** Follows "Find". */
  label: string;
  text: string;
}

export interface Loot extends Taking {
  /** Follows "Take". */
  label: string;
  /** It is hidden or cumbersome, and so is often left. */
  unlikely: boolean;
}

/** A room, a tower's level, or `OUTSIDE`. */
export interface Chamber {
  id: string;
  /** With its number. */
  title: string;
  sight: string;
  /** The name of its part of a site. */
  area?: string;
  /** The map that shows it, and its floor there. */
  map?: string;
  outline?: Point[];
  loot: Loot[];
  discoveries: Discovery[];
}

export interface Lock {
  id: string;
  /** What it is, and how it opens. */
  blocks: Block[];
  /** The room where its key or clue lies. */
  answerAt?: string;
}

export interface Passage {
  from: string;
  to: string;
  /** The id that must be found before it can be used. */
  secret?: string;
  lock?: Lock;
  note?: string;
}

/** Creatures that are alike: a group's members, its leader, or one sort of a tower's dwellers. */
export interface Troop {
  creature: Creature;
  /** A leader's mention. */
  name?: string;
}

/** Those of a troop who are in one room, or with no room at large. */
export interface Band {
  id: string;
  troop: string;
  count: number;
  room?: string;
}

export interface WanderingRow {
  parts: { troop: string; dice: string }[];
  doing: string;
}

export interface Delve {
  /** What is really there, if the site is false. */
  nothing?: string;
  modifiers: Record<CheckName, number>;
  approach: Block[];
  /** What the denizens do at the first alarm, and in a fight. */
  alarm: Block[];
  /** The first room, or `OUTSIDE` where the open ground is itself part of the site. */
  entrance: string;
  chambers: Map<string, Chamber>;
  passages: Passage[];
  troops: Map<string, Troop>;
  bands: Band[];
  wandering: { chance: number; die: number; rows: WanderingRow[] };
}
