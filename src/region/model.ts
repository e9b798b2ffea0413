import * as z from 'zod';
import { placeSchema } from '../place/model.ts';

export const regionSchema = placeSchema.extend({ kind: z.literal('region') });
export type Region = z.infer<typeof regionSchema>;
