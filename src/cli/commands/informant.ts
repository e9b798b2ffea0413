import type { Command } from 'commander';
import { BadInput } from '../../base/errors.ts';
import { COMMON_OPTIONS } from '../../place/options.ts';
import { MATTERS, type Answer, type Matter } from '../../play/city/model.ts';
import { addRollFlags, flag, withExamples, type RollFlags } from '../flags.ts';
import { bookFor } from '../packs.ts';
import { addResultFlags, rolledResults, writeResults, type Result, type ResultFlags } from '../results.ts';

type InformantFlags = RollFlags & ResultFlags & { class: string; level: number; about: Matter; place?: string };

export function register(program: Command): void {
  const command = program
    .command('informant')
    .description('ask about a matter in a T-3 street; in a saved city, success gives its real news')
    .argument('[file]', 'a saved city')
    .argument('[street]', 'the name or id of a street in it that has an informant')
    .requiredOption('--class <name>', 'the class of the one who asks; assassins and thieves fare best')
    .addOption(
      flag('--about <matter>', { type: 'choice', choices: MATTERS, about: 'the matter' }).makeOptionMandatory(),
    )
    .addOption(flag('--level <n>', { ...COMMON_OPTIONS.level, about: 'their level' }))
    .option('--place <name>', 'which city of a campaign');
  withExamples(
    addResultFlags(addRollFlags(command)),
    'informant --class assassin --level 7 --about killer',
    'informant city.json "Eel Court" --class thief --about gambling',
  ).action(informant);
}

async function informant(file: string | undefined, street: string | undefined, flags: InformantFlags): Promise<void> {
  const [{ askInformant, askInStreet }, { answerBlocks }] = await Promise.all([
    import('../../play/city/informants.ts'),
    import('../../play/city/describe.ts'),
  ]);
  const question = { asker: { class: flags.class, level: flags.level }, matter: flags.about };
  const resultOf = (answer: Answer): Result => ({
    data: answer,
    describe: () => ({
      id: 'informant',
      title: answer.success ? 'Success' : answer.found ? 'Found, but no news' : 'No luck',
      tagline: `${flags.about}, level ${flags.level} ${flags.class}`,
      body: () => answerBlocks(answer),
    }),
  });

  if (file === undefined) {
    const book = await bookFor(flags);
    return writeResults(
      rolledResults(flags, book, (roller) => resultOf(askInformant(roller, question))),
      flags,
    );
  }
  if (street === undefined) throw new BadInput('Name the street to ask in, as in "informant city.json alley-4".');
  const { city, book, named } = await (await import('../saved-city.ts')).readCity(file, flags);
  return writeResults(
    rolledResults(flags, book, (roller) => named(resultOf(askInStreet(roller, city, street, question)))),
    flags,
  );
}
