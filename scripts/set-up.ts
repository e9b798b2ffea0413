// Installs and builds what is missing or out of date. It runs before anything is installed, so it imports only Node.
import { execSync } from 'node:child_process';
import { globSync, rmSync, statSync, writeFileSync } from 'node:fs';

const BUILT = 'dist/.built';
const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command: string): unknown => execSync(command, { stdio: ['ignore', 2, 2] });

if (changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json'))
  run('npm ci --ignore-scripts --include=dev --loglevel=error');

const sources = globSync(['package-lock.json', 'vite.config.ts', '{src,packs,scripts}/**']);
if (sources.some((path) => changedAt(path) > changedAt(BUILT))) {
  rmSync('dist', { recursive: true, force: true });
  run('npm run --silent build');
  writeFileSync(BUILT, '');
}
