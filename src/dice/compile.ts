import { tidied, type Values } from './operations.ts';
import { parseDice } from './parse.ts';
import { rollTerm } from './roll.ts';
import type { Stream } from './stream.ts';
import type { Term } from './terms.ts';

export type { Values };

export interface Dice {
  text: string;
  /** The named values that a roll needs. */
  names: readonly string[];
  /** The text as understood, for exact odds. */
  term: Term;
  /** Every face thrown, dropped and rerolled ones too, is pushed on `faces`. */
  roll(stream: Stream, values?: Values, faces?: number[]): number;
}

/** Reads dice text once, to be rolled any number of times. Text that is not understood is BadInput. */
export function compileDice(text: string): Dice {
  const { term, names } = parseDice(text);
  return diceOf(text, term, names);
}

export function diceOf(text: string, term: Term, names: readonly string[]): Dice {
  return {
    text,
    names,
    term,
    roll(stream, values, faces) {
      return tidied(rollTerm(text, term, stream, values, faces));
    },
  };
}
