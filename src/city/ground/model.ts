// A city as it lies on the ground, before anything in it has a name. All lengths are in feet.
import * as z from 'zod';
import { point } from '../../place/model.ts';
import { LANDMARK_SORTS, MODIFIERS, STREET_KINDS } from './terms.ts';
import { AUTHORITIES, PURPOSES, WEALTHS } from '../../pack/city-terms.ts';

const points = z.array(point);
const wealth = z.enum(WEALTHS);
const authority = z.enum(AUTHORITIES);
const purpose = z.enum(PURPOSES);

export const groundStreetSchema = z.object({
  /** Such as `lane-12`. Its rolls are under `streets.lane-12`. */
  id: z.string(),
  kind: z.enum(STREET_KINDS),
  /** The centre line, from the parent outward; the outline of a plaza or court. */
  path: points,
  /** Every street that one can step into from here. */
  joins: z.array(z.string()),
  quarter: z.string(),
  wealth,
  authority,
  base: z.number(),
  modifiers: z.array(z.enum(MODIFIERS)),
  /** The day T, without upheaval. */
  tension: z.number(),
  /** The T that it passes for. */
  front: z.number().nullable(),
  purpose: purpose.optional(),
  widthFeet: z.number().optional(),
  areaSqFeet: z.number().optional(),
  class: z.number().optional(),
  parent: z.string().optional(),
  end: z.enum(['dead-end', 'court', 'street']).optional(),
  to: z.string().optional(),
  overruled: z.boolean().optional(),
  /** Of an alley that is not a plain one. */
  form: z.enum(['stairs', 'bridge', 'tunnel']).optional(),
  /** Of a court. */
  ringedBy: z.enum(['housing', 'warehouses']).optional(),
  /** An avenue that runs along the harbour. */
  quay: z.boolean().optional(),
});
export type GroundStreet = z.infer<typeof groundStreetSchema>;

/** Its id is `b` and its index in the list. The first edge of its outline faces its street. */
const buildingSchema = z.object({ outline: points, street: z.string(), farm: z.boolean().optional() });
export type Building = z.infer<typeof buildingSchema>;

export const groundQuarterSchema = z.object({
  id: z.string(),
  wealth,
  authority,
  /** That of the plaza in it, if it has one. */
  purpose: purpose.optional(),
  /** Whether it lies on the river or the harbour. */
  waterside: z.boolean(),
  /** Where its name is written. */
  at: point,
  outline: points,
});
export type GroundQuarter = z.infer<typeof groundQuarterSchema>;

/** Where an avenue leaves town: a gatehouse if there is a wall, else just the way out. */
export const groundGateSchema = z.object({
  id: z.string(),
  street: z.string(),
  at: point,
  /** A unit vector, out of town. */
  facing: point,
});
export type GroundGate = z.infer<typeof groundGateSchema>;

export const groundLandmarkSchema = z.object({
  id: z.string(),
  sort: z.enum(LANDMARK_SORTS),
  street: z.string(),
  /** The four corners of its plot. The first edge faces its street. */
  outline: points,
});
export type GroundLandmark = z.infer<typeof groundLandmarkSchema>;

/** It stands where two lanes meet, for as long as either has the modifier. */
const guardhouseSchema = z.object({ at: point, streets: z.array(z.string()) });
export type Guardhouse = z.infer<typeof guardhouseSchema>;

/** What anyone can see from a hill. None of it has a name or a secret. */
const scenerySchema = z.object({
  /** The edge of the built-up ground. */
  outline: points,
  /** Stretches of wall, broken by water. Towers stand at their corners. Empty for an open town. */
  walls: z.array(points),
  river: z.object({ path: points, widthFeet: z.number() }).nullable(),
  /** The shore from end to end, with the sea on its right as seen on the map. */
  coast: points.nullable(),
  bridges: z.array(z.object({ street: z.string(), path: points })),
  /** Each is a line out from the quay. */
  piers: z.array(points),
  /** The breakwater, from the shore to its light. Empty where there is none. */
  mole: points,
  /** The roads beyond the gates. */
  roads: z.array(z.object({ path: points, widthFeet: z.number() })),
  /** Blocks of strips. The furrows run along the first edge. */
  fields: z.array(points),
  /** Behind houses. */
  gardens: z.array(points),
  /** Clumps in the country, drawn larger on a larger sheet. */
  woods: points,
  /** In yards and gardens. */
  trees: points,
  /** The whole sheet: left, top, right, bottom. */
  bounds: z.tuple([z.number(), z.number(), z.number(), z.number()]),
});
export type Scenery = z.infer<typeof scenerySchema>;

export const groundSchema = z.object({
  population: z.number(),
  /** Added to every street's T (C10). */
  upheaval: z.number(),
  /** Plazas in the order of C3, then avenues, lanes, alleys and courts. */
  streets: z.array(groundStreetSchema),
  buildings: z.array(buildingSchema),
  quarters: z.array(groundQuarterSchema),
  gates: z.array(groundGateSchema),
  landmarks: z.array(groundLandmarkSchema),
  guardhouses: z.array(guardhouseSchema),
  /** The ids of the streets with a sewer beneath (C11). Empty in a city without. */
  sewers: z.array(z.string()),
  scenery: scenerySchema,
});
export type Ground = z.infer<typeof groundSchema>;
