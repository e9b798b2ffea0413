import * as z from 'zod';
import { placeSchema } from '../place/model.ts';

export const citySchema = placeSchema.extend({ kind: z.literal('city') });
export type City = z.infer<typeof citySchema>;
