// Each limit of docs/files.md, from both sides. Those of dice and odds are with the dice's own tests.
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { times } from '../src/base/lists.ts';
import { CITY_OPTIONS } from '../src/city/options.ts';
import { readPack, rollCity, rollRegion, rollTable } from '../src/index.ts';
import { checkOptions } from '../src/place/options.ts';
import { readTables } from '../src/tables/read.ts';
import { exported, lowTower } from './export/support.ts';
import { fellmark, scratchFolder } from './support/cli.ts';

// A picture of the full size takes gigabytes to paint, so this painter gives only the size that it is asked for.
vi.mock('@resvg/resvg-wasm', () => ({
  initWasm() {},
  Resvg: class {
    constructor(svg) {
      this.size = ['width', 'height'].map((side) => Math.round(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)[1]));
    }
    render = () => ({ asPng: () => Buffer.from(JSON.stringify(this.size)), free() {} });
    free() {}
  },
}));

test('a city has from 20 to 1,000,000 people', () => {
  expect(rollCity({ seed: 'a', population: 20 }).buildings).not.toEqual([]);
  expect(checkOptions(CITY_OPTIONS, { population: '1,000,000' }).population).toBe(1_000_000);
  for (const population of [19, 1_000_001]) expect(() => rollCity({ population })).toThrow('from 20 to 1,000,000');
});

test('a region may have a radius of 30', () => {
  expect(rollRegion({ seed: 'a', radius: 30 }).hexes).toHaveLength(1 + 3 * 30 * 31);
});

test('tables call tables 50 deep, and no deeper', () => {
  const rolled = (calls) => {
    const tables = times(calls + 1, (i) => `  own.t${i}: ["${i < calls ? `{own.t${i + 1}}` : 'bottom'}"]`);
    return rollTable('own.t0', { packs: [readPack(`tables:\n${tables.join('\n')}`)] });
  };
  expect(rolled(50).text).toBe('bottom');
  expect(() => rolled(51)).toThrow('more than 50 deep');
});

test('a table or a pack may be 10 MB, and no more', () => {
  const padded = (text, length) => text.padEnd(length, ' ');
  expect(readTables(padded('1 Tar\n2 Fur\n', 10_000_000))[0].rows).toHaveLength(2);
  expect(() => readTables(padded('1 Tar\n2 Fur\n', 10_000_001))).toThrow('10 MB');
  expect(readPack(padded('rules: { tower.floors: 2d6 }\n#', 10_000_000)).rules).toEqual({ 'tower.floors': '2d6' });
});

test.each([
  [['table'], 10],
  [['tower', '--pack'], 10],
  [['show'], 200],
  [['play', 'status'], 200],
])('%j refuses a file of over %i MB', (words, megabytes) => {
  const file = join(scratchFolder(), 'great.json');
  writeFileSync(file, '');
  truncateSync(file, megabytes * 1e6 + 1);
  expect(fellmark([...words, file])).toMatchObject({ status: 2, stderr: expect.stringContaining(`${megabytes} MB`) });
});

test('a picture is at most 16,000 pixels a side', async () => {
  const warn = vi.fn();
  const tall = lowTower({ floors: '18', widthFeet: '30' });
  const [png] = (await exported(tall, 'png', { width: 16_000, allMaps: false, warn })).values();
  const [across, down] = JSON.parse(png);
  expect([across < down, down > 15_990, down <= 16_000]).toEqual([true, true, true]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('no side may pass 16,000'));
  expect(fellmark(['tower', '--width', '16001', '--format', 'png']).stderr).toContain('16,000');
});

test('a battle map that would be larger has fewer pixels to a square', async () => {
  const warn = vi.fn();
  const wide = lowTower({ widthFeet: '6', 'widthFeet.2': '110' });
  const [text] = (await exported(wide, 'uvtt', { map: 'floor-1', square: 400, warn })).values();
  const { resolution, image } = JSON.parse(text);
  const { map_size: size, pixels_per_grid: square } = resolution;
  expect(JSON.parse(atob(image))).toEqual([size.x * square, size.y * square]);
  expect(square).toBe(Math.floor(16_000 / Math.max(size.x, size.y)));
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('no side may pass 16,000'));
});
