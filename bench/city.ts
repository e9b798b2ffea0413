import { execFileSync } from 'node:child_process';
import { Map as RotMap } from 'rot-js';
import { figure } from '../src/base/grammar.ts';
import { times } from '../src/base/lists.ts';
import { cityKind } from '../src/city/kind.ts';
import type { City } from '../src/city/model.ts';
import type { Drawing } from '../src/drawing/drawing.ts';
import { finishedMap } from '../src/export/pictures.ts';
import { toSvg } from '../src/export/svg.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { present } from '../src/place/present.ts';
import { rollPlace } from '../src/place/roll.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const SIZES = [10_000, 100_000, 1_000_000];
const MEGABYTE = 1024 * 1024;

interface Run {
  seconds: number;
  buildings: number;
  bytes: number;
}

/** In megabytes: the most that the process grew by, and what the city, its drawing and its SVG keep. */
interface Memory {
  peak: number;
  kept: number;
}

/** A city with its names, as SVG. */
function makeCity(population: number, seed: number): { city: City; drawing: Drawing; svg: string } {
  const city = rollPlace(cityKind, { seed: `bench ${seed}`, options: { population } }, builtInBook);
  const drawing = finishedMap(present(cityKind, city, { book: builtInBook }), {});
  return { city, drawing, svg: toSvg(drawing) };
}

function runCity(population: number, seed: number): Run {
  const start = performance.now();
  const { city, svg } = makeCity(population, seed);
  const bytes = Buffer.byteLength(svg);
  return { seconds: (performance.now() - start) / 1000, buildings: city.buildings.length, bytes };
}

/** For a new process with the collector exposed. */
export function weighCity(population: number): Memory {
  const heap = (): number => {
    gc!();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const [heapBefore, sizeBefore] = [heap(), process.memoryUsage.rss()];
  const made = [makeCity(population, 0)];
  const peak = process.resourceUsage().maxRSS * 1024 - sizeBefore;
  // Counted afterwards, so that it is still alive when the heap is weighed.
  return { peak: peak / MEGABYTE, kept: (heap() - heapBefore) / MEGABYTE / made.length };
}

function memoryOf(population: number): Memory {
  const script = `import('${import.meta.url}').then((part) => console.log(JSON.stringify(part.weighCity(${population}))))`;
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', '-e', script], { encoding: 'utf8' })) as Memory;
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

function growthRows(what: string, unit: string, [small, middling, large]: number[]): BenchRow[] {
  return [[small!, middling!] as const, [middling!, large!] as const].map(([before, after], step) => ({
    work: `${what}, from ${figure(SIZES[step]!)} to ${figure(SIZES[step + 1]!)} people`,
    ours: `${figure(before, 0)} to ${figure(after, 0)} ${unit}`,
    ratio: after / before,
    target: 'at most 12x',
    met: after / before <= 12,
  }));
}

export default async function cityRows(): Promise<BenchRow[]> {
  // First, since a child's peak counts from its parent's size.
  const memory = SIZES.map(memoryOf);
  const town = measure(5000, 90);
  const city = measure(100_000, 12);
  const tenth = measure(10_000, 30).runs;
  const greatest = measure(1_000_000, 4).runs;
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const bytes = Math.max(...town.runs.map((run) => run.bytes / run.buildings));
  return [
    speedRow(5000, town, 7.5),
    speedRow(100_000, city, 13),
    ...growthRows(
      'growth in time',
      'ms',
      [tenth, city.runs, greatest].map((runs) => median(runs.map(({ seconds }) => seconds * 1000))),
    ),
    ...growthRows(
      'growth in peak memory',
      'MB',
      memory.map(({ peak }) => peak),
    ),
    ...growthRows(
      'growth in memory kept',
      'MB',
      memory.map(({ kept }) => kept),
    ),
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
