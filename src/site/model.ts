import * as z from 'zod';
import { placeSchema } from '../place/model.ts';

export const siteSchema = placeSchema.extend({ kind: z.literal('site') });
export type Site = z.infer<typeof siteSchema>;
