// What goes into and comes out of play in a city. All of it is plain JSON, and any text may mention a thing as `{@id}`.
import type { Point } from '../../geometry/point.ts';
import type { Reader } from '../../place/kind.ts';
import type { Creature } from '../../stock/model.ts';
import type { Sign } from '../signs.ts';

export interface Member extends Reader {
  name: string;
}

/** Who is abroad, and when. */
export interface Outing {
  party: readonly Member[];
  night?: boolean;
  rain?: boolean;
  /** By default the city's own. */
  upheaval?: number;
  /** By default, whether the party is of one. */
  alone?: boolean;
  /** The rumours that the party has planted and had believed. */
  rumours?: readonly string[];
}

export interface Stay extends Outing {
  hours: number;
  /** In the sewer below. */
  sewer?: boolean;
  /** Whether those who hold the street know the party. */
  known?: boolean;
  /** The party was here already, so what comes once a visit is not rolled again. */
  arrived?: boolean;
}

/** What may come of a stay by chance. */
export type Happening =
  | 'patrol'
  | 'performer'
  | 'informant'
  | 'beggars'
  | 'idlers'
  | 'pickpocket'
  | 'demand'
  | 'backstab'
  | 'violence'
  | 'challenge'
  | 'sandbag'
  | 'dues'
  | 'disease'
  | 'creature';

/** A scene, ready to run. */
export interface StreetEvent {
  /** A `sign` is that of a creature that never comes; `placed` is one of the GM's own encounters. */
  type: Happening | 'sign' | 'placed';
  /** The day of the stay, from 1. */
  day: number;
  /** Whether it counts towards the chance of trouble. */
  trouble: boolean;
  text: string;
  /** The figures of those who come. */
  creatures: Creature[];
  sign?: Sign;
}

export interface StreetStay {
  /** The street's id, if it is a real one. */
  street?: string;
  sewer: boolean;
  hours: number;
  dayTension: number;
  /** The T at that moment. */
  tension: number;
  /** That T as the keenest of the party takes it to be. */
  seems: number;
  /** The exact chance that there was of trouble. */
  trouble: number;
  /** What the party perceives, to read aloud. */
  sight: string;
  /** What only the party's assassins or thieves notice. */
  tells: string[];
  events: StreetEvent[];
}

export interface Journey extends Outing {
  /** Each is the id or name of a street, or of a gate, landmark or kept building in one. */
  from: string;
  to: string;
  /** Keep to the sewers as far as they go. */
  sewer?: boolean;
  /** With a cart, which keeps out of alleys. */
  cart?: boolean;
  /** The ids of the streets where the party is known. */
  knownIn?: readonly string[];
}

export interface Leg {
  street: string;
  sewer: boolean;
  feet: number;
  minutes: number;
  tension: number;
  trouble: number;
  /** The line walked, for a map. */
  path: Point[];
}

/** From the middle of one street to the middle of another. */
export interface Route {
  legs: Leg[];
  feet: number;
  minutes: number;
  /** The exact chance of any trouble on the way. */
  trouble: number;
}

export interface Routes {
  shortest: Route;
  safest: Route;
}

export const MATTERS = [
  'personal',
  'crime',
  'killer',
  'employer',
  'money',
  'brothel',
  'drugs',
  'gambling',
  'rumour',
] as const;
export type Matter = (typeof MATTERS)[number];

export interface Question {
  asker: Reader;
  matter: Matter;
  /** Which `personal` news is wanted. By default, whichever this informant has. */
  news?: 'fences' | 'jobs' | 'movements';
  /** The id of the victim whose killing is asked about. By default, the one that this informant knows of. */
  victim?: string;
  /** The rumours that the party has planted and had believed. */
  rumours?: readonly string[];
}

export interface InformantOdds {
  find: number;
  /** Once found. It is 1 for a matter that needs no informant. */
  know: number;
  success: number;
}

export interface Answer {
  matter: Matter;
  odds: InformantOdds;
  found: boolean;
  /** For a `rumour`, that it is believed: add it to the party's `rumours`. */
  success: boolean;
  /** How the asking goes. */
  text: string;
  /** What is learned of a real city. */
  news?: string;
  /** One of the party's own rumours, coming back. */
  echo?: string;
}

/** A front that an assassin has just learned to see through (C12). */
export interface PiercedFront {
  street: string;
  front: number;
  tension: number;
  tells: string[];
}
