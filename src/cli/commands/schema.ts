import type { Command } from 'commander';
import { BadInput, quoted } from '../../base/errors.ts';
import { listed } from '../../base/grammar.ts';
import { toJson } from '../../export/json.ts';
import { withExamples } from '../flags.ts';
import { deliver, FORCE_FLAG, isFolder, type Destination } from '../sink.ts';

export function register(program: Command): void {
  const command = program
    .command('schema')
    .description('the JSON Schema of a saved place, a campaign or a pack')
    .argument('[name]', 'place, tower, site, city, region, campaign or pack; by default place, or all into a folder')
    .option('--out <path>', 'a file or a folder; else standard output')
    .option(...FORCE_FLAG);
  withExamples(command, 'schema pack --out pack.schema.json', 'schema --out schemas/').action(schema);
}

async function schema(asked: string | undefined, flags: Destination): Promise<void> {
  const { jsonSchema, SCHEMA_NAMES } = await import('../../export/schemas.ts');
  const asFolder = isFolder(flags.out);
  const names = SCHEMA_NAMES.filter((name) => (asked === undefined ? asFolder || name === 'place' : name === asked));
  if (names.length === 0)
    throw new BadInput(`There is no schema ${quoted(asked!)}. Ask for ${listed(SCHEMA_NAMES, 'or')}.`);
  const files = names.map((name) => ({ name: `${name}.schema.json`, data: toJson(jsonSchema(name)) }));
  await deliver(files, flags, asFolder);
}
