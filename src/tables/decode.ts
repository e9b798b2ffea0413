import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';

/** The text of a file, in whatever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
}
