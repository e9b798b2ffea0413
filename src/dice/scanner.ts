import { quoted } from '../base/errors.ts';
import { refuse } from './limits.ts';

const SPACE = /\s/;
const DASH = /[\p{Dash}\u2796]/u;
const WORD = /[a-z][a-z0-9]*/iy;
const THOUSANDS = /,\d{3}(?!\d)/y;

/** A place in dice text. It sees letters in lower case, every dash as `-`, and no spaces. */
export class Scanner {
  readonly text: string;
  at = 0;
  /** The character at `at`; empty at the end. */
  next = '';
  /** Inside a function's parentheses a comma parts arguments, not thousands. */
  inFunction = false;

  constructor(text: string) {
    this.text = text;
    this.moveTo(0);
  }

  moveTo(place: number): void {
    const { text } = this;
    for (let at = place; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const plain = code > 32 && code < 127;
      if (!plain && SPACE.test(text[at]!)) continue;
      this.at = at;
      if (plain) this.next = String.fromCharCode(code >= 65 && code <= 90 ? code + 32 : code);
      else this.next = DASH.test(text[at]!) ? '-' : text[at]!;
      return;
    }
    this.at = text.length;
    this.next = '';
  }

  take(character: string): boolean {
    if (this.next !== character) return false;
    this.moveTo(this.at + 1);
    return true;
  }

  /** Takes whatever a sticky pattern matches here. */
  takeMatch(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.moveTo(this.at + found.length);
    return found;
  }

  sees(pattern: RegExp, at = this.at): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  takeWord(): string | undefined {
    return this.takeMatch(WORD);
  }

  takeNumber(): number | undefined {
    const { text, at: start } = this;
    let end = start;
    let value = 0;
    for (let digit = this.#digit(end); digit >= 0; digit = this.#digit(++end)) value = value * 10 + digit;
    if (end < text.length && (text[end] === ',' || text[end] === '.')) {
      if (!this.inFunction && end > start && end - start <= 3) while (this.sees(THOUSANDS, end)) end += 4;
      if (text[end] === '.' && this.#digit(end + 1) >= 0) for (end++; this.#digit(end) >= 0;) end++;
      value = Number(text.slice(start, end).replaceAll(',', ''));
    }
    if (end === start) return undefined;
    if (value > Number.MAX_SAFE_INTEGER) this.fail('the number is past the limit of about 9,000,000,000,000,000');
    this.moveTo(end);
    return value;
  }

  /** Refuses the text, pointing at a place in it. */
  fail(reason: string, at = this.at): never {
    const rest = this.text.slice(at);
    refuse(this.text, `${rest ? `at character ${at + 1}, ${quoted(rest, 12)}` : 'at the end'}, ${reason}.`);
  }

  /** The digit at a place, or a negative number. */
  #digit(at: number): number {
    const digit = at < this.text.length ? this.text.charCodeAt(at) - 48 : -1;
    return digit <= 9 ? digit : -1;
  }
}
