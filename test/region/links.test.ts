import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import '../support/seeded.ts';
import { editEntry, withEntry } from '../../src/campaign/campaign.ts';
import { renameIn, rollOpening, withChildrenChecked } from '../../src/campaign/openings.ts';
import { readSaved } from '../../src/campaign/read.ts';
import { addToRegion, moveInRegion, putInRegion, removeFromRegion } from '../../src/campaign/region/edits.ts';
import { rerollPart, rerollRest } from '../../src/campaign/reroll.ts';
import { loadKind } from '../../src/catalog/kinds.ts';
import { builtInBook as book } from '../../src/pack/built-in.ts';
import { isSettlement, SORTS } from '../../src/pack/region-terms.ts';
import { hexesApart } from '../../src/region/hexes.ts';
import { regionKind } from '../../src/region/kind.ts';
import { groundOf } from '../../src/region/land/ground.ts';
import { openingOf } from '../../src/region/places/look-up.ts';
import { rumoursIn } from '../../src/region/rumours.ts';
import { siteKind } from '../../src/site/kind.ts';
import { roll } from '../support/places.ts';
import { campaignOf, keyIn, loose, opened, regionOf } from './world.ts';

const threadOf = (campaign, sort) => regionOf(campaign).threads.find((thread) => thread.sort === sort);
const childAt = (campaign, spot) => campaign.places[`region-${spot}`].place;

async function steered(campaign, id, edit) {
  const { place } = campaign.places[id];
  const rules = { kind: await loadKind(place.kind), book };
  return withChildrenChecked(
    editEntry(campaign, id, (entry) => edit(entry, rules)),
    id,
    place,
  );
}

/** Points of dry land that are clear of every place. */
function freeGround(region) {
  const ground = groundOf(region.land);
  const points = Array.from({ length: 400 }, (_, i) => [((i % 20) - 10) * 11, (Math.floor(i / 20) - 10) * 9]);
  return points.filter(
    (at) =>
      ground.waterDistance(at) > 0 &&
      region.places.every((spot) => Math.hypot(spot.at[0] - at[0], spot.at[1] - at[1]) > 9),
  );
}

describe('openings', () => {
  test.each(['elm', 'oak'])('in %s every link resolves, and each place is what the region says', async (seed) => {
    const start = campaignOf(seed);
    const region = regionOf(start);
    const campaign = await opened(
      start,
      region.places.map(({ id }) => id),
    );
    for (const spot of region.places) {
      const [place, { name, options }] = [childAt(campaign, spot.id), openingOf(region, spot)];
      expect(place.name).toBe(name);
      if (place.kind === 'site')
        expect([place.udp, place.exists, place.checks.heardOf]).toEqual([
          options.code,
          spot.lore.exists,
          spot.lore.heardOf,
        ]);
      if (place.kind === 'city')
        expect([place.harbor !== null, place.river !== null]).toEqual([options.harbor, options.river]);
      if (options.riverName) expect(place.river.name).toBe(options.riverName);
    }
    for (const id of Object.keys(campaign.places)) expect(loose(await keyIn(campaign, id))).toBeUndefined();
  });

  test('the order of opening changes nothing', async () => {
    const start = campaignOf('order', { radius: 1 });
    const ids = regionOf(start).places.map(({ id }) => id);
    const [inOrder, unopenedKey] = [await opened(start, ids), await keyIn(start, 'region')];
    await fc.assert(
      fc.property(fc.shuffledSubarray(ids, { minLength: 1 }), async (order) => {
        const campaign = await opened(start, order);
        for (const id of order)
          expect(JSON.stringify(childAt(campaign, id))).toBe(JSON.stringify(childAt(inOrder, id)));
        expect(await keyIn(campaign, 'region')).toBe(unopenedKey);
        expect(await keyIn(campaign, `region-${String(order[0])}`)).toBe(
          await keyIn(inOrder, `region-${String(order[0])}`),
        );
      }),
      { numRuns: 4 },
    );
  });
});

describe('a river', () => {
  const start = campaignOf('wet', { radius: 3 });
  const riverNames = (campaign) => regionOf(campaign).openings.map(({ options }) => options.riverName);
  const townsOn = ({ name }) =>
    regionOf(start).openings.flatMap(({ id, options }) => (options.riverName === name ? id : []));
  const rivers = regionOf(start).land.features.filter((feature) => townsOn(feature).length > 0);
  const [river, other] = rivers.toSorted((a, b) => townsOn(b).length - townsOn(a).length);
  const [town] = townsOn(river);
  const nameIn = (campaign) => regionOf(campaign).land.features.find(({ id }) => id === river.id).name;

  async function expectCalled(campaign, name) {
    expect(nameIn(campaign)).toBe(name);
    expect(riverNames(campaign)).toEqual(riverNames(start).map((old) => (old === river.name ? name : old)));
    const all = await opened(campaign, townsOn(river));
    for (const id of townsOn(river)) {
      expect(childAt(all, id).river.name).toBe(name);
      expect(await keyIn(all, `region-${id}`)).toContain(name);
    }
  }

  test('renamed in the region, is renamed in its towns, whether opened before or after', async () => {
    await expectCalled(renameIn(start, 'region', river.id, 'Styx'), 'Styx');
    await expectCalled(renameIn(await opened(start, [town]), 'region', river.id, 'Styx'), 'Styx');
  });

  test('renamed in a town, is renamed in the region', async () => {
    await expectCalled(renameIn(await opened(start, [town]), `region-${town}`, 'river', 'Styx'), 'Styx');
  });

  test('takes only its own towns with it, when another has the same name', async () => {
    const twins = renameIn(await opened(start, [town]), 'region', river.id, other.name);
    await expectCalled(renameIn(twins, 'region', river.id, 'Styx'), 'Styx');
  });

  test('carries a rerolled name to a town that has been opened', async () => {
    const campaign = await steered(await opened(start, [town]), 'region', (entry, rules) =>
      rerollPart(entry, `features.${river.id}`, 'again', rules),
    );
    expect(nameIn(campaign)).not.toBe(river.name);
    await expectCalled(campaign, nameIn(campaign));
  });
});

test('on an island, only islands are named as such', () => {
  for (const seed of ['a', 'b', 'c']) {
    const { features } = regionOf(campaignOf(seed, { radius: 2, form: 'island' })).land;
    expect(features.filter(({ sort, name }) => sort !== 'island' && /\b(Isle|Holm)\b/.test(name))).toEqual([]);
  }
});

describe('rumours', () => {
  const region = roll(regionKind, 'talk', { radius: 8 }, { pins: { 'false-site': 'yes' } });
  const towns = region.places.filter(({ sort }) => isSettlement(sort));
  const spotOf = ({ place }) => region.places.find(({ id }) => id === place);

  test('a table fills a d20, and a place that is nearer and better known never weighs less', () => {
    for (const town of towns) {
      const rows = rumoursIn(region, town, book).map((row) => ({
        ...row,
        fame: spotOf(row).lore.heardOf,
        far: hexesApart(region, town.hex, spotOf(row).hex),
      }));
      expect(rows.reduce((total, { weight }) => total + weight, 0)).toBe(20);
      expect(rows.every(({ fame }) => fame > 0)).toBe(true);
      for (const a of rows)
        for (const b of rows) if (a.fame > b.fame && a.far <= b.far) expect(a.weight).toBeGreaterThanOrEqual(b.weight);
    }
  });

  test('every place with any Reputation is heard of somewhere', () => {
    const heard = new Set(towns.flatMap((town) => rumoursIn(region, town, book)).map(({ place }) => place));
    expect(region.places.filter(({ id, lore }) => lore?.heardOf > 0 && !heard.has(id))).toEqual([]);
  });

  test('false sites come up in rumours, and open as false', async () => {
    const lies = towns.flatMap((town) => rumoursIn(region, town, book)).filter((row) => !spotOf(row).lore.exists);
    expect(lies.length).toBeGreaterThan(0);
    expect((await rollOpening(openingOf(region, spotOf(lies[0])), book)).exists).toBe(false);
  });

  test('a site is rumoured the same whether it is false or true', () => {
    const flipped = {
      ...region,
      places: region.places.map((spot) =>
        spot.lore ? { ...spot, lore: { ...spot.lore, exists: !spot.lore.exists } } : spot,
      ),
    };
    for (const town of towns) expect(rumoursIn(flipped, town, book)).toEqual(rumoursIn(region, town, book));
  });
});

describe('threads', () => {
  test('a builder who lies in a tomb is not also found in the tower, however its story is rerolled', async () => {
    const start = campaignOf('ash', { radius: 1 });
    const [tower] = threadOf(start, 'builder').ends;
    let campaign = await opened(start, [tower]);
    for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
      const { traces, builder } = childAt(campaign, tower).story;
      expect(traces.at(-1).text).not.toContain(`{@${builder.id}}`);
      campaign = await steered(campaign, `region-${tower}`, (entry, rules) => rerollPart(entry, 'story', seed, rules));
    }
  });

  test.each(['ash', 'fir', 'box'])("in %s the builder's tomb holds the word of the tower's own seal", async (seed) => {
    const start = campaignOf(seed, { radius: 1 });
    const { ends } = threadOf(start, 'builder');
    const campaign = await opened(start, ends);
    const tower = childAt(campaign, ends[0]);
    const { solution } = tower.floors.find(({ way }) => way.lock === 'magic').way.answer;
    const key = await keyIn(campaign, `region-${ends[1]}`);
    expect(key).toContain(tower.story.builder.name);
    expect(key).toContain(`"${solution}"`);
  });

  test('both ends and the region tell of a rename made at either end', async () => {
    const start = campaignOf('names', { radius: 1 });
    const [town, lair] = threadOf(start, 'fence').ends;
    let campaign = await opened(start, [town, lair]);
    expect(childAt(campaign, lair).groups[0].members.name).toMatch(/bandit/);
    campaign = renameIn(campaign, `region-${town}`, childAt(campaign, town).news.fences[0].id, 'ZZFENCE');
    campaign = renameIn(campaign, `region-${lair}`, 'place', 'ZZLAIR');
    campaign = renameIn(campaign, 'region', town, 'ZZTOWN');
    for (const id of Object.keys(campaign.places)) {
      const key = await keyIn(campaign, id);
      for (const name of ['ZZFENCE', 'ZZLAIR', 'ZZTOWN']) expect(key, id).toContain(name);
    }
  });

  test('a rerolled name carries between the region and the place', async () => {
    let campaign = await opened(campaignOf('carry', { radius: 1 }), ['place-3']);
    const names = () => [openingOf(regionOf(campaign), { id: 'place-3' }).name, childAt(campaign, 'place-3').name];
    for (const [id, path] of [
      ['region', 'places.3.name'],
      ['region-place-3', 'name'],
    ]) {
      const [before] = names();
      campaign = await steered(campaign, id, (entry, rules) => rerollPart(entry, path, 'again', rules));
      expect(names()[0]).not.toBe(before);
      expect(names()[1]).toBe(names()[0]);
    }
  });

  test('no run of rerolls, moves, additions and removals leaves anything dangling', async () => {
    const start = await opened(campaignOf('churn', { radius: 2 }), ['place-2', 'place-3', 'place-4', 'place-5']);
    const spotOf = (campaign, n) => regionOf(campaign).places.at(n % regionOf(campaign).places.length).id;
    const groundAt = (campaign, n) => freeGround(regionOf(campaign)).at(-(n % 20));
    const edits = [
      (campaign, n) => removeFromRegion(campaign, 'region', spotOf(campaign, n)),
      (campaign, n) => moveInRegion(campaign, 'region', spotOf(campaign, n), groundAt(campaign, n), book),
      (campaign, n, seed) => addToRegion(campaign, 'region', SORTS[2 + (n % 10)], groundAt(campaign, n), seed, book),
      (campaign, n, seed) =>
        steered(campaign, 'region', (entry, rules) => rerollPart(entry, `places.${2 + (n % 4)}.contents`, seed, rules)),
      (campaign, n, seed) =>
        steered(campaign, `region-place-${2 + (n % 4)}`, (entry, rules) => rerollRest(entry, seed, rules)),
      (campaign, _, seed) => steered(campaign, 'region', (entry, rules) => rerollPart(entry, 'land', seed, rules)),
    ];
    await fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(edits.length - 1), fc.nat(999)), { minLength: 4, maxLength: 6 }),
        async (steps) => {
          let campaign = start;
          for (const [index, [edit, n]] of steps.entries()) campaign = await edits[edit](campaign, n, `s${index}-${n}`);
          expect(readSaved(JSON.stringify(campaign)).kind).toBe('campaign');
          for (const id of Object.keys(campaign.places)) expect(loose(await keyIn(campaign, id))).toBeUndefined();
        },
      ),
      { numRuns: 6 },
    );
  });
});

describe('edits', () => {
  const start = campaignOf('edit', { radius: 2, form: 'coast' });
  const [at] = freeGround(regionOf(start));

  test('a site made earlier goes on the map with its own code, and is rumoured', async () => {
    const site = roll(siteKind, 'mine', { code: 'C335953', name: 'ZZMINE' });
    const campaign = putInRegion(withEntry(start, 'mine', { place: site }), 'region', 'mine', at, 'x', book);
    expect(campaign.places.mine.place).toBe(site);
    expect(await keyIn(campaign, 'region')).toMatch(
      new RegExp(`ZZMINE, a ${site.sort}[^]*${site.udp}|${site.udp}[^]*ZZMINE, a ${site.sort}`),
    );
    expect(() => putInRegion(campaign, 'region', 'mine', at, 'y', book)).toThrow(/already part/);
  });

  test('a removed place stays in the campaign with its notes, and leaves no trace in the key', async () => {
    const noted = editEntry(await opened(start, ['place-4']), 'region', (entry) => ({
      ...entry,
      place: { ...entry.place, notes: { 'place-4': 'ZZNOTE' } },
    }));
    const campaign = removeFromRegion(noted, 'region', 'place-4');
    const { name } = childAt(campaign, 'place-4');
    expect(campaign.places['region-place-4'].parent).toBeUndefined();
    expect((await keyIn(campaign, 'region')).split('\n').filter((line) => line.includes(name))).toEqual([
      `Note. ${name} (removed): ZZNOTE`,
    ]);
  });

  test('a town takes its roads with it, and gains or loses its harbour', () => {
    const ground = groundOf(regionOf(start).land);
    const inland = freeGround(regionOf(start)).find((point) => ground.waterDistance(point) > 30);
    const shore = freeGround(regionOf(start)).find((point) => ground.waterDistance(point) < 6);
    for (const [to, harbor] of [
      [inland, false],
      [shore, true],
    ]) {
      const region = regionOf(moveInRegion(start, 'region', 'place-1', to, book));
      expect(region.openings[0].options.harbor).toBe(harbor);
      expect(region.roads.some(({ path }) => path.some(([x, y]) => Math.hypot(x - to[0], y - to[1]) < 5))).toBe(true);
    }
  });

  test('water, the margin and taken ground are refused', () => {
    const region = regionOf(start);
    const { grid } = groundOf(region.land);
    const wet = Array.from({ length: grid.size }, (_, i) => grid.pointOf(i)).find(
      (point) => groundOf(region.land).waterDistance(point) === 0 && Math.hypot(...point) < 120,
    );
    const add = (point) => () => addToRegion(start, 'region', 'tomb', point, 'x', book);
    expect(add(wet)).toThrow(/in the water/);
    expect(add([9999, 0])).toThrow(/beyond the edge/);
    expect(add(region.places[0].at)).toThrow(/stands there/);
  });
});
