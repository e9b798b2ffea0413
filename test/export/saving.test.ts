import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { saveFolder } from '../../src/cli/save.ts';
import { CLI, fellmark, output, scratchFolder } from '../support/cli.ts';

const tower = (seed, ...more) => ['tower', '--seed', seed, '--name', 'Keep', '--pin', 'floors=3', ...more];

test.each(['keep.json', 'keep.md'])('%s is not replaced unless that is asked for', (name) => {
  const folder = scratchFolder();
  const read = () => readFileSync(join(folder, name), 'utf8');
  output(tower('a', '--out', name), folder);
  const first = read();
  expect(fellmark(tower('b', '--out', name), folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(fellmark(tower('b', '--format', 'svg', '--out', name), folder).status).toBe(2);
  expect([read(), readdirSync(folder)]).toEqual([first, [name]]);
  output(tower('b', '--out', name, '--force'), folder);
  expect(read()).not.toBe(first);
});

test.each(['keep.pdf', 'keep.svg', 'keep.html'])('%s is made afresh without asking', (name) => {
  const folder = scratchFolder();
  output(tower('a', '--out', name), folder);
  expect(fellmark(tower('b', '--out', name), folder).status).toBe(0);
});

test('a vault is brought up to date, until the GM has written in one of its notes', () => {
  const folder = scratchFolder();
  const note = join(folder, 'Keep/Keep.md');
  for (const seed of ['a', 'b']) output(tower(seed, '--format', 'obsidian', '--out', '.'), folder);
  appendFileSync(note, 'My own words.');
  const before = readdirSync(folder, { recursive: true });
  expect(fellmark(tower('c', '--format', 'obsidian', '--out', '.'), folder).status).toBe(2);
  expect(readFileSync(note, 'utf8')).toContain('My own words.');
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test('a zip holds what the folder would', () => {
  const folder = scratchFolder();
  for (const out of ['vault', 'vault.zip']) output(tower('a', '--format', 'obsidian', '--out', out), folder);
  const zipped = Object.entries(unzipSync(readFileSync(join(folder, 'vault.zip'))));
  expect(zipped.length).toBeGreaterThan(10);
  for (const [name, bytes] of zipped) expect(strFromU8(bytes)).toBe(readFileSync(join(folder, 'vault', name), 'utf8'));
});

test('an export that fails midway leaves nothing', async () => {
  const folder = scratchFolder();
  function* files() {
    yield { name: 'first.md', data: 'whole' };
    throw new Error('midway');
  }
  await expect(saveFolder(files(), join(folder, 'new/vault'), false)).rejects.toThrow('midway');
  expect(readdirSync(folder)).toEqual([]);
});

test('nor does one that is interrupted', async () => {
  const folder = scratchFolder();
  const child = spawn(process.execPath, [CLI, 'tower', '--count', '1000000', '--out', 'towers.json'], { cwd: folder });
  await vi.waitFor(() => expect(readdirSync(folder, { recursive: true })).toHaveLength(2), 60_000);
  child.kill('SIGINT');
  await once(child, 'exit');
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  [['--format', 'obsidian'], 'Add --out'],
  [['--layer', 'night', '--out', 'keep.svg'], 'has a layer'],
  [['--poster', '2'], 'are PDFs'],
  [['--no-map', '--format', 'uvtt', '--out', 'maps'], 'no floor plan'],
  [['--out', 'file/keep.pdf'], 'Cannot write'],
])('%j is refused', (flags, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), 'mine');
  expect(fellmark(tower('a', ...flags), folder)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual(['file']);
});
