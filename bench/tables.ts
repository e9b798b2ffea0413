import { times } from '../src/base/lists.ts';
import { readTables } from '../src/tables/read.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

/** "About ten times", with room for the garbage collector. */
const MOST_GROWTH = 13;
const ROUNDS = 3;

/** By file name: what comes before the rows, one row, what parts rows, and what comes after. */
const FORMATS: Record<string, [string, (n: number) => string, string, string]> = {
  'numbered.txt': ['', (n) => `${n}. A find marked ${n}`, '\n', ''],
  'wrapped.txt': ['', (n) => `${n} A find\nmarked ${n}`, '\n', ''],
  'plain.txt': ['', (n) => `A find marked ${n}`, '\n', ''],
  'sheet.csv': ['Roll,Find\n', (n) => `${n},"A find, marked ${n}"`, '\n', ''],
  'notes.md': ['| Roll | Find |\n|---|---|\n', (n) => `| ${n} | A **find** marked ${n} |`, '\n', ''],
  'roll20.txt': ['', (n) => `!import-table-item --Finds --A find marked ${n} --2 --`, '\n', ''],
  'foundry.json': ['{"results":[', (n) => `{"text":"A find marked ${n}","range":[${n},${n}]}`, ',', ']}'],
  'foundry.yaml': ['results:\n', (n) => `- text: A find marked ${n}\n  range: [${n}, ${n}]`, '\n', ''],
  '5etools.json': ['{"table":[{"rows":[', (n) => `["${n}","A {@item find} marked ${n}"]`, ',', ']}]}'],
};

export default async function benchTables(): Promise<BenchRow[]> {
  return Object.keys(FORMATS).map((fileName) => {
    const rounds = times(ROUNDS, () => ({
      small: msToRead(fileName, 10_000, 5),
      large: msToRead(fileName, 100_000, 1),
    }));
    const small = median(rounds.map((round) => round.small));
    const large = median(rounds.map((round) => round.large));
    return {
      work: `table of 100,000 rows, ${fileName}`,
      ours: `${large.toFixed(0)} ms`,
      peer: `10,000 rows ${small.toFixed(0)} ms`,
      ratio: large / small,
      target: `at most ${MOST_GROWTH}x`,
      met: large / small <= MOST_GROWTH,
    };
  });
}

/** Processor time a reading, so that other work on the machine does not count. */
function msToRead(fileName: string, rows: number, readings: number): number {
  const [before, row, between, after] = FORMATS[fileName]!;
  const text = before + times(rows, (index) => row(index + 1)).join(between) + after;
  const start = process.cpuUsage();
  const read = times(readings, () => readTables(text, fileName)[0]!.rows.length);
  const { user, system } = process.cpuUsage(start);
  if (read.some((count) => count !== rows)) throw new Error(`${fileName} was misread.`);
  return (user + system) / 1000 / readings;
}
