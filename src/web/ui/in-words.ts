import { capitalised } from '../../base/grammar.ts';

/** A field's name as a label: `riverName` and `river-name` both give "River name". */
export function inWords(name: string): string {
  return capitalised(name.replace(/(?=[A-Z])|-/g, ' ').toLowerCase());
}
