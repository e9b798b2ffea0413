const CONSONANTS = 'bdfghklmnprstvwz';
const VOWELS = 'aeiou';

/** A seed that can be read aloud, such as `tovik-ramel`. `below(n)` gives a whole number under n. */
export function readableSeed(below: (count: number) => number): string {
  return 'cvcvc-cvcvc'.replace(/[cv]/g, (sort) => {
    const letters = sort === 'c' ? CONSONANTS : VOWELS;
    return letters.charAt(below(letters.length));
  });
}

/** The seeds of a run of results: `ash`, `ash-2`, `ash-3`. */
export function nthSeed(first: string, index: number): string {
  return index === 0 ? first : `${first}-${index + 1}`;
}
