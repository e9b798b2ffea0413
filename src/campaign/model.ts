import * as z from 'zod';
import { anyPlaceSchema } from '../catalog/schemas.ts';
import { topic } from '../pack/schema.ts';
import type { Place } from '../place/model.ts';
import { playSchema } from '../play/model.ts';

const packSchema = z.object({
  name: z.string(),
  rules: z.record(z.string(), z.string()),
  tables: z.record(
    z.string(),
    z.object({
      title: z.string().optional(),
      dice: z.string().optional(),
      rows: z.array(z.looseObject({ text: z.string() })).min(1),
    }),
  ),
  extends: z.array(z.string()),
  avoid: z.array(topic),
});

/** A GM's pack as they wrote it, and compiled. */
const savedPackSchema = z.object({ source: z.string(), pack: packSchema });

const entrySchema = z.object({
  place: anyPlaceSchema,
  /** The id of the place that opens into this one, and of its opening. */
  parent: z.object({ place: z.string(), opening: z.string() }).optional(),
  /** The parts that a reroll leaves alone: each one's path, and the further paths that it needs. */
  locks: z.record(z.string(), z.array(z.string())).optional(),
  /** The names that the GM gave, by id. They are in the place too: this tells them from rolled ones. */
  renames: z.record(z.string(), z.string()).optional(),
});

export const campaignSchema = z.object({
  format: z.number(),
  kind: z.literal('campaign'),
  name: z.string(),
  places: z.record(z.string(), entrySchema),
  /** In force for whatever is rolled next, in order. */
  packs: z.array(savedPackSchema),
  /** Packs since changed or removed, which places rolled under them still use. */
  formerPacks: z.array(packSchema).optional(),
  play: playSchema.optional(),
});

export type SavedPack = z.infer<typeof savedPackSchema>;

/** A place, and what a campaign keeps about it. */
export type Entry = Omit<z.infer<typeof entrySchema>, 'place'> & { place: Place };

export type Campaign = Omit<z.infer<typeof campaignSchema>, 'places'> & { places: Record<string, Entry> };
