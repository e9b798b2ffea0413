// The one typeface has Latin, Greek and Cyrillic. Whatever else a GM types must not vanish unremarked.
import { create, type Font } from 'fontkit';
import { listed } from '../base/grammar.ts';

const MOST_NAMED = 12;
const STAND_IN = '?';
/** Only these need looking up. */
const UNUSUAL = /[^ -~]/gu;
const UNSEEN = /[\p{Cf}\p{Variation_Selector}]/u;

export class GlyphCheck {
  readonly #font: Font;
  readonly #missing = new Set<string>();

  constructor(font: Uint8Array) {
    this.#font = create(font) as Font;
  }

  /** The text on one line, with a stand-in for each letter that the typeface lacks. */
  printable(text: string): string {
    return text.normalize().replace(UNUSUAL, (letter) => {
      if (/[\s\p{Cc}]/u.test(letter)) return ' ';
      if (UNSEEN.test(letter)) return '';
      if (this.#font.hasGlyphForCodePoint(letter.codePointAt(0)!)) return letter;
      this.#missing.add(letter);
      return STAND_IN;
    });
  }

  report(warn?: (message: string) => void): void {
    const missing = [...this.#missing];
    if (missing.length === 0) return;
    const more = missing.length > MOST_NAMED ? [`${missing.length - MOST_NAMED} more`] : [];
    warn?.(
      `The typeface has no ${listed([...missing.slice(0, MOST_NAMED), ...more], 'or')}, so "${STAND_IN}" stands for each. It has Latin, Greek and Cyrillic; an HTML export shows any script.`,
    );
  }
}
