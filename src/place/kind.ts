import type { Drawing } from '../drawing/drawing.ts';
import type { Theme } from '../drawing/theme.ts';
import type { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Section, Sheet } from '../sheet/sheet.ts';
import type { KindName, OptionValues, Place } from './model.ts';
import type { OptionSpecs } from './options.ts';

/** What a generator rolls: a place, less the fields that roll.ts adds. */
export type Contents<P extends Place> = Omit<P, 'format' | 'kind' | 'seed' | 'recipe' | 'notes'>;

/** A sort of place. The faces and the formats know towers, sites, cities and regions only through this. */
export interface Kind<P extends Place = Place, View extends PlayerView = PlayerView, Options = OptionValues> {
  name: KindName;
  options: OptionSpecs;
  /** Rolls the finished contents, on `ground` if that is laid already. The result is plain JSON. */
  roll(roller: Roller, options: Options, ground?: object): Contents<P>;
  /** The costly first stage of `roll`, which the reroll of a part that lies above it need not repeat. */
  ground?: { lay(roller: Roller, options: Options): object; liesAbove(path: string): boolean };
  /** The rolls that come first, as `roll` makes them and under the same fields, so that a search can pass over a seed cheaply. */
  sketch?(roller: Roller, options: Options): object;
  /** Its key reads the same when it is rolled without a map. */
  keyNeedsNoMap?: boolean;
  gm: Presenter<P>;
  /** The one gate for secrets. It lists what players may see, and never copies a thing whole. */
  redact(place: P, known: Knowledge, book: Rulebook): View;
  players: Presenter<View>;
  /** What can be rerolled, locked or explained of the thing `id`, or of the whole place. */
  parts(place: P, id: string): Part[];
}

/** It never holds the seed or the recipe, which would rebuild every secret. */
export interface PlayerView {
  kind: KindName;
  name: string;
  player: true;
}

export interface Part {
  /** Such as "Contents" or "Name". */
  label: string;
  /** The path under which its rolls are made. */
  path: string;
  /** Paths elsewhere that must stay as they are for this part to stay, such as the height for a top floor. */
  needs?: string[];
}

export interface Reader {
  class: string;
  level: number;
}

/** What the party knows of a place. With nothing set, players get a handout: all that is not hidden. */
export interface Knowledge {
  /** The ids of the rooms, levels or hexes revealed so far. */
  seen?: readonly string[];
  /** The ids of secret doors, hidden ways and rumoured places that have been found or heard of. */
  found?: readonly string[];
  party?: readonly Reader[];
}

export interface MapEntry {
  id: string;
  title: string;
  /** On a 5 ft grid, with walls for a virtual tabletop. */
  battle?: boolean;
  /** The ways in which it can be coloured; the first is the default. */
  layers?: { id: string; title: string }[];
}

export interface DrawOptions {
  theme: Theme;
  layer?: string;
  /** Whose eyes a layer of perceived tension is for. */
  reader?: Reader;
  /** For a tabletop that hides rooms itself: every room, but no number, trap or secret mark. `tabletop` stays whole. */
  bare?: boolean;
}

/** Describes a place once and draws it once. */
export interface Presenter<Data> {
  describe(data: Data, book: Rulebook): Sheet;
  /** The entry of something too minor for the sheet, such as one building. */
  entry?(data: Data, id: string, book: Rulebook): Section | undefined;
  /** The first is the one that stands for the place. None where it was rolled without a map. */
  maps(data: Data): MapEntry[];
  draw(data: Data, mapId: string, options: DrawOptions, book: Rulebook): Drawing;
}
