import peerModule from 'dice-roller-parser';
import { compileDice } from '../src/dice/compile.ts';
import { Stream } from '../src/dice/stream.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const NOTATIONS = ['3d6', '2d6*1000', '4d6kh3', '1d6!', '100d6'];
const TARGET = 5;
const ROUNDS = 7;
/** The peer's large parser takes this long to reach full speed. */
const WARM_UP_MS = 1000;
const ROUND_MS = 25;
const BATCH = 500;

export default async function benchDice(): Promise<BenchRow[]> {
  const stream = Stream.fromSeed(String(Date.now()));
  const peer = new peerModule.DiceRoller();
  for (const text of NOTATIONS) rateOf(() => peer.rollValue(text), WARM_UP_MS / NOTATIONS.length);
  return NOTATIONS.flatMap((text) => {
    const [dice, parsed] = [compileDice(text), peer.parse(text)];
    return [
      compare(
        `dice ${text}, parsed once`,
        () => dice.roll(stream),
        () => peer.rollParsed(parsed).value,
      ),
      compare(
        `dice ${text}, parsed each time`,
        () => compileDice(text).roll(stream),
        () => peer.rollValue(text),
      ),
    ];
  });
}

/** The two take turns, so that a busy machine slows both alike. */
function compare(work: string, rollOurs: () => number, rollPeer: () => number): BenchRow {
  const rounds = Array.from({ length: ROUNDS }, () => ({ ours: rateOf(rollOurs), peer: rateOf(rollPeer) }));
  const ours = median(rounds.map((round) => round.ours));
  const peer = median(rounds.map((round) => round.peer));
  const shown = (rate: number): string => `${(rate / 1e6).toPrecision(3)}M a second`;
  const ratio = ours / peer;
  return {
    work,
    ours: shown(ours),
    peer: `dice-roller-parser ${shown(peer)}`,
    ratio,
    target: `${TARGET}x`,
    met: ratio >= TARGET,
  };
}

function rateOf(roll: () => number, ms = ROUND_MS): number {
  const start = performance.now();
  let rolls = 0;
  let total = 0;
  for (; performance.now() - start < ms; rolls += BATCH) for (let n = 0; n < BATCH; n++) total += roll();
  if (!(total >= rolls)) throw new Error('The dice gave impossible totals.');
  return (rolls * 1000) / (performance.now() - start);
}
