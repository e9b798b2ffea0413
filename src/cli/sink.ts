import { once } from 'node:events';
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { styleText } from 'node:util';
import { BadInput, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { FORMATS, type FormatName } from '../export/formats.ts';
import type { Files, Terminal } from '../export/job.ts';
import { refusePath } from './input.ts';

/** Output is sent in batches of about this many characters: a write for each short line would cost more than the roll. */
const BATCH = 1 << 16;
const WIDEST_TEXT = 100;

/** The format asked for, or else the one that the ending of `--out` implies. */
export function chosenFormat<Name extends FormatName>(
  { format, out }: { format?: Name; out?: string },
  allowed: readonly Name[],
): Name {
  const ending = out === undefined || isFolder(out) ? '' : extname(out).slice(1).toLowerCase();
  const chosen =
    format ?? (ending === '' ? allowed[0] : allowed.find((name) => FORMATS[name].endings.includes(ending)));
  if (chosen) return chosen;
  throw new BadInput(`No format here has the ending ${quoted(ending)}. Add --format with ${listed(allowed, 'or')}.`);
}

export function isFolder(path: string | undefined): boolean {
  if (path === undefined) return false;
  try {
    return /[/\\]$/.test(path) || statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Colour and the window's width, where the results go to a terminal. */
export function terminalFor(out: string | undefined): Terminal | undefined {
  if (out !== undefined || !process.stdout.isTTY) return undefined;
  return {
    columns: Math.min(WIDEST_TEXT, process.stdout.columns || WIDEST_TEXT),
    style: (style, text) => styleText(style, text),
  };
}

export interface Destination {
  out?: string;
  /** Replace even what may be the user's own work. */
  force?: boolean;
}

export const FORCE_FLAG = ['--force', 'replace a saved place or your own notes, if --out names them'] as const;

/** Sends results to standard output, to one file, or each to its own file in a folder. */
export async function deliver(files: Files, { out, force = false }: Destination, asFolder = false): Promise<void> {
  if (out === undefined) return print(files);
  const { saveFile, saveFolder } = await import('./save.ts');
  await (asFolder ? saveFolder : saveFile)(files, out, force).catch(refusePath('write', out));
}

async function print(files: Files): Promise<void> {
  let batch = '';
  let sentAt = 0;
  const send = async (data: string | Uint8Array): Promise<void> => {
    [batch, sentAt] = ['', performance.now()];
    // Waiting even when the pipe has room lets word of its closing arrive.
    await (process.stdout.write(data) ? new Promise(setImmediate) : once(process.stdout, 'drain'));
  };
  for await (const { data } of files) {
    if (typeof data !== 'string') await send(data);
    else if ((batch += data).length > BATCH || performance.now() - sentAt > 50) await send(batch);
  }
  await send(batch);
}
