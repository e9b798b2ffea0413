// Each kind's model is a schema that yields its types, checks saved files and gives the JSON Schema.
import * as z from 'zod';

export const point = z.tuple([z.number(), z.number()]);

/** Anything with an id, unique in its place, and a name can be renamed, noted and mentioned in text as `{@id}`. */
export const thing = { id: z.string(), name: z.string() };

const kindName = z.enum(['tower', 'site', 'city', 'region']);
export type KindName = z.infer<typeof kindName>;

const optionValues = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type OptionValues = z.infer<typeof optionValues>;

/** All that it takes to roll a place again, in the same version. */
export const recipeSchema = z.object({
  version: z.string(),
  kind: kindName,
  seed: z.string(),
  options: optionValues,
  pins: z.record(z.string(), z.string()),
  partSeeds: z.record(z.string(), z.string()),
  /** The names of the packs that were in force. */
  packs: z.array(z.string()),
});
export type Recipe = z.infer<typeof recipeSchema>;

/** Another place that this one opens into, rolled when it is opened. */
export const openingSchema = z.object({
  ...thing,
  /** The id of the street, level or room that leads there. */
  from: z.string(),
  kind: kindName,
  seed: z.string(),
  options: optionValues,
});
export type Opening = z.infer<typeof openingSchema>;

/** What every place has. A kind's schema extends it. */
export const placeSchema = z.object({
  format: z.number(),
  kind: kindName,
  name: z.string(),
  seed: z.string(),
  recipe: recipeSchema,
  openings: z.array(openingSchema),
  /** The GM's own words, by the id of what they are about. */
  notes: z.record(z.string(), z.string()),
});
export type Place = z.infer<typeof placeSchema>;
