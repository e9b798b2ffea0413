import * as z from 'zod';
import { citySchema } from '../city/model.ts';
import { regionSchema } from '../region/model.ts';
import { siteSchema } from '../site/model.ts';
import { towerSchema } from '../tower/model.ts';

export const PLACE_SCHEMAS = { tower: towerSchema, site: siteSchema, city: citySchema, region: regionSchema };

export const anyPlaceSchema = z.discriminatedUnion('kind', [towerSchema, siteSchema, citySchema, regionSchema]);
