import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { BadInput } from '../base/errors.ts';
import { distinctFiles } from './file-name.ts';
import type { Files, OutputFile } from './job.ts';

const MOST_FILES = 65_535;
/** A fixed date, so that the same export gives the same bytes. */
const MADE = '2020-01-01T12:00:00';

/** The pieces of one zip file, which holds `files`. */
export async function* zipped(files: Files, name: string): AsyncGenerator<OutputFile> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    ready.push(piece);
  });
  const distinct = distinctFiles();
  let count = 0;
  for await (const file of files) {
    if (++count > MOST_FILES)
      throw new BadInput(`A zip holds at most ${MOST_FILES} files. Export fewer places at once.`);
    const entry = new (file.name.endsWith('.png') ? ZipPassThrough : ZipDeflate)(distinct(file.name));
    entry.mtime = MADE;
    zip.add(entry);
    entry.push(typeof file.data === 'string' ? strToU8(file.data) : file.data, true);
    for (const data of ready.splice(0)) yield { name, data };
  }
  zip.end();
  for (const data of ready) yield { name, data };
}
