import * as z from 'zod';
import { campaignSchema } from '../campaign/model.ts';
import { anyPlaceSchema, PLACE_SCHEMAS } from '../catalog/schemas.ts';
import { packFile } from '../pack/schema.ts';

const SCHEMAS = { place: anyPlaceSchema, ...PLACE_SCHEMAS, campaign: campaignSchema, pack: packFile };

export type SchemaName = keyof typeof SCHEMAS;
export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

/** The JSON Schema of a file that Fellmark reads, made from the schema that checks it. */
export function jsonSchema(name: SchemaName): object {
  return { title: `Fellmark ${name}`, ...z.toJSONSchema(SCHEMAS[name], { io: 'input', reused: 'ref' }) };
}
