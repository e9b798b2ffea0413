import * as z from 'zod';
import { chanceText, diceText } from '../schema.ts';

/** What this value adds to the hoard rating (S12). */
const hoard = z.number().default(0);
/** Set where a value settles S10; haphazard prevails. */
const order = z.enum(['organized', 'haphazard']).optional();
const target = chanceText.default('12+');

export const rows = {
  'site.challenge': { text: z.enum(['A', 'B', 'C', 'D', 'E', 'X']), meaning: z.string().default(''), hoard, order },
  'site.scale.denizens': { heads: diceText.default('1d20'), hoard },
  'site.scale.size': { hoard },
  'site.scale.type': {
    extent: diceText.default('1d6*1d6'),
    unit: z.enum(['sq ft', 'acres', 'structures', 'sq miles']).default('acres'),
    levels: diceText.default('1'),
    hoard,
    order,
  },
  'site.scale.reputation': { hoard },
  'site.scale.protection': { hoard },
  'site.scale.strategy': { hoard, order },
  'site.scale.threat': { hardness: z.number().positive().default(1) },
  'site.theme': {
    text: z.enum(['lair', 'cave', 'tower', 'temple', 'tomb', 'dungeon', 'ruin', 'city']),
    types: z.array(z.number()).optional(),
  },
  'site.hoard': {
    text: z.enum(['copper', 'bronze', 'silver', 'gold']),
    talents: z.boolean().default(false),
    coins: diceText.default('2d6*100'),
    gems: target,
    jewelry: target,
    minorMagic: target,
    magicItems: target,
    artifacts: target,
  },
};
