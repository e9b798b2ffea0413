import * as z from 'zod';
import { CLIMATES, FORMS, SORTS, TERRAINS, THREAD_SORTS } from '../region-terms.ts';
import { chanceText } from '../schema.ts';

const share = (usual: number): z.ZodDefault<z.ZodNumber> => z.number().min(0).max(1).default(usual);

export const rows = {
  'region.form': { text: z.enum(FORMS), sea: share(0.3), about: z.string().default('a land') },
  'region.climate': {
    text: z.enum(CLIMATES),
    about: z.string().default(''),
    rain: z.number().min(0).max(3).default(1),
    /** Shares of the lowland; `pines` is a share of the woods. */
    forest: share(0.35),
    marsh: share(0.06),
    desert: share(0),
    pines: share(0.3),
  },
  'region.terrain': {
    text: z.enum([...TERRAINS, 'road']),
    days: z.number().positive().max(365).default(7),
    encounter: chanceText.default('1 in 6'),
    habitat: z.string().default('wild'),
  },
  'region.site-sort': { text: z.enum(SORTS), lies: z.array(z.enum(TERRAINS)).default([]) },
  'region.thread-sort': { text: z.enum(THREAD_SORTS), about: z.string().default('[first] is tied to [second].') },
  'region.thread': {
    title: z.string().default('A thread'),
    first: z.string().default(''),
    second: z.string().default(''),
  },
};
