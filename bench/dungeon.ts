import { Map as RotMap, RNG } from 'rot-js';
import { figure } from '../src/base/grammar.ts';
import { times } from '../src/base/lists.ts';
import { Stream } from '../src/dice/stream.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { Roller } from '../src/pack/roller.ts';
import { layOutDungeon } from '../src/site/layout/dungeon.ts';
import { layOutSite } from '../src/site/layout/lay-out.ts';
import type { SiteBrief } from '../src/site/layout/model.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const ROUNDS = 11;
const SIZES = [
  { rooms: 11, width: 50, height: 40, layouts: 500, target: 2 },
  { rooms: 50, width: 100, height: 100, layouts: 40, target: 4 },
];

/** The most that each Type can be rolled to: its form, levels and extent. */
const LARGEST: [SiteBrief['form'], number, number][] = [
  ['den', 1, 600_000],
  ['cave', 1, 36],
  ['temple', 6, 144],
  ['tower', 12, 36],
  ['temple', 6, 144],
  ['dungeon', 18, 72],
  [undefined, 1, 432],
  [undefined, 1, 5184],
  [undefined, 6, 1296],
  [undefined, 1, 1296],
  [undefined, 1, 1200],
];

let seed = 0;

/** `lay` gives how many rooms it made. */
function roomsASecond(layouts: number, lay: () => number): number {
  const start = performance.now();
  let rooms = 0;
  for (let i = 0; i < layouts; i++) rooms += lay();
  return rooms / ((performance.now() - start) / 1000);
}

/** Both sides make rooms, corridors and doors. Their rounds take turns, so that a busy machine slows both alike. */
function besideDigger({ rooms, width, height, layouts, target }: (typeof SIZES)[number]): BenchRow {
  const dig = (): number => {
    RNG.setSeed(++seed);
    return new RotMap.Digger(width, height).create().getRooms().length;
  };
  const lay = (): number => layOutDungeon('dungeon', rooms, Stream.fromSeed(String(++seed))).spaces.length;
  const rounds = times(ROUNDS, () => ({ ours: roomsASecond(layouts, lay), peer: roomsASecond(layouts, dig) }));
  const [ours, peer] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.peer))];
  return {
    work: `dungeon layout, ${rooms} rooms`,
    ours: `${figure(ours, 0)} rooms a second`,
    peer: `Digger at ${width}x${height}: ${figure(peer, 0)}`,
    ratio: ours / peer,
    target: `${target}x`,
    met: ours / peer >= target,
  };
}

function slowestType(): BenchRow {
  const milliseconds = LARGEST.map(([form, levels, extent], type) =>
    median(
      times(5, () => {
        const start = performance.now();
        layOutSite(Roller.start(builtInBook, String(++seed)), {
          type,
          form,
          levels,
          extent,
          size: 10,
          protection: 5,
          headCount: 100_000,
        });
        return performance.now() - start;
      }),
    ),
  );
  const slowest = Math.max(...milliseconds);
  return {
    work: 'every map of the slowest Type of site, at its largest',
    ours: `${figure(slowest, 0)} ms`,
    target: 'under 1 s',
    met: slowest < 1000,
  };
}

export default async function dungeonRows(): Promise<BenchRow[]> {
  return [...SIZES.map(besideDigger), slowestType()];
}
