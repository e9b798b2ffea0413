import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { extractText } from 'unpdf';
import { expect, test, TOWN } from './app.ts';

const LOW_TOWER = '#tower?seed=zq7ash&pin.floors=3&pin.has-basements=no&pin.widthFeet=30';

/** Makes each choice in the dialog, and gives the file that comes. */
async function exported(app, ...choices) {
  await app.press('Export');
  for (const choice of choices) await app.dialog.getByLabel(choice, { exact: true }).check();
  const [file] = await Promise.all([app.page.waitForEvent('download', { timeout: 90_000 }), app.press('Download')]);
  return { name: file.suggestedFilename(), bytes: new Uint8Array(readFileSync(await file.path())) };
}

const pdfText = async ({ bytes }) => (await extractText(bytes, { mergePages: true })).text;
const zipNames = ({ bytes }) => Object.keys(unzipSync(bytes));

test("the GM's edits are in the PDF, and neither notes nor seed are in the players'", async ({ app }) => {
  await app.open(LOW_TOWER);
  await app.rename('Ærwyn’s <Perch>');
  await app.note('The owl lies.');
  await app.saved();
  const full = await exported(app, 'PDF', 'Letter');
  expect(full.name).toBe('ærwyns-perch.pdf');
  expect(await pdfText(full)).toMatch(/^(?=.*Ærwyn’s <Perch>)(?=.*The owl lies\.)(?=.*zq7ash)/s);
  const handout = await exported(app, 'The players');
  expect(handout.name).toBe('ærwyns-perch-players.pdf');
  expect(await pdfText(handout)).not.toMatch(/owl lies|zq7ash/);
});

test('a campaign is one vault, and a city is offered no battle maps', async ({ app }) => {
  await app.open(LOW_TOWER);
  await app.rename('Gull Spire');
  await app.open(TOWN);
  await expect(app.title).not.toHaveText('Gull Spire');
  await app.rename('Eelmouth');
  await app.press('Export');
  await expect(app.dialog.getByText('Poster', { exact: true })).toBeVisible();
  await expect(app.dialog.getByText('Battle maps', { exact: true })).toHaveCount(0);
  await app.press('Close');
  const names = zipNames(await exported(app, 'Obsidian', 'The whole campaign'));
  expect(names).toEqual(expect.arrayContaining(['Gull Spire/Gull Spire.md', 'Eelmouth/Eelmouth.md']));
});

test('letters that the typeface lacks are named', async ({ app }) => {
  await app.open(LOW_TOWER);
  await app.rename('Tower of 龍');
  await exported(app, 'PDF');
  await expect(app.notices).toContainText('The typeface has no 龍');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('every export works on first use', async ({ app, page, context }) => {
    test.slow();
    await app.open(LOW_TOWER);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await app.painted();
    const name = (await app.title.textContent()).trim();
    const text = async (product) => strFromU8((await exported(app, product)).bytes);

    expect(await pdfText(await exported(app, 'PDF'))).toContain('At a glance');
    for (const product of ['Poster', 'Battle maps'])
      expect(await pdfText(await exported(app, product))).toContain('Row 1 of');
    for (const product of ['Markdown', 'Text', 'Web page']) expect(await text(product)).toContain('At a glance');
    expect(JSON.parse(await text('JSON')).name).toBe(name);
    const zipped = {
      'Universal VTT': 'dd2vtt',
      Roll20: 'png',
      Foundry: 'mjs',
      Obsidian: 'md',
      GeoJSON: 'geojson',
    };
    for (const [product, ending] of Object.entries(zipped))
      expect(zipNames(await exported(app, product))).toContainEqual(expect.stringMatching(`\\.${ending}$`));
    const { bytes } = await exported(app, 'PNG', '1000');
    expect(Buffer.from(bytes).readUInt32BE(16)).toBe(1000);
    expect(zipNames(await exported(app, 'SVG', 'All'))).toContainEqual(expect.stringMatching(/\.svg$/));
  });
});
