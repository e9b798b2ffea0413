import AxeBuilder from '@axe-core/playwright';
import { expect, test, TOWER } from './app.ts';

async function openTool(app, name) {
  await app.press('Menu');
  await app.press(name);
  await expect(app.dialog.getByRole('heading', { name })).toBeVisible();
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('dialog').analyze();
  expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
}

async function setRule(app, words, label, value) {
  await app.dialog.getByLabel('Look for').fill(words);
  await app.dialog.getByLabel(label).fill(value);
  await app.page.keyboard.press('Enter');
}

test('a house rule is checked, charted beside the default, used, and carried by the file but not the link', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await app.open(TOWER);
  await openTool(app, 'House rules');
  await setRule(app, 'tower.floors', /Floors above ground/, '0');
  await expect(app.dialog.getByRole('alert')).toContainText('must stay from 1');
  await setRule(app, 'tower.floors', /Floors above ground/, '2');
  await expect(app.button('Back to 3d6')).toBeVisible();
  await app.dialog.getByLabel('Torture').check();
  await expectAccessible(page);
  await app.press('Close');

  await openTool(app, 'Odds');
  await app.dialog.getByLabel('Or choose').selectOption('tower.floors', { timeout: 30_000 });
  await expect(app.dialog).toContainText('House rules. Mean 2;');
  await expect(app.dialog).toContainText('Default. Mean 10.5;');
  await expectAccessible(page);
  await app.dialog.getByLabel(/^Dice/).fill('4d6kh3');
  await expect(app.dialog).toContainText('Mean 12.24');
  await app.press('Close');

  await page.evaluate(() => (location.hash = '#tower?seed=oak'));
  await expect(app.key).toContainText('2 floors');
  expect((await app.campaign()).packs[0].source).toContain('tower.floors: "2"');

  const stranger = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await stranger.goto(page.url());
  await expect(stranger.locator('.notices')).toContainText('house-rules');
  await stranger.context().close();
});

test('a pasted table is shown as understood, and then replaces a built-in one', async ({ app, page }) => {
  await app.open(TOWER);
  await openTool(app, 'House rules');
  await app.dialog.getByLabel('Add a table').check();
  await app.dialog.getByLabel(/^Paste a table/).fill('1-3 <b>Marbles</b>\n3-4 Bucket\n6 Tack');
  await expect(app.dialog.getByRole('alert')).toContainText(/3[^]*5|5[^]*3/);
  await expect(app.button('Use this table')).toBeDisabled();
  await app.dialog.getByLabel(/^Paste a table/).fill('1-3 Marbles\n4-6 Marbles, {1d4+1} bags');
  await expect(app.dialog).toContainText('2 rows on 1d6');
  await app.dialog.getByRole('combobox', { name: /^This table/ }).selectOption('trap.any');
  await expectAccessible(page);
  await app.press('Use this table');

  await app.dialog.getByLabel('Tables', { exact: true }).check();
  await app.dialog.getByLabel('Among').selectOption('Changed by you');
  await app.dialog.getByRole('button', { name: /trap\.any/ }).click();
  await app.press('Roll');
  await expect(app.dialog.locator('.rolled')).toContainText('Marbles');
  await app.press('Edit a copy');
  await app.dialog.getByLabel('The pack, in YAML').fill('tables:\n  trap.ani: [Pit]');
  await app.press('Save the pack');
  await expect(app.dialog.getByRole('alert')).toContainText(/line 2.*nearest is "trap.any"/);
  await app.press('Cancel');
  await app.press('Close');

  await page.evaluate(() => (location.hash = '#tower?seed=oak&pin.floors=18'));
  await expect(app.key).toContainText('18 floors');
  await app.find('marbles');
  await expect(app.key).toContainText('Marbles');
});

test('a search shows its chance, refuses the impossible, can be stopped, and finds a place', async ({ app, page }) => {
  await app.open(TOWER);
  await openTool(app, 'Find a place');
  await app.dialog.getByText('Write tests of your own').click();
  const tests = app.dialog.getByLabel(/^That passes/);
  await tests.fill('profile.hoard>18');
  await expect(app.dialog.getByRole('alert')).toContainText('Nothing can have');
  await tests.fill('name=nonesuch');
  await app.press('Search');
  await expect(app.dialog).toContainText(/[\d,]+ tried/);
  await app.press('Cancel');
  await expect(app.dialog).not.toContainText('tried');

  await app.dialog.getByRole('radio', { name: 'Tower' }).check();
  await tests.fill('floors=17');
  await app.dialog.getByLabel(/^Shape/).selectOption('Round');
  await expect(tests).toHaveValue('floors=17\nshape=round');
  await expect(app.dialog).toContainText('1 tower in 216 passes');
  await expectAccessible(page);
  await app.press('Search');
  await expect(app.key).toContainText(/round tower.*17 floors/i);
});
