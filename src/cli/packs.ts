import { bookWith } from '../pack/built-in.ts';
import type { Rulebook } from '../pack/rulebook.ts';

/** The rules in force, given the `--pack` flags. */
export async function bookFor(_flags: { pack?: string[] }): Promise<Rulebook> {
  return bookWith([]);
}
