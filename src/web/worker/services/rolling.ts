// Rolls that need no campaign, and so can run in a worker of their own that the GM may stop.
import { transfer } from 'comlink';
import { withRenames } from '../../../campaign/edits.ts';
import type { Link } from '../../../campaign/link.ts';
import type { Entry } from '../../../campaign/model.ts';
import { loadKind } from '../../../catalog/kinds.ts';
import type { Pack } from '../../../pack/types.ts';
import { rollPlace } from '../../../place/roll.ts';
import { loadBook } from '../books.ts';

export async function rollLink(link: Link, packs: Pack[]): Promise<Entry> {
  const [kind, book] = await Promise.all([loadKind(link.kind), loadBook(packs, link.kind)]);
  // A link that the app made may hold pins that a later reroll left without a roll.
  const place = rollPlace(kind, { ...link, lenient: link.version !== undefined }, book);
  return withRenames({ place }, link.renames);
}

/** As JSON in bytes, which pass through the page without being copied. */
export async function rollPacked(link: Link, packs: Pack[]): Promise<Uint8Array> {
  const bytes = new TextEncoder().encode(JSON.stringify(await rollLink(link, packs)));
  return transfer(bytes, [bytes.buffer]);
}
