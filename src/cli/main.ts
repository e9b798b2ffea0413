#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { BadInput } from '../base/errors.ts';
import { VERSION } from '../pack/built/version.ts';
import { register as places } from './commands/places.ts';
import { register as roll } from './commands/roll.ts';
import { withExamples } from './flags.ts';

const BAD_INPUT = 2;

const program = new Command('fellmark')
  .description('Cities, adventure sites, towers and regions, mapped, keyed and ready to run.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see what can be asked for.')
  .exitOverride();
for (const register of [places, roll]) register(program);
withExamples(
  program,
  'tower',
  'site C564753-6-5 --out site.pdf',
  'city --population 12000 --harbor --out port.png',
  'odds 4d6kh3',
);

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`fellmark: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (error instanceof BadInput) {
    console.error(`fellmark: ${error.message}`);
    process.exitCode = BAD_INPUT;
  } else throw error;
}
