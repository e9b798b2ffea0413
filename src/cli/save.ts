// Writes to disk whole or not at all: files are made in a hidden folder, and moved into place when all are ready.
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BadInput, quoted } from '../base/errors.ts';
import { distinctFiles } from '../export/file-name.ts';
import type { Files } from '../export/job.ts';
import { isUntouched } from '../export/obsidian/seal.ts';

/** How the files start that Fellmark makes and nobody edits. Anything else may be the only copy of someone's work. */
const REMADE = [
  /^\x89PNG/,
  /^<svg xmlns="[^"]+" xmlns:xlink="[^"]+" role="img"/,
  /^<!doctype html>\n.*<meta name="generator" content="Fellmark">/,
  /^\{"format":0\.3,"resolution"/,
  /^\{"type":"FeatureCollection","name"/,
  /^\{"_id":"\w{16}","name"/,
  /^\{"id":"fellmark-|^\{"fellmark":|^A module for Foundry VTT \d+, made by Fellmark/,
];
const SIGNALS = { SIGINT: 130, SIGTERM: 143 };

export async function saveFile(files: Files, out: string, force: boolean): Promise<void> {
  // A device or a pipe must be written to, not replaced.
  if (existsSync(out) && !statSync(out).isFile()) {
    for await (const { data } of files) appendFileSync(out, data);
    return;
  }
  await staged(dirname(realPath(out)), async (stage) => {
    const draft = join(stage, 'draft');
    writeFileSync(draft, '');
    for await (const { data } of files) {
      appendFileSync(draft, data);
      await setImmediate();
    }
    moveAll([[draft, realPath(out)]], force);
  });
}

export async function saveFolder(files: Files, out: string, force: boolean): Promise<void> {
  await staged(resolve(out), async (stage) => {
    const distinct = distinctFiles();
    const moves: [string, string][] = [];
    for await (const { name, data } of files) {
      const draft = join(stage, String(moves.length));
      writeFileSync(draft, data);
      moves.push([draft, join(out, distinct(name))]);
      await setImmediate();
    }
    moveAll(moves, force);
  });
}

const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

/** The stage is in the nearest folder that exists, so that a move never crosses from one disk to another. */
async function staged(folder: string, work: (stage: string) => Promise<void>): Promise<void> {
  while (!existsSync(folder)) folder = dirname(folder);
  const stage = mkdtempSync(join(folder, '.fellmark-'));
  const clear = (): void => rmSync(stage, { recursive: true, force: true });
  const stop = (signal: keyof typeof SIGNALS): void => {
    clear();
    process.exit(SIGNALS[signal]);
  };
  for (const signal in SIGNALS) process.on(signal, stop);
  try {
    await work(stage);
  } finally {
    clear();
    for (const signal in SIGNALS) process.off(signal, stop);
  }
}

function moveAll(moves: [from: string, to: string][], force: boolean): void {
  const kept = force ? [] : moves.filter(([from, to]) => existsSync(to) && !isReplaceable(readFileSync(to), from));
  if (kept.length > 0) {
    const others = kept.length > 1 ? ` (and ${kept.length - 1} more)` : '';
    throw new BadInput(
      `${quoted(kept[0]![1], 200)}${others} may be a saved place or your own notes, so nothing was written. Give another --out, or add --force to replace it.`,
    );
  }
  for (const folder of new Set(moves.map(([, to]) => dirname(to)))) mkdirSync(folder, { recursive: true });
  for (const [from, to] of moves) renameSync(from, to);
}

function isReplaceable(old: Buffer, draft: string): boolean {
  const start = old.toString('latin1', 0, 200);
  if (start === '' || REMADE.some((pattern) => pattern.test(start))) return true;
  if (start.startsWith('%PDF')) return old.includes('(Fellmark)');
  return old.equals(readFileSync(draft)) || (start.startsWith('---') && isUntouched(old.toString()));
}
