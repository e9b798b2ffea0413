import { refuse } from '../limits.ts';

/** A step is one multiplication of short weights; long ones count for more. */
const MOST_STEPS = 5_000_000;
const MOST_VALUES = 250_000;

/** Work is paid for before it is done, so that a request past the limit is refused without the wait. */
export class Budget {
  readonly text: string;
  #left = MOST_STEPS;

  constructor(text: string) {
    this.text = text;
  }

  /** Pays for multiplying, `steps` times, a weight of `bits` by one of `otherBits`. */
  spend(steps: number, bits = 0, otherBits = 0): void {
    this.#left -= steps * (1 + (bits + otherBits) / 512 + (bits * otherBits) / 1_048_576);
    if (this.#left < 0) this.#refuse('5,000,000 steps of work');
  }

  hold(values: number): void {
    if (values > MOST_VALUES) this.#refuse('250,000 different results');
  }

  #refuse(limit: string): never {
    refuse(this.text, `its exact odds are past the limit of ${limit}. Use fewer or smaller dice.`);
  }
}

export function bitsOf(weight: bigint): number {
  return weight.toString(16).length * 4;
}
