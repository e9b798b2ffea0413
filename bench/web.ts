// The web app's row: script before the first map, and how the page bears a city of 100,000.
import { gzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { preview } from 'vite';
import { sum } from '../src/base/lists.ts';
import { browserPath } from '../scripts/browser.ts';
import type { BenchRow } from './row.ts';

const MOST_KILOBYTES = 250;
const MOST_FRAME_MS = 33;
const MOST_TASK_MS = 100;
const PAN_STEPS = 300;
const PAINTED = '.plate [aria-busy=false]';

interface Watched {
  tasks: number[];
  frames: number[];
}

export async function newPage(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const viewport = { width: 1440, height: 900 };
  return (await browser.newContext({ ...options, viewport, serviceWorkers: 'block' })).newPage();
}

/** Everything that the page and its worker fetch until the map is painted, and a little that follows it. */
async function scriptRow(browser: Browser, url: string): Promise<BenchRow> {
  const page = await newPage(browser);
  const scripts = new Set<string>();
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) scripts.add(pathname);
  });
  await page.goto(url);
  await page.waitForSelector(PAINTED);
  const kilobytes = sum(scripts, (path) => gzipSync(readFileSync(`dist/web${path}`)).length) / 1000;
  await page.close();
  return {
    work: 'web app: gzipped script before the first map',
    ours: `${kilobytes.toFixed(0)} kB`,
    target: `at most ${MOST_KILOBYTES} kB`,
    met: kilobytes <= MOST_KILOBYTES,
  };
}

/** Drags round a circle, at the whole map and then closer in, resting now and then so that it is painted again. */
async function pan(page: Page): Promise<void> {
  await page.mouse.move(600, 450);
  for (const wheel of [0, -700]) {
    await page.mouse.wheel(0, wheel);
    await page.mouse.down();
    for (let step = 0; step < PAN_STEPS / 2; step++) {
      await page.mouse.move(450 + 150 * Math.cos(step / 12), 450 + 150 * Math.sin(step / 12));
      if (step % 50 === 49) await page.waitForTimeout(120);
    }
    await page.mouse.up();
  }
}

async function cityRows(browser: Browser, url: string): Promise<BenchRow[]> {
  const page = await newPage(browser);
  await page.addInitScript(`
    const watched = (window.watched = { tasks: [], frames: [] });
    new PerformanceObserver((list) => watched.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
    window.watchFrames = (last) => requestAnimationFrame((now) => (last && watched.frames.push(now - last), watchFrames(now)));
  `);
  await page.goto(`${url}#city?population=100000`);
  await page.waitForSelector(PAINTED, { timeout: 120_000 });
  await page.evaluate('void watchFrames()');
  await pan(page);
  const { frames } = await page.evaluate<Watched>('watched');

  await page.getByRole('button', { name: 'Street index' }).click();
  await page.getByRole('heading', { name: 'Street index' }).waitFor();
  await page.getByRole('searchbox').fill('lane');
  await page.locator('.hits .row').first().click();
  await page.getByRole('button', { name: 'Note', exact: true }).click();
  await page.getByLabel(/^Note on/).fill('Eels');
  await page.getByText('Saved', { exact: true }).waitFor();
  const { tasks } = await page.evaluate<Watched>('watched');

  const frame = frames.sort((a, b) => a - b)[Math.floor(frames.length * 0.95)]!;
  const task = Math.max(0, ...tasks);
  return [
    {
      work: 'web app: 95th-percentile frame, panning a city of 100,000',
      ours: `${frame.toFixed(1)} ms`,
      target: `under ${MOST_FRAME_MS} ms`,
      met: frame < MOST_FRAME_MS,
    },
    {
      work: 'web app: longest main-thread task, as that city is opened, panned, searched and saved',
      // A browser reports only tasks of 50 ms or more.
      ours: task > 0 ? `${task.toFixed(0)} ms` : 'under 50 ms',
      target: `at most ${MOST_TASK_MS} ms`,
      met: task <= MOST_TASK_MS,
    },
  ];
}

/** Serves the built app while `measure` runs. */
export async function inBrowser(measure: (browser: Browser, url: string) => Promise<BenchRow[]>): Promise<BenchRow[]> {
  const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: browserPath() });
  try {
    return await measure(browser, server.resolvedUrls!.local[0]!);
  } finally {
    await browser.close();
    await server.close();
  }
}

export default function webRows(): Promise<BenchRow[]> {
  return inBrowser(async (browser, url) => [await scriptRow(browser, url), ...(await cityRows(browser, url))]);
}
