// What every format is given, and what it gives back.
import type { Campaign } from '../campaign/model.ts';
import type { Face } from '../drawing/drawing.ts';
import type { Box } from '../geometry/box.ts';
import type { MapOptions, Presentation } from '../place/present.ts';

/** All that one export holds: a place, a campaign, or a region with its places. */
export interface Volume {
  title: string;
  /** Each place comes after the one that opens into it. */
  chapters: Chapter[];
  /** Set when the volume is the GM's whole campaign. */
  campaign?: Campaign;
}

export interface Chapter {
  /** A link in it is to `#ID` in the same place, or to `#INDEX/ID` in another chapter. */
  view: Presentation;
  /** The chapter, by its index, and the section of it that lead here. */
  from?: { chapter: number; section: string };
}

/** Files that Node reads from disk and a browser fetches. */
export interface Assets {
  font(face: Face): Promise<Uint8Array>;
  rasteriser(): Promise<Uint8Array>;
}

export type TextStyle = 'bold' | 'italic' | 'dim' | 'underline' | 'yellow' | 'cyan';

export const PAPERS = ['a4', 'letter'] as const;
export const FOUNDRY_VERSIONS = [12, 13, 14] as const;
export type Paper = (typeof PAPERS)[number];
export type FoundryVersion = (typeof FOUNDRY_VERSIONS)[number];

/** What a GM can choose. Each format takes what applies to it. */
export interface ExportSettings extends MapOptions {
  /** Every map, and not just the first or the one chosen. */
  allMaps?: boolean;
  /** Of a picture, in pixels. */
  width?: number;
  /** The part of a map to show, in map units. */
  crop?: Box;
  paper?: Paper;
  /** A PDF of one map, tiled this many pages across. */
  poster?: number;
  /** A PDF of the floor plans at one inch to a square, tiled. */
  battleMaps?: boolean;
  /** Pixels to a square of a virtual tabletop. */
  square?: number;
  foundry?: FoundryVersion;
}

export interface ExportOptions extends ExportSettings {
  assets: Assets;
  /** JSON on one line. */
  oneLine?: boolean;
  terminal?: Terminal;
  /** Told of each stage as it starts, with the share of the work that is done. */
  progress?: (stage: string, done: number) => void | Promise<void>;
  /** Told of what could not be written as it stands. */
  warn?: (message: string) => void;
}

export interface Terminal {
  columns: number;
  style: (style: TextStyle, text: string) => string;
}

export interface OutputFile {
  /** Safe on any system; may hold folders. */
  name: string;
  data: string | Uint8Array;
}

export type Files = Iterable<OutputFile> | AsyncIterable<OutputFile>;
export type Writer = (volume: Volume, options: ExportOptions) => Files;

/** Goes through `items`, reporting progress before each. */
export async function* inTurn<T>(
  items: readonly T[],
  stageOf: (item: T) => string,
  { progress }: Pick<ExportOptions, 'progress'>,
): AsyncGenerator<T> {
  for (const [index, item] of items.entries()) {
    await progress?.(stageOf(item), index / items.length);
    yield item;
  }
}
