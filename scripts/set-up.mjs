// Installs and builds what is missing or out of date. Plain JavaScript, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILT = 'dist/.built';
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json'))
  run('npm ci --ignore-scripts --include=dev --loglevel=error');

const sources = ['package-lock.json', 'vite.config.ts', ...filesIn('src'), ...filesIn('packs'), ...filesIn('scripts')];
if (sources.some((path) => changedAt(path) > changedAt(BUILT))) {
  rmSync('dist', { recursive: true, force: true });
  run('npm run --silent build');
  writeFileSync(BUILT, '');
}
