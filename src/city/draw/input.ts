import type {
  Building,
  GroundGate,
  GroundLandmark,
  GroundQuarter,
  GroundStreet,
  Guardhouse,
  Scenery,
} from '../ground/model.ts';

type Named<T> = T & { name: string };

/** What a street is seen to hold, where that has a symbol. */
export type StreetMark = 'dump' | 'graveyard' | 'lair';

/**
 * A street as the reader may know it. For players, `tension` is the T that they perceive, there is no `front`, and
 * `modifiers` and `mark` hold only what they can see.
 */
export interface MapStreet extends Pick<
  GroundStreet,
  'id' | 'kind' | 'path' | 'quarter' | 'wealth' | 'modifiers' | 'tension' | 'purpose' | 'widthFeet' | 'form' | 'quay'
> {
  name: string;
  front?: number | null;
  mark?: StreetMark;
}

/** All that a city's maps are drawn from. The GM's city and the players' view can both supply it. */
export interface CityMapInput {
  name: string;
  /** Set on the players' view, whose tensions are already as perceived. */
  player?: true;
  population: number;
  upheaval: number;
  streets: readonly MapStreet[];
  buildings: readonly Building[];
  quarters: readonly Named<Pick<GroundQuarter, 'id' | 'at' | 'outline'>>[];
  gates: readonly Named<GroundGate>[];
  landmarks: readonly Named<GroundLandmark>[];
  guardhouses: readonly Guardhouse[];
  /** With none, there is no layer of sewers. */
  sewers: readonly string[];
  scenery: Scenery;
  /** The names of the waters in `scenery`. */
  river?: { name: string } | null;
  harbor?: { name: string } | null;
}
