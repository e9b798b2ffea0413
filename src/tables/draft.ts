import { cached } from '../base/lists.ts';

/** Results from `min` to `max`. In a draft either end may be infinite, as in `11+`. */
export interface Range {
  min: number;
  max: number;
}

export interface Row extends Range {
  text: string;
}

/** What a format's reader found. In its text `[[1d4]]` is a roll, and `[[1t[Name]]]` calls a table. */
export interface Draft {
  title: string;
  /** Another name by which rows call this table. */
  alias?: string;
  /** The dice that the file names. */
  dice?: string;
  /** Either all have ranges, or none has. */
  rows: DraftRow[];
  /** The format lets one result give several rows. */
  sharesRanges?: boolean;
  notices: Notices;
}

export interface DraftRow {
  text: string;
  ranges?: Range[];
  weight?: number;
}

const MOST_EXAMPLES = 6;

/** What was mended or skipped, one sentence for each kind however often it happened. */
export class Notices {
  readonly #examples = new Map<string, string[]>();

  add(what: string, example?: string): void {
    const examples = cached(this.#examples, what, (): string[] => []);
    if (example !== undefined) examples.push(example);
  }

  sentences(): string[] {
    return [...this.#examples].map(([what, examples]) =>
      examples.length > 0 ? `${what}: ${listed(examples)}.` : `${what}.`,
    );
  }
}

export function listed(examples: readonly string[]): string {
  const more = examples.length - MOST_EXAMPLES;
  return examples.slice(0, MOST_EXAMPLES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function tableCall(name: string): string {
  return `[[1t[${name.replace(/[[\]]/g, '')}]]]`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
