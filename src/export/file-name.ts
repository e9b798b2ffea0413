const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const MOST_LETTERS = 60;

/** A name for a file that is safe on every system and in every tabletop: letters, digits and hyphens. */
export function fileStem(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['place'];
  const stem = Array.from(words.join('-')).slice(0, MOST_LETTERS).join('');
  return DEVICE.test(stem) ? `${stem}-place` : stem;
}
