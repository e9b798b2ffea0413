import { expect, test } from 'vitest';
import { editEntry, withEntry } from '../../src/campaign/campaign.ts';
import { withLock } from '../../src/campaign/locks.ts';
import { withChildrenChecked } from '../../src/campaign/openings.ts';
import { addToRegion, putInRegion, removeFromRegion } from '../../src/campaign/region/edits.ts';
import { rerollPart, rerollRest } from '../../src/campaign/reroll.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { isWater } from '../../src/pack/region-terms.ts';
import { regionKind } from '../../src/region/kind.ts';
import { groundOf } from '../../src/region/land/ground.ts';
import { siteKind } from '../../src/site/kind.ts';
import { campaignOf, keyIn, regionOf } from '../region/world.ts';
import { roll } from '../support/places.ts';

const rules = { kind: regionKind, book };
const whole = campaignOf('edit', { radius: 2, form: 'isles' });
const gone = regionOf(whole).places.slice(1, 5);
const cleared = gone.reduce((campaign, { id }) => removeFromRegion(campaign, 'region', id), whole);

test('places that the GM added are on dry land after the land is rerolled', () => {
  const added = gone.reduce(
    (result, { at }, n) => addToRegion(result, 'region', 'village', at, `v${n}`, book),
    cleared,
  );
  let flooded = 0;
  for (let seed = 0; seed < 4; seed++) {
    const { land, places } = rerollPart(added.places.region, 'land', `elm${seed}`, rules).place;
    const isWet = ({ at }) => isWater(groundOf(land).terrainAt(at));
    flooded += gone.filter(isWet).length;
    expect(places.filter(({ id }) => id.startsWith('own-')).map(isWet)).toEqual([false, false, false, false]);
  }
  expect(flooded).toBeGreaterThan(0);
});

test("the region's key follows a site's rerolled profile", async () => {
  const site = roll(siteKind, 'mine', { map: false });
  const start = putInRegion(withEntry(cleared, 'mine', { place: site }), 'region', 'mine', gone[0].at, 'x', book);
  const rerolled = editEntry(start, 'mine', (entry) => rerollPart(entry, 'profile', 'elm', { kind: siteKind, book }));
  const key = await keyIn(withChildrenChecked(rerolled, 'mine', site), 'region');
  expect(key).toContain(rerolled.places.mine.place.udp);
  expect(key).not.toContain(site.udp);
});

test('a locked place of a region stays while the others change', () => {
  const start = whole.places.region;
  const entry = regionKind.parts(start.place, 'place-3').reduce((result, part) => withLock(result, part, true), start);
  const { openings } = rerollRest(entry, 'elm', rules).place;
  expect(openings[2]).toEqual(start.place.openings[2]);
  expect(openings.map(({ name }) => name)).not.toEqual(start.place.openings.map(({ name }) => name));
});
