import type { Operation } from './operations.ts';

/** Dice text, understood. Rolling and exact odds both work from this tree. */
export type Term = Constant | Name | Call | Pool;

export interface Constant {
  kind: 'constant';
  value: number;
}

interface Name {
  kind: 'name';
  name: string;
}

/** An operator or a function. One that takes a single argument is given 0 as its second. */
interface Call {
  kind: 'call';
  operation: Operation;
  left: Term;
  right: Term;
}

/** Dice of one size. The rules apply in the order listed here, however they were typed. */
export interface Pool {
  kind: 'pool';
  count: Term;
  sides: Term;
  /** The lowest face: -1 on Fate dice. */
  lowest: number;
  /** How many dice are read as one number: 2 for d66. */
  digits: number;
  reroll: { on: Span; once: boolean } | undefined;
  /** Without `on`, the highest face explodes. A compounding die adds to itself instead of adding a die. */
  explode: { on: Span | undefined; compounds: boolean } | undefined;
  limit: Span | undefined;
  cuts: Cut[] | undefined;
  /** Count the dice in this span instead of adding them up. */
  success: Span | undefined;
}

/** Both ends are included, and either may be infinite. */
export interface Span {
  least: number;
  most: number;
}

export interface Cut {
  keeps: boolean;
  highest: boolean;
  count: number;
}

export function constant(value: number): Constant {
  return { kind: 'constant', value };
}

export function plainPool(count: Term, sides: Term, lowest = 1, digits = 1): Pool {
  return {
    kind: 'pool',
    count,
    sides,
    lowest,
    digits,
    reroll: undefined,
    explode: undefined,
    limit: undefined,
    cuts: undefined,
    success: undefined,
  };
}

export function within(span: Span, face: number): boolean {
  return face >= span.least && face <= span.most;
}

/** The faces that explode, if any do. */
export function explodingFaces({ explode, lowest, digits }: Pool, sides: number): Span | undefined {
  if (!explode) return undefined;
  return (
    explode.on ?? { least: digits > 1 ? Number(String(sides).repeat(digits)) : lowest + sides - 1, most: Infinity }
  );
}

/** Which of `count` dice, sorted from low to high, are kept: from `from` up to, not including, `to`. */
export function keptPlaces(cuts: readonly Cut[] | undefined, count: number): { from: number; to: number } {
  let from = 0;
  let to = count;
  for (const cut of cuts ?? []) {
    const named = Math.min(cut.count, to - from);
    const dropped = cut.keeps ? to - from - named : named;
    if (cut.keeps === cut.highest) from += dropped;
    else to -= dropped;
  }
  return { from, to };
}
