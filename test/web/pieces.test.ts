import { expect, test } from 'vitest';
import { asCampaign, editEntry, editPlace } from '../../src/campaign/campaign.ts';
import { rename, withNote } from '../../src/campaign/edits.ts';
import { logged } from '../../src/campaign/play/state.ts';
import { rollCity } from '../../src/library/places.ts';
import { isUnchanged, joined, piecesOf } from '../../src/web/worker/pieces.ts';

const city = rollCity({ seed: 'ash', population: 30_000 });
let campaign = asCampaign(city);
for (let line = 0; line < 450; line++) campaign = logged(campaign, { title: `Line ${line}` });

function shareWritten(after) {
  const before = piecesOf(campaign);
  const changed = [...piecesOf(after)].filter(([key, piece]) => !isUnchanged(piece, before.get(key)));
  const text = JSON.stringify(changed.map(([, { value }]) => value));
  expect(text).toContain('Eel Row');
  return text.length / JSON.stringify(after).length;
}

test('the pieces of a campaign join into the same file', () => {
  const sortable = ({ path }) =>
    path.map((step) => (typeof step === 'number' ? String(step).padStart(9) : step)).join('\0');
  const stored = [...piecesOf(campaign).values()].sort((a, b) => (sortable(a) < sortable(b) ? -1 : 1));
  expect(JSON.stringify(joined(JSON.parse(JSON.stringify(stored))))).toBe(JSON.stringify(campaign));
});

test('a small change writes a small share of the campaign', () => {
  expect(shareWritten(editPlace(campaign, 'city', (place) => withNote(place, 'place', 'Eel Row')))).toBeLessThan(0.1);
  expect(
    shareWritten(editEntry(campaign, 'city', (entry) => rename(entry, city.streets[9].id, 'Eel Row'))),
  ).toBeLessThan(0.25);
  expect(shareWritten(logged(campaign, { title: 'Eel Row' }))).toBeLessThan(0.01);
});
