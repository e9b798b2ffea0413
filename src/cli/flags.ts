// Flags that several commands share.
import { Option, type Command } from 'commander';
import { BadInput, quoted } from '../base/errors.ts';
import { freshSeed } from '../base/fresh-seed.ts';
import { listed } from '../base/grammar.ts';
import { checkOption, type OptionSpec, type OptionSpecs } from '../place/options.ts';

export interface RollFlags {
  seed?: string;
  count?: number;
  pack?: string[];
  pin?: string[];
  explain?: boolean;
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** A flag that is checked as `spec` says. */
export function flag(flags: string, spec: OptionSpec): Option {
  const choices = spec.type === 'choice' ? `: ${listed(spec.choices, 'or')}` : '';
  const option = new Option(flags, spec.about + choices);
  if (spec.type !== 'switch') option.argParser((typed) => checkOption(option.name(), spec, typed));
  return 'default' in spec ? option.default(spec.default) : option;
}

/** A flag for each of a kind's options. A switch has two: `--river` and `--no-river`. */
export function addOptionFlags(command: Command, specs: OptionSpecs): void {
  for (const [name, spec] of Object.entries(specs)) {
    const spelled = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (spec.type !== 'switch')
      command.addOption(flag(`--${spelled} <${spec.type === 'integer' ? 'n' : 'text'}>`, spec));
    // `--map ID` chooses a map, so that switch has only its negative.
    else if (name === 'map') command.option('--no-map', 'dice and contents only, the same as with a map');
    else
      command
        .option(`--${spelled}`, `${spec.about} (or --no-${spelled})`)
        .addOption(new Option(`--no-${spelled}`).hideHelp());
  }
}

export function addPackFlag(command: Command): Command {
  return command.option(
    '--pack <file>',
    'house rules in YAML, "as-printed", or TABLE=FILE for a table of your own; repeatable',
    repeated,
  );
}

export function addRollFlags(command: Command): Command {
  return addPackFlag(command)
    .option('--seed <text>', 'any text; the same seed gives the same result')
    .addOption(
      flag('--count <n>', { type: 'integer', min: 1, max: 1e9, about: 'this many results, each with its own seed' }),
    )
    .option('--pin <path=value>', 'force a roll that --explain lists; repeatable', repeated)
    .option('--explain', 'add the rolls: path, dice, faces, chance and result');
}

export function pinsOf({ pin = [] }: RollFlags): Record<string, string> {
  return Object.fromEntries(
    pin.map((typed) => {
      const [, path, value] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
      if (path === undefined || value === undefined)
        throw new BadInput(`A pin is written PATH=VALUE, such as floors=12, not ${quoted(typed)}.`);
      return [path.trim(), value];
    }),
  );
}

export const seedOf = ({ seed }: RollFlags): string => seed ?? freshSeed();

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((example) => `  fellmark ${example}`).join('\n')}`);
}
