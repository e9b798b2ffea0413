// The flags that say how a place is written out, and the writing.
import { extname } from 'node:path';
import { type Command } from 'commander';
import { BadInput, quoted } from '../base/errors.ts';
import { asCampaign, entryIn } from '../campaign/campaign.ts';
import type { Campaign } from '../campaign/model.ts';
import { childOf, openingIn, rollOpening, withChild } from '../campaign/openings.ts';
import { THEME_NAMES } from '../drawing/theme.ts';
import { filesOf, FORMAT_NAMES, FORMATS, gathersPlaces, type FormatName } from '../export/formats.ts';
import { installedAssets } from '../export/installed-assets.ts';
import { PAPERS, type ExportOptions, type ExportSettings, type Files, type OutputFile } from '../export/job.ts';
import { volumeOf, type Scope } from '../export/volume.ts';
import type { Box } from '../geometry/box.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import type { Place } from '../place/model.ts';
import type { Units } from '../sheet/units.ts';
import { flag, repeated } from './flags.ts';
import { withProgress } from './progress.ts';
import { chosenFormat, deliver, FORCE_FLAG, isFolder, terminalFor, type Destination } from './sink.ts';

export interface OutputFlags extends Destination, Omit<ExportSettings, 'map'> {
  format?: FormatName;
  player?: boolean;
  units?: Units;
  map?: string | boolean;
  class?: string;
  level?: number;
  count?: number;
  open?: string[];
  places?: boolean;
}

/** A campaign, and which of it to write. */
export type Source = Pick<Scope, 'place' | 'bookOf'> & { campaign: Campaign };

export function addOutputFlags(command: Command): Command {
  const whole = (flags: string, min: number, max: number, about: string): ReturnType<typeof flag> =>
    flag(flags, { type: 'integer', min, max, about });
  return command
    .addOption(
      flag('--format <name>', { type: 'choice', choices: FORMAT_NAMES, about: 'by default from the ending of --out' }),
    )
    .option('--out <path>', 'a file, or a folder or .zip for several files; else standard output')
    .option(...FORCE_FLAG)
    .option('--player', 'only what the players may see')
    .option('--open <id>', 'give the place that this one opens into; repeat to go deeper', repeated)
    .option('--places', 'add all the places that it opens into')
    .option('--no-places', "leave out a region's places")
    .addOption(flag('--units <name>', { type: 'choice', choices: ['feet', 'metres'], about: 'measures in' }))
    .option('--map <id>', 'which map to draw; by default the first, or all of them into a folder')
    .option('--layer <id>', "how to colour a city's map, such as plain, day, night or perceived")
    .option('--class <name>', 'whose eyes the perceived layer is for, at --level')
    .addOption(flag('--theme <name>', { type: 'choice', choices: THEME_NAMES, about: "the map's colours" }))
    .addOption(whole('--width <pixels>', 100, 16_000, 'of a picture'))
    .option('--crop <l,t,r,b>', "the part of the map to show, in the JSON's coordinates", readCrop)
    .addOption(flag('--paper <name>', { type: 'choice', choices: PAPERS, about: 'of a PDF' }))
    .addOption(whole('--poster <pages>', 1, 10, 'a PDF of the map, tiled this many pages across'))
    .option('--battle-maps', 'a PDF of the floor plans at one inch to 5 ft, tiled')
    .addOption(whole('--square <pixels>', 20, 400, "of a virtual tabletop's grid"))
    .addOption(whole('--foundry <version>', 12, 14, 'of Foundry VTT; 13 by default'));
}

function readCrop(typed: string): Box {
  const box = typed.split(',').map(Number) as Box;
  if (box.length === 4 && box.every(Number.isFinite) && box[0] < box[2] && box[1] < box[3]) return box;
  throw new BadInput(`A crop is left,top,right,bottom, such as -300,-200,300,200, not ${quoted(typed)}.`);
}

export function writePlaces(
  places: Iterable<Place> | AsyncIterable<Place>,
  book: Rulebook,
  flags: OutputFlags,
): Promise<void> {
  async function* sources(): AsyncGenerator<Source> {
    for await (const place of places) yield { campaign: asCampaign(place), place: place.kind, bookOf: () => book };
  }
  return writeSources(sources(), flags, (flags.count ?? 1) > 1);
}

/** `several` is set where there is more than one source. */
export async function writeSources(
  sources: Iterable<Source> | AsyncIterable<Source>,
  flags: OutputFlags,
  several = false,
): Promise<void> {
  const { out, player, units } = flags;
  const zip = out !== undefined && !isFolder(out) && extname(out).toLowerCase() === '.zip';
  const format = chosenFormat(flags, FORMAT_NAMES);
  const apart = zip || goesInFolder(format, flags, several);
  const warnings = new Set<string>();
  async function* files(progress: ExportOptions['progress']): AsyncGenerator<OutputFile> {
    const options = { ...optionsOf(flags, format, apart), progress, warn: (text: string) => void warnings.add(text) };
    const places = ({ kind }: Place): boolean => flags.places ?? gathersPlaces(format, kind);
    let written = 0;
    for await (const source of sources) {
      const { campaign, ...scope } = await followed(source, flags.open);
      const volume = await volumeOf(campaign, { ...scope, places, player, units, progress });
      for await (const file of filesOf(volume, format, options)) {
        if (!apart && written++ > 0) yield* between(format);
        yield file;
      }
    }
  }
  await withProgress(async (report) => {
    // A spinner would tear text that is going to the same terminal.
    const made = files(
      out === undefined ? undefined : (stage, done) => report(`${stage} (${Math.round(done * 100)}%)`),
    );
    await deliver(zip ? (await import('../export/zip.ts')).zipped(made, out) : made, flags, apart && !zip);
  });
  for (const warning of warnings) console.error(`fellmark: ${warning}`);
}

/** Refuses at once where the output has nowhere to go. */
function goesInFolder(format: FormatName, { out, map }: OutputFlags, several: boolean): boolean {
  const { shape, binary } = FORMATS[format];
  const needed = shape === 'folder' || (several && shape !== 'stream');
  if (out === undefined && (needed || (binary && process.stdout.isTTY)))
    throw new BadInput(`Add --out with a ${needed ? 'folder or a .zip' : 'file'} for the ${format} to go into.`);
  const bare = out !== undefined && extname(out) === '' && format === 'uvtt' && typeof map !== 'string';
  return needed || bare || isFolder(out);
}

function optionsOf(flags: OutputFlags, format: FormatName, apart: boolean): ExportOptions {
  if ((flags.poster !== undefined || flags.battleMaps) && format !== 'pdf')
    throw new BadInput('Posters and battle maps are PDFs. Add --format pdf, or end --out with .pdf.');
  return {
    ...flags,
    assets: installedAssets,
    map: typeof flags.map === 'string' ? flags.map : undefined,
    reader: flags.class === undefined ? undefined : { class: flags.class.toLowerCase(), level: flags.level ?? 1 },
    allMaps: apart,
    oneLine: flags.count !== undefined && !apart,
    terminal: terminalFor(flags.out),
  };
}

/** What parts two results in one file. */
function between(format: FormatName): Files {
  if (FORMATS[format].shape !== 'stream')
    throw new BadInput(`Each place has a ${format} file of its own. Give --out a folder, or choose one with --place.`);
  return format === 'text' || format === 'md' ? [{ name: '', data: '\n' }] : [];
}

/** The source at the far end of `--open`. */
async function followed(source: Source, openings: string[] = []): Promise<Source> {
  let { campaign, place: id } = source;
  for (const opening of openings) {
    if (id === undefined) throw new BadInput('Say with --place which place of the campaign --open starts from.');
    const { place } = entryIn(campaign, id);
    if (childOf(campaign, id, opening) === undefined)
      campaign = withChild(
        campaign,
        id,
        opening,
        await rollOpening(openingIn(place, opening), await source.bookOf(place)),
      );
    id = childOf(campaign, id, opening);
  }
  return { ...source, campaign, place: id };
}
