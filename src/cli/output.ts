// The flags that say how a place is written out, and the writing.
import { type Command } from 'commander';
import { BadInput, quoted } from '../base/errors.ts';
import { THEME_NAMES, type ThemeName } from '../drawing/theme.ts';
import { FORMATS, type FormatName } from '../export/formats.ts';
import type { ExportOptions, OutputFile } from '../export/job.ts';
import type { Box } from '../geometry/box.ts';
import type { Presentation } from '../place/present.ts';
import type { Units } from '../sheet/units.ts';
import { nodeAssets } from './assets.ts';
import { flag } from './flags.ts';
import { chosenFormat, deliver, isFolder, terminalFor } from './sink.ts';

export interface OutputFlags {
  format?: FormatName;
  out?: string;
  player?: boolean;
  units?: Units;
  map?: string | boolean;
  layer?: string;
  theme?: ThemeName;
  class?: string;
  level?: number;
  width?: number;
  crop?: Box;
  count?: number;
}

const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
const PICTURES: FormatName[] = ['svg', 'png', 'html'];

export function addOutputFlags(command: Command): Command {
  return command
    .addOption(
      flag('--format <name>', { type: 'choice', choices: FORMAT_NAMES, about: 'by default from the ending of --out' }),
    )
    .option('--out <path>', 'a file, or a folder for several files; else standard output')
    .option('--player', 'only what the players may see')
    .addOption(flag('--units <name>', { type: 'choice', choices: ['feet', 'metres'], about: 'measures in' }))
    .option('--map <id>', 'which map to draw; by default the first, or all of them into a folder')
    .option('--layer <id>', "how to colour a city's map, such as plain, day, night or perceived")
    .option('--class <name>', 'whose eyes the perceived layer is for, at --level')
    .addOption(flag('--theme <name>', { type: 'choice', choices: THEME_NAMES, about: "the map's colours" }))
    .addOption(flag('--width <pixels>', { type: 'integer', min: 100, max: 16_000, about: 'of a picture' }))
    .option('--crop <l,t,r,b>', "the part of the map to show, in the JSON's coordinates", readCrop);
}

function readCrop(typed: string): Box {
  const box = typed.split(',').map(Number) as Box;
  if (box.length === 4 && box.every(Number.isFinite) && box[0] < box[2] && box[1] < box[3]) return box;
  throw new BadInput(`A crop is left,top,right,bottom, such as -300,-200,300,200, not ${quoted(typed)}.`);
}

export async function writePlaces(
  views: Iterable<Presentation> | AsyncIterable<Presentation>,
  flags: OutputFlags,
): Promise<void> {
  const { out, count = 1, layer, theme, width, crop } = flags;
  const format = chosenFormat(flags, FORMAT_NAMES);
  const several = count > 1 && PICTURES.includes(format);
  if (out === undefined && (several || (FORMATS[format].binary && process.stdout.isTTY))) {
    throw new BadInput(`Add --out with a ${several ? 'folder' : 'file'} for the ${format} to go into.`);
  }
  const asFolder = several || isFolder(out);
  const options: ExportOptions = {
    assets: nodeAssets,
    map: typeof flags.map === 'string' ? flags.map : undefined,
    reader: flags.class === undefined ? undefined : { class: flags.class.toLowerCase(), level: flags.level ?? 1 },
    allMaps: asFolder,
    oneLine: flags.count !== undefined && !asFolder,
    terminal: terminalFor(out),
    layer,
    theme,
    width,
    crop,
  };
  const { write } = await FORMATS[format].load();
  async function* files(): AsyncGenerator<OutputFile> {
    let first = true;
    for await (const view of views) {
      if (!first && !asFolder && (format === 'text' || format === 'md')) yield { name: '', data: '\n' };
      first = false;
      yield* write(view, options);
    }
  }
  await deliver(files(), out, asFolder);
}
