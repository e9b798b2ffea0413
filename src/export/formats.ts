import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import type { KindName } from '../place/model.ts';
import type { ExportOptions, OutputFile, Volume, Writer } from './job.ts';

interface Format {
  /** The file endings that mean this format. */
  endings: string[];
  /**
   * Several of a `stream` can follow one another in one file. A `file` stands alone. A `set` is a file or two for each
   * map, of which one can be had alone. A `folder` is of use only whole.
   */
  shape: 'stream' | 'file' | 'set' | 'folder';
  binary?: boolean;
  /** A region brings its places along. */
  gathers?: boolean;
  /** Writers load on first use, since some are large. */
  load(): Promise<{ write: Writer }>;
}

const formats = {
  text: { endings: ['txt'], shape: 'stream', load: () => import('./text.ts') },
  json: { endings: ['json'], shape: 'stream', load: () => import('./json.ts') },
  yaml: { endings: ['yaml', 'yml'], shape: 'stream', load: () => import('./yaml.ts') },
  md: { endings: ['md'], shape: 'stream', load: () => import('./markdown.ts') },
  html: { endings: ['html', 'htm'], shape: 'file', gathers: true, load: () => import('./html/write.ts') },
  svg: { endings: ['svg'], shape: 'set', load: () => import('./pictures.ts') },
  png: { endings: ['png'], shape: 'set', binary: true, load: () => import('./png.ts') },
  pdf: { endings: ['pdf'], shape: 'file', binary: true, gathers: true, load: () => import('./pdf/write.ts') },
  uvtt: { endings: ['dd2vtt', 'uvtt', 'df2vtt'], shape: 'set', gathers: true, load: () => import('./uvtt.ts') },
  roll20: { endings: [], shape: 'folder', gathers: true, load: () => import('./roll20.ts') },
  foundry: { endings: [], shape: 'folder', gathers: true, load: () => import('./foundry/write.ts') },
  obsidian: { endings: [], shape: 'folder', gathers: true, load: () => import('./obsidian/write.ts') },
  geojson: { endings: ['geojson'], shape: 'set', load: () => import('./geojson.ts') },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;
export const FORMATS: Record<FormatName, Format> = formats;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

/** Whether a place brings along those that it opens into, unless the GM says otherwise. */
export const gathersPlaces = (format: FormatName, kind: KindName): boolean =>
  kind === 'region' && FORMATS[format].gathers === true;

export async function* filesOf(volume: Volume, format: FormatName, options: ExportOptions): AsyncGenerator<OutputFile> {
  checkLayer(volume, options.layer);
  yield* (await FORMATS[format].load()).write(volume, options);
}

/** A layer colours the maps that have it, so at least one must. */
function checkLayer({ chapters }: Volume, layer: string | undefined): void {
  if (layer === undefined) return;
  const known = new Set(
    chapters.flatMap(({ view }) => view.maps.flatMap(({ layers = [] }) => layers.map(({ id }) => id))),
  );
  if (!known.has(layer))
    throw new BadInput(
      `No map here has a layer ${quoted(layer)}.${nearestHint(layer, known) || ' Leave --layer out.'}`,
    );
}
