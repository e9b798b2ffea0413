import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** 128 bits that stand for a seed and a path. Fewer would let two parts of a large city share a stream. */
export type StreamKey = readonly [number, number, number, number];

const ROOT: StreamKey = [0x6a09e667, 0x3c6ef372, 0x510e527f, 0x1f83d9ab];
const WORDS = 0x1_0000_0000;

export function seedKey(seed: string): StreamKey {
  return childKey(ROOT, seed);
}

/** The key one step further down a path. */
export function childKey(parent: StreamKey, step: string): StreamKey {
  let a = parent[0];
  let b = parent[1];
  let c = parent[2];
  let d = parent[3];
  // Three more rounds than letters: they mark the end of the step, and spread its last letter over all four words.
  for (let i = 0; i < step.length + 3; i++) {
    a = Math.imul(a ^ (d >>> 15) ^ (i < step.length ? step.charCodeAt(i) : 0x1_0000), 0x85ebca6b);
    b = Math.imul(b ^ (a >>> 13), 0xc2b2ae35) + d;
    c = Math.imul(c ^ (b >>> 16), 0x27d4eb2f) + a;
    d = Math.imul(d ^ (c >>> 14), 0x165667b1) + b;
  }
  return [a | 0, b | 0, c | 0, d | 0];
}

/** A run of random numbers that is the same in every engine. */
export class Stream {
  readonly #words: { next(): number };

  constructor(key: StreamKey) {
    this.#words = xoroshiro128plusFromState(key);
  }

  static fromSeed(seed: string): Stream {
    return new Stream(seedKey(seed));
  }

  /** From 0 up to, not including, 1. */
  float(): number {
    return (this.#words.next() >>> 0) / WORDS;
  }

  /** A whole number from 0 to `count - 1`, each equally likely; `count` is at most 2^32. */
  below(count: number): number {
    const share = Math.floor(WORDS / count);
    for (;;) {
      const value = Math.floor((this.#words.next() >>> 0) / share);
      if (value < count) return value;
    }
  }

  /** A whole number from `least` to `most`, both included. */
  int(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  between(least: number, most: number): number {
    return least + this.float() * (most - least);
  }

  chance(p: number): boolean {
    return this.float() < p;
  }

  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let i = order.length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      [order[i], order[other]] = [order[other]!, order[i]!];
    }
    return order;
  }
}
