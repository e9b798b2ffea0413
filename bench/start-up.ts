import { spawnSync } from 'node:child_process';
import { times } from '../src/base/lists.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const RUNS = 21;

function milliseconds(args: string[]): number {
  const started = performance.now();
  const { status } = spawnSync(process.execPath, args);
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed.`);
  return performance.now() - started;
}

export default async function startUp(): Promise<BenchRow[]> {
  const pairs = times(RUNS, () => [milliseconds(['-e', '0']), milliseconds(['dist/cli.cjs', 'tower'])] as const);
  const [bare, ours] = [median(pairs.map(([time]) => time)), median(pairs.map(([, time]) => time))];
  const ratio = ours / bare;
  return [
    {
      work: '`fellmark tower`, whole process',
      ours: `${ours.toFixed(0)} ms`,
      peer: `\`node -e 0\`: ${bare.toFixed(0)} ms`,
      ratio,
      target: 'at most 3x',
      met: ratio <= 3,
    },
  ];
}
