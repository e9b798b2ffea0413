import { expect, test, TOWER, TOWN } from './app.ts';

const onlyPlace = async (app) => Object.values((await app.campaign()).places)[0].place;

test('a result shows its dice and chance, and another can be picked', async ({ app, page }) => {
  await app.open('#tower?seed=ash');
  await app.press('Why?');
  await page.getByRole('radio', { name: 'Floors', exact: true }).check();
  const roll = page.locator('.rolls li').first();
  await expect(roll).toContainText(/3d6.*% chance/);
  const faces = (await roll.locator('.face').allTextContents()).map(Number);
  await expect(roll.locator('.roll-result')).toHaveText(String(faces[0] + faces[1] + faces[2]));
  await roll.getByRole('button', { name: 'Pick' }).click();
  await roll.getByRole('combobox').selectOption({ label: '18 (0.463%)' });
  await expect(app.key).toContainText('18 floors');
  await expect(roll).toContainText('picked by you');
  await expect(page).toHaveURL(/pin\.floors=18/);
});

test('one part is rerolled, a locked one stays, and both are undone and redone', async ({ app }) => {
  await app.open(TOWER);
  await app.press('Keep');
  const start = await onlyPlace(app);
  await app.level('floor-3');
  await app.press('Reroll');
  await app.press('Contents');
  await expect(app.button('Undo reroll')).toBeEnabled();
  const rerolled = await onlyPlace(app);
  expect(rerolled.floors[2].uses).not.toEqual(start.floors[2].uses);
  expect([rerolled.name, rerolled.floors[0], rerolled.floors[1]]).toEqual([
    start.name,
    start.floors[0],
    start.floors[1],
  ]);

  await app.press('Lock Contents');
  await expect(app.button('Contents')).toBeDisabled();
  await expect(app.button('Undo lock')).toBeEnabled();
  await app.press('Reroll all that is not locked');
  await expect(app.button('Undo reroll')).toBeEnabled();
  const rest = await onlyPlace(app);
  expect(rest.floors[2].uses).toEqual(rerolled.floors[2].uses);
  expect(rest.floors[0].uses).not.toEqual(rerolled.floors[0].uses);

  for (const step of ['reroll', 'lock', 'reroll']) await app.press(`Undo ${step}`);
  expect(await onlyPlace(app)).toEqual(start);
  for (const step of ['reroll', 'lock', 'reroll']) await app.press(`Redo ${step}`);
  expect(await onlyPlace(app)).toEqual(rest);
});

test("names, notes, residents and a street's tension are the GM's, and stay text", async ({ app, page }) => {
  const name = '<img src=x onerror=alert(1)> & Co';
  await app.open(TOWN);
  await app.key
    .locator('p', { hasText: /^Plazas?\./ })
    .getByRole('link')
    .first()
    .click();
  await app.button('Edit').waitFor();
  await app.rename(name);
  await app.note('<b>Eels</b> at dawn');
  await app.press('Edit');
  await expect(app.key.locator('.note')).toHaveText('<b>Eels</b> at dawn');
  await page.getByLabel('Tension by day').selectOption('7');
  await page.getByLabel(/^Front/).selectOption('3');
  await expect(app.key.locator('header')).toContainText(/T-7.*T-3/);
  await page.getByRole('checkbox', { name: 'Guardhouse' }).click();
  await expect(app.key.locator('header')).not.toContainText('T-7');
  await page.getByLabel('Name', { exact: true }).fill('Old Meg');
  await app.press('Add the resident');
  await expect(app.key.locator('.prose')).toContainText('Old Meg');

  await app.key.locator('.trail button').first().click();
  await expect(app.key.getByRole('link', { name }).first()).toBeVisible();
  await app.find('eels at dawn');
  await expect(app.title).toContainText(name);
  await expect(page.locator('#app img, #app b')).toHaveCount(0);
});

test('a passage opens into a place of its own, which is kept and leads back', async ({ app }) => {
  await app.open('#tower?seed=ash&pin.has-basements=yes&pin.basements.1.uses.1.type=passage');
  const tower = (await app.title.textContent()).trim();
  await app.level('basement-1');
  const way = app.key.getByRole('button', { name: /^Open / }).first();
  const below = (await way.textContent()).replace('Open ', '');
  await way.click();
  await expect(app.title).toHaveText(below);
  await app.key.getByRole('button', { name: tower }).click();
  await expect(app.title).toHaveText(tower);
  const { places } = await app.campaign();
  expect(Object.values(places).map(({ place, parent }) => [place.kind, !!parent])).toEqual([
    ['tower', false],
    ['site', true],
  ]);
});

test("a great city's reroll can be cancelled, and its dice are shown", async ({ app, page }) => {
  await app.open('#city?seed=ash&population=151000');
  const name = await app.title.textContent();
  await app.press('Reroll');
  await app.press('Name');
  await app.press('Cancel');
  await expect(app.notices).not.toContainText('Rerolling');
  await expect(app.button('Undo')).toBeDisabled();
  await app.press('Name');
  await expect(app.title).not.toHaveText(name);
  await app.press('Why?');
  await expect(page.locator('.rolls li').first()).toContainText('chance');
  await app.press('Undo reroll');
  await expect(app.title).toHaveText(name);
});

test('a pick that moves other streets says so, and can be taken back', async ({ app, page }) => {
  await app.open(TOWN);
  await app.find('lane');
  await app.press('Why?');
  const ending = page.locator('.rolls li', { hasText: /\bends?\b/i }).first();
  const result = await ending.locator('.roll-result').textContent();
  await ending.getByRole('button', { name: 'Pick' }).click();
  await ending.getByRole('combobox').selectOption(result === 'court' ? 'dead-end' : 'court');
  await expect(app.notices).toContainText('streets have moved');
  await app.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(app.button('Redo pick')).toBeEnabled();
});
