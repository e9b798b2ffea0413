import * as z from 'zod';
import { creatureSort, intelligence, trapKind, treasureSort } from '../pack/rows/stock.ts';
import { thing } from '../place/model.ts';

/** One creature, or `count` that are alike. */
export const creatureSchema = z.object({
  /** Singular, with no article: "ghoul". */
  name: z.string(),
  plural: z.string(),
  count: z.number(),
  sort: creatureSort,
  /** Of each one; 0.5 stands for anything under 1. */
  hd: z.number(),
  ac: z.object({ ascending: z.number(), descending: z.number() }),
  attacks: z.string(),
  /** In a round. */
  movement: z.string(),
  /** It stands its ground on this or less on 2d6. */
  morale: z.number(),
  intelligence,
  /** Whole sentences, with no subject, that speak of one: "Drags the fallen away." */
  behaviour: z.string(),
  /** P5: traces that it leaves, each a phrase: "gnawed candle ends". */
  signs: z.array(z.string()),
});
export type Creature = z.infer<typeof creatureSchema>;
export type CreatureSort = Creature['sort'];

/** Each field is a phrase with no capital or stop. */
export const trapSchema = z.object({
  name: z.string(),
  kind: trapKind,
  tell: z.string(),
  trigger: z.string(),
  effect: z.string(),
  wayAround: z.string(),
});
export type Trap = z.infer<typeof trapSchema>;
export type TrapKind = Trap['kind'];

export const treasureSchema = z.object({
  /** With no article. */
  name: z.string(),
  sort: treasureSort,
  /** A phrase with no capital or stop; empty where the name says it all. */
  description: z.string(),
  gp: z.number(),
  lb: z.number(),
});
export type Treasure = z.infer<typeof treasureSchema>;
export type TreasureSort = Treasure['sort'];

/** The phrases suit anyone, and hold no "he" or "she". */
export const personSchema = z.object({
  ...thing,
  /** "stooped, with inky cuffs" */
  look: z.string(),
  /** "hums between sentences" */
  manner: z.string(),
  /** Follows "wants": "a debt forgiven", "to see the sea". */
  want: z.string(),
  /** Follows the name: "cannot read". */
  secret: z.string(),
});
export type Person = z.infer<typeof personSchema>;
