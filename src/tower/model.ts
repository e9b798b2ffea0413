import * as z from 'zod';
import { crown, lock, stairForm, towerShape, visibility, wear, weirdOutline } from '../pack/rows/tower.ts';
import { placeSchema, thing } from '../place/model.ts';
import { planSchema } from '../plan/model.ts';
import { creatureSchema, personSchema, trapSchema, treasureSchema } from '../stock/model.ts';

/** What opens a lock. It lies on the level `at`, which can be reached before the lock; or `outside`, in `nook`. */
const answer = z.object({
  sort: z.enum(['key', 'word', 'clue']),
  thing: z.string(),
  /** The word to say, or how to work the mechanism. */
  solution: z.string().optional(),
  at: z.string(),
  nook: z.string().optional(),
});
export type Answer = z.infer<typeof answer>;

/** The front door, or what shuts a way. */
const barrier = z.object({
  id: z.string(),
  lock,
  barrier: z.string(),
  answer: answer.nullable(),
  trap: trapSchema.nullable(),
});
export type Barrier = z.infer<typeof barrier>;

/** A floor's way leads up out of it; a basement's leads down into it. */
const way = barrier.extend({
  visibility,
  poor: z.boolean(),
  form: stairForm,
  look: z.string(),
  /** What its poor condition means. */
  hazard: z.string().nullable(),
  concealment: z.object({ place: z.string(), tell: z.string(), works: z.string().optional() }).nullable(),
});
export type Way = z.infer<typeof way>;

const monster = creatureSchema.extend({ doing: z.string(), passing: z.string() });
export type Monster = z.infer<typeof monster>;

const use = z.object({
  type: z.string(),
  title: z.string(),
  sight: z.string(),
  monsters: z.array(monster),
  treasures: z.array(treasureSchema),
  /** Where the treasures are. */
  nook: z.string(),
  gp: z.number(),
  /** What is always there. */
  holds: z.array(treasureSchema),
  bodies: z.number(),
  survivor: personSchema.extend({ plight: z.string() }).nullable(),
  /** The id of the opening that a passage leads to. */
  leadsTo: z.string().nullable(),
  /** As in the pack: `shelves*6 desk`. */
  furniture: z.string(),
});
export type Use = z.infer<typeof use>;

const level = z.object({
  ...thing,
  uses: z.array(use),
  /** An oddity: a word for it, what is seen, and what comes of looking into it. */
  feature: z.object({ about: z.string(), sight: z.string(), find: z.string(), wall: z.boolean().optional() }),
  /** Where keys, words and clues lie, if any are on this level. */
  nooks: z.array(z.string()),
  trap: trapSchema.nullable(),
  way,
  plan: planSchema.optional(),
});
export type Level = z.infer<typeof level>;

const story = z.object({
  builder: z.object({ ...thing, calling: z.string() }),
  emblem: z.object(thing),
  patron: z.object(thing),
  look: z.string(),
  repair: z.string(),
  wear,
  rumour: z.string(),
  abandoned: z.string(),
  /** Why its dwellers are here. */
  draw: z.string(),
  /** Evidence of what happened, each on the level `at`. */
  traces: z.array(z.object({ at: z.string(), text: z.string() })),
  hooks: z.array(z.string()),
});
export type Story = z.infer<typeof story>;

const roof = z.object({
  ...thing,
  crown,
  sight: z.string(),
  find: z.string(),
  furniture: z.string(),
  plan: planSchema.optional(),
});
export type Roof = z.infer<typeof roof>;

export const towerSchema = placeSchema.extend({
  kind: z.literal('tower'),
  shape: towerShape,
  /** Which weird shape, and a word for it. */
  weird: z.object({ outline: weirdOutline, about: z.string() }).nullable(),
  widthFeet: z.number(),
  storeyFeet: z.number(),
  story,
  door: barrier,
  /** From the ground outward. */
  floors: z.array(level).min(1),
  basements: z.array(level),
  roof,
});
export type Tower = z.infer<typeof towerSchema>;
