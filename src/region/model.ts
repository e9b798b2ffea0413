// A region: its land, its places and what ties them together. Lengths are in miles.
import * as z from 'zod';
import { placeSchema, point, thing } from '../place/model.ts';
import { CULTURES } from '../stock/cultures.ts';
import { creatureSchema } from '../stock/model.ts';
import { CLIMATES, FORMS, SORTS, TERRAINS, THREAD_SORTS } from '../pack/region-terms.ts';

const terrain = z.enum(TERRAINS);
const line = z.array(point);

/** A sea, range, wood, river or the like. Its name follows "the". */
const featureSchema = z.object({
  ...thing,
  sort: z.enum([...TERRAINS, 'island', 'river']),
  /** In square miles; a river's length. */
  size: z.number(),
  /** Points well inside it, the deepest first. */
  hearts: line,
});
export type Feature = z.infer<typeof featureSchema>;

/** It runs from its source to its mouth, and has a width at each point. */
const streamSchema = z.object({ path: line, widths: z.array(z.number()), river: z.string().optional() });
export type Watercourse = z.infer<typeof streamSchema>;

const landSchema = z.object({
  bounds: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  /** The size of a typical wood or range, by which the map is drawn. */
  grain: z.number().positive(),
  grid: z.object({ origin: point, cell: z.number().positive() }),
  /** A letter for each cell of the grid, row by row: see land/cover.ts. */
  cover: z.array(z.string()).min(1),
  /** The outlines of the land. One within another is a lake. */
  shores: z.array(line),
  streams: z.array(streamSchema),
  features: z.array(featureSchema),
});
export type Land = z.infer<typeof landSchema>;

const hexSchema = z.object({
  /** `hex-0304`: its column, then its row. */
  id: z.string(),
  terrain,
  /** The ids of the features that it is part of, the chief first. */
  features: z.array(z.string()),
  /** Something to come upon. */
  sight: z.string(),
});
export type Hex = z.infer<typeof hexSchema>;

/** What is said of a site or tower. */
const loreSchema = z.object({
  /** The Reputation by which it is heard of (S6, S7). */
  heardOf: z.number(),
  exists: z.boolean(),
  /** Whether everyone has heard of it, the party too. */
  common: z.boolean(),
  /** Where rumour puts it. */
  reputed: point,
  tales: z.array(z.string()).min(1),
});
export type Lore = z.infer<typeof loreSchema>;

/** Where a place stands. Its name and recipe are in the opening that has the same id. */
const spotSchema = z.object({
  id: z.string(),
  sort: z.enum(SORTS),
  at: point,
  hex: z.string(),
  /** How it first comes into sight. */
  approach: z.string(),
  lore: loreSchema.optional(),
});
export type Spot = z.infer<typeof spotSchema>;

/** In its text `[first]` and `[second]` stand for its ends, and any other `[role]` for a real thing of one of them. */
const threadSchema = z.object({
  ...thing,
  sort: z.enum(THREAD_SORTS),
  ends: z.tuple([z.string(), z.string()]),
  story: z.string(),
  /** What can be found at each end. */
  clues: z.tuple([z.string(), z.string()]),
});
export type Thread = z.infer<typeof threadSchema>;

const roadSchema = z.object({ path: line, sort: z.enum(['road', 'track', 'ferry']) });
export type Road = z.infer<typeof roadSchema>;

const encounterSchema = z.object({ creature: creatureSchema, doing: z.string() });
export type Encounter = z.infer<typeof encounterSchema>;

export const regionSchema = placeSchema
  .extend({
    kind: z.literal('region'),
    radius: z.number(),
    /** The width of a hex. */
    hexMiles: z.number().positive(),
    form: z.enum(FORMS),
    climate: z.enum(CLIMATES),
    /** Who lives where: each people holds the land that is nearest its seat. The starting city's comes first. */
    peoples: z.array(z.object({ culture: z.enum(CULTURES), seat: point })).min(1),
    /** What happened here, and what is happening now. */
    past: z.string(),
    troubles: z.array(z.string()),
    land: landSchema,
    hexes: z.array(hexSchema),
    /** The first settlement is the starting city. */
    places: z.array(spotSchema),
    roads: z.array(roadSchema),
    threads: z.array(threadSchema),
    encounters: z.array(z.object({ terrain: z.enum([...TERRAINS, 'road']), rows: z.array(encounterSchema) })),
  })
  .refine(({ places, openings }) => places.every(({ id }) => openings.some((opening) => opening.id === id)), {
    path: ['places'],
    error: 'a place has no opening',
  });
export type Region = z.infer<typeof regionSchema>;
