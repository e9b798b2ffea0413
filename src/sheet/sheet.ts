import type { BlockContent } from 'mdast';

export type Block = BlockContent;

/** The id of a sheet's top section, and of the place as a whole. */
export const WHOLE_PLACE = 'place';

/** One part of a key. */
export interface Section {
  /** The id of the thing described, as on the map; or any other id that is unique in the place. */
  id: string;
  title: string;
  /** Its number or reference on the map. */
  mark?: string;
  /** A few words that follow the title: "poor lane, T-4". */
  tagline?: string;
  /** A short entry, such as a room or a street, whose title is set small or run in with its text. */
  entry?: boolean;
  /** The id of the map that belongs with this section. In print the two share a page. */
  map?: string;
  /** Written only when asked for, since a great city has tens of thousands. */
  body(): Block[];
  sections?: Section[];
}

/** A place in words, which every text format writes from. */
export type Sheet = Section;

/** A section and all within it, in reading order. */
export function allSections(section: Section, found: Section[] = []): Section[] {
  found.push(section);
  for (const inner of section.sections ?? []) allSections(inner, found);
  return found;
}
