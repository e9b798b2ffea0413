// Writes to disk whole or not at all: files are made in a hidden folder, and moved into place when all are ready.
import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BadInput, quoted } from '../base/errors.ts';
import { cached } from '../base/lists.ts';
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

type Move = [from: string, to: string];

export async function saveFile(files: Files, out: string, force: boolean): Promise<void> {
  // A device or a pipe must be written to, not replaced.
  if (existsSync(out) && !statSync(out).isFile()) {
    for await (const { data } of files) appendFileSync(out, data);
    return;
  }
  const path = existsSync(out) ? realpathSync(out) : out;
  await staged(files, dirname(path), () => path, force);
}

export function saveFolder(files: Files, out: string, force: boolean): Promise<void> {
  const distinct = distinctFiles();
  return staged(files, out, (name) => join(out, distinct(name)), force);
}

/** Files that have the same path are joined. */
async function staged(files: Files, folder: string, pathOf: (name: string) => string, force: boolean): Promise<void> {
  // The stage is in the nearest folder that exists, so that a move never crosses from one disk to another.
  let home = resolve(folder);
  while (!existsSync(home)) home = dirname(home);
  accessSync(home + sep, constants.W_OK);
  let stage: string | undefined;
  const clear = (): void => {
    if (stage) rmSync(stage, { recursive: true, force: true });
    for (const signal in SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: keyof typeof SIGNALS): void => {
    clear();
    process.exit(SIGNALS[signal]);
  };
  // A listener makes Ctrl+C wait for the work in hand, so there is none until there is something to clear away.
  const open = (): string => {
    for (const signal in SIGNALS) process.on(signal, stop);
    return mkdtempSync(join(home, '.fellmark-'));
  };
  try {
    const drafts = new Map<string, string>();
    for await (const { name, data } of files) {
      appendFileSync(
        cached(drafts, pathOf(name), () => join((stage ??= open()), String(drafts.size))),
        data,
      );
      await setImmediate();
    }
    moveAll(
      [...drafts].map(([to, from]): Move => [from, to]),
      force,
    );
  } finally {
    clear();
  }
}

function moveAll(moves: Move[], force: boolean): void {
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
