import { detect } from 'chardet';
import { BadInput } from '../base/errors.ts';

/** The text of a file, in whatever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
  } catch (cause) {
    throw new BadInput('The file is not text in an encoding that can be read. Save it as UTF-8.', { cause });
  }
}
