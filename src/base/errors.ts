import { distance } from 'fastest-levenshtein';

/** Something the user gave is wrong. The message names the cause and the mend, and is fit to show as it is. */
export class BadInput extends Error {
  override name = 'BadInput';
}

/** The user's own text, quoted, and cut so that a message stays short. */
export function quoted(text: string, most = 60): string {
  return `"${text.length > most ? `${text.slice(0, most)}…` : text}"`;
}

/** A sentence that offers the valid name nearest to a wrong one, with a leading space; empty if there are no names. */
export function nearestHint(wrong: string, names: Iterable<string>): string {
  const typed = wrong.slice(0, 100).toLowerCase();
  let nearest: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const known = name.toLowerCase();
    const edits = distance(typed, known) / (known.includes(typed) ? 4 : 1);
    if (edits < least) [nearest, least] = [name, edits];
  }
  return nearest === undefined ? '' : ` The nearest is ${quoted(nearest)}.`;
}
