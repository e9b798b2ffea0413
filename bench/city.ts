import { Map as RotMap } from 'rot-js';
import { figure } from '../src/base/grammar.ts';
import { times } from '../src/base/lists.ts';
import { cityKind } from '../src/city/kind.ts';
import { finishedMap } from '../src/export/pictures.ts';
import { toSvg } from '../src/export/svg.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { present } from '../src/place/present.ts';
import { rollPlace } from '../src/place/roll.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

interface Run {
  seconds: number;
  buildings: number;
  bytes: number;
}

/** A city with its names, as SVG. */
function runCity(population: number, seed: number): Run {
  const start = performance.now();
  const city = rollPlace(cityKind, { seed: `bench ${seed}`, options: { population } }, builtInBook);
  const svg = toSvg(finishedMap(present(cityKind, city, { book: builtInBook }), {}));
  const bytes = Buffer.byteLength(svg);
  return { seconds: (performance.now() - start) / 1000, buildings: city.buildings.length, bytes };
}

function diggerRoomsASecond(): number {
  const start = performance.now();
  const rooms = new RotMap.Digger(100, 100).create().getRooms().length;
  return (rooms * 1000) / (performance.now() - start);
}

/** The peer runs between cities, so that both meet the same load. The first third of the runs warms both up. */
function measure(population: number, count: number): { runs: Run[]; peer: number } {
  const pairs = times(count, (seed) => ({ run: runCity(population, seed), peer: diggerRoomsASecond() })).slice(
    Math.floor(count / 3),
  );
  return { runs: pairs.map(({ run }) => run), peer: median(pairs.map(({ peer }) => peer)) };
}

function speedRow(population: number, { runs, peer }: ReturnType<typeof measure>, target: number): BenchRow {
  const ours = median(runs.map(({ buildings, seconds }) => buildings / seconds));
  return {
    work: `city of ${figure(population)} with names and SVG`,
    ours: `${figure(ours, 0)} buildings/s`,
    peer: `Digger 100x100: ${figure(peer, 0)} rooms/s`,
    ratio: ours / peer,
    target: `${target}x`,
    met: ours / peer >= target,
  };
}

function growthRow(population: number, small: Run[], large: Run[]): BenchRow {
  const [before, after] = [small, large].map((runs) => median(runs.map(({ seconds }) => seconds))) as [number, number];
  return {
    work: `growth from ${figure(population / 10)} to ${figure(population)} people`,
    ours: `${figure(before * 1000, 0)} to ${figure(after * 1000, 0)} ms`,
    ratio: after / before,
    target: 'at most 12x',
    met: after / before <= 12,
  };
}

export default async function cityRows(): Promise<BenchRow[]> {
  const town = measure(5000, 90);
  const city = measure(100_000, 12);
  const tenth = measure(10_000, 30).runs;
  const greatest = measure(1_000_000, 1).runs;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const bytes = Math.max(...town.runs.map((run) => run.bytes / run.buildings));
  return [
    speedRow(5000, town, 7.5),
    speedRow(100_000, city, 13),
    growthRow(100_000, tenth, city.runs),
    growthRow(1_000_000, city.runs, greatest),
    {
      work: 'peak memory, city of 1,000,000',
      ours: `${figure(megabytes, 0)} MB`,
      target: 'under 1 GB',
      met: megabytes < 1000,
    },
    {
      work: 'largest SVG of a city of 5,000',
      ours: `${figure(bytes, 0)} bytes a building`,
      target: 'under 180',
      met: bytes < 180,
    },
  ];
}
