import type { Command } from 'commander';
import { COMMON_OPTIONS } from '../../place/options.ts';
import { SIGN_SETTINGS, type SignSetting } from '../../play/sign-settings.ts';
import { blocks, field, paragraph } from '../../sheet/blocks.ts';
import type { Section } from '../../sheet/sheet.ts';
import { addRollFlags, flag, withExamples, type RollFlags } from '../flags.ts';
import { bookFor } from '../packs.ts';
import { addResultFlags, rolledResults, writeResults, type ResultFlags } from '../results.ts';

type SignFlags = RollFlags & ResultFlags & { class: string; level: number; setting: SignSetting };

export function register(program: Command): void {
  const command = program
    .command('sign')
    .description('roll a random creature, and the warning that a ranger or assassin gets of it')
    .addOption(flag('--setting <name>', { type: 'choice', choices: SIGN_SETTINGS, default: 'wild', about: 'where' }))
    .option('--class <name>', 'who is looking; only rangers and assassins read signs', 'ranger')
    .addOption(flag('--level <n>', COMMON_OPTIONS.level));
  withExamples(
    addResultFlags(addRollFlags(command)),
    'sign',
    'sign --setting street --class assassin --level 6',
  ).action(sign);
}

async function sign(flags: SignFlags): Promise<void> {
  const [{ rollSign, rollWanderer, signLine }, { creatureLine }, book] = await Promise.all([
    import('../../play/signs.ts'),
    import('../../stock/lines.ts'),
    bookFor(flags),
  ]);
  const { setting, level } = flags;
  const results = rolledResults(flags, book, (roller) => {
    const creature = rollWanderer(roller, setting, level);
    const result = rollSign(roller, { creature, setting, party: [{ class: flags.class, level }] });
    const describe = (): Section => ({
      id: 'sign',
      title: 'Encounter',
      tagline: result.outcome.replace('-', ' '),
      body: () =>
        blocks(
          result.shown
            ? field('Sign', signLine(result))
            : paragraph(result.comes ? 'There is no warning.' : 'Nothing is seen, and nothing comes.'),
          result.comes && field('Creature', creatureLine(creature)),
        ),
    });
    return { data: { ...result, creature }, describe };
  });
  await writeResults(results, flags);
}
