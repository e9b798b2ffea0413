import type { Command } from 'commander';
import { loadKind } from '../../catalog/kinds.ts';
import { COMMON_OPTIONS } from '../../place/options.ts';
import { present, type Presentation } from '../../place/present.ts';
import { addPackFlag, flag, repeated, withExamples } from '../flags.ts';
import { addOutputFlags, writePlaces, type OutputFlags } from '../output.ts';

type ShowFlags = OutputFlags & { place?: string; open?: string[]; pack?: string[] };

export function register(program: Command): void {
  const command = program
    .command('show')
    .description('a saved place or campaign, in any format')
    .argument('<file>', 'JSON from --format json, or from the web app')
    .option('--place <name>', 'just this place of a campaign')
    .option('--open <id>', 'give the place that it opens into; repeat to go deeper', repeated)
    .addOption(flag('--level <n>', COMMON_OPTIONS.level));
  withExamples(
    addOutputFlags(addPackFlag(command)),
    'show city.json --out city.pdf',
    'show campaign.json --place Ashford --player',
  ).action(show);
}

async function show(file: string, flags: ShowFlags): Promise<void> {
  const [{ bookOf, placeIdIn, readCampaign }, { childOf, openingIn, rollOpening }] = await Promise.all([
    import('../saved.ts'),
    import('../../campaign/openings.ts'),
  ]);
  const campaign = await readCampaign(file);
  const ids = flags.place === undefined ? Object.keys(campaign.places) : [placeIdIn(campaign, flags.place)];
  async function* views(): AsyncGenerator<Presentation> {
    for (const first of ids) {
      let id: string | undefined = first;
      let { place } = campaign.places[first]!;
      const book = await bookOf(campaign, place, flags);
      for (const opening of flags.open ?? []) {
        id = id && childOf(campaign, id, opening);
        place = id ? campaign.places[id]!.place : await rollOpening(openingIn(place, opening), book);
      }
      yield present(await loadKind(place.kind), place, {
        book,
        units: flags.units,
        players: flags.player ? {} : undefined,
      });
    }
  }
  await writePlaces(views(), { ...flags, count: ids.length > 1 ? ids.length : undefined });
}
