// Small results that are not places: a roll, odds, a sign, a walk.
import type { Command } from 'commander';
import { nthSeed } from '../base/readable-seed.ts';
import { toJson } from '../export/json.ts';
import type { OutputFile } from '../export/job.ts';
import { toText } from '../export/text.ts';
import { rollsSection } from '../export/whole-sheet.ts';
import type { RollRecord } from '../pack/ledger.ts';
import { Roller } from '../pack/roller.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Section } from '../sheet/sheet.ts';
import { flag, pinsOf, seedOf, type RollFlags } from './flags.ts';
import { chosenFormat, deliver, FORCE_FLAG, terminalFor } from './sink.ts';

export const RESULT_FORMATS = ['text', 'json', 'yaml', 'md'] as const;

export interface ResultFlags {
  format?: (typeof RESULT_FORMATS)[number];
  out?: string;
  count?: number;
}

export interface Result {
  /** What `json` and `yaml` give. */
  data: object;
  /** What `text` and `md` give. A string is written as it is. */
  describe(): Section | string;
  /** What `yaml` gives in place of `data`, where the result can serve as a pack. */
  pack?(): Promise<object>;
}

export function addResultFlags(command: Command): Command {
  return command
    .addOption(
      flag('--format <name>', {
        type: 'choice',
        choices: RESULT_FORMATS,
        about: 'by default from the ending of --out',
      }),
    )
    .option('--out <file>', 'else standard output')
    .option(...FORCE_FLAG);
}

export async function writeResults(results: Iterable<Result>, flags: ResultFlags): Promise<void> {
  const format = chosenFormat(flags, RESULT_FORMATS);
  const write = await writerOf(format, flags);
  async function* files(): AsyncGenerator<OutputFile> {
    for (const result of results) yield { name: `result.${format}`, data: await write(result) };
  }
  await deliver(files(), flags);
}

async function writerOf(
  format: ResultFlags['format'],
  { count, out }: ResultFlags,
): Promise<(result: Result) => string | Promise<string>> {
  if (format === 'json') return ({ data }) => toJson(data, count !== undefined);
  if (format === 'yaml') {
    const [{ toYaml }, { packYaml }] = await Promise.all([
      import('../export/yaml.ts'),
      import('../house-rules/write-pack.ts'),
    ]);
    return async (result) => (result.pack ? packYaml(await result.pack()) : toYaml(result.data));
  }
  const writeSheet =
    format === 'md'
      ? (await import('../export/markdown.ts')).toMarkdown
      : (sheet: Section): string => toText(sheet, terminalFor(out));
  return (result) => {
    const described = result.describe();
    return typeof described === 'string' ? described : writeSheet(described) + (count === undefined ? '' : '\n');
  };
}

/** `--count` results of `roll`, each with its seed, and its rolls if they were asked for. */
export function* rolledResults(flags: RollFlags, book: Rulebook, roll: (roller: Roller) => Result): Generator<Result> {
  const steering = { pins: pinsOf(flags), explain: flags.explain };
  const first = seedOf(flags);
  if (flags.seed === undefined && process.stderr.isTTY) console.error(`Seed: ${first}`);
  for (let index = 0; index < (flags.count ?? 1); index++) {
    const seed = nthSeed(first, index);
    const roller = Roller.start(book, seed, steering);
    const result = roll(roller);
    if (index === 0) roller.ledger?.checkPins();
    const rolls = flags.explain ? roller.ledger?.rolls : undefined;
    yield { data: { ...result.data, seed, rolls }, describe: () => withRolls(result.describe(), rolls) };
  }
}

function withRolls(described: Section | string, rolls: RollRecord[] | undefined): Section | string {
  if (!rolls) return described;
  const section: Section =
    typeof described === 'string' ? { id: 'result', title: described.trim(), body: () => [] } : described;
  return { ...section, sections: [...(section.sections ?? []), rollsSection(rolls)] };
}
