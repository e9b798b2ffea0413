import type { Command } from 'commander';
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { compileDice, type Dice } from '../../dice/compile.ts';
import { mayBeDice, rollTableRow } from '../../house-rules/roll-table.ts';
import type { Roller } from '../../pack/roller.ts';
import { addRollFlags, withExamples, type RollFlags } from '../flags.ts';
import { bookFor, tableNamed } from '../packs.ts';
import { addResultFlags, rolledResults, writeResults, type Result, type ResultFlags } from '../results.ts';

export function register(program: Command): void {
  const command = program
    .command('roll')
    .description('roll dice, one of the tables, or a table file')
    .argument('<dice-or-table...>');
  withExamples(
    addResultFlags(addRollFlags(command)),
    'roll 4d6kh3 --count 6',
    'roll "2d6 x 1,000" --explain',
    'roll creature.any',
    'roll my-table.csv',
  ).action(roll);
}

async function roll(words: string[], flags: RollFlags & ResultFlags): Promise<void> {
  const asked = words.join(' ');
  const book = await bookFor(flags);
  const table = await tableNamed(asked, book);
  const once = table
    ? (roller: Roller): Result => rowResult(roller, table.id)
    : totalOf(diceOrRefusal(asked, book.tables.keys()));
  await writeResults(rolledResults(flags, table?.book ?? book, once), flags);
}

function diceOrRefusal(text: string, names: Iterable<string>): Dice {
  if (mayBeDice(text)) return compileDice(text);
  throw new BadInput(`${quoted(text)} is neither dice nor a name that Fellmark knows.${nearestHint(text, names)}`);
}

function totalOf(dice: Dice): (roller: Roller) => Result {
  return (roller) => {
    const total = roller.roll('total', dice);
    return { data: { dice: dice.text, total }, describe: () => `${total}\n` };
  };
}

function rowResult(roller: Roller, table: string): Result {
  const { text, ...fields } = rollTableRow(roller, table);
  const details = Object.entries(fields).filter(([, value]) => String(value) !== '');
  return {
    data: { table, text, ...fields },
    describe: () =>
      `${[text, ...details.map(([name, value]) => `  ${name}: ${[value].flat().join('; ')}`)].join('\n')}\n`,
  };
}
