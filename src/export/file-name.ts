import { cached } from '../base/lists.ts';

const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
/** A letter can take four bytes, of the 255 that a name may have. */
const MOST_LETTERS = 56;

/** A name for a file that is safe on every system and in every tabletop: letters, digits and hyphens. */
export function fileStem(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['place'];
  const stem = Array.from(words.join('-')).slice(0, MOST_LETTERS).join('');
  return DEVICE.test(stem) ? `${stem}-place` : stem;
}

/** A note's name as it is typed, less what Windows or Obsidian forbids. */
export function noteName(title: string): string {
  const cleaned = title.normalize().replace(/[^\p{L}\p{M}\p{N}'’(),!+-]+/gu, ' ');
  const name = Array.from(cleaned.trim()).slice(0, MOST_LETTERS).join('').trim() || 'Untitled';
  return DEVICE.test(name) ? `${name} (note)` : name;
}

/** Gives each name back as it is the first time, and numbered after that. Case does not count, as on Windows. */
export function distinctNames(joint = '-'): (wanted: string) => string {
  const copies = new Map<string, number>();
  return function distinct(wanted): string {
    const copy = (copies.get(wanted.toLowerCase()) ?? 0) + 1;
    copies.set(wanted.toLowerCase(), copy);
    return copy === 1 ? wanted : distinct(`${wanted}${joint}${copy}`);
  };
}

/** The same for names with endings. */
export function distinctFiles(): (name: string) => string {
  const byEnding = new Map<string, (wanted: string) => string>();
  return (name) => {
    const dot = name.lastIndexOf('.');
    return cached(byEnding, name.slice(dot), () => distinctNames())(name.slice(0, dot)) + name.slice(dot);
  };
}
