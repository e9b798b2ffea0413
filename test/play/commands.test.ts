import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fellmark, json, output, scratchFolder } from '../support/cli.ts';

test('each step is written back whole, a refused one writes nothing, and --player follows the party', () => {
  const folder = scratchFolder();
  const play = (...words) => json(['play', words[0], 'game.json', ...words.slice(1)], folder);
  const saved = () => readFileSync(join(folder, 'game.json'), 'utf8');
  output(['site', 'C435232', '--seed', 'ash', '--out', 'game.json'], folder);
  const site = JSON.parse(saved());
  play('party', 'Wren', '--class', 'thief', '--stealth', '2');
  expect(play('arrive', '1').where).toMatch(/^1 /);

  const before = saved();
  expect(play('turn', '--throws')).toMatchObject([{ dice: '1d20' }]);
  const refused = fellmark(['play', 'turn', 'game.json', '--dice', '21'], folder);
  expect([refused.status, refused.stdout, saved()]).toEqual([2, '', before]);

  const { action } = play('status').offers.find((offer) => offer.action.do === 'go');
  expect(play('go', action.to, '--dice', '20')).toMatchObject({ clock: 'Day 1, 08:10', at: { spot: action.to } });
  expect(JSON.parse(saved()).places.site.place).toEqual(site);
  expect(json(['show', 'game.json', '--player'], folder).areas.flatMap(({ rooms }) => rooms)).toHaveLength(2);
  expect(output(['play', 'log', 'game.json', '--format', 'md'], folder)).toContain('20 on 1d20');
  expect(readdirSync(folder)).toEqual(['game.json']);
}, 60_000);
