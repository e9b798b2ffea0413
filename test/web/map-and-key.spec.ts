import { expect, test, TOWER, TOWN } from './app.ts';

test('the map and the key lead to each other, by search too', async ({ app, page }) => {
  await app.open(TOWN);
  const [town, whole] = [await app.title.textContent(), await app.view()];
  await app.find('market');
  const found = await app.title.textContent();
  await expect(app.map.locator('.outline')).not.toHaveCount(0);
  await expect.poll(async () => (await app.view()).zoom).toBeGreaterThan(whole.zoom);
  await app.key.getByRole('button', { name: town.trim(), exact: true }).click();
  await expect.poll(() => app.view()).toEqual(whole);

  await app.find('market');
  await expect.poll(async () => (await app.view()).zoom).toBeGreaterThan(whole.zoom);
  await app.key.locator('.neighbours button').first().click();
  await expect(app.title).not.toHaveText(found);
  const neighbour = await app.title.textContent();
  await app.map.click();
  await app.map.click({ position: { x: 300, y: 300 } });
  await expect(app.title).not.toHaveText(neighbour);

  await page.getByRole('searchbox').fill('zzzz');
  await expect(page.locator('.hits')).toContainText('Nothing here matches');
});

test('it pans and zooms by mouse and by keys', async ({ app, page }) => {
  await app.open(TOWN);
  const start = await app.view();
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await app.view()).zoom).toBeGreaterThan(start.zoom);
  const zoomed = await app.view();
  await page.mouse.down();
  await page.mouse.move(460, 400, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await app.view()).x).toBeCloseTo(zoomed.x + 60);
  await app.map.press('ArrowRight');
  await expect.poll(async () => (await app.view()).x).toBeLessThan(zoomed.x);
  await app.map.press('0');
  await expect.poll(() => app.view()).toEqual(start);
});

test('layers and themes repaint the map, and metres reach the key, with no roll changed', async ({ app, page }) => {
  await app.open(TOWN);
  const words = await app.key.textContent();
  const picture = () =>
    app.map
      .locator('canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  await app.press('Layers and look');
  for (const name of [/by day/, /by night/, 'Dark']) {
    const before = await picture();
    await page.getByRole('radio', { name }).check();
    await expect.poll(async () => (await picture()) === before).toBe(false);
  }
  expect(await app.key.textContent()).toBe(words);
  await page.getByRole('radio', { name: 'Metres' }).check();
  await expect(page.locator('.scale')).toContainText(/\d m$/);
  await app.press('Legend');
  await expect(page.getByRole('list', { name: 'Symbols' }).getByRole('listitem')).not.toHaveCount(0);
  await app.open(TOWER);
  await expect(app.key).toContainText(/\d m wide/);
});

test("a tower's side view picks its levels", async ({ app, page }) => {
  await app.open(TOWER);
  await app.level('floor-3');
  const { x, y, width, height } = await page.locator('.picker .outline').first().boundingBox();
  await page.mouse.click(x + width / 2, y - height / 2);
  await expect(page.getByLabel('Level', { exact: true })).toHaveValue('floor-4');
  await expect(app.title).toHaveText(/^4 /);
});

test("Back returns through the key's links, and a reload keeps the page", async ({ app, page }) => {
  await app.open(TOWN);
  const town = await app.title.textContent();
  const link = app.key.getByRole('link').first();
  const name = await link.textContent();
  await link.click();
  await expect(app.title).toContainText(name);
  await page.reload();
  await expect(app.title).toContainText(name);
  await page.goBack();
  await expect(app.title).toHaveText(town);
  await page.goForward();
  await expect(app.title).toContainText(name);
});

test('a note, a search, night and day, and a look at the dice roll nothing again', async ({ app, page }) => {
  await app.open(TOWN);
  await app.press('Keep');
  const [before] = Object.values((await app.campaign()).places);
  await app.find('lane');
  await app.note('Looted');
  await app.press('Why?');
  await page.locator('.rolls li').first().waitFor();
  await app.press('Layers and look');
  for (const name of [/by night/, /by day/]) await page.getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
  const [{ place }] = Object.values((await app.campaign()).places);
  expect(Object.values(place.notes)).toEqual(['Looted']);
  expect({ ...place, notes: {} }).toEqual(before.place);
});

test('a search of a great city goes on to its last entry', async ({ app, page }) => {
  await app.open('#city?seed=ash&population=100000');
  await app.key.locator('.within .row', { hasText: 'quarter' }).last().click();
  await app.key.locator('.within .row').last().click();
  await expect(app.key.locator('.within')).toHaveCount(0);
  await app.note('Mothwick');
  await app.saved();
  await page.getByRole('searchbox').fill('mothwick');
  await expect(page.locator('.hits').getByRole('status')).toHaveText('1 found');
  await expect(page.locator('.hits .row')).toContainText('Mothwick');
});
