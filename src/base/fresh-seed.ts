import { readableSeed } from './readable-seed.ts';

/** A seed that nobody chose: the one piece of chance that no recipe holds. */
export function freshSeed(): string {
  return readableSeed((count) => Math.floor(Math.random() * count));
}
