// Everything that can be done at the table, as plain data.
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Matter, Question } from '../../play/city/model.ts';
import type { Character } from '../../play/model.ts';

export interface Going {
  /** The id or name of a street, gate, landmark or inn. */
  to: string;
  safest?: boolean;
  sewer?: boolean;
  cart?: boolean;
  /** One character goes, with no company. */
  alone?: boolean;
}

export interface Asking extends Pick<Question, 'news' | 'victim'> {
  matter: Matter;
  /** A character's name. By default, whoever has the best chance. */
  who?: string;
  /** The words of a rumour to plant. */
  rumour?: string;
}

export interface Conditions {
  rain?: boolean;
  /** Null leaves it to each city. */
  upheaval?: number | null;
  torches?: number;
}

/** `exposed` strips a street's front for the players. `found` is for a secret way or trap, `opened` for a lock, and `looted` for a lot of loot. */
export const MARKS = ['seen', 'cleared', 'looted', 'found', 'opened', 'known', 'exposed'] as const;

export interface Marking {
  mark: (typeof MARKS)[number];
  /** A room or street, or one secret or lot of loot; for a lock, the room beyond it. By default, where the party is. */
  id?: string;
  off?: boolean;
}

/** What each action needs. */
export interface Actions {
  party: { party: Character[] };
  set: Conditions;
  /** Time passes, and nothing is rolled. */
  wait: { minutes: number };
  /** Puts the party somewhere, with no journey. */
  arrive: { place: string; spot?: string };
  mark: Marking;
  roll: { dice: string };
  note: { text: string };
  walk: Going;
  linger: { minutes: number; alone?: boolean };
  ask: Asking;
  /** The next of the checks of S6-S8. `granted` is for one that was played out, and succeeded. */
  seek: { granted?: boolean };
  go: { to: string };
  turn: object;
  /** Ends a meeting with wanderers, of whom `slain` died: by default, all. */
  settle: { slain?: number };
  alarm: { off?: boolean };
  torch: { off?: boolean };
  /** In a region. `to` is a hex's number, and it or `place` may be a place's name or id. */
  travel: { to: string };
  hear: { place?: string };
  trace: { place: string };
  visit: { place: string };
}

export type Action = { [Name in keyof Actions]: { do: Name } & Actions[Name] }[keyof Actions];

/** A check that can be made with real dice. */
export interface Throw {
  dice: string;
  label: string;
}

/** What an action is rolled with. */
export interface Luck {
  book: Rulebook;
  seed: string;
  /** What real dice showed, in the order of `throwsFor`. A gap is rolled by Fellmark. */
  typed?: readonly (number | undefined)[];
}
