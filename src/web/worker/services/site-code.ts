import { packsInForce } from '../../../campaign/packs.ts';
import { choicesOf, PROFILE_FIELDS, type ProfileField } from '../../../site/code.ts';
import { loadBook } from '../books.ts';
import { campaign } from '../desk.ts';

/** What each place in a site's code can be, and what that means. */
export async function digits(): Promise<{ field: ProfileField; choices: ReturnType<typeof choicesOf> }[]> {
  const book = await loadBook(packsInForce(campaign()));
  return PROFILE_FIELDS.map((field) => ({ field, choices: choicesOf(book, field) }));
}
