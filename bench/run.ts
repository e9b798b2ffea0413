// `npm run bench [PART...]`: each part runs in a process of its own, so that none warms or crowds another.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import type { BenchRow } from './row.ts';

const PARTS = ['dice', 'odds', 'dungeon', 'city', 'start-up', 'web', 'route', 'tables', 'search'];
const ROWS_ONLY = '--rows';
const asked = process.argv.slice(2);

if (asked[0] === ROWS_ONLY) {
  const part = (await import(`./${asked[1]}.ts`)) as { default(): Promise<BenchRow[]> };
  console.log(JSON.stringify(await part.default()));
} else {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
  console.log('| work | Fellmark | peer | ratio | target | met |\n| --- | --- | --- | --- | --- | --- |');
  for (const part of asked.length > 0 ? asked : PARTS) {
    const printed = execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, ROWS_ONLY, part], {
      encoding: 'utf8',
    });
    for (const { work, ours, peer = '', ratio, target = '', met } of JSON.parse(
      printed.trim().split('\n').at(-1)!,
    ) as BenchRow[]) {
      const cells = [
        work,
        ours,
        peer,
        ratio === undefined ? '' : `${ratio.toFixed(1)}x`,
        target,
        met === undefined ? '' : met ? 'yes' : 'NO',
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  }
}
