// Faults that tools of this kind are prone to, each tried from end to end.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { parseDocument } from 'yaml';
import { times } from '../src/base/lists.ts';
import { asCampaign } from '../src/campaign/campaign.ts';
import { linkTo } from '../src/campaign/link.ts';
import { withMarks } from '../src/campaign/play/state.ts';
import { setStreet } from '../src/city/edits.ts';
import { FORMAT_NAMES } from '../src/export/formats.ts';
import { distanceToPath } from '../src/geometry/polygon.ts';
import { rollCity, rollSite, viewOf } from '../src/index.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { campaignOf, exported, lowTower } from './export/support.ts';
import { CLI, fellmark, json, output, scratchFolder } from './support/cli.ts';
import { extractText } from 'unpdf';

test('a process killed in the middle of a save leaves the earlier file whole', async () => {
  const folder = scratchFolder();
  const file = join(folder, 'keep.json');
  output(['tower', '--out', file]);
  const before = readFileSync(file, 'utf8');
  const child = spawn(process.execPath, [CLI, 'tower', '--count', '1000000', '--out', file, '--force']);
  // Beside the file are the hidden folder and the draft in it.
  await vi.waitFor(() => expect(readdirSync(folder, { recursive: true })).toHaveLength(3), 60_000);
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(readFileSync(file, 'utf8')).toBe(before);
  expect(fellmark(['play', 'note', file, 'Saved after all']).status).toBe(0);
});

test('after a row is added to a table of names, a link gives the same city or says that it may not', () => {
  const cities = times(20, (seed) => rollCity({ seed: `link ${seed}`, population: 200 }));
  const release = scratchFolder();
  for (const path of ['packs', 'scripts', 'src', 'package.json'])
    cpSync(path, join(release, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(release, 'node_modules'), 'junction');
  const run = (...args) => execFileSync(process.execPath, args, { cwd: release, maxBuffer: 2 ** 28 });
  const names = join(release, 'packs/core/people/names.yaml');
  const pack = parseDocument(readFileSync(names, 'utf8'));
  pack.addIn(['tables', 'people.place', 'rows'], 'Newmarket');
  writeFileSync(names, String(pack));
  run('scripts/build-pack.ts');
  writeFileSync(
    join(release, 'open.ts'),
    `import { linkNotices, readLink } from './src/campaign/link.ts';
    import { rollRecipe } from './src/library/places.ts';
    const links = process.argv.slice(2).map(readLink);
    console.log(JSON.stringify(links.map((link) => ({ name: rollRecipe(link).name, notices: linkNotices(link, []) }))));`,
  );
  const opened = JSON.parse(run('open.ts', ...cities.map((place) => linkTo({ place }))));
  expect(opened.map(({ name }) => name)).not.toEqual(cities.map(({ name }) => name));
  for (const { notices } of opened) expect(notices).toEqual([expect.stringContaining('another version')]);
});

describe('secrets', () => {
  const town = rollCity({ seed: 'zq7seed', population: 400 });
  const court = town.streets.find(({ kind }) => kind === 'court');
  const city = structuredClone(setStreet(town, court.id, { tension: 9, front: 3 }, builtInBook));
  city.streets.find(({ id }) => id === court.id).truth.lair.name = 'ZZSECRET';
  for (const opening of city.openings) opening.name = 'ZZSECRET';
  const campaign = campaignOf(city, rollSite({ seed: 'zq7seed', code: 'C220A33' }));
  const SECRETS = [/zzsecret/i, /T-9|"?tension"?: ?9/, /false (story|site)|no such place/i, /zq7seed/];

  async function everything(format, request) {
    const files = await exported(campaign, format, { square: 20, width: 200, places: true, ...request });
    const textOf = async ([name, data]) =>
      name +
      Buffer.from(data).toString('latin1') +
      (format === 'pdf' ? (await extractText(data.slice(), { mergePages: true })).text : '');
    return (await Promise.all([...files].map(textOf))).join();
  }

  test("a lair, a true T, a false story and the seed are in the GM's export", async () => {
    const text = await everything('md');
    for (const secret of SECRETS) expect(text).toMatch(secret);
  });

  test.each(FORMAT_NAMES)("and in none of the players' %s files", async (format) => {
    // A picture in base64 can spell anything.
    const text = (await everything(format, { player: true })).replace(/[\w+/]{200,}/g, '');
    expect(text).not.toBe('');
    expect(SECRETS.flatMap((secret) => secret.exec(text) ?? [])).toEqual([]);
  });

  const fileOf = async (saved, format, request) =>
    [...(await exported(saved, format, { square: 20, width: 300, ...request })).values()][0];
  const symbolsOf = (place, map, players) =>
    viewOf(place, { players })
      .draw({ map })
      .legend.map(({ text }) => text)
      .join();

  test("a floor's secret way is in no picture of the players' until it is found", async () => {
    const tower = lowTower({ 'floors.1.way.visibility': '6' });
    const wayless = structuredClone(tower);
    const [{ plan }] = wayless.floors;
    for (const room of plan.rooms) room.stairs = [];
    const found = withMarks(withMarks(asCampaign(tower), 'tower', 'seen', ['floor-1']), 'tower', 'found', [
      'floor-1-way',
    ]);
    for (const format of ['png', 'uvtt']) {
      const pictureOf = (saved, player) => fileOf(saved, format, { map: 'floor-1', player });
      const plain = await pictureOf(wayless, true);
      expect(await pictureOf(tower, true)).toEqual(plain);
      expect(await pictureOf(found, true)).not.toEqual(plain);
    }
    expect(symbolsOf(tower, 'floor-1', {})).not.toMatch(/secret|stair|ladder/i);
    expect(symbolsOf(tower, 'floor-1')).toMatch(/secret/i);
  });

  test('a room behind a secret door is plain wall to the players until it is found', async () => {
    const behind = (site) =>
      site.areas.flatMap((area, index) => {
        const waysTo = ({ id }) => site.links.filter(({ from, to }) => from === id || to === id);
        const room = area.rooms.find((each) => waysTo(each).length === 1 && waysTo(each)[0].secret);
        const link = room && area.plan.links.find(({ id }) => id === waysTo(room)[0].id);
        return link && viewOf(site, { players: {} }).maps.some(({ id }) => id === area.id)
          ? [{ site, area, index, room, link }]
          : [];
      });
    const [{ site, area, index, room, link }] = times(4, (seed) =>
      rollSite({ seed: `${seed}`, code: 'C335553' }),
    ).flatMap(behind);
    const drawn = (players) => viewOf(site, { players }).draw({ map: area.id });
    const isDrawn = (players) => drawn(players).targets.some(({ id }) => id === room.id);
    const { reveals } = site.secrets.find((secret) => secret.link === link.id);
    expect([{}, { found: [link.id, ...reveals] }, undefined].map(isDrawn)).toEqual([false, true, true]);
    expect([symbolsOf(site, area.id, {}), symbolsOf(site, area.id)].map((legend) => /secret/i.test(legend))).toEqual([
      false,
      true,
    ]);

    const uvtt = JSON.parse(await fileOf(site, 'uvtt', { map: area.id, player: true }));
    const [left, top] = drawn({}).bounds;
    const inFeet = ({ x, y }) => [left + 5 * x, top + 5 * y];
    const fromWalls = (point) => Math.min(...uvtt.line_of_sight.map((line) => distanceToPath(point, line.map(inFeet))));
    const { at } = link.doors.find(({ sort }) => sort === 'secret');
    expect(fromWalls(at)).toBeLessThan(0.01);
    expect(uvtt.portals.filter(({ position }) => distanceToPath(at, [inFeet(position), inFeet(position)]) < 2)).toEqual(
      [],
    );

    const roomless = structuredClone(site);
    const { plan } = roomless.areas[index];
    plan.rooms = plan.rooms.filter(({ id }) => id !== room.id);
    plan.links = plan.links.filter(({ id }) => id !== link.id);
    for (const format of ['png', 'uvtt']) {
      const pictureOf = (saved) => fileOf(saved, format, { map: area.id, player: true });
      expect(await pictureOf(site)).toEqual(await pictureOf(roomless));
    }
  });
});

describe('everything stays in reach', () => {
  function reached(start, waysFrom) {
    const found = new Set([start]);
    for (const id of found) for (const next of waysFrom(id)) found.add(next);
    return found;
  }

  test('from a gate, when the endings of a few lanes are pinned or rerolled', async () => {
    const lanes = fc.uniqueArray(fc.integer({ min: 1, max: 7 }), { minLength: 2, maxLength: 4 });
    const ends = fc.array(fc.constantFrom('dead-end', 'court', 'street', undefined), { minLength: 4 });
    await fc.assert(
      fc.property(fc.nat(), lanes, ends, fc.boolean(), (seed, numbers, wanted, river) => {
        const steering = { pins: {}, partSeeds: {} };
        numbers.forEach((number, i) => {
          steering[wanted[i] ? 'pins' : 'partSeeds'][`streets.lane-${number}.end`] = wanted[i] ?? 'again';
        });
        const { gates, streets } = rollCity({ seed: `${seed}`, population: 2000, river, ...steering });
        const joins = new Map(streets.map((street) => [street.id, street.joins]));
        expect(reached(gates[0].street, (id) => joins.get(id)).size).toBe(streets.length);
      }),
      { numRuns: 40 },
    );
  });

  test("from a site's entrance, with each key before its lock, when its map or its locks are rerolled", async () => {
    const parts = fc.subarray(['layout', 'locks', 'extent', 'headCount'], { minLength: 1 });
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 0, max: 5 }), parts, (seed, type, paths) => {
        const partSeeds = Object.fromEntries(paths.map((path) => [path, 'again']));
        const { areas, links, locks } = rollSite({ seed: `${seed}`, code: `?32${type}58`, partSeeds });
        let rooms = new Set();
        for (let round = 0; round <= locks.length; round++) {
          const open = links.filter(({ id }) => locks.every((lock) => lock.link !== id || rooms.has(lock.answerRoom)));
          rooms = reached('outside', (id) =>
            open.flatMap(({ from, to }) => (from === id ? to : to === id ? from : [])),
          );
        }
        expect(areas.flatMap((area) => area.rooms).filter(({ id }) => !rooms.has(id))).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });
});

describe("a GM's table", () => {
  const tableFile = (name, text) => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, text);
    return file;
  };

  test('whose only row is "roll twice" gives those words, and is refused if it really does', () => {
    expect(json(['roll', tableFile('again.txt', 'roll twice')]).text).toBe('roll twice');
    expect(fellmark(['roll', tableFile('again.txt', 'd1 Again\n1 {again} and {again}')])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('calls itself forever'),
    });
  });

  test('keeps quoted commas and quotes, after a byte-order mark and with Windows line ends', () => {
    const file = tableFile('beasts.csv', '\uFEFF1-3,"Rats, 2d6, hungry"\r\n4-6,"A ""tame"" bear"\r\n\r\n');
    expect(json(['odds', file]).outcomes).toMatchObject([
      { value: 'Rats, 2d6, hungry', p: 0.5 },
      { value: 'A "tame" bear', p: 0.5 },
    ]);
  });

  test('takes 00 for 100, and is hit at both ends of each range', () => {
    const file = tableFile('signs.txt', '01–90 sign\n91-00 no sign');
    const [{ path }] = json(['roll', file, '--explain']).rolls;
    const forced = [1, 90, 91, 100].map((face) => json(['roll', file, '--pin', `${path}=${face}`]).text);
    expect(forced).toEqual(['sign', 'sign', 'no sign', 'no sign']);
  });
});
