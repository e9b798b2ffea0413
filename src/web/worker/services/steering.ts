// Rerolling, picking and explaining need no campaign, so they too can run in a worker that the GM may stop.
import { BadInput } from '../../../base/errors.ts';
import { freshSeed } from '../../../base/fresh-seed.ts';
import { isSame } from '../../../campaign/merge.ts';
import type { Entry } from '../../../campaign/model.ts';
import { pickResult, rerollPart, rerollRest, rollsUnder, type Rules } from '../../../campaign/reroll.ts';
import type { RollRecord } from '../../../pack/ledger.ts';
import type { Pack } from '../../../pack/types.ts';
import type { Recipe } from '../../../place/model.ts';
import { loadRules } from '../books.ts';
import { packed, unpacked } from '../packing.ts';

/** A pick with no `result` leaves its roll to the dice again. */
export type Steer = { sort: 'part'; path: string } | { sort: 'rest' } | { sort: 'pick'; path: string; result?: string };

/** A reroll that gives the same again looks broken, and one seed may upset a lock where another does not. */
const TRIES = 4;

export function steered(entry: Entry, how: Steer, rules: Rules): Entry {
  if (how.sort === 'pick') return pickResult(entry, how.path, how.result, rules);
  if (how.sort === 'rest') return rerollRest(entry, freshSeed(), rules);
  for (let tries = 1; tries < TRIES; tries++) {
    try {
      const result = rerollPart(entry, how.path, freshSeed(), rules);
      if (!isSame({ ...result.place, recipe: entry.place.recipe }, entry.place)) return result;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  }
  return rerollPart(entry, how.path, freshSeed(), rules);
}

/** `bytes` holds an entry and its packs. */
export async function steerPacked(bytes: Uint8Array, how: Steer): Promise<Uint8Array> {
  const [entry, packs] = unpacked<[Entry, Pack[]]>(bytes);
  return packed(steered(entry, how, await loadRules(entry.place.kind, packs)));
}

export async function rolls(recipe: Recipe, packs: Pack[], path: string): Promise<RollRecord[]> {
  return rollsUnder({ recipe }, [path], await loadRules(recipe.kind, packs));
}
