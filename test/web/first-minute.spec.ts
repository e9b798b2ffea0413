import { loadKind } from '../../src/catalog/kinds.ts';
import { builtInBook } from '../../src/pack/built-in.ts';
import { rollPlace } from '../../src/place/roll.ts';
import { expect, test, TOWER } from './app.ts';

test('it opens on a city, one click gives another place, and back and forward work', async ({ app, page }) => {
  await app.open();
  await expect(page).toHaveURL(/#city\?seed=/);
  const city = await app.title.textContent();
  await app.press('New tower');
  await expect(page).toHaveURL(/#tower\?seed=/);
  await expect(app.title).not.toHaveText(city);
  const tower = await app.title.textContent();
  await app.press('New site');
  await expect(app.title).not.toHaveText(tower);
  await page.goBack();
  await expect(app.title).toHaveText(tower);
  await page.goBack();
  await expect(app.title).toHaveText(city);
  await page.goForward();
  await expect(app.title).toHaveText(tower);
});

test("a site's code is typed or set digit by digit, and wrong options are refused", async ({ app, page }) => {
  await app.open(TOWER);
  await app.press('Options for a new place');
  await page.getByRole('radio', { name: 'Site' }).check();
  const code = page.getByLabel(/^Code/);
  await code.fill('c564753-6-5');
  await expect(page.getByLabel(/^Denizens/).locator('option:checked')).toHaveText(/^5 · \w+/);
  await page.getByLabel(/^Hoard/).selectOption('B');
  await expect(code).toHaveValue('C564753-B-5');
  await app.dialog.getByLabel(/^Level/).fill('99');
  await app.press('Roll the site');
  await expect(page.getByRole('alert')).toContainText('from 1 to 30');
  await app.dialog.getByLabel(/^Level/).fill('4');
  await app.press('Roll the site');
  await expect(app.key).toContainText('C564753-B-5');
});

test('a link says when it needs another version or a pack, and a broken one still gives a city', async ({
  app,
  page,
}) => {
  await app.open(`${TOWER}&v=0.0.1&pack=grim`);
  await expect(app.notices).toContainText('another version');
  await expect(app.notices).toContainText('house rules "grim"');
  await page.goto('about:blank');
  await app.open('#city?population=7');
  await expect(app.notices).toContainText('from 20 to 1,000,000');
});

test('a great city can be cancelled', async ({ app, page }) => {
  await app.open(TOWER);
  const name = await app.title.textContent();
  await page.evaluate(() => (location.hash = '#city?population=1000000'));
  await app.press('Cancel');
  await expect(page).toHaveURL(/#tower/);
  await expect(app.title).toHaveText(name);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a recipe gives the same JSON in the browser as in Node', async ({ app, page }) => {
  const recipes = {
    city: { population: '12000', harbor: 'true', river: 'true', sewers: 'true' },
    site: { code: 'C564753-6-5' },
    tower: { level: '5' },
  };
  const expected = [];
  for (const [kind, options] of Object.entries(recipes)) {
    const place = rollPlace(await loadKind(kind), { seed: 'ash', options }, builtInBook);
    expected.push(JSON.stringify(place));
    await app.open(`#${kind}?seed=ash&${new URLSearchParams(options)}`);
    await expect(page).toHaveTitle(`${place.name} · Fellmark`);
    await app.press('Keep');
  }
  const { places } = await app.campaign();
  expect(Object.values(places).map(({ place }) => JSON.stringify(place))).toEqual(expected);
});
