import type { Command } from 'commander';
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { TableId } from '../../pack/types.ts';
import { table } from '../../sheet/blocks.ts';
import { rangeText } from '../../tables/ranges.ts';
import { addPackFlag, withExamples } from '../flags.ts';
import { bookFor } from '../packs.ts';
import { addResultFlags, writeResults, type Result, type ResultFlags } from '../results.ts';

type Flags = ResultFlags & { pack?: string[] };

export function register(program: Command): void {
  const list = (name: 'rules' | 'tables', about: string, ...examples: string[]): void => {
    const command = program.command(name).description(about).argument('[id]', 'an id, or its first part');
    withExamples(addResultFlags(addPackFlag(command)), ...examples).action(
      async (id: string | undefined, flags: Flags) => {
        const book = await bookFor(flags);
        const whole = name === 'tables' && id !== undefined && book.tables.has(id);
        await writeResults([whole ? oneTable(book, id) : await listing(book, name, id ?? '')], flags);
      },
    );
  };
  list(
    'rules',
    'list the numbers and rulings that a pack can change',
    'rules tower',
    'rules site.groups --out house.yaml',
  );
  list(
    'tables',
    'list the tables, or print one to copy and change',
    'tables',
    'tables tower.shape',
    'tables trap.any --out traps.yaml',
  );
}

async function listing(book: Rulebook, name: 'rules' | 'tables', start: string): Promise<Result> {
  const { describeRules, rulesInForce } = await import('../../house-rules/describe-rules.ts');
  const all = rulesInForce(book).filter(({ sort }) => (sort === 'table') === (name === 'tables'));
  const rules = all.filter(({ id, rule }) => id.startsWith(start) || rule === start.toUpperCase());
  if (rules.length === 0)
    throw new BadInput(
      `None of the ${name} starts with ${quoted(start)}.${nearestHint(
        start,
        all.map(({ id }) => id),
      )}`,
    );
  return {
    data: rules,
    describe: () => describeRules(name === 'rules' ? 'Rules' : 'Tables', rules),
    pack: () =>
      name === 'rules'
        ? Promise.resolve({ rules: Object.fromEntries(rules.map(({ id, value }) => [id, value])) })
        : packOf(
            book,
            rules.map(({ id }) => id),
          ),
  };
}

function oneTable(book: Rulebook, id: string): Result {
  const data = book.table(id as TableId);
  const cells = data.rows.map(({ min, max, text, when }, index) => [
    min === undefined ? String(index + 1) : rangeText({ min, max: max ?? min }),
    [text, when && ` (when ${when})`],
  ]);
  return {
    data,
    describe: () => ({
      id,
      title: data.title ?? id,
      tagline: id,
      body: () => [table([data.dice ?? 'Row', 'Result'], cells)],
    }),
    pack: () => packOf(book, [id]),
  };
}

async function packOf(book: Rulebook, ids: string[]): Promise<object> {
  const { writtenTable } = await import('../../house-rules/write-pack.ts');
  return { tables: Object.fromEntries(ids.map((id) => [id, writtenTable(book.table(id as TableId))])) };
}
