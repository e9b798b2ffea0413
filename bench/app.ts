// Each feature of the web app in Chromium, from the GM's click to the last change on screen, at two sizes.
import type { Browser, Page } from '@playwright/test';
import { freshSeed } from '../src/base/fresh-seed.ts';
import { times } from '../src/base/lists.ts';
import { newCampaign } from '../src/campaign/campaign.ts';
import { rollCity, rollSite, rollTower } from '../src/library/places.ts';
import { App, expect } from '../test/web/app.ts';
import { median } from './median.ts';
import { growthRow, type BenchRow } from './row.ts';
import { inBrowser, newPage } from './web.ts';

const ROUNDS = 3;
const SEED = freshSeed();
const CITY_EXPORTS = [
  'PDF',
  'Poster',
  'Foundry',
  'Obsidian',
  'Web page',
  'Markdown',
  'Text',
  'PNG',
  'SVG',
  'GeoJSON',
  'JSON',
];
const PLAN_EXPORTS = ['Battle maps', 'Universal VTT', 'Roll20', 'Markdown'];

/** The page notes when each thing last happened, so that the driver's own delays do not count. */
const STOPWATCH = `
  const now = () => performance.timeOrigin + performance.now();
  const last = (window.last = { asked: performance.timeOrigin });
  for (const type of ['click', 'input', 'change', 'keydown']) addEventListener(type, () => (last.asked = now()), true);
  const sortOf = (element) =>
    element.closest('.save-state') ? 'saved' : element.closest('.notices, canvas, .overlays, .top-bar') ? 'aside' : 'shown';
  new MutationObserver((changes) => {
    for (const { target } of changes) last[sortOf(target.closest ? target : (target.parentElement ?? document.body))] = now();
    last.any = now();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const link = URL.createObjectURL;
  URL.createObjectURL = (file) => ((last.downloaded = now()), link(file));
  const isAtRest = () =>
    now() - Math.max(last.any, last.asked) > 250 && !document.querySelector('.job, [aria-busy=true]') &&
    document.querySelector('.save-state')?.textContent !== 'Saving';
  window.atRest = () => new Promise((done) => setTimeout(done, 50)).then(() => (isAtRest() ? last : atRest()));
`;

type Ending = 'shown' | 'saved' | 'downloaded';

const atRest = (page: Page): Promise<Record<Ending | 'asked', number>> => page.evaluate('atRest()');

/** A GM with a stopwatch. */
class Sitting extends App {
  readonly times = new Map<string, number[]>();

  /** `act` ends with the click or key that counts, and waits for the first sign of its result. */
  async time(work: string, act: () => Promise<unknown>, ending: Ending = 'shown', watched = this.page): Promise<void> {
    await act();
    const { asked } = await atRest(this.page);
    const ms = (await atRest(watched))[ending] - asked;
    if (!(ms > 0)) throw new Error(`Nothing came of: ${work}.`);
    this.times.set(work, [...(this.times.get(work) ?? []), ms]);
  }

  async changing(selector: string, act: () => Promise<unknown>, watched = this.page): Promise<void> {
    const before = await watched.locator(selector).textContent();
    await act();
    await expect(watched.locator(selector)).not.toHaveText(before!);
  }

  async timeDownload(work: string): Promise<void> {
    await this.time(
      work,
      () => Promise.all([this.page.waitForEvent('download'), this.press('Download')]),
      'downloaded',
    );
  }

  async timeExports(products: string[], of: string): Promise<void> {
    for (const product of products) {
      await this.press('Export');
      await this.dialog.getByLabel(product, { exact: true }).check();
      await this.timeDownload(`export ${of} as ${product}`);
    }
  }

  async timeKeeping(): Promise<void> {
    for (let round = 0; round < ROUNDS; round++)
      await this.time('note, until saved', () => this.note(`Eels ${round}`), 'saved');
    await this.time('reload', () => this.page.reload().then(() => this.painted()));
    await this.press('Campaign');
    const file = this.page.waitForEvent('download');
    await this.timeDownload('download the campaign');
    await this.time('open its file', async () => {
      await this.page.getByLabel('Open a file').setInputFiles(await (await file).path());
      await expect(this.notices).toContainText('Opened');
    });
  }
}

async function prepare(gm: Sitting, population: number): Promise<void> {
  const { page } = gm;
  await gm.open('#city?population=500');
  await gm.press('Options for a new place');
  await page.getByLabel(/^Population/).fill(String(population));
  await gm.time('roll', () => gm.changing('article h2', () => gm.press('Roll the city')));
  await gm.time('keep, until saved', () => gm.press('Keep'), 'saved');
  await gm.time('search every entry, the first time', () => page.getByRole('searchbox').fill('no such words'));
  for (const [round, layer] of ['Tension by day', 'Wealth', 'Tension by night'].entries()) {
    await gm.time('search for a name', () => page.getByRole('searchbox').fill('lane'));
    await gm.time('search every entry again', () => page.getByRole('searchbox').fill('nor these'));
    await page.getByRole('searchbox').fill('lane');
    await gm.time('open an entry', () => page.locator('.hits .row').nth(round).click());
    await gm.time('rename a street', () => gm.rename(`Eel Row ${round}`));
    await gm.press('Reroll');
    await gm.time('reroll a part of it', () => gm.changing('article h2', () => gm.press('Name')));
    await gm.time('undo', () => gm.changing('article h2', () => gm.press('Undo reroll')));
    await gm.time('show its dice', () => gm.press('Why?').then(() => page.locator('.rolls li').first().waitFor()));
    await gm.press('Edit');
    await gm.time('set its tension', () => page.getByLabel('Tension by day').last().selectOption('12'));
    await gm.press('Edit');
    await gm.press('Whole map');
    await gm.press('Layers and look');
    await atRest(page);
    await gm.time('change layer', () => page.getByRole('radio', { name: layer }).check());
    await page.keyboard.press('Escape');
  }
  await gm.timeKeeping();
  await gm.timeExports(CITY_EXPORTS, 'it');
}

async function play(gm: Sitting): Promise<void> {
  const { page } = gm;
  const deed = (name: string | RegExp): Promise<void> =>
    page.locator('.deed:visible', { hasText: name }).first().click();
  await gm.press('Play');
  await gm.time('start play', () => gm.changing('.play-head h2', () => deed('Start here')));
  const opening = page.context().waitForEvent('page');
  await gm.press('Open the players’ window');
  const screen = await opening;
  await gm.time("open the players' window", () => screen.getByRole('application').waitFor(), 'shown', screen);
  for (let round = 0; round < ROUNDS; round++) {
    await deed('Go to…');
    await gm.time('find routes', () =>
      page
        .locator('.deeds .deed')
        .last()
        .click()
        .then(() => page.locator('.way').first().waitFor()),
    );
    await gm.time('walk', () => gm.changing('.play-words', () => page.locator('.deed.first:visible').click()));
    if (await gm.button('Stay here').isVisible()) await gm.press('Stay here');
    await gm.press('Time');
    await gm.time(
      "pass an hour, until the players' window shows it",
      () => gm.changing('footer p', () => deed('An hour'), screen),
      'shown',
      screen,
    );
    await gm.press('Now');
  }
}

async function keepMany(gm: Sitting, count: number): Promise<void> {
  // Both sizes begin with the same site, which is the one exported.
  const rolls = [
    (seed: string) => rollSite({ seed, code: 'C535553' }),
    (seed: string) => rollTower({ seed }),
    (seed: string) => rollCity({ seed, population: 3000 }),
  ];
  const places = Object.fromEntries(
    times(count, (index) => [`p${index}`, { place: rolls[index % rolls.length]!(`${SEED}${index}`) }]),
  );
  await gm.open('#tower');
  await gm.changing('article h2', () => gm.importText(JSON.stringify({ ...newCampaign('Many'), places })));
  await gm.timeKeeping();
  await gm.timeExports(PLAN_EXPORTS, 'one site');
}

async function addTable(gm: Sitting, rows: number): Promise<void> {
  const buffer = Buffer.from(times(rows, (index) => `${index + 1}. A beast marked ${index}`).join('\n'));
  await gm.open('#tower');
  await gm.press('House rules');
  await gm.dialog.getByLabel('Add a table', { exact: true }).check();
  await gm.time('read it', async () => {
    await gm.page.getByLabel('Choose a file').setInputFiles({ name: 'beasts.txt', mimeType: 'text/plain', buffer });
    await gm.dialog.getByText('A beast marked 0').waitFor();
  });
  await gm.time('use it', () => gm.press('Use this table').then(() => expect(gm.notices).toContainText('replaces')));
  await gm.press('Close');
  await gm.time('roll a tower with it', () => gm.changing('article', () => gm.press('New tower')));
}

const TRIALS: [name: (size: string) => string, usual: number, run: (gm: Sitting, size: number) => Promise<void>][] = [
  [(size) => `city of ${size}`, 10_000, (gm, size) => prepare(gm, size).then(() => play(gm))],
  [(size) => `campaign of ${size} places`, 12, keepMany],
  [(size) => `table of ${size} rows`, 1000, addTable],
];

async function trialRows(
  browser: Browser,
  url: string,
  [name, usual, run]: (typeof TRIALS)[number],
): Promise<BenchRow[]> {
  const timesAt = async (size: number): Promise<Sitting['times']> => {
    const gm = new Sitting(await newPage(browser, { baseURL: url, reducedMotion: 'reduce' }));
    gm.page.context().setDefaultTimeout(120_000);
    await gm.page.context().addInitScript(STOPWATCH);
    await run(gm, size);
    await gm.page.context().close();
    return gm.times;
  };
  const [few, many] = [await timesAt(usual), await timesAt(usual * 10)];
  const large = name((usual * 10).toLocaleString('en'));
  return [...many].map(([work, spent]) =>
    growthRow(`web app, ${large}: ${work}`, median(spent), 'at a tenth', median(few.get(work)!)),
  );
}

export default function appRows(): Promise<BenchRow[]> {
  return inBrowser(async (browser, url) => {
    const rows: BenchRow[] = [];
    for (const trial of TRIALS) rows.push(...(await trialRows(browser, url, trial)));
    return rows;
  });
}
