import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/cli.cjs');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'fellmark-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs the built command line. */
export const fellmark = (args, cwd?) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });

export function output(args, cwd?) {
  const { status, stdout, stderr } = fellmark(args, cwd);
  if (status !== 0) throw new Error(`fellmark ${args.join(' ')}: exit ${status}: ${stderr}`);
  return stdout;
}

export const json = (args, cwd?) => JSON.parse(output([...args, '--format', 'json'], cwd));
