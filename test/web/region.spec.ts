import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';

async function newCampaign(app, seed, radius = '2') {
  await app.open('#tower?seed=ash');
  await app.press('Menu');
  await app.press('New campaign');
  await app.dialog.getByLabel(/^Seed/).fill(seed);
  await app.dialog.getByLabel(/^Radius/i).fill(radius);
  await app.press('Start the campaign');
  await expect(app.key).toContainText('a region of');
  await app.painted();
  const [{ place }] = Object.values((await app.campaign()).places);
  return place;
}

const nameOf = (region, id) => region.openings.find((opening) => opening.id === id).name;
const deed = (app, name) => app.page.locator('.deed', { hasText: name }).first();

async function clickMap(app, [x, y]) {
  const view = await app.view();
  await app.map.click({ position: { x: view.x + x * view.zoom, y: view.y + y * view.zoom } });
}

test('a rumour in a city leads to the hoard of the site that it names', async ({ app, page }) => {
  const region = await newCampaign(app, 'ash');
  const [city, tomb] = [nameOf(region, 'place-1'), nameOf(region, 'place-4')];
  await clickMap(app, region.places[0].at);
  await app.press(`Open ${city}`);
  await app.key.getByRole('link', { name: 'rumours of the country round' }).click();
  await app.key.getByRole('table').last().getByRole('link', { name: tomb }).click();

  await expect(app.title).toContainText(tomb);
  await app.press(`Open ${tomb}`);
  await app.key.getByRole('button', { name: /^(The )?hoard/i }).click();
  const site = Object.values((await app.campaign()).places).find(({ place }) => place.name === tomb).place;
  expect(site.udp).toBe(region.openings[3].options.code);
  await expect(app.key).toContainText(site.hoard.main.coins[0].amount.toLocaleString('en'));

  await app.saved();
  await page.reload();
  await app.key.getByRole('button', { name: region.name }).click();
  await expect(app.button(`Open ${tomb}`)).toBeVisible();
});

test('places are moved, removed and added on the map, and each can be undone', async ({ app, page }) => {
  const region = await newCampaign(app, 'ash');
  const spots = async () => Object.values((await app.campaign()).places)[0].place.places;
  const [, , ruin, tomb] = region.places;
  await clickMap(app, tomb.at);
  await app.press('Edit');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.press('Remove it');
  await expect(app.title).toHaveText(region.name);

  await clickMap(app, ruin.at);
  await app.press('Move it');
  await clickMap(app, region.places[0].at);
  await expect(page.getByRole('alert')).toContainText('stands there');
  await clickMap(app, tomb.at);
  await expect(app.title).toContainText(tomb.hex.slice(4));
  await expect(app.button('Move it')).toBeVisible();

  await app.key.getByRole('button', { name: region.name }).click();
  await page.getByLabel('Add to the map').selectOption('temple');
  await app.press('Add it');
  await clickMap(app, ruin.at);
  await expect(app.key).toContainText('temple');
  expect((await spots()).at(-1)).toMatchObject({ sort: 'temple', hex: ruin.hex });

  for (const step of ['add', 'move', 'remove']) await app.press(`Undo ${step}`);
  expect(await spots()).toEqual(region.places);
});

test('the party hears a rumour, travels on the clock, and goes into a town', async ({ app, page }) => {
  const region = await newCampaign(app, 'ash');
  const town = region.places.find(({ lore, hex }) => !lore && hex !== region.places[0].hex);
  await app.press('Play');
  await deed(app, 'Start here').click();
  await deed(app, 'Hear a rumour').click();
  await expect(page.locator('.told')).toContainText("now on the players' map");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await clickMap(app, town.at);
  const clock = page.locator('.play-clock');
  for (let hex = ''; hex !== `Hex ${town.hex.slice(4)}`; hex = await page.locator('.play-head h2').textContent()) {
    const before = await clock.textContent();
    await deed(app, /^Travel/).click();
    await expect(clock).not.toHaveText(before);
  }
  expect((Number(/\d+/.exec(await clock.textContent())[0]) - 1) % 7).toBe(0);
  await deed(app, `Go into ${nameOf(region, town.id)}`).click();
  await expect(app.map).toHaveAccessibleName(new RegExp(`^Map of ${nameOf(region, town.id)}`));
});
