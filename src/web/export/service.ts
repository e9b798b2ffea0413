// Runs in a worker of its own, so that an export can be cancelled and the map stays alive meanwhile.
import rasteriserUrl from '@resvg/resvg-wasm/index_bg.wasm?url';
import type { Campaign } from '../../campaign/model.ts';
import { packsFor } from '../../campaign/packs.ts';
import { fileStem } from '../../export/file-name.ts';
import { filesOf, type FormatName } from '../../export/formats.ts';
import type { Assets, ExportOptions, ExportSettings } from '../../export/job.ts';
import { volumeOf, type Scope } from '../../export/volume.ts';
import { zipped } from '../../export/zip.ts';
import { loadBook } from '../worker/books.ts';
import { FONT_URLS } from '../worker/fonts.ts';

export interface Order extends ExportSettings, Pick<Scope, 'place' | 'player' | 'units'> {
  format: FormatName;
  places?: boolean;
}

const PROGRESS_EVERY_MS = 100;
const TYPES: Record<string, string> = { pdf: 'application/pdf', zip: 'application/zip', png: 'image/png' };

const fetched = async (url: string): Promise<Uint8Array> => new Uint8Array(await (await fetch(url)).arrayBuffer());
const assets: Assets = { font: (face) => fetched(FONT_URLS[face]), rasteriser: () => fetched(rasteriserUrl) };

/** `saved` holds the campaign as JSON. Several files come as one zip. */
export async function exported(
  saved: Blob,
  { format, ...order }: Order,
  tell: (done: number, stage: string) => void,
): Promise<{ file: File; warnings: string[] }> {
  const campaign = JSON.parse(await saved.text()) as Campaign;
  const warnings = new Set<string>();
  let toldAt = -Infinity;
  const progress: ExportOptions['progress'] = (stage, done) => {
    if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
    toldAt = performance.now();
    tell(done, stage);
  };
  const volume = await volumeOf(campaign, {
    ...order,
    places: () => order.places === true,
    bookOf: ({ recipe }) => loadBook(packsFor(campaign, recipe)),
    progress,
  });
  const files = await Array.fromAsync(
    filesOf(volume, format, { ...order, assets, progress, warn: (text) => void warnings.add(text) }),
  );
  const pieces =
    files.length === 1 ? files : await Array.fromAsync(zipped(files, `${fileStem(volume.title)}-${format}.zip`));
  // The players' copy is named as theirs, so that the wrong one is never handed out.
  const name = pieces[0]!.name.replace(/(?=\.\w+$)/, order.player ? '-players' : '');
  const file = new File(
    pieces.map(({ data }) => data as BlobPart),
    name,
    { type: TYPES[name.split('.')[1]!] },
  );
  return { file, warnings: [...warnings] };
}
