import type { Command } from 'commander';
import { COMMON_OPTIONS } from '../../place/options.ts';
import { addPackFlag, flag, withExamples } from '../flags.ts';
import { addOutputFlags, writeSources, type OutputFlags } from '../output.ts';

type ShowFlags = OutputFlags & { place?: string; pack?: string[] };

export function register(program: Command): void {
  const command = program
    .command('show')
    .description('a saved place or campaign, in any format')
    .argument('<file>', 'JSON from --format json, or from the web app')
    .option('--place <name>', 'just this place of a campaign')
    .addOption(flag('--level <n>', COMMON_OPTIONS.level));
  withExamples(
    addOutputFlags(addPackFlag(command)),
    'show city.json --out city.pdf',
    'show campaign.json --format obsidian --out vault',
    'show campaign.json --place Ashford --player',
  ).action(show);
}

async function show(file: string, flags: ShowFlags): Promise<void> {
  const { bookOf, placeIdIn, readCampaign } = await import('../saved.ts');
  const campaign = await readCampaign(file);
  const ids = Object.keys(campaign.places);
  const lone = ids.length === 1 ? ids[0] : undefined;
  const place = flags.place === undefined ? lone : placeIdIn(campaign, flags.place);
  await writeSources([{ campaign, place, bookOf: (each) => bookOf(campaign, each, flags) }], flags);
}
