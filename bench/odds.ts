import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

/** Our text, and the peer's way of asking the same. */
const CASES = {
  '100d6': 'roll(100).d(6)',
  '20d10kh5': 'roll(1).d(10).keepHighest(20, 5)',
  '50d10kh10': 'roll(1).d(10).keepHighest(50, 10)',
};
const TARGET = 8;
const ROUNDS = 15;
const ROOT = resolve(import.meta.dirname, '..');

interface Timing {
  ms: number;
  mean: number;
}

export default async function benchOdds(): Promise<BenchRow[]> {
  const ourCode = `${await bundled('compile')}\n${await bundled('odds')}`;
  return Object.entries(CASES).map(([text, peerCall]) => {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: firstCall(`${ourCode}; const dice = compile.compileDice('${text}');`, 'odds.diceOdds(dice).mean'),
      peer: firstCall(`import { roll } from '@yipe/dice/builder'; const dice = ${peerCall};`, 'dice.toPMF().mean()'),
    }));
    if (rounds.some(({ ours, peer }) => !(Math.abs(ours.mean - peer.mean) < 0.01)))
      throw new Error(`The means of ${text} differ.`);
    const ours = median(rounds.map((round) => round.ours.ms));
    const peer = median(rounds.map((round) => round.peer.ms));
    const ratio = peer / ours;
    const shown = { ours: `${ours.toFixed(1)} ms`, peer: `@yipe/dice ${peer.toFixed(1)} ms` };
    return { work: `exact odds of ${text}, first call`, ...shown, ratio, target: `${TARGET}x`, met: ratio >= TARGET };
  });
}

/** A module of src/dice as plain JavaScript, which defines a variable of the same name. */
async function bundled(name: string): Promise<string> {
  const { output } = await build({
    input: `${ROOT}/src/dice/${name}.ts`,
    write: false,
    output: { format: 'iife', name },
  });
  return output[0].code;
}

/** Times one expression in a new process, after its code has loaded. Neither side is timed describing its dice. */
function firstCall(code: string, expression: string): Timing {
  const input = `${code}
    const start = process.hrtime.bigint();
    const mean = ${expression};
    const ms = Number(process.hrtime.bigint() - start) / 1e6;
    console.log(JSON.stringify({ ms, mean }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module'], { input, cwd: ROOT, encoding: 'utf8' }),
  ) as Timing;
}
