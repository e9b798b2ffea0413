import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from './app.ts';

const CITY = '#city?seed=ash&population=5000&sewers=true';
const SITE = '#site?seed=ash&code=C435232-6-5';

const deed = (page, name) => page.locator('.deed:visible', { hasText: name }).first();
const tab = (page, name) => page.getByRole('navigation', { name: 'Play' }).getByRole('button', { name }).click();
const clockOf = (page) => page.locator('.play-clock');

/** Presses a button, from behind More if need be. */
async function step(page, name) {
  await expect(async () => {
    if (!(await deed(page, name).isVisible())) await deed(page, 'More').click({ timeout: 1000 });
    await expect(deed(page, name)).toBeVisible({ timeout: 1000 });
  }).toPass();
  await deed(page, name).click();
}

async function timed(page, name) {
  const before = await clockOf(page).textContent();
  await step(page, name);
  await expect(clockOf(page)).not.toHaveText(before);
}

async function typeDice(page, ...faces) {
  const inputs = page.locator('.throw input');
  await expect(inputs.first()).toBeVisible();
  for (const [index, input] of (await inputs.all()).entries()) await input.fill(String(faces[index] ?? faces.at(-1)));
  await deed(page, 'Done').click();
  await expect(inputs).toHaveCount(0);
}

const faultsOf = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

test('an evening: a night walk, an informant, a delve with the players watching, and a reload', async ({
  app,
  page,
  context,
}) => {
  const words = page.getByRole('region', { name: 'What happens' });
  const where = page.locator('.play-head h2');
  await app.open(CITY);
  await app.press('Play');
  await step(page, 'Name the party');
  await page.getByLabel('Name', { exact: true }).fill('Wren');
  await page.getByLabel('Class').fill('assassin');
  await page.locator('.member').getByLabel('Level').selectOption('7');
  await step(page, 'Save the party');
  await step(page, 'Start here');
  await expect(app.map.locator('.token')).toHaveCount(1);
  await tab(page, 'Time');
  await timed(page, 'Until dusk');
  await expect(clockOf(page)).toHaveText('Day 1, 20:00, night');

  await tab(page, 'Now');
  const goal = await deed(page, 'Find an informant').locator('small').textContent();
  await step(page, 'Find an informant');
  await expect(app.map.locator('.route')).not.toHaveCount(0);
  await expect(page.locator('.way').first()).toContainText('chance of trouble');
  while ((await where.textContent()) !== goal) {
    const before = await words.textContent();
    await page.locator('.deed.first:visible').click();
    await expect(words).not.toHaveText(before);
  }

  await tab(page, 'Dice');
  await page.getByLabel('I roll real dice').check();
  await tab(page, 'Now');
  await expect(page.locator('.deed.first:visible')).toContainText('Ask');
  await step(page, 'Ask');
  await expect(deed(page, 'The killer')).toContainText('Wren, 5.95%');
  await deed(page, 'The killer').click();
  await typeDice(page, 35, 17);
  await expect(words).toContainText('Who killed');

  await context.addInitScript(() => {
    globalThis.heard = [];
    if (location.pathname.endsWith('players.html'))
      new BroadcastChannel(`fellmark-players-${location.hash.slice(1)}`).addEventListener('message', async ({ data }) =>
        heard.push(JSON.stringify(data) + ((await data.view?.text()) ?? '')),
      );
  });
  const [screen] = await Promise.all([context.waitForEvent('page'), tab(page, 'players')]);
  await expect(screen.getByRole('heading')).toContainText(goal);

  await page.goto(`./${SITE}`);
  await expect(deed(page, 'Bring the party here')).toBeVisible();
  await expect(screen.getByRole('heading')).toContainText(goal);
  await step(page, 'Bring the party here');
  for (const check of ['Find the hex', 'Locate it', 'Sneak in']) {
    await expect(screen.getByRole('application')).toHaveCount(0);
    await expect(page.locator('.deed.first:visible')).toContainText(check);
    await step(page, check);
    await typeDice(page, 12);
  }
  await expect(where).toHaveText(/^1 /);
  await expect(screen.getByRole('application')).toHaveAttribute('aria-busy', 'false');
  await step(page, 'unseen');
  await typeDice(page, 20);
  await expect(where).not.toHaveText(/^1 /);
  const room = await where.textContent();
  await expect(screen.getByRole('heading')).toContainText(room.replace(/^\d+ /, ''));

  expect([...(await faultsOf(page)), ...(await faultsOf(screen))]).toEqual([]);

  await app.saved();
  const before = await app.campaign();
  const site = Object.values(before.places).find(({ place }) => place.kind === 'site').place;
  const sent = (await screen.evaluate(() => heard)).join('\n');
  const unseen = site.areas.flatMap(({ rooms }) => rooms).filter(({ id }) => !JSON.stringify(before.play).includes(id));
  expect(sent).toContain(site.name);
  for (const secret of ['"seed"', '"exists"', '"truth"', site.udp, ...unseen.map(({ id }) => `"${id}"`)])
    expect(sent).not.toContain(secret);

  await page.reload();
  await expect(where).toHaveText(room);
  expect(await app.campaign()).toEqual(before);
  await step(page, 'Spend a turn');
  await typeDice(page, 20);
  await expect(screen.locator('footer p')).toHaveText(await clockOf(page).textContent());
  await app.press('Undo turn');
  expect((await app.campaign()).play).toEqual(before.play);

  await tab(page, 'Log');
  const log = await app.download('Markdown');
  for (const line of ['Wren asks about the killer', 'The dice show 12', room]) expect(log).toContain(line);
});

test("upheaval set in Play recolours both maps, and a note sends the players' window no map", async ({
  app,
  page,
  context,
}) => {
  await app.open(CITY);
  await app.press('Layers and look');
  await page.getByRole('radio', { name: 'Tension by day' }).check();
  await page.keyboard.press('Escape');
  await app.press('Play');
  await step(page, 'Start here');
  const [screen] = await Promise.all([context.waitForEvent('page'), tab(page, 'players')]);
  await screen.getByLabel('Layer').selectOption('day');
  await screen.evaluate(() => {
    globalThis.mapsSent = [];
    new BroadcastChannel(`fellmark-players-${location.hash.slice(1)}`).onmessage = ({ data }) =>
      mapsSent.push(!!data.view);
  });
  await expect(screen.getByRole('application')).toHaveAttribute('aria-busy', 'false');

  const pictureOn = (window) =>
    window
      .locator('.plate canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const calm = [await pictureOn(page), await pictureOn(screen)];
  await tab(page, 'Time');
  await page.getByRole('radio', { name: '3' }).check();
  await expect(page.locator('.cartouche')).toContainText('with upheaval +3');
  await expect.poll(() => screen.evaluate(() => mapsSent)).toEqual([true]);
  for (const [index, window] of [page, screen].entries())
    await expect.poll(async () => (await pictureOn(window)) === calm[index]).toBe(false);

  await app.press('Key');
  await app.note('Riots');
  await expect.poll(() => screen.evaluate(() => mapsSent)).toEqual([true, false]);
  await app.press('Undo note');
  await app.press('Undo conditions');
  await expect(page.locator('.cartouche')).not.toContainText('upheaval');
});

test("the GM's notes are listed, meet the party in their street, and the party can leave for a kept place", async ({
  app,
  page,
}) => {
  await app.open('#tower?seed=ash');
  await app.rename('Gull Rock');
  await app.open(CITY);
  await expect(app.title).not.toHaveText('Gull Rock');
  await app.find('lane');
  const lane = await app.key.getAttribute('aria-label');
  await app.note('Old Moth waits here');
  await app.key.getByRole('navigation', { name: 'Trail' }).getByRole('button').first().click();
  await app.key.getByText('Your notes on 1 other page').click();
  await app.key.locator('.noted li', { hasText: 'Old Moth' }).getByRole('button').click();
  await expect(app.title).toContainText(lane);

  await app.press('Play');
  await step(page, 'Start here');
  await expect(page.locator('.play-words .note')).toHaveText(`${lane}. Old Moth waits here`);
  await step(page, 'Leave for Gull Rock');
  await expect(page.locator('.play-head h2')).toHaveText('Gull Rock');
});
