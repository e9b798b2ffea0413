// Rolls that need no campaign, and so can run in a worker of their own that the GM may stop.
import { withRenames } from '../../../campaign/edits.ts';
import type { Link } from '../../../campaign/link.ts';
import type { Entry } from '../../../campaign/model.ts';
import type { Pack } from '../../../pack/types.ts';
import { rollPlace } from '../../../place/roll.ts';
import { loadRules } from '../books.ts';
import { packed } from '../packing.ts';

export async function rollLink(link: Link, packs: Pack[]): Promise<Entry> {
  const { kind, book } = await loadRules(link.kind, packs);
  // A link that the app made may hold pins that a later reroll left without a roll.
  const place = rollPlace(kind, { ...link, lenient: link.version !== undefined }, book);
  return withRenames({ place }, link.renames);
}

export async function rollPacked(link: Link, packs: Pack[]): Promise<Uint8Array> {
  return packed(await rollLink(link, packs));
}
