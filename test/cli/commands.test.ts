import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { describe, expect, test } from 'vitest';
import { roll, rollTower } from '../../src/index.ts';
import { CLI, fellmark, json, output, scratchFolder } from '../support/cli.ts';

test('the command line and the library agree', () => {
  expect(json(['tower', '--seed', '007', '--level', '5'])).toEqual(
    JSON.parse(JSON.stringify(rollTower({ seed: '007', level: 5 }))),
  );
  expect(json(['roll', '100d100', '--seed', 'a']).total).toBe(roll('100d100', { seed: 'a' }));
});

test('a saved place shows as it was rolled, and YAML holds the same data', () => {
  const folder = scratchFolder();
  output(['site', '--seed', 'a', '--out', 'site.json'], folder);
  expect(output(['show', 'site.json'], folder)).toBe(output(['site', '--seed', 'a']));
  expect(parse(output(['show', 'site.json', '--format', 'yaml'], folder))).toEqual(
    JSON.parse(readFileSync(join(folder, 'site.json'), 'utf8')),
  );
});

test("a tower's text, for which no plans are laid out, is that of the whole tower", () => {
  const folder = scratchFolder();
  for (const [seed, ...more] of [['a'], ['b'], ['c', '--player']]) {
    output(['tower', '--seed', seed, '--out', `${seed}.json`], folder);
    expect(output(['tower', '--seed', seed, ...more])).toBe(output(['show', `${seed}.json`, ...more], folder));
  }
});

test('piped text has no colour, fits its width, and shows the seed that was made up', () => {
  const text = output(['tower', '--name', 'Red\u001b[31m Keep']);
  expect(text).not.toContain('\u001b');
  expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(100);
  expect(text).toMatch(/seed\s[a-z]{5}-[a-z]{5}/);
});

test('each of several results has a seed that gives it again', () => {
  const lines = output(['site', '--seed', 'a', '--count', '3', '--no-map', '--format', 'json']).trim().split('\n');
  const last = JSON.parse(lines[2]);
  expect(new Set(lines).size).toBe(3);
  expect(json(['site', '--seed', last.seed, '--no-map'])).toEqual(last);
});

test('--count stops quietly when the pipe closes', async () => {
  const child = spawn(process.execPath, [CLI, 'tower', '--count', '100000000', '--seed', 'a']);
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
});

test('a roll that --explain lists can be pinned', () => {
  const { rolls } = json(['tower', '--seed', 'a', '--explain']);
  expect(rolls.find(({ path }) => path === 'floors')).toMatchObject({ dice: '3d6', source: 'tower.floors' });
  expect(json(['tower', '--seed', 'a', '--pin', 'floors=18', '--pin', 'shape=Triangle'])).toMatchObject({
    floors: { length: 18 },
    shape: 'triangle',
  });
});

test('takes a sort in place of a code, and either spelling of harbour', () => {
  expect(json(['site', 'Tomb', '--no-map']).recipe.options.sort).toBe('tomb');
  expect(json(['city', '--population', '60', '--harbour']).recipe.options.harbor).toBe(true);
});

test('a passage opens into its site', () => {
  const found = ['tower', '--seed', 'a', '--where', 'openings'];
  const [opening] = json(found).openings;
  expect(json([...found, '--open', opening.id])).toMatchObject({
    kind: 'site',
    seed: opening.seed,
    name: opening.name,
    exists: true,
  });
});

test("a GM's table replaces one of Fellmark's, directly or through a pack", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'traps.csv'), 'd4;Trap\n1-3;Marbles\n4;Bucket over the door\n');
  output(['table', 'traps.csv', '--as', 'trap.any', '--out', 'traps.yaml'], folder);
  for (const pack of ['traps.yaml', 'trap.any=traps.csv']) {
    const { floors } = json(['tower', '--seed', 'a', '--pin', 'floors=18', '--pack', pack], folder);
    const names = floors.flatMap(({ trap, way }) => [trap, way.trap]).flatMap((trap) => trap?.name.toLowerCase() ?? []);
    expect(new Set(names)).toEqual(new Set(['marbles', 'bucket over the door']));
  }
  expect(json(['odds', 'traps.csv'], folder).outcomes.map(({ p }) => p)).toEqual([0.75, 0.25]);
});

describe('bad input gets exit 2, a short message and no file', () => {
  test.each([
    [['roll', '3d'], /3d/],
    [['roll', '99999999999d6'], /10,000/],
    [['roll', 'creature'], /nearest is "creature/],
    [['odds', '9999d9999'], /limit|budget/],
    [['site', 'Q564753'], /must begin with/],
    [['site', '--where', 'profile.hoard>18'], /Nothing can have/],
    [['site', '--where', 'hoard=1'], /Test one of its fields/],
    [['city', '--population', '19'], /from 20 to 1,000,000/],
    [['city', '--population', '1000001'], /from 20 to 1,000,000/],
    [['region', '--radius', '31'], /to 30/],
    [['tower', '--format', 'docx'], /format must be/],
    [['tower', '--pin', 'floors'], /PATH=VALUE/],
    [['tower', '--pin', 'flors=3'], /nearest is "floors"/],
    [['tower', '--pack', 'none.yaml'], /no such file/],
    [['show', 'none.json'], /no such file/],
    [['twoer'], /Did you mean tower/],
  ])('%j', (args, message) => {
    const folder = scratchFolder();
    const { status, stdout, stderr } = fellmark([...args, '--out', 'out.json'], folder);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect([status, stdout, readdirSync(folder)]).toEqual([2, '', []]);
  });
});
