import type { Command } from 'commander';
import { figure } from '../../base/grammar.ts';
import { compileDice } from '../../dice/compile.ts';
import { addRollFlags, withExamples, type RollFlags } from '../flags.ts';
import { bookFor } from '../packs.ts';
import { addResultFlags, rolledResults, writeResults, type ResultFlags } from '../results.ts';

export function register(program: Command): void {
  const command = program
    .command('roll')
    .description('roll dice, a table of the pack, or a table file')
    .argument('<dice...>');
  withExamples(addResultFlags(addRollFlags(command)), 'roll 4d6kh3 --count 6').action(roll);
}

async function roll(words: string[], flags: RollFlags & ResultFlags): Promise<void> {
  const dice = compileDice(words.join(' '));
  const results = rolledResults(flags, await bookFor(flags), (roller) => {
    const total = roller.roll('total', dice);
    return { data: { dice: dice.text, total }, describe: () => `${figure(total)}\n` };
  });
  await writeResults(results, flags);
}
