import type { Command } from 'commander';
import { BadInput } from '../../base/errors.ts';
import { MARKS, type Action, type Asking, type Going, type Marking } from '../../campaign/play/actions.ts';
import { checkOption, COMMON_OPTIONS, type OptionSpec } from '../../place/options.ts';
import { MATTERS, type Matter } from '../../play/city/model.ts';
import { addPackFlag, flag, withExamples } from '../flags.ts';
import type { CharacterFlags, Reading } from '../play-words.ts';
import type { StepFlags } from '../playing.ts';
import { addResultFlags, RESULT_FORMATS, type ResultFlags } from '../results.ts';

type Words = (string | undefined)[];

const playing = (): Promise<typeof import('../playing.ts')> => import('../playing.ts');
const integer = (about: string, min: number, max: number): OptionSpec => ({ type: 'integer', min, max, about });
const choice = (about: string, choices: readonly string[]): OptionSpec => ({ type: 'choice', choices, about });

export function register(program: Command): void {
  const play = program.command('play').description('run a game on a saved file, which each step writes back');
  withExamples(
    play,
    'play party game.json Ash --class assassin --level 5',
    'play arrive game.json',
    'play walk game.json court-3 --safest',
    'play log game.json --out log.md',
  );
  onFile(play, 'status', 'where the party is, and what it can do').action(async (file: string, flags: StepFlags) =>
    (await playing()).showStanding(file, flags),
  );
  onFile(play, 'undo', 'take back the last step').action(async (file: string, flags: StepFlags) =>
    (await playing()).undoStep(file, flags),
  );
  addResultFlags(play.command('log').description('all that has happened, and the haul').argument('<file>')).action(
    async (file: string, flags: ResultFlags) => (await playing()).showLog(file, flags),
  );
  addGeneralSteps(play);
  addCitySteps(play);
  addDelveSteps(play);
  addRegionSteps(play);
}

function onFile(play: Command, name: string, about: string): Command {
  const command = play.command(name).description(about).argument('<file>', 'a saved place or campaign');
  return addPackFlag(command).addOption(flag('--format <name>', choice('text by default', RESULT_FORMATS)));
}

/** `usage` is the step's name, and the words that follow the file. */
function step<Flags>(
  play: Command,
  usage: string,
  about: string,
  actionOf: (words: Words, flags: Flags, read: Reading) => Action,
): Command {
  const [name = '', ...words] = usage.split(' ');
  const command = words.reduce((result, word) => result.argument(word), onFile(play, name, about));
  return command.option('--seed <text>', 'the same seed gives the same result').action(async () => {
    const [file, ...given] = command.processedArgs as [string, ...Words];
    const flags = command.opts<StepFlags>();
    await (await playing()).takeStep(file, flags, (read) => actionOf(given, flags as Flags, read));
  });
}

const withDice = (command: Command): Command =>
  command
    .option('--dice <faces>', 'what real dice showed, with commas between; a gap is rolled')
    .option('--throws', 'list the checks that --dice decides, and take no step');

const withManner = (command: Command): Command =>
  command
    .option('--sewer', 'by the sewers, as far as they go')
    .option('--cart', 'with a cart, which keeps out of alleys')
    .option('--alone', 'one character, with no company');

function addGeneralSteps(play: Command): void {
  const { default: _level, ...level } = COMMON_OPTIONS.level;
  const party = step<CharacterFlags>(
    play,
    'party <name>',
    'add, change or remove a character',
    ([name], flags, read) => ({
      do: 'party',
      party: read.party(name!, flags),
    }),
  )
    .option('--class <name>', 'assassins, thieves and rangers have rules of their own')
    .addOption(flag('--level <n>', { ...level, about: 'their level' }))
    .option('--remove', 'take them out of the party');
  for (const skill of ['scouting', 'lore', 'stealth'])
    party.addOption(flag(`--${skill} <n>`, integer('added to checks', -10, 10)));

  step<{ place?: string }>(
    play,
    'arrive [street-or-room]',
    'put the party somewhere, with no journey',
    ([spot], { place }, read) => ({
      do: 'arrive',
      place: read.place(place),
      spot,
    }),
  ).option('--place <name>', 'which place of a campaign; by default, where the party is');
  step(play, 'wait <time>', 'let time pass safely: 10m, 2h, 3d, or until 21:30', ([time], _, read) => ({
    do: 'wait',
    minutes: read.minutes(time!),
  }));
  step<{ rain?: boolean; upheaval?: string; torches?: number }>(
    play,
    'set',
    'the weather, upheaval and torches',
    (_, flags) => {
      const { rain, upheaval, torches } = flags;
      if ((rain ?? upheaval ?? torches) === undefined)
        throw new BadInput('Give --rain, --no-rain, --upheaval or --torches.');
      return {
        do: 'set',
        rain,
        torches,
        upheaval: upheaval === 'city' ? null : upheaval === undefined ? undefined : Number(upheaval),
      };
    },
  )
    .option('--rain', 'it rains')
    .option('--no-rain', 'it is dry')
    .addOption(flag('--upheaval <n>', choice('for every city, or each city’s own', ['0', '1', '2', '3', 'city'])))
    .addOption(flag('--torches <n>', integer('spare torches', 0, 999)));
  step<{ off?: boolean }>(
    play,
    'mark <as> [what]',
    'a room: seen, cleared, looted, found, opened; a street: known, exposed',
    ([as, id], { off }) => ({
      do: 'mark',
      mark: checkOption('mark', choice('', MARKS), as!) as Marking['mark'],
      id,
      off,
    }),
  ).option('--off', 'take the mark away');
  step(play, 'roll <dice>', 'roll dice into the log', ([dice]) => ({ do: 'roll', dice: dice! }));
  step(play, 'note <text>', 'write in the log', ([text]) => ({ do: 'note', text: text! }));
}

function addCitySteps(play: Command): void {
  const walk = step<Omit<Going, 'to'>>(
    play,
    'walk <to>',
    'walk to a street, gate, landmark or inn, until trouble comes',
    ([to], { safest, sewer, cart, alone }) => ({
      do: 'walk',
      to: to!,
      safest,
      sewer,
      cart,
      alone,
    }),
  );
  withManner(withDice(walk)).option('--safest', 'by the safest route, not the shortest');
  withManner(onFile(play, 'routes', 'the shortest and the safest way from where the party is').argument('<to>')).action(
    async (file: string, to: string, flags: StepFlags & Going) =>
      (await playing()).showRoutes(file, { ...flags, to }, flags),
  );
  const linger = step<{ alone?: boolean }>(
    play,
    'linger [time]',
    'stay in the street, by default for an hour',
    ([time = '1h'], { alone }, read) => ({
      do: 'linger',
      minutes: read.minutes(time),
      alone,
    }),
  );
  withDice(linger).option('--alone', 'one character, with no company');
  const ask = step<Omit<Asking, 'matter'>>(
    play,
    'ask <matter> [rumour]',
    `ask an informant: ${MATTERS.join(', ')}`,
    ([matter, rumour], { who, news, victim }) => ({
      do: 'ask',
      matter: checkOption('matter', choice('', MATTERS), matter!) as Matter,
      rumour,
      who,
      news,
      victim,
    }),
  );
  withDice(ask)
    .option('--who <name>', 'who asks; by default, whoever is best')
    .addOption(flag('--news <sort>', choice('which personal news', ['fences', 'jobs', 'movements'])))
    .option('--victim <id>', 'whose killing');
}

function addDelveSteps(play: Command): void {
  type Off = { off?: boolean };
  const seek = step<{ granted?: boolean }>(
    play,
    'seek',
    'the next check: find the hex, locate the site, sneak in',
    (_, { granted }) => ({ do: 'seek', granted }),
  );
  withDice(seek).option('--granted', 'it was played out, and succeeded');
  withDice(
    step(play, 'go <room>', 'go to a room or level, by its number, name or id; or outside', ([to]) => ({
      do: 'go',
      to: to!,
    })),
  );
  withDice(step(play, 'turn', 'spend a turn where the party is', () => ({ do: 'turn' })));
  step(play, 'settle [slain]', 'end a meeting with wanderers; by default, all are slain', ([slain]) => ({
    do: 'settle',
    slain: slain === undefined ? undefined : Number(slain),
  }));
  step<Off>(play, 'alarm', 'raise the alarm', (_, { off }) => ({ do: 'alarm', off })).option('--off', 'end it');
  step<Off>(play, 'torch', 'light a torch', (_, { off }) => ({ do: 'torch', off })).option('--off', 'put it out');
}

function addRegionSteps(play: Command): void {
  withDice(
    step(play, 'travel <to>', 'cross a region to a hex or place, until something is met', ([to]) => ({
      do: 'travel',
      to: to!,
    })),
  );
  step(play, 'hear [settlement]', 'hear a rumour of the region’s sites', ([place]) => ({ do: 'hear', place }));
  withDice(
    step(play, 'trace <site>', 'try to find the hex of a region’s site', ([place]) => ({ do: 'trace', place: place! })),
  );
  step(play, 'visit <place>', 'go to a place in the party’s hex', ([place]) => ({ do: 'visit', place: place! }));
}
