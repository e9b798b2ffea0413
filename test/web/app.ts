import { readFileSync } from 'node:fs';
import { test as base, expect as baseExpect, type Locator, type Page } from '@playwright/test';
import type { Campaign } from '../../src/campaign/model.ts';

// The benchmark drives the app with this file too, and has no configuration to give it patience.
export const expect = baseExpect.configure({ timeout: 30_000 });

/** The app as a GM meets it, by roles and names. */
export class App {
  readonly page: Page;
  readonly map: Locator;
  readonly key: Locator;
  readonly title: Locator;
  readonly notices: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.map = page.getByRole('application');
    this.key = page.getByRole('article');
    this.title = this.key.getByRole('heading', { level: 2 });
    this.notices = page.locator('.notices');
    this.dialog = page.getByRole('dialog');
  }

  async open(hash = ''): Promise<this> {
    await this.page.goto(`./${hash}`);
    await this.painted();
    return this;
  }

  async painted(): Promise<void> {
    await expect(this.map).toHaveAttribute('aria-busy', 'false');
    await expect(this.title).toBeVisible();
  }

  button(name: string): Locator {
    // An open menu repeats the top bar's tools.
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  press(name: string): Promise<void> {
    return this.button(name).click();
  }

  /** Goes to the first thing that a search finds. */
  async find(words: string): Promise<void> {
    await this.page.getByRole('searchbox').fill(words);
    await this.page.locator('.hits .row').first().click();
    await expect(this.title).toBeVisible();
  }

  async level(id: string): Promise<void> {
    const before = await this.title.textContent();
    await this.page.getByLabel('Level', { exact: true }).selectOption(id);
    await expect(this.title).not.toHaveText(before!);
  }

  async rename(name: string): Promise<void> {
    await this.press('Rename');
    await this.page
      .getByLabel(/^New name for/)
      .first()
      .fill(name);
    await this.page.keyboard.press('Enter');
    await expect(this.title).toContainText(name);
  }

  async note(text: string): Promise<void> {
    if ((await this.button('Note').getAttribute('aria-pressed')) !== 'true') await this.press('Note');
    await this.page.getByLabel(/^Note on/).fill(text);
  }

  async saved(): Promise<void> {
    await expect(this.page.locator('.save-state')).toHaveText('Saved');
  }

  /** The text of the file that a button downloads. */
  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFileSync(await file.path(), 'utf8');
  }

  async campaign(): Promise<Campaign> {
    await this.press('Campaign');
    const text = await this.download('Download');
    await this.press('Close');
    return JSON.parse(text) as Campaign;
  }

  async importText(text: string, name = 'saved.json'): Promise<void> {
    if (!(await this.dialog.isVisible())) await this.press('Campaign');
    await this.page
      .getByLabel('Open a file')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  }

  /** Where the map is looked at from: its shift in pixels, and its zoom. */
  async view(): Promise<Record<'x' | 'y' | 'zoom', number | undefined>> {
    const transform = await this.map.locator('svg > g').getAttribute('transform');
    const [x, y, zoom] = transform!.match(/-?[\d.]+(e-?\d+)?/g)!.map((figure) => Number(Number(figure).toFixed(4)));
    return { x, y, zoom };
  }
}

/** Every test also fails on an uncaught error, or on a request outside the app's own folder. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: unknown[] = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(baseURL!)) faults.push(`Requested ${url}`);
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export const TOWER = '#tower?seed=ash&pin.floors=6';
export const TOWN = '#city?seed=ash&population=1500';
