import { scoreOf } from '../roll.ts';
import { keptPlaces, type Pool } from '../terms.ts';
import { bitsOf, type Budget } from './budget.ts';
import { certain, raised, tallyOf, type Tally, type Ways } from './tally.ts';

/** Like dice. A pool has two kinds when some of its dice are known to have exploded and the others not. */
export interface Kind {
  die: Tally;
  count: number;
}

interface Face {
  kind: number;
  value: number;
  weight: bigint;
}

/** Dice given a face so far, by kind, and the ways to each total of the kept ones among them. */
interface Placing {
  placed: number[];
  ways: Ways;
}

/**
 * The total of the dice that a pool keeps. Faces are dealt out in order, from the end nearer the kept dice, so
 * that a placing is finished as soon as those are known, whatever the other dice show.
 */
export function keptTally(budget: Budget, pool: Pool, kinds: readonly Kind[]): Tally {
  const count = kinds.reduce((dice, kind) => dice + kind.count, 0);
  const { from, to } = keptPlaces(pool.cuts, count);
  if (from === to) return certain(0);
  const downward = count - from < to;
  const dealer = downward ? new Dealer(budget, kinds, count - to, count - from) : new Dealer(budget, kinds, from, to);
  const faces: Face[] = [];
  kinds.forEach(({ die }, kind) => die.ways.forEach((weight, value) => faces.push({ kind, value, weight })));
  faces.sort((a, b) => (downward ? b.value - a.value : a.value - b.value));
  for (const face of faces) dealer.deal(face, scoreOf(pool, face.value));
  const total = kinds.reduce((product, kind) => product * raised(kind.die.total, kind.count), 1n);
  return tallyOf(dealer.finished, total);
}

class Dealer {
  readonly finished: Ways = new Map();
  readonly #budget: Budget;
  readonly #kinds: readonly Kind[];
  /** The kept dice are those dealt from `#first` up to, not including, `#end`. */
  readonly #first: number;
  readonly #end: number;
  readonly #halfBits: number;
  /** By kind, the weight of the faces not yet dealt. */
  readonly #undealt: bigint[];
  #placings: Map<number, Placing>;

  constructor(budget: Budget, kinds: readonly Kind[], first: number, end: number) {
    this.#budget = budget;
    this.#kinds = kinds;
    this.#first = first;
    this.#end = end;
    this.#halfBits = kinds.reduce((bits, kind) => bits + kind.count * bitsOf(kind.die.total), 0) / 2;
    this.#undealt = kinds.map((kind) => kind.die.total);
    this.#placings = new Map([[0, { placed: [0, 0], ways: certain(0).ways }]]);
  }

  deal(face: Face, score: number): void {
    const before = this.#placings;
    this.#placings = new Map();
    this.#undealt[face.kind]! -= face.weight;
    before.forEach((placing) => this.#extend(placing, face, score));
    this.#budget.hold(this.finished.size);
  }

  /** Each number of the unplaced dice of its kind may show this face. */
  #extend({ placed, ways }: Placing, { kind, weight }: Face, score: number): void {
    const dealt = placed[0]! + placed[1]!;
    const free = this.#kinds[kind]!.count - placed[kind]!;
    const needed = this.#end - dealt;
    const undealt = this.#undealt[kind]!;
    const keptFrom = Math.max(dealt, this.#first);
    this.#budget.spend((Math.min(free, needed) + 1) * (ways.size + 8), this.#halfBits, this.#halfBits);
    let finishing = raised(weight + undealt, free);
    let choices = 1n;
    for (let showing = 0; showing <= free && showing < needed; showing++) {
      if (undealt > 0n || showing === free) {
        const gain = score * Math.max(0, dealt + showing - keptFrom);
        pour(ways, this.#waysAt(placed, kind, showing), gain, choices);
        finishing -= choices * raised(undealt, free - showing);
      }
      choices = (choices * weight * BigInt(free - showing)) / BigInt(showing + 1);
    }
    const other = this.#kinds[1 - kind];
    if (other) finishing *= raised(this.#undealt[1 - kind]!, other.count - placed[1 - kind]!);
    if (finishing > 0n) pour(ways, this.finished, score * (this.#end - keptFrom), finishing);
  }

  #waysAt(before: number[], kind: number, showing: number): Ways {
    const placed = before.with(kind, before[kind]! + showing);
    const key = placed[0]! + placed[1]! * this.#end;
    let placing = this.#placings.get(key);
    if (!placing) this.#placings.set(key, (placing = { placed, ways: new Map() }));
    return placing.ways;
  }
}

function pour(source: Ways, target: Ways, gain: number, scale: bigint): void {
  source.forEach((weight, total) => target.set(total + gain, (target.get(total + gain) ?? 0n) + weight * scale));
}
