import { BadInput, nearestHint, quoted } from '../base/errors.ts';
import { asCampaign } from '../campaign/campaign.ts';
import type { Campaign } from '../campaign/model.ts';
import { packsFor } from '../campaign/packs.ts';
import { readSaved } from '../campaign/read.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Place } from '../place/model.ts';
import { readInput } from './input.ts';
import { bookFor } from './packs.ts';

const MOST_MEGABYTES = 200;

/** A saved file. A lone place comes as a campaign of one. */
export async function readCampaign(file: string): Promise<Campaign> {
  return asCampaign(readSaved(await readInput(file, MOST_MEGABYTES), file));
}

/** The id of the place that has this id or name. */
export function placeIdIn({ places }: Campaign, asked: string): string {
  const id = Object.keys(places).find(
    (key) => key === asked || places[key]!.place.name.toLowerCase() === asked.toLowerCase(),
  );
  if (id !== undefined) return id;
  const names = Object.values(places).map(({ place }) => place.name);
  throw new BadInput(`The file has no place ${quoted(asked)}.${nearestHint(asked, names)}`);
}

/** The rules that a saved place was rolled under, with any `--pack` over them. */
export async function bookOf(campaign: Campaign, place: Place, flags: { pack?: string[] }): Promise<Rulebook> {
  const book = await bookFor(flags, packsFor(campaign, place.recipe));
  const missing = place.recipe.packs.find((name) => !book.packs.some((pack) => pack.name === name));
  if (missing)
    console.error(
      `${quoted(place.name)} was rolled under the pack ${quoted(missing)}. Add it with --pack for new rolls to follow it.`,
    );
  return book;
}
