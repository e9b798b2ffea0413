import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { extractText } from 'unpdf';
import { expect, test, TOWER, TOWN } from './app.ts';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll('html, .top-bar, .leaf, .dialog-body')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.className),
  );
  expect(spilling).toEqual([]);
}

const SCREENS = {
  'a desktop, light': { colorScheme: 'light' },
  'a phone, dark': { colorScheme: 'dark', viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);
    test('axe finds nothing, and nothing spills sideways', async ({ app, page }) => {
      await app.open(TOWN);
      await expectAccessible(page);
      await app.find('lane');
      for (const [drawer, content] of [
        ['Why?', '.rolls li'],
        ['Edit', '.drawer form'],
      ]) {
        await app.press(drawer);
        await page.locator(content).first().waitFor();
        await expectAccessible(page);
      }
      await app.press('Keep');
      await app.press('Campaign');
      await app.button('Delete the campaign My campaign').waitFor();
      await expectAccessible(page);
      await app.press('Close');
      await app.press('Options for a new place');
      await page.getByRole('radio', { name: 'Site' }).check();
      await page.getByLabel(/^Hoard/).waitFor();
      await expectAccessible(page);
    });
  });
}

test.describe('on a phone', () => {
  test.use(SCREENS['a phone, dark']);
  test('two fingers zoom, and a tap raises the key', async ({ app, page, context }) => {
    await app.open(TOWN);
    const { zoom } = await app.view();
    const devtools = await context.newCDPSession(page);
    const fingers = (type, ...xs) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 260, id })) });
    await fingers('touchStart', 160, 220);
    await fingers('touchMove', 100, 280);
    await fingers('touchEnd');
    await expect.poll(async () => (await app.view()).zoom).toBeCloseTo(zoom * 3, 1);
    const low = (await app.key.boundingBox()).height;
    await app.map.tap();
    await expect.poll(async () => (await app.key.boundingBox()).height).toBeGreaterThan(low);
  });
});

test('it works by keyboard alone', async ({ app, page }) => {
  const { keyboard } = page;
  await app.open(TOWER);
  await keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await keyboard.type('roof');
  await expect(page.locator('.hits .row').first()).toContainText('Roof');
  await keyboard.press('Enter');
  await expect(app.title).toBeFocused();
  for (let tabs = 0; tabs < 4; tabs++) await keyboard.press('Tab');
  await keyboard.press('Enter');
  await expect(page.getByLabel(/^Note on/)).toBeFocused();
  await keyboard.type('Gulls');
  await keyboard.press('Shift+Tab');
  await keyboard.press('Enter');
  await expect(app.key.locator('.note')).toHaveText('Gulls');
  await keyboard.press('Control+z');
  await expect(app.key.locator('.note')).toHaveCount(0);
  await keyboard.press('?');
  await expect(app.dialog).toContainText('Pan and zoom');
  await keyboard.press('Escape');
  await expect(app.button('Note')).toBeFocused();
});

test('a tall tower prints whole from the dark theme, black on white, with no controls', async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('#tower?seed=ash&pin.floors=18&pin.has-basements=yes&pin.basements=18');
  await app.note(`${'word '.repeat(599)}lastword`);
  await expect(app.button('Undo note')).toBeEnabled();
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = 'yes')));
  await page.keyboard.press('Control+p');
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  for (const format of ['A4', 'Letter']) {
    const { text: printed } = await extractText(new Uint8Array(await page.pdf({ format })), { mergePages: true });
    expect([printed.match(/\bword\b/g).length >= 599, printed.includes('lastword')]).toEqual([true, true]);
  }
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const text = await page.locator('body').innerText();
  const plans = await page.locator('#print figure svg > title').allTextContents();
  for (const level of [/^Floor (\d+)/, /^Basement (\d+)/]) {
    expect(plans.flatMap((title) => level.exec(title)?.[1] ?? []).map(Number)).toEqual(
      Array.from({ length: 18 }, (_, index) => index + 1),
    );
  }
  expect(text).toContain('lastword');
  expect(text).not.toMatch(/Reroll|Search by name/);
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(0, 0, 0)');
});

test("the browser's own Print says so if it comes before the pages are set, and gives all the next time", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(TOWER);
  await app.rename('Gull Rock');
  await app.painted();
  const send = (type) => page.evaluate((name) => dispatchEvent(new Event(name)), type);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => document.querySelector('[aria-label="Undo rename"]').click());
  await expect(page.locator('[aria-label="Redo rename"]').first()).toBeEnabled();
  await send('beforeprint');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#print')).toContainText('This is not the whole key');
  await expect(page.locator('#print canvas')).toBeVisible();
  const colours = await page
    .locator('#print canvas')
    .evaluate(
      (map) =>
        new Set(new Uint32Array(map.getContext('2d').getImageData(0, 0, map.width, map.height).data.buffer)).size,
    );
  expect(colours).toBeGreaterThan(20);
  await expect(app.key).toBeVisible();

  await expect.poll(() => send('beforeprint').then(() => page.locator('#print figure').count())).toBeGreaterThan(6);
  await expect(app.key).toBeHidden();
});

test("a key too long to set after each change is set on the way to the browser's menu", async ({ app, page }) => {
  await app.open('#city?seed=ash&population=50000');
  await app.note('Eels');
  await app.saved();
  const [{ place }] = Object.values((await app.campaign()).places);
  expect(place.streets.length).toBeGreaterThan(900);
  await page.workers()[0].evaluate(() => {
    const send = postMessage;
    globalThis.postMessage = (message, ...rest) => {
      send(message, ...rest);
      if (String(message.value).includes('<svg')) send({ notice: 'Pages set' });
    };
  });
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(app.notices).toContainText('Pages set');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const printed = await page.locator('#print').textContent();
  expect([...place.streets.map(({ name }) => name), 'Eels'].filter((name) => !printed.includes(name))).toEqual([]);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('after one visit it reloads, rolls every kind and opens an old save', async ({ app, page, context }) => {
    await app.open(TOWN);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await app.painted();
    for (const kind of ['tower', 'site']) {
      await app.press(`New ${kind}`);
      await expect(page).toHaveURL(new RegExp(`#${kind}`));
    }
    await app.importText(readFileSync('test/fixtures/campaign-format-1.json', 'utf8'));
    await expect(app.title).toHaveText('Eelmouth');
    await app.painted();
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({ name: 'Fellmark', display: 'standalone', start_url: './' });
    const sizes = await page.evaluate(
      (icons) =>
        Promise.all(icons.map(async ({ src }) => (await createImageBitmap(await (await fetch(src)).blob())).width)),
      manifest.icons.filter(({ type }) => type === 'image/png'),
    );
    expect(sizes).toEqual(expect.arrayContaining([192, 512]));
  });
});
