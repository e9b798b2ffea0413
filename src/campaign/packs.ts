// A place keeps the rules that it was rolled under, so that new house rules change nothing in it.
import type { Pack } from '../pack/types.ts';
import type { Recipe } from '../place/model.ts';
import { editPlace, freeName } from './campaign.ts';
import { isSame } from './merge.ts';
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

/** Puts `packs` in force. One that is changed or removed stays, under a new name, for the places that use it. */
export function withPacks(campaign: Campaign, packs: SavedPack[]): Campaign {
  const isUsed = ({ name }: Pack): boolean =>
    Object.values(campaign.places).some(({ place }) => place.recipe.packs.includes(name));
  const leaving = packsInForce(campaign).filter((old) => !packs.some(({ pack }) => isSame(pack, old)));
  const start = { ...campaign, packs, formerPacks: campaign.formerPacks?.filter(isUsed) };
  return leaving.filter(isUsed).reduce(retired, start);
}

function retired(campaign: Campaign, pack: Pack): Campaign {
  const former = campaign.formerPacks ?? [];
  const name = freeName(`${pack.name}-earlier`, (wanted) => packsFor(campaign, { packs: [wanted] }).length > 0);
  let result: Campaign = { ...campaign, formerPacks: [...former, { ...pack, name }] };
  for (const [id, { place }] of Object.entries(campaign.places)) {
    if (!place.recipe.packs.includes(pack.name)) continue;
    const packs = place.recipe.packs.map((used) => (used === pack.name ? name : used));
    result = editPlace(result, id, () => ({ ...place, recipe: { ...place.recipe, packs } }));
  }
  return result;
}
