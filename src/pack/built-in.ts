import { sections } from './built/sections.ts';
import { Rulebook } from './rulebook.ts';
import type { Pack } from './types.ts';

/** The rules as they come. */
export const builtInBook = new Rulebook(sections);

export function bookWith(packs: readonly Pack[]): Rulebook {
  return packs.length > 0 ? new Rulebook(sections, packs) : builtInBook;
}
