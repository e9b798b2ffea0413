// Makes the pictures in docs/pictures from the built product.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium, type Page } from '@playwright/test';
import { browserPath } from './browser.ts';

const MAPS: Record<string, string> = {
  city: 'city --seed elm --population 12000 --harbor --river',
  'city-night': 'city --seed elm --population 100000 --river --harbor --layer night --theme dark',
  village: 'city --seed ash --population 600 --river',
  site: 'site C535553 --seed q',
  tower: 'tower --seed b',
  region: 'region --seed q',
};
const WIDTH = 1100;

const save = (page: Page, name: string): Promise<unknown> =>
  page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 82 });

const browser = await chromium.launch({ executablePath: browserPath() });
const server = spawn(process.execPath, ['dist/cli.cjs', '--port', '0', '--no-open']);
try {
  const address = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
  const page = await browser.newPage({ viewport: { width: 1440, height: 860 }, serviceWorkers: 'block' });
  await page.goto(`${address}#city?seed=ash&population=9000&harbor=true&river=true`);
  await page.locator('[role=application][aria-busy=false]').waitFor();
  await page.waitForTimeout(1500);
  await save(page, 'app');

  // The browser turns each map into a JPEG, which is a fifth of the size of its PNG.
  for (const [name, command] of Object.entries(MAPS)) {
    const png = execFileSync(
      process.execPath,
      ['dist/cli.cjs', ...command.split(' '), '--format', 'png', '--width', String(WIDTH)],
      { maxBuffer: 1e8 },
    );
    await page.goto('about:blank');
    await page.setViewportSize({ width: WIDTH, height: png.readUInt32BE(20) });
    await page.setContent(
      `<body style="margin:0"><img style="display:block" src="data:image/png;base64,${png.toString('base64')}">`,
    );
    await save(page, name);
  }
} finally {
  server.kill();
  await browser.close();
}
