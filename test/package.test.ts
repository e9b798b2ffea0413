import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'fellmark-'));
const bin = join(folder, 'node_modules/fellmark/dist/cli.cjs');
const run = (command, args, cwd = folder) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', shell: command === 'npm' && process.platform === 'win32' });

beforeAll(() => {
  const [{ filename }] = JSON.parse(
    run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', folder], '.'),
  );
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${filename}`]);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }), 120_000);

test('the installed command writes PDF and PNG', () => {
  run('npm', ['exec', '--offline', '--', 'fellmark', 'site', 'C230000', '--out', 'site.pdf']);
  run(process.execPath, [bin, 'tower', '--width', '300', '--out', 'tower.png']);
  expect(readFileSync(join(folder, 'site.pdf'), 'latin1')).toMatch(/^%PDF-/);
  expect(readFileSync(join(folder, 'tower.png')).readUInt32BE(16)).toBe(300);
});

test("it serves the web app, and only the app's files", async () => {
  const server = spawn(process.execPath, [bin, '--port', '0', '--no-open']);
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, 'data'));
  const page = await (await fetch(address)).text();
  const script = await fetch(new URL(/<script[^>]*src="([^"]+)"/.exec(page)[1], address));
  expect(script.headers.get('content-type')).toMatch(/javascript/);
  for (const path of ['cli.cjs', '..%2fcli.cjs', '%2e%2e%2f%2e%2e%2fpackage.json'])
    expect((await fetch(address + path)).status).toBe(404);
});

test('the library runs, and its types hold', () => {
  const program = `import { exportFiles, rollTower, type Tower } from 'fellmark';
const tower: Tower = rollTower({ seed: 'ash', pins: { floors: '4' } });
// @ts-expect-error A tower has no streets.
void tower.streets;
const [file] = await exportFiles(tower, 'pdf');
console.log(tower.floors.length, file?.name.endsWith('.pdf'));
`;
  writeFileSync(join(folder, 'use.ts'), program);
  run(process.execPath, [
    resolve('node_modules/typescript/bin/tsc'),
    'use.ts',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
  ]);
  expect(run(process.execPath, ['use.js'])).toBe('4 true\n');
});
