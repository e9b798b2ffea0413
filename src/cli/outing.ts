// The flags that say who is abroad in a city, and when.
import type { Command } from 'commander';
import { CITY_OPTIONS } from '../city/options.ts';
import { COMMON_OPTIONS } from '../place/options.ts';
import type { Outing } from '../play/city/model.ts';
import { flag, repeated } from './flags.ts';

export interface OutingFlags {
  class?: string[];
  level: number;
  night?: boolean;
  rain?: boolean;
  sewer?: boolean;
  alone?: boolean;
  known?: boolean;
  upheaval?: number;
}

export function addOutingFlags(command: Command): Command {
  const { default: _none, ...upheaval } = CITY_OPTIONS.upheaval;
  return command
    .option('--class <name>', 'a class in the party, such as assassin, ranger or thief; repeatable', repeated)
    .addOption(flag('--level <n>', COMMON_OPTIONS.level))
    .option('--night', 'after dark')
    .option('--rain', 'in or after rain')
    .option('--sewer', 'in the sewers')
    .option('--alone', 'one character, with no company')
    .option('--known', 'known to the gangs, who want dues')
    .addOption(flag('--upheaval <n>', upheaval));
}

export function outingOf({ class: classes = [''], level, night, rain, upheaval, alone = false }: OutingFlags): Outing {
  // The classes given are seldom the whole party, so scenes do not single them out.
  const name = alone ? 'the walker' : 'one of the party';
  return { party: classes.map((each) => ({ name, class: each, level })), night, rain, upheaval, alone };
}
