// All that a campaign remembers of play. It is plain JSON, and is never changed in place.
import * as z from 'zod';

const ids = z.array(z.string());

const characterSchema = z.object({
  name: z.string(),
  class: z.string(),
  level: z.number(),
  skills: z.object({ scouting: z.number(), lore: z.number(), stealth: z.number() }),
});
export type Character = z.infer<typeof characterSchema>;
export type Skill = keyof Character['skills'];

/** What was taken from the room or level `from`. */
const takingSchema = z.object({ from: z.string(), what: z.string(), gp: z.number(), lb: z.number() });
export type Taking = z.infer<typeof takingSchema>;

/** What the party has done in one place. */
const progressSchema = z.object({
  /** Rooms, levels, streets or hexes. */
  seen: ids,
  /** Secret doors, hidden ways, traps, exposed streets, and places heard of. */
  found: ids,
  cleared: ids,
  /** Locks. */
  opened: ids.optional(),
  /** The streets whose gangs know the party. */
  known: ids,
  /** Those that the party has planted and had believed. */
  rumours: ids,
  /** How far the search for a site or tower has come (S6-S8). `nothing` is a false site found out. */
  stage: z.enum(['heard', 'hex', 'located', 'inside', 'nothing']),
  alarm: z.boolean(),
  /** How many of each band of denizens are dead. */
  slain: z.record(z.string(), z.number()),
  /** The wanderers who face the party now. */
  met: z.array(z.object({ group: z.string(), count: z.number() })),
  /** One for each room that has been looted. */
  haul: z.array(takingSchema),
});
export type Progress = z.infer<typeof progressSchema>;

const lineSchema = z.object({
  label: z.string().optional(),
  text: z.string(),
  sort: z.enum(['aloud', 'item']).optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** Its names are as they were at the time. */
const logEntrySchema = z.object({
  minute: z.number(),
  /** The entries that one action made share a number. */
  step: z.number(),
  title: z.string(),
  tagline: z.string().optional(),
  trouble: z.boolean().optional(),
  /** A dice roll, a note or the like, which leaves the scene as it was. */
  aside: z.boolean().optional(),
  lines: z.array(lineSchema),
});
export type LogEntry = z.infer<typeof logEntrySchema>;

const stateSchema = z.object({
  party: z.array(characterSchema),
  /** Since the midnight that began day 1. */
  minute: z.number(),
  rain: z.boolean(),
  /** Where it is not set, each city has its own. */
  upheaval: z.number().optional(),
  /** The id of the place, and of the street, room, level or hex in it. */
  at: z.object({ place: z.string(), spot: z.string().optional(), sewer: z.boolean().optional() }).optional(),
  /** How many are unlit, and the minute at which the lit one goes out. */
  torches: z.object({ spare: z.number(), until: z.number() }),
  places: z.record(z.string(), progressSchema),
});

export const playSchema = stateSchema.extend({
  log: z.array(logEntrySchema),
  /** The command line's latest steps: how things stood before each, and how long the log was on either side of it. */
  undo: z.array(z.object({ state: stateSchema, entriesBefore: z.number(), entriesAfter: z.number() })).optional(),
});
export type Play = z.infer<typeof playSchema>;
