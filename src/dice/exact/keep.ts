import { scoreOf } from '../roll.ts';
import { keptPlaces, type Pool } from '../terms.ts';
import { bitsOf, type Budget } from './budget.ts';
import { certain, raised, tallyOf, type Tally, type Ways } from './tally.ts';

/** Like dice. A pool has two kinds when some of its dice are known to have exploded and the others not. */
interface Kind {
  die: Tally;
  count: number;
}

const NO_DICE: Kind = { die: certain(0), count: 0 };

interface Face {
  kind: 0 | 1;
  value: number;
  weight: bigint;
}

/** Dice given a face so far, by kind, and the ways to each total of the kept ones among them. */
interface Placing {
  placed: [number, number];
  ways: Ways;
}

/** The kept dice are those dealt from `first` up to, not including, `end`. */
interface Deal {
  budget: Budget;
  first: number;
  end: number;
  bits: number;
  /** By kind: how many dice there are, and the weight of the faces not yet dealt. */
  counts: [number, number];
  undealt: [bigint, bigint];
  /** By how many dice are placed, then by how many of those are of the second kind. */
  placings: Placing[][];
  finished: Ways;
}

/**
 * The total of the dice that a pool keeps. Faces are dealt out in order, from the end nearer the kept dice, so
 * that a placing is finished as soon as those are known, whatever the other dice show.
 */
export function keptTally(budget: Budget, pool: Pool, one: Kind, other: Kind = NO_DICE): Tally {
  const count = one.count + other.count;
  const { from, to } = keptPlaces(pool.cuts, count);
  if (from === to) return certain(0);
  const downward = count - from < to;
  const deal: Deal = {
    budget,
    first: downward ? count - to : from,
    end: downward ? count - from : to,
    bits: one.count * bitsOf(one.die.total) + other.count * bitsOf(other.die.total),
    counts: [one.count, other.count],
    undealt: [one.die.total, other.die.total],
    placings: [[{ placed: [0, 0], ways: certain(0).ways }]],
    finished: new Map(),
  };
  const faces: Face[] = [];
  one.die.ways.forEach((weight, value) => faces.push({ kind: 0, value, weight }));
  if (other.count > 0) other.die.ways.forEach((weight, value) => faces.push({ kind: 1, value, weight }));
  for (const face of faces.sort((a, b) => (downward ? b.value - a.value : a.value - b.value))) {
    deal.undealt[face.kind] -= face.weight;
    // The fullest placings go first, so that none is dealt the same face twice.
    for (let dealt = deal.placings.length - 1; dealt >= 0; dealt--) {
      deal.placings[dealt]!.forEach((placing) => extend(deal, placing, face, scoreOf(pool, face.value)));
    }
    budget.hold(deal.finished.size);
  }
  return tallyOf(deal.finished, raised(one.die.total, one.count) * raised(other.die.total, other.count));
}

/** Any number of the unplaced dice of its kind may show this face; where none does, the placing stays as it is. */
function extend(deal: Deal, { placed, ways }: Placing, { kind, weight }: Face, score: number): void {
  const { counts, undealt, end } = deal;
  const other = kind === 0 ? 1 : 0;
  const dealt = placed[0] + placed[1];
  const free = counts[kind] - placed[kind];
  const keptFrom = Math.max(dealt, deal.first);
  deal.budget.spend((Math.min(free, end - dealt) + 1) * (ways.size + 8), deal.bits / 2, deal.bits / 2);
  let finishing = raised(weight + undealt[kind], free) - raised(undealt[kind], free);
  let choices = 1n;
  for (let showing = 1; showing <= free && dealt + showing < end; showing++) {
    choices = (choices * weight * BigInt(free - showing + 1)) / BigInt(showing);
    finishing -= choices * raised(undealt[kind], free - showing);
    const second = placed[1] + kind * showing;
    const next = ((deal.placings[dealt + showing] ??= [])[second] ??= {
      placed: [dealt + showing - second, second],
      ways: new Map(),
    });
    pour(ways, next.ways, score * Math.max(0, dealt + showing - keptFrom), choices);
  }
  finishing *= raised(undealt[other], counts[other] - placed[other]);
  if (finishing > 0n) pour(ways, deal.finished, score * (end - keptFrom), finishing);
}

function pour(source: Ways, target: Ways, gain: number, scale: bigint): void {
  source.forEach((weight, total) => target.set(total + gain, (target.get(total + gain) ?? 0n) + weight * scale));
}
