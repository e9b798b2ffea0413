import { Command, CommanderError } from 'commander';
import { BadInput } from '../base/errors.ts';
import { VERSION } from '../pack/built/version.ts';
import { register as odds } from './commands/odds.ts';
import { registerPlace } from './commands/places.ts';
import { register as play } from './commands/play.ts';
import { register as roll } from './commands/roll.ts';
import { register as rules } from './commands/rules.ts';
import { register as schema } from './commands/schema.ts';
import { register as app, serve } from './commands/serve.ts';
import { register as show } from './commands/show.ts';
import { register as table } from './commands/table.ts';
import { register as informant } from './commands/informant.ts';
import { register as sign } from './commands/sign.ts';
import { register as street } from './commands/street.ts';
import { register as walk } from './commands/walk.ts';
import { withExamples } from './flags.ts';

const BAD_INPUT = 2;

type Register = (program: Command) => void;

const COMMANDS: Record<string, Register> = {
  tower: registerPlace('tower'),
  site: registerPlace('site'),
  city: registerPlace('city'),
  region: registerPlace('region'),
  show,
  roll,
  odds,
  table,
  rules,
  walk,
  street,
  informant,
  sign,
  play,
  schema,
};

/** A command that is named stands alone, which spares start-up the options of all the others. */
function programFor([word = '']: string[]): Command {
  const program = new Command('fellmark')
    .description('Cities, adventure sites, towers and regions, mapped, keyed and ready to run.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see what can be asked for.')
    .enablePositionalOptions()
    .exitOverride();
  for (const register of Object.hasOwn(COMMANDS, word) ? [COMMANDS[word]!] : [app, ...Object.values(COMMANDS)])
    register(program);
  return withExamples(
    program,
    'tower',
    'site C564753-6-5 --out site.pdf',
    'city --population 12000 --harbor --out port.png',
    'odds 4d6kh3',
  );
}

export async function run(appFolder: URL): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`fellmark: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
  const words = process.argv.slice(2);
  const program = programFor(words);
  try {
    // With no command, the app is served. An action on the program itself would take a misspelled command for that.
    if (words.every((word) => /^(--port|--no-open|\d+$)/.test(word)))
      program.action(() => serve(program.opts(), appFolder));
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else if (error instanceof BadInput) {
      console.error(`fellmark: ${error.message}`);
      process.exitCode = BAD_INPUT;
    } else throw error;
  }
}
