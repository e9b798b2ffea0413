// Finds a Chromium for the browser tests and the benchmark, and installs one where there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const installed = (): string | undefined => onPath(NAMES) ?? [MAC_CHROME, chromium.executablePath()].find(existsSync);

function install(): void {
  const debian = process.getuid?.() === 0 && onPath(['apt-get']);
  const command = debian
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium'
    : 'npx playwright install chromium';
  console.error(`No Chromium or Chrome was found, so: ${command}`);
  execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** Throws if there is none to be had, so that the tests fail and are never skipped. */
export function browserPath(): string {
  const chosen = process.env.FELLMARK_BROWSER;
  if (chosen) {
    const path = existsSync(chosen) ? chosen : onPath([chosen]);
    if (!path) throw new Error(`FELLMARK_BROWSER is ${chosen}, but there is no such program.`);
    return path;
  }
  if (!installed()) install();
  const path = installed();
  if (!path) throw new Error('No Chromium could be installed. Set FELLMARK_BROWSER to a Chromium or Chrome.');
  return path;
}
