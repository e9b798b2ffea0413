import * as z from 'zod';
import { placeSchema, thing } from '../place/model.ts';
import { CHALLENGES, DIGIT_NAMES } from './code.ts';

const pile = z.object({
  row: z.number(),
  metal: z.enum(['copper', 'bronze', 'silver', 'gold']),
  talents: z.boolean(),
  amount: z.number(),
});
export type Pile = z.infer<typeof pile>;

const cache = z.object({
  coins: z.array(pile),
  gems: z.number(),
  jewelry: z.number(),
  minorMagic: z.number(),
  magicItems: z.number(),
  artifacts: z.number(),
});
export type Cache = z.infer<typeof cache>;

const digits = Object.fromEntries(DIGIT_NAMES.map((name) => [name, z.number()])) as Record<
  (typeof DIGIT_NAMES)[number],
  z.ZodNumber
>;

export const siteSchema = placeSchema.extend({
  kind: z.literal('site'),
  udp: z.string(),
  profile: z.object({ challenge: z.enum(CHALLENGES), ...digits }),
  exists: z.boolean(),
  organized: z.boolean(),
  headCount: z.number(),
  extent: z.object({
    amount: z.number(),
    unit: z.enum(['sq ft', 'acres', 'structures', 'sq miles']),
    levels: z.number(),
  }),
  checks: z.object({ heardOf: z.number(), findHex: z.number(), locate: z.number(), enter: z.number() }),
  groups: z.array(z.object({ ...thing, strength: z.number() })),
  hoard: z.object({ main: cache, scattered: cache }),
});
export type Site = z.infer<typeof siteSchema>;
