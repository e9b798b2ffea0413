import type { Face } from '../drawing/drawing.ts';
import type { Box } from '../geometry/box.ts';
import type { MapOptions, Presentation } from '../place/present.ts';

/** Files that Node reads from disk and a browser fetches. */
export interface Assets {
  font(face: Face): Promise<Uint8Array>;
  rasteriser(): Promise<Uint8Array>;
}

export type TextStyle = 'bold' | 'italic' | 'dim' | 'underline' | 'yellow' | 'cyan';

export interface ExportOptions extends MapOptions {
  assets: Assets;
  /** Every map, and not just the first or the one chosen. */
  allMaps?: boolean;
  /** Of a picture, in pixels. */
  width?: number;
  /** The part of a map to show, in map units. */
  crop?: Box;
  /** JSON on one line. */
  oneLine?: boolean;
  terminal?: Terminal;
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

export type Writer = (view: Presentation, options: ExportOptions) => Iterable<OutputFile> | AsyncIterable<OutputFile>;
