import type { Command } from 'commander';
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { counted } from '../../base/grammar.ts';
import { blocks, field, table } from '../../sheet/blocks.ts';
import type { Section } from '../../sheet/sheet.ts';
import { rangeText } from '../../tables/ranges.ts';
import type { ReadTable } from '../../tables/read.ts';
import { flag, withExamples } from '../flags.ts';
import { packOfTables, readTableFile } from '../packs.ts';
import { addResultFlags, writeResults, type Result, type ResultFlags } from '../results.ts';

interface TableFlags extends ResultFlags {
  as?: string;
  extend?: boolean;
  only?: string;
}

export function register(program: Command): void {
  const command = program
    .command('table')
    .description('read a table of your own and print it; as a pack with --format yaml')
    .argument('<file>', 'a list, CSV, Markdown, Foundry, Roll20 or 5etools file')
    .option('--as <id>', "in a pack, the table of Fellmark's that it replaces")
    .option('--extend', 'with --as, add to that table and do not replace it')
    .addOption(flag('--only <id>', { type: 'text', about: "just this one of the file's tables" }));
  withExamples(
    addResultFlags(command),
    'table smells.csv',
    'table monsters.md --as creature.any --out monsters.yaml',
  ).action(show);
}

async function show(file: string, flags: TableFlags): Promise<void> {
  const tables = chosen(await readTableFile(file), flags.only);
  const use = flags.as === undefined ? undefined : { id: flags.as, extend: flags.extend };
  const result: Result = {
    data: tables,
    describe: () =>
      tables.length === 1
        ? described(tables[0]!)
        : { id: 'file', title: file, body: () => [], sections: tables.map(described) },
    async pack() {
      await packOfTables(tables, file, [], use);
      return (await import('../../house-rules/table-pack.ts')).tablesAsPack(tables, use);
    },
  };
  await writeResults([result], flags);
}

function chosen(tables: ReadTable[], only: string | undefined): ReadTable[] {
  const kept = tables.filter(({ id }) => only === undefined || id === only);
  if (kept.length > 0) return kept;
  throw new BadInput(
    `The file has no table ${quoted(only ?? '')}.${nearestHint(
      only ?? '',
      tables.map(({ id }) => id),
    )}`,
  );
}

function described({ id, title, dice, rows, problems }: ReadTable): Section {
  return {
    id,
    title,
    tagline: `${id}, ${counted(rows.length, 'row')}`,
    body: () =>
      blocks(
        problems.map((problem) => field('Problem', problem)),
        table(
          [dice, 'Result'],
          rows.map((row) => [rangeText(row), row.text]),
        ),
      ),
  };
}
