import type { Command } from 'commander';
import { BadInput } from '../../base/errors.ts';
import { counted, percent } from '../../base/grammar.ts';
import { MOST_HOURS, MOST_TENSION } from '../../city/limits.ts';
import type { StreetStay } from '../../play/city/model.ts';
import { mention } from '../../sheet/blocks.ts';
import { addRollFlags, flag, withExamples, type RollFlags } from '../flags.ts';
import { addOutingFlags, outingOf, type OutingFlags } from '../outing.ts';
import { bookFor } from '../packs.ts';
import { addResultFlags, rolledResults, writeResults, type Result, type ResultFlags } from '../results.ts';

type StreetFlags = RollFlags & ResultFlags & OutingFlags & { tension?: number; hours: number; place?: string };

export function register(program: Command): void {
  const command = program
    .command('street')
    .description('what a stay brings in a street of some tension, or in a street of a saved city')
    .argument('[file]', 'a saved city, in place of --tension')
    .argument('[street]', 'the name or id of a street in it')
    .addOption(flag('--tension <n>', { type: 'integer', min: 1, max: MOST_TENSION, about: 'its day T' }))
    .addOption(
      flag('--hours <n>', { type: 'integer', min: 0, max: MOST_HOURS, default: 24, about: 'how long the stay is' }),
    )
    .option('--place <name>', 'which city of a campaign');
  withExamples(
    addResultFlags(addRollFlags(addOutingFlags(command))),
    'street --tension 4 --hours 6 --night',
    'street city.json court-3 --hours 1 --known',
  ).action(street);
}

async function street(file: string | undefined, name: string | undefined, flags: StreetFlags): Promise<void> {
  const [{ stayAtTension, stayInStreet }, { stayBlocks, stayTagline }] = await Promise.all([
    import('../../play/city/stay.ts'),
    import('../../play/city/describe.ts'),
  ]);
  const { tension, hours, sewer, known } = flags;
  const stay = { ...outingOf(flags), hours, sewer, known };
  const resultOf = (data: StreetStay): Result => ({
    data,
    describe: () => ({
      id: 'stay',
      title: `${counted(hours, 'hour')} in ${data.street === undefined ? 'a street' : mention({ id: data.street })}`,
      tagline: `${stayTagline(data)}, ${percent(data.trouble)} chance of trouble`,
      body: () => stayBlocks(data),
    }),
  });

  if (tension !== undefined && file === undefined) {
    const book = await bookFor(flags);
    return writeResults(
      rolledResults(flags, book, (roller) => resultOf(stayAtTension(roller, tension, stay))),
      flags,
    );
  }
  if (tension !== undefined || file === undefined || name === undefined)
    throw new BadInput(
      'Give either a tension, as in "street --tension 4", or a city and a street, as in "street city.json lane-3".',
    );
  const { city, book, named } = await (await import('../saved-city.ts')).readCity(file, flags);
  return writeResults(
    rolledResults(flags, book, (roller) => named(resultOf(stayInStreet(roller, city, name, stay)))),
    flags,
  );
}
