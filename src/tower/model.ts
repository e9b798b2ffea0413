import * as z from 'zod';
import { placeSchema } from '../place/model.ts';

export const towerSchema = placeSchema.extend({ kind: z.literal('tower') });
export type Tower = z.infer<typeof towerSchema>;
