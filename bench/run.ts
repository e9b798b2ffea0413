// `npm run bench [PART...]`: each part runs in a process of its own, so that none warms or crowds another.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { build } from 'rolldown';
import type { BenchRow } from './row.ts';

const FIRST = ['dice', 'odds', 'dungeon', 'city', 'start-up', 'web', 'app'];
const NOT_PARTS = ['run', 'row', 'median'];

/** Bundled as the product is, so that a part neither loads hundreds of files nor strips their types. */
async function rowsOf(part: string): Promise<BenchRow[]> {
  const output = { dir: '.bench', entryFileNames: 'part.js', cleanDir: true };
  await build({
    input: `bench/${part}.ts`,
    platform: 'node',
    external: /^[^./\0](?!ench\/|:)/,
    checks: { ineffectiveDynamicImport: false },
    output,
  });
  const script = `import('./.bench/part.js').then(async (part) => console.log(JSON.stringify(await part.default())))`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .at(-1)!,
  ) as BenchRow[];
}

const all = new Set([...FIRST, ...readdirSync('bench').map((name) => name.replace('.ts', ''))]);
const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
console.log('| Work | Fellmark | Peer | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
for (const part of asked.length > 0 ? asked : [...all].filter((name) => !NOT_PARTS.includes(name))) {
  for (const { work, ours, peer = '', ratio, target = '', met } of await rowsOf(part)) {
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
