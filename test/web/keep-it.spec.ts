import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { App, expect, test, TOWER } from './app.ts';

const fixture = readFileSync('test/fixtures/campaign-format-1.json', 'utf8');

test('changes outlast a reload, and deleting a place or a campaign can be undone', async ({ app, page }) => {
  await app.open(TOWER);
  await app.rename('Gull Rock');
  await app.note('Looted');
  await expect(app.button('Undo note')).toBeEnabled();
  await app.saved();
  await page.goto('about:blank');
  await app.open();
  await expect(app.title).toHaveText('Gull Rock');
  await expect(app.key.locator('.note')).toHaveText('Looted');

  await app.press('Campaign');
  await app.press('Delete Gull Rock');
  await expect(app.dialog).toContainText('No places yet');
  await app.press('Undo');
  await expect(app.button('Delete Gull Rock')).toBeVisible();
  await app.press('Delete the campaign My campaign');
  await expect(app.dialog).toContainText('No places yet');
  await app.press('Restore');
  await app.dialog.getByRole('button', { name: /^My campaign/ }).click();
  await app.press('Close');
  await expect(app.key.locator('.note')).toHaveText('Looted');
});

test('a file opens beside the open campaign and downloads unchanged; a bad one changes nothing', async ({ app }) => {
  await app.open(TOWER);
  await app.rename('Gull Rock');
  const before = await app.campaign();
  const bad = [
    [fixture.slice(0, 5000), 'cut short'],
    ['{"hello":1}', 'not a Fellmark'],
    [JSON.stringify({ ...JSON.parse(fixture), format: 2 }), 'newer Fellmark'],
  ];
  for (const [text, cause] of bad) {
    await app.importText(text);
    await expect(app.notices).toContainText(cause);
  }
  expect(JSON.parse(await app.download('Download'))).toEqual(before);
  await app.importText(fixture);
  await expect(app.title).toHaveText('Eelmouth');
  expect(await app.campaign()).toEqual(JSON.parse(fixture));
  await app.press('Campaign');
  await app.dialog.getByRole('button', { name: /^My campaign/ }).click();
  await expect(app.button('Delete Gull Rock')).toBeVisible();
});

test('a full disk warns, offers the work as a file, and leaves the last save whole', async ({
  app,
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(baseURL).origin, quotaSize: 300_000 });
  await app.open(TOWER);
  await app.rename('Gull Rock');
  await app.saved();
  // Random, so that storage cannot compress it.
  const long = randomBytes(300_000).toString('base64').replace(/.{60}/g, '$& ');
  await app.note(long);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect((await app.download('Download the campaign')).includes(long)).toBe(true);
  page.on('dialog', (leaving) => void leaving.accept());
  await page.reload();
  await expect(app.title).toHaveText('Gull Rock');
  await expect(app.key.locator('.note')).toHaveCount(0);
});

test('a second tab follows the first, and neither overwrites the other', async ({ app, page, context }) => {
  await app.open(TOWER);
  await app.rename('Gull Rock');
  await app.saved();
  const other = await new App(await context.newPage()).open();
  await other.rename('Tern Rock');
  await expect(app.title).toHaveText('Tern Rock');

  // As if both had saved in the same moment, before the first tab could hear of the other's change.
  await page.workers()[0].evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await app.rename('Puffin Rock');
  await app.saved();
  await other.note('From the second tab');
  await expect(other.notices).toContainText('Nothing is lost');
  expect(Object.values((await other.campaign()).places)[0].place.notes).toEqual({ place: 'From the second tab' });
  await page.reload();
  await expect(app.title).toHaveText('Puffin Rock');
});

test('a tab killed in the middle of a save loses nothing that was saved', async ({ app, page, context }) => {
  await app.open(TOWER);
  await app.rename('Gull Rock');
  await app.saved();
  const before = await app.campaign();
  // The save hangs with the place written and the list of places not.
  await page.workers()[0].evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name !== 'shelf') return put.value.apply(this, args);
      postMessage({ notice: 'Half written' });
      for (;;);
    };
  });
  await app.note('Never saved');
  await expect(app.notices).toContainText('Half written');
  await expect(page.locator('.save-state')).toHaveText('Saving');
  const devtools = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => undefined);
  await crashed;

  const next = await new App(await context.newPage()).open();
  expect(await next.campaign()).toEqual(before);
  await next.note('Saved after all');
  await expect(next.button('Undo note')).toBeEnabled();
  await next.saved();
});

test('copying the link of a place with a note says what the link lacks, and offers the file', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(TOWER);
  await app.note('Looted');
  await app.saved();
  await app.press('Menu');
  await app.press('Copy link');
  await expect(app.notices).toContainText('your notes and other edits travel only in a file');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  expect(await app.download('Download')).toContain('Looted');
});
