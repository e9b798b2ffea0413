import * as z from 'zod';
import { AUTHORITIES, PURPOSES, WEALTHS } from '../city-terms.ts';

const ending = { text: z.enum(['dead-end', 'court', 'street']) };
const purpose = { text: z.enum(PURPOSES) };

export const rows = {
  'city.lane.end': ending,
  'city.alley.end': ending,
  'city.alley.form': { text: z.enum(['plain', 'stairs', 'bridge', 'tunnel']) },
  'city.court.rise': { adds: z.number().int().default(0), again: z.boolean().default(false) },
  'city.plaza.first': purpose,
  'city.plaza.later': purpose,
  'city.plaza.repeat': purpose,
  'city.quarter.wealth': { text: z.enum(WEALTHS) },
  'city.quarter.authority': { text: z.enum(AUTHORITIES) },
};
