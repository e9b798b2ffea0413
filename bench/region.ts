import { execFileSync } from 'node:child_process';
import { builtInBook as book } from '../src/pack/built-in.ts';
import type { Kind } from '../src/place/kind.ts';
import { present } from '../src/place/present.ts';
import { rollPlace } from '../src/place/roll.ts';
import { regionKind } from '../src/region/kind.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const SEEDS = 7;
const TARGET_MS = 1000;

/** The time to roll a region, outline its key and draw its map. */
export function openingMs(radius: number, seed: number): number {
  const start = performance.now();
  const region = rollPlace(regionKind, { seed: `bench-${seed}`, options: { radius } }, book);
  const view = present(regionKind as unknown as Kind, region, { book });
  view.sheet();
  view.draw();
  return performance.now() - start;
}

/** A GM opens one region, so the code has had no time to warm up. */
function freshOpeningMs(radius: number, seed: number): number {
  const script = `import('${import.meta.url}').then((part) => console.log(String(part.openingMs(${radius}, ${seed}))))`;
  return Number(execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }));
}

export default async (): Promise<BenchRow[]> =>
  [3, 30].map((radius) => {
    const ms = median(Array.from({ length: SEEDS }, (_, seed) => freshOpeningMs(radius, seed)));
    const row = { work: `region of radius ${radius}, rolled and drawn in a new process`, ours: `${Math.round(ms)} ms` };
    return radius === 30 ? { ...row, target: 'about 1 s', met: ms <= TARGET_MS } : row;
  });
