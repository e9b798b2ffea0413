import type { Command } from 'commander';
import { CITY_OPTIONS } from '../../city/options.ts';
import { oddsChart } from '../chart.ts';
import { addPackFlag, flag, repeated, withExamples } from '../flags.ts';
import { bookFor, tableNamed } from '../packs.ts';
import { addResultFlags, writeResults, type ResultFlags } from '../results.ts';
import { terminalFor } from '../sink.ts';

interface OddsFlags extends ResultFlags {
  pack?: string[];
  where?: string[];
  population: number;
  level: number;
  class: string;
  about: string;
}

export function register(program: Command): void {
  const command = program
    .command('odds')
    .description('exact odds of dice, a table, a rule or a field; with nothing, lists the fields')
    .argument('[dice-table-or-field...]')
    .option('--where <test>', 'a condition on another field; repeatable', repeated)
    .addOption(flag('--population <n>', CITY_OPTIONS.population))
    .addOption(flag('--level <n>', CITY_OPTIONS.level))
    .option('--class <name>', 'who asks an informant', 'fighter')
    .option('--about <matter>', 'what an informant is asked', 'personal');
  const examples = [
    'odds 4d6kh3',
    'odds site.profile.hoard --where profile.type=5',
    'odds city.court.base',
    'odds tower.shape --pack house.yaml',
  ];
  withExamples(addResultFlags(addPackFlag(command)), ...examples).action(show);
}

async function show(words: string[], flags: OddsFlags): Promise<void> {
  const [{ oddsFields, oddsOf }, book] = await Promise.all([import('../../search/odds.ts'), bookFor(flags)]);
  const asked = words.join(' ');
  if (asked === '')
    return writeResults([{ data: oddsFields(book), describe: () => `${oddsFields(book).join('\n')}\n` }], flags);
  const table = await tableNamed(asked, book);
  const { where = [], population, level, about } = flags;
  const odds = oddsOf(table?.id ?? asked, table?.book ?? book, {
    where,
    options: { population, level, about, class: flags.class },
  });
  const chart = (): string => oddsChart([asked, ...where].join(', where '), odds, terminalFor(flags.out));
  await writeResults(
    [{ data: odds, describe: () => (flags.format === 'md' ? `\`\`\`text\n${chart()}\`\`\`\n` : chart()) }],
    flags,
  );
}
