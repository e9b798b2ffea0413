import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fellmark, json, output, scratchFolder } from '../support/cli.ts';
import { step } from './support.ts';

test('each step is written back whole, a refused one writes nothing, and --player follows the party', () => {
  const folder = scratchFolder();
  const play = (...words) => json(['play', words[0], 'game.json', ...words.slice(1)], folder);
  const saved = () => readFileSync(join(folder, 'game.json'), 'utf8');
  output(['site', 'C435232', '--seed', 'ash', '--out', 'game.json'], folder);
  const site = JSON.parse(saved());
  play('party', 'Wren', '--class', 'thief', '--stealth', '2');
  expect(play('arrive', '1').where).toMatch(/^1 /);

  const before = saved();
  expect(play('turn', '--throws')).toMatchObject([{ dice: '1d20' }, { dice: '1d100' }]);
  const refused = fellmark(['play', 'turn', 'game.json', '--dice', '21'], folder);
  expect([refused.status, refused.stdout, saved()]).toEqual([2, '', before]);

  const { action } = play('status').offers.find((offer) => offer.action.do === 'go');
  expect(play('go', action.to, '--dice', '20')).toMatchObject({ clock: 'Day 1, 08:10', at: { spot: action.to } });
  expect(JSON.parse(saved()).places.site.place).toEqual(site);
  expect(json(['show', 'game.json', '--player'], folder).areas.flatMap(({ rooms }) => rooms)).toHaveLength(2);
  expect(output(['play', 'log', 'game.json', '--format', 'md'], folder)).toContain('20 on 1d20');
  expect(readdirSync(folder)).toEqual(['game.json']);
}, 60_000);

test('steps are undone one by one, but not past one that was taken elsewhere', () => {
  const folder = scratchFolder();
  const file = join(folder, 'game.json');
  const play = (...words) => fellmark(['play', words[0], file, ...words.slice(1)]);
  const saved = () => JSON.parse(readFileSync(file, 'utf8'));
  output(['tower', '--seed', 'ash', '--pin', 'floors=3', '--out', file]);
  expect(play('undo')).toMatchObject({ status: 2, stderr: expect.stringContaining('no step to undo') });
  const earlier = [['arrive', 'floor 2'], ['torch'], ['turn']].map((words) => play(...words).status === 0 && saved());
  for (const state of [earlier[1], earlier[0]]) expect([play('undo').status, saved()]).toEqual([0, state]);

  const noted = step(saved(), { do: 'note', text: 'From the app' });
  writeFileSync(file, JSON.stringify(noted));
  expect([play('undo').status, saved()]).toEqual([2, noted]);
}, 60_000);
