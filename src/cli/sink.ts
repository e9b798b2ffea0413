import { once } from 'node:events';
import { statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { styleText } from 'node:util';
import { BadInput, quoted } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import { FORMATS, type FormatName } from '../export/formats.ts';
import type { OutputFile, Terminal } from '../export/job.ts';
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

/** Sends results to standard output, to one file, or each to its own file in a folder. */
export async function deliver(
  files: AsyncIterable<OutputFile> | Iterable<OutputFile>,
  out: string | undefined,
  asFolder = isFolder(out),
): Promise<void> {
  if (out === undefined) return print(files);
  const { writeFile } = await import('atomically');
  const save = (path: string, data: Buffer): Promise<void> => writeFile(path, data).catch(refusePath('write', path));
  const pieces: Buffer[] = [];
  const taken = new Map<string, number>();
  for await (const { name, data } of files) {
    const copy = (taken.get(name) ?? 0) + 1;
    taken.set(name, copy);
    if (asFolder) await save(join(out, copy === 1 ? name : name.replace(/(?=\.\w+$)/, `-${copy}`)), Buffer.from(data));
    else pieces.push(Buffer.from(data));
  }
  if (!asFolder) await save(out, Buffer.concat(pieces));
}

async function print(files: AsyncIterable<OutputFile> | Iterable<OutputFile>): Promise<void> {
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
