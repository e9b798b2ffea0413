import { clamp, sum } from '../../base/lists.ts';
import { refuseEndless } from '../limits.ts';
import { OPERATIONS } from '../operations.ts';
import { scoreOf } from '../roll.ts';
import { explodingFaces, keptPlaces, within, type Pool, type Span } from '../terms.ts';
import { bitsOf, type Budget } from './budget.ts';
import { keptTally } from './keep.ts';
import { summed } from './sum.ts';
import { given, joined, mapped, mixed, raised, tallyOf, type Tally, type Ways } from './tally.ts';

/** Explosions are followed until more of them are rarer than one in this many, and then `deeper` steps more. */
const RARITY = 100_000_000_000_000_000_000n;

export interface Work {
  budget: Budget;
  deeper: number;
  /** Set once any explosions have been cut short. */
  cutShort: boolean;
}

/** One throw, split by whether it explodes. Each side's total is its share of the weight. */
interface Throw {
  standing: Tally;
  exploding: Tally;
}

export function poolTally(work: Work, pool: Pool, count: number, sides: number): Tally {
  const faces = faceTally(work.budget, pool, sides);
  const span = explodingFaces(pool, sides);
  return span && count > 0 ? explodingDice(work, pool, faces, span, count) : likeDice(work.budget, pool, faces, count);
}

function explodingDice(work: Work, pool: Pool, faces: Tally, span: Span, count: number): Tally {
  const thrown = {
    standing: given(faces, (face) => !within(span, face)),
    exploding: given(faces, (face) => within(span, face)),
  };
  if (thrown.standing.total === 0n) refuseEndless(work.budget.text);
  if (thrown.exploding.total === 0n) return likeDice(work.budget, pool, faces, count);
  work.cutShort = true;
  if (pool.explode?.compounds && (pool.cuts || pool.limit || pool.success)) {
    return likeDice(work.budget, pool, explodedSum(work, thrown, 1), count);
  }
  if (pool.cuts) return explodedKept(work, pool, thrown, count);
  const scored = (side: Tally): Tally => scores(pool, limited(pool, side));
  return explodedSum(work, { standing: scored(thrown.standing), exploding: scored(thrown.exploding) }, count);
}

export function hasFixedSize(pool: Pool): boolean {
  return pool.cuts?.some((cut) => cut.keeps) ?? false;
}

/** One throw, after any reroll. */
function faceTally(budget: Budget, pool: Pool, sides: number): Tally {
  budget.hold(sides);
  budget.spend(sides * 2);
  const ways: Ways = new Map();
  for (let side = 0; side < sides; side++) ways.set(pool.lowest + side, 1n);
  const digit = tallyOf(ways, BigInt(sides));
  let faces = digit;
  for (let more = 1; more < pool.digits; more++) faces = joined(budget, faces, digit, (a, b) => a * 10 + b);
  return pool.reroll ? rerolled(budget, faces, pool.reroll) : faces;
}

function rerolled(budget: Budget, faces: Tally, { on, once }: NonNullable<Pool['reroll']>): Tally {
  const standing = given(faces, (face) => !within(on, face));
  if (!once) return standing.total > 0n ? standing : refuseEndless(budget.text);
  const again = faces.total - standing.total;
  const ways: Ways = new Map(
    [...faces.ways.keys()].map((face) => [face, again + (within(on, face) ? 0n : faces.total)]),
  );
  return tallyOf(ways, faces.total * faces.total);
}

function limited({ limit }: Pool, die: Tally): Tally {
  return limit ? mapped(die, (face) => clamp(face, limit.least, limit.most)) : die;
}

function scores(pool: Pool, die: Tally): Tally {
  return pool.success ? mapped(die, (face) => scoreOf(pool, face)) : die;
}

/** A known number of dice, all with the same odds. */
function likeDice(budget: Budget, pool: Pool, faces: Tally, count: number): Tally {
  const die = limited(pool, faces);
  const { from, to } = keptPlaces(pool.cuts, count);
  const scored = scores(pool, die);
  if (to - from === count) return summed(budget, scored, count);
  const kept = keptTally(budget, pool, { die, count });
  return from === to ? kept : { ...kept, least: (to - from) * scored.least, most: (to - from) * scored.most };
}

/** However many explosions there are, exactly `count` throws stand: so the two kinds can be summed apart. */
function explodedSum(work: Work, thrown: Throw, count: number): Tally {
  const { budget } = work;
  const standing = summed(budget, thrown.standing, count);
  const extra = mixed(budget, explosions(work, thrown, count, 0), (more) => summed(budget, thrown.exploding, more));
  return joined(budget, standing, unbounded(extra, thrown.exploding), OPERATIONS.add);
}

function explodedKept(work: Work, pool: Pool, thrown: Throw, count: number): Tally {
  const standing = { die: limited(pool, thrown.standing), count };
  const die = limited(pool, thrown.exploding);
  const named = sum(pool.cuts ?? [], (cut) => cut.count);
  const kept = mixed(work.budget, explosions(work, thrown, count, named), (more) =>
    keptTally(work.budget, pool, standing, { die, count: more }),
  );
  return hasFixedSize(pool) ? kept : unbounded(kept, scores(pool, die));
}

/** `tally`, when any number of `die` can be added to it. */
export function unbounded(tally: Tally, die: Tally): Tally {
  return { ...tally, least: die.least < 0 ? -Infinity : tally.least, most: die.most > 0 ? Infinity : tally.most };
}

/** How many throws explode before `count` stand: a negative binomial, whose last value holds all that are rarer. */
function explosions({ budget, deeper }: Work, { standing, exploding }: Throw, count: number, atLeast: number): Tally {
  const faces = standing.total + exploding.total;
  const weights: bigint[] = [];
  let weight = raised(standing.total, count);
  let total = raised(faces, count);
  let rest = total - weight;
  for (let spare = deeper + 1; spare > 0;) {
    budget.spend(8, bitsOf(total), weights.length * 4);
    weights.push(weight);
    if (rest * RARITY < total && weights.length >= atLeast) spare--;
    weight = (weight * exploding.total * BigInt(count + weights.length - 1)) / BigInt(weights.length);
    total *= faces;
    rest = rest * faces - weight;
  }
  const ways: Ways = new Map(weights.map((each, more) => [more, each * raised(faces, weights.length - more)]));
  return tallyOf(ways.set(weights.length, rest + weight), total);
}
