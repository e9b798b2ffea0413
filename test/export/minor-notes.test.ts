import { expect, test } from 'vitest';
import { withNote } from '../../src/campaign/edits.ts';
import { buildingId } from '../../src/city/ground/terms.ts';
import { exportFiles } from '../../src/library/export.ts';
import { rollCity } from '../../src/library/places.ts';
import { extractText } from 'unpdf';

const rolled = rollCity({ seed: 'ash', population: 300 });
const city = withNote(withNote(rolled, buildingId(3), 'Mothwick'), rolled.streets[0].id, 'Eelbarrow');

async function textOf(format, options) {
  const files = await exportFiles(city, format, options);
  if (format === 'pdf') return (await extractText(files[0].data, { mergePages: true })).text;
  return files.map(({ data }) => Buffer.from(data).toString()).join('');
}

test.each(['text', 'md', 'html', 'pdf', 'obsidian', 'foundry'])(
  'a note on a house is in the %s, as one on a street is',
  async (format) => {
    const text = await textOf(format, { width: 200 });
    expect(text).toContain('Eelbarrow');
    expect(text).toContain('Mothwick');
  },
);

test("the players' copy has no sign of it", async () => {
  expect(await textOf('md', { player: true })).not.toMatch(/Mothwick|Further notes/);
});
