const SOUNDS_LIKE_VOWEL =
  /^(?:[aeio]|u(?!ni(?![mn])|s[eu]|r[iae]|ti|te|bi)|h(?:our|onest|ono|eir)|8|1[18](?:,\d{3})*(?!\d|,\d))/i;
const SOUNDS_LIKE_CONSONANT = /^(?:eu|ewe|one\b|once\b)/i;

export function article(phrase: string): 'a' | 'an' {
  return SOUNDS_LIKE_VOWEL.test(phrase) && !SOUNDS_LIKE_CONSONANT.test(phrase) ? 'an' : 'a';
}

export function withArticle(phrase: string): string {
  return `${article(phrase)} ${phrase}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a capital and a closing stop. */
export function sentence(text: string): string {
  return capitalised(/[.!?…]["”’')]?$/.test(text) ? text : `${text}.`);
}

const MINOR_WORDS = /^(?:a|an|and|at|by|for|in|of|on|the|to|with)$/;

export function titleCased(text: string): string {
  return capitalised(text.replace(/\S+/g, (word) => (MINOR_WORDS.test(word) ? word : capitalised(word))));
}

const PLURAL_ENDINGS: [RegExp, string][] = [
  [/(?<!hu|sha|talis)man$/, 'men'],
  [/(?<=wol|el|thie|dwar|hal|loa|lea)f$|(?<=kni|wi)fe$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/(?<=s|x|z|ch|sh)$/, 'es'],
];

/** The regular plural of a noun phrase: "bottle of wine" gives "bottles of wine". Odd ones belong in their table row. */
export function plural(noun: string): string {
  const [, head = noun, tail = ''] = /^(.*?)( (?:of|in|with) .*)$/.exec(noun) ?? [];
  const [ending, replacement] = PLURAL_ENDINGS.find(([pattern]) => pattern.test(head)) ?? [/$/, 's'];
  return head.replace(ending, replacement) + tail;
}

/** A number with commas between thousands and at most `decimals` places, the same in every locale. */
export function figure(value: number, decimals = 2): string {
  const [whole = '', fraction] = String(Number(value.toFixed(decimals))).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
}

/** "1 rat", "1,200 rats". */
export function counted(count: number, one: string, many?: string): string {
  return `${figure(count)} ${count === 1 ? one : (many ?? plural(one))}`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "+2", "-1", "+0". */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** A chance as a percentage, with three figures. */
export function percent(p: number): string {
  return `${Number((p * 100).toPrecision(3))}%`;
}
