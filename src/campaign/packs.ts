// A place keeps the rules that it was rolled under, so that new house rules change nothing in it.
import type { Pack } from '../pack/types.ts';
import type { Recipe } from '../place/model.ts';
import type { Campaign, SavedPack } from './model.ts';

/** The packs for whatever is rolled next. */
export function packsInForce(campaign: Campaign): Pack[] {
  return campaign.packs.map(({ pack }) => pack);
}

/** The packs that a recipe names, as far as the campaign has them. */
export function packsFor(campaign: Campaign, recipe: Pick<Recipe, 'packs'>): Pack[] {
  const known = [...packsInForce(campaign), ...(campaign.formerPacks ?? [])];
  return recipe.packs.flatMap((name) => known.find((pack) => pack.name === name) ?? []);
}

/** Puts `packs` in force. A pack's name changes with its contents, so an earlier one stays for the places that use it. */
export function withPacks(campaign: Campaign, packs: SavedPack[]): Campaign {
  const used = new Set(Object.values(campaign.places).flatMap(({ place }) => place.recipe.packs));
  for (const { pack } of packs) used.delete(pack.name);
  return { ...campaign, packs, formerPacks: packsFor(campaign, { packs: [...used] }) };
}
