// A city: its ground, and all that has a name or a story on it. Any text may mention a thing as `{@id}`.
import * as z from 'zod';
import { buildingSort, gangSort, viceSort } from '../pack/rows/city-life.ts';
import { placeSchema, thing } from '../place/model.ts';
import { CULTURES } from '../stock/cultures.ts';
import { creatureSchema, personSchema } from '../stock/model.ts';
import {
  groundGateSchema,
  groundLandmarkSchema,
  groundQuarterSchema,
  groundSchema,
  groundStreetSchema,
} from './ground/model.ts';

const culture = z.enum(CULTURES);
const named = z.object(thing);

/** How a street strikes a passer-by. It follows the T that the street seems to have, so a front has a full one. */
const faceSchema = z.object({
  /** This and the mood are read aloud. */
  look: z.string(),
  mood: z.string(),
  frontage: z.string(),
  /** A guardhouse, an empty mansion or a burned house. */
  features: z.string().optional(),
  foreigners: z.object({ culture, percent: z.number(), enclave: z.boolean(), story: z.string().optional() }).optional(),
  /** P3. Where there is a front, the informant is part of the show. */
  informant: z.object({ ...thing, guise: z.string(), patter: z.string() }).optional(),
});
export type Face = z.infer<typeof faceSchema>;

/** T-6. */
const wasteSchema = z.object({
  sort: z.enum(['dump', 'graveyard']),
  contents: z.string(),
  storage: z.string().optional(),
  dweller: z.object({ ...thing, about: z.string() }).optional(),
  vermin: creatureSchema,
});
export type Waste = z.infer<typeof wasteSchema>;

/** T-7. Its name is the one that the impostor goes by. */
const hauntSchema = z.object({
  ...thing,
  guise: z.string(),
  creature: creatureSchema,
  plague: z.string().optional(),
  vermin: creatureSchema,
  lurker: creatureSchema.optional(),
});
export type Haunt = z.infer<typeof hauntSchema>;

/** T-8 and up. Its name is the creature's own, and its site is the city's opening from this street. */
const lairSchema = z.object({
  ...thing,
  creature: creatureSchema,
  followers: creatureSchema,
  scheme: z.string(),
  wayDown: z.string(),
});
export type Lair = z.infer<typeof lairSchema>;

/** What a street really is, by its day T (P1). */
const truthSchema = z.object({
  /** Something to run here, at T-1, T-2, T-4 and T-5. */
  hook: z.string().optional(),
  /** The id of the gang or cult that holds it. */
  gang: z.string().optional(),
  waste: wasteSchema.optional(),
  haunt: hauntSchema.optional(),
  lair: lairSchema.optional(),
  /** What a trained eye sees where the street looks milder than it is (C12), each a phrase. */
  tells: z.array(z.string()).optional(),
});
export type Truth = z.infer<typeof truthSchema>;

const streetSchema = groundStreetSchema.extend({
  name: z.string(),
  /** The craft that an avenue or lane is known for: "cooper". */
  trade: z.string().optional(),
  face: faceSchema,
  truth: truthSchema,
});
export type Street = z.infer<typeof streetSchema>;

const quarterSchema = groundQuarterSchema.extend({
  name: z.string(),
  people: z.string(),
  /** What it lives by. */
  work: z.string(),
  character: z.string(),
  /** Where most of its foreigners come from. */
  minority: culture,
});
export type Quarter = z.infer<typeof quarterSchema>;

const gateSchema = groundGateSchema.extend({ name: z.string(), about: z.string() });
export type Gate = z.infer<typeof gateSchema>;

const landmarkSchema = groundLandmarkSchema.extend({ name: z.string(), about: z.string() });
export type Landmark = z.infer<typeof landmarkSchema>;

/** Its name is plural, and follows "the". */
const gangSchema = z.object({
  ...thing,
  sort: gangSort,
  quarter: z.string(),
  business: z.string(),
  badge: z.string(),
  dues: z.string(),
  leader: personSchema.extend({ level: z.number() }),
  /** The id of the nearest other gang, if there is one. */
  rival: z.string().optional(),
  /** What they would quarrel over. */
  feud: z.string(),
});
export type Gang = z.infer<typeof gangSchema>;

const powerSchema = personSchema.extend({
  title: z.string(),
  /** The id of the landmark or street where they are found. */
  seat: z.string(),
  aim: z.string(),
});
export type Power = z.infer<typeof powerSchema>;

/** One building in detail. Its id is the building's. */
const premisesSchema = z.object({
  ...thing,
  street: z.string(),
  sort: buildingSort,
  use: z.string(),
  about: z.string(),
  keeper: personSchema.optional(),
});
export type Premises = z.infer<typeof premisesSchema>;

const addressed = { ...thing, building: z.string(), street: z.string(), about: z.string() };

/** What informants know (P3). */
const newsSchema = z.object({
  fences: z.array(z.object(addressed)),
  vices: z.array(z.object({ ...addressed, sort: viceSort })),
  jobs: z.array(z.string()),
  movements: z.array(z.string()),
  money: z.array(z.string()),
  crimes: z.array(z.object({ victim: named, deed: z.string(), killer: z.string(), employer: z.string() })),
});
export type News = z.infer<typeof newsSchema>;

/** The GM's own resident or fixed encounter (C1). */
const placedSchema = z.object({
  ...thing,
  street: z.string(),
  sort: z.enum(['resident', 'encounter']),
  text: z.string(),
});
export type Placed = z.infer<typeof placedSchema>;

export const citySchema = placeSchema.extend({
  ...groundSchema.shape,
  kind: z.literal('city'),
  culture,
  /** What anyone would say of the place, in a few sentences. */
  character: z.string(),
  river: named.nullable(),
  harbor: named.nullable(),
  streets: z.array(streetSchema),
  quarters: z.array(quarterSchema),
  gates: z.array(gateSchema),
  landmarks: z.array(landmarkSchema),
  gangs: z.array(gangSchema),
  /** The ruler comes first. */
  powers: z.array(powerSchema),
  goingsOn: z.array(z.string()),
  news: newsSchema,
  /** The buildings whose details are kept. The rest are rolled when asked for. */
  premises: z.array(premisesSchema),
  /** The ids of the inns on the key's first page. */
  inns: z.array(z.string()),
  placed: z.array(placedSchema),
});
export type City = z.infer<typeof citySchema>;
