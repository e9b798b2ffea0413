// A note carries a checksum of itself, by which a later export knows that the GM has not written in it.
import { seedKey } from '../../dice/stream.ts';

const SEALED = /^---\nfellmark: "([\da-z]+)"\n(.*)$/s;

const checksum = (text: string): string => (seedKey(text)[0] >>> 0).toString(36);

/** `rest` is the note from the second line of its front matter on. */
export const sealed = (rest: string): string => `---\nfellmark: "${checksum(rest)}"\n${rest}`;

export function isUntouched(note: string): boolean {
  const [, seal, rest] = SEALED.exec(note) ?? [];
  return rest !== undefined && seal === checksum(rest);
}
