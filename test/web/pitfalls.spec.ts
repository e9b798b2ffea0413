import { readFileSync } from 'node:fs';
import { json } from '../support/cli.ts';
import { App, expect, test, TOWER } from './app.ts';

const placesIn = async (app) => Object.values((await app.campaign()).places).map(({ place }) => place);

test('an old save takes a new name for a street, and is otherwise the same after two more saves', async ({ app }) => {
  const text = readFileSync('test/fixtures/campaign-format-1.json', 'utf8');
  const expected = JSON.parse(text);
  const { place, renames } = expected.places.city;
  const street = place.streets.find(({ kind }) => kind === 'lane');
  await app.open(TOWER);
  await app.importText(text);
  await expect(app.title).toHaveText(place.name);
  await app.find(street.name);
  await expect(app.title).toContainText(street.name);
  await app.rename('Eel Walk');
  await app.importText(JSON.stringify(await app.campaign()));
  await expect(app.dialog).toBeHidden();
  street.name = renames[street.id] = 'Eel Walk';
  expect({ ...(await app.campaign()), name: expected.name }).toEqual(expected);
});

test('looting floor 3, a note on it, and night and day roll nothing again', async ({ app, page }) => {
  const deed = (name) => page.locator('.deed', { hasText: name }).first();
  await app.open(`${TOWER}&pin.floors.3.uses.1.type=treasury`);
  await app.press('Keep');
  const [before] = await placesIn(app);
  await app.level('floor-3');
  await app.note('Nothing left');
  await app.press('Play');
  for (const name of ['Start here', 'Played out', 'Played out', 'Played out']) {
    const words = await page.getByRole('region', { name: 'What happens' }).textContent();
    await deed(name).click();
    await expect(page.getByRole('region', { name: 'What happens' })).not.toHaveText(words);
  }
  await page.getByLabel('Level', { exact: true }).selectOption('floor-3');
  await deed('Jump there').click();
  await deed('Take the loot').click();
  await expect(deed('Take the loot')).toHaveCount(0);
  await page.getByRole('navigation', { name: 'Play' }).getByRole('button', { name: 'Time' }).click();
  for (const name of ['Until dusk', 'Until dawn']) await deed(name).click();
  await expect(page.locator('.play-clock')).toHaveText('Day 2, 06:00');
  const { places, play } = await app.campaign();
  expect(Object.values(play.places)[0].haul).toMatchObject([{ from: 'floor-3' }]);
  expect(Object.values(places)[0].place).toEqual({ ...before, notes: { 'floor-3': 'Nothing left' } });
});

test('a link gives the same city after the settings change, in a fresh profile and on the command line', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  async function roll(settings) {
    const link = page.url();
    await app.press('Options for a new place');
    await page.getByRole('radio', { name: 'City' }).check();
    for (const [name, value] of Object.entries(settings)) {
      const field = app.dialog.getByLabel(new RegExp(`^${name}`)).first();
      await (['yes', 'no'].includes(value) ? field.selectOption(value) : field.fill(value));
    }
    await app.press('Roll the city');
    await expect(page).not.toHaveURL(link);
    await app.painted();
    return page.url();
  }
  await app.open(TOWER);
  const link = await roll({ Seed: 'ash', Population: '12000', Harbo: 'yes', Sewers: 'yes' });
  await roll({ Population: '300', Harbo: 'no', Sewers: 'no', Level: '9' });

  const city = json(['city', '--seed', 'ash', '--population', '12000', '--harbor', '--sewers']);
  const fresh = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  for (const profile of [app, new App(await fresh.newPage())]) {
    await profile.open(new URL(link).hash);
    await expect(profile.title).toHaveText(city.name);
    await profile.press('Keep');
    expect(await placesIn(profile)).toEqual([city]);
  }
  await fresh.close();
});
