// One step of play on a saved file: read it, take the step, write it back whole, and say what came of it.
import { BadInput } from '../base/errors.ts';
import { listed } from '../base/grammar.ts';
import type { Campaign } from '../campaign/model.ts';
import { packsInForce } from '../campaign/packs.ts';
import type { Action, Going } from '../campaign/play/actions.ts';
import { routesFor } from '../campaign/play/city.ts';
import { characterText } from '../campaign/play/general.ts';
import { delveOffers, type Offer } from '../campaign/play/offers.ts';
import { perform, throwsFor } from '../campaign/play/perform.ts';
import { momentOf } from '../campaign/play/screen.ts';
import { campaignLog, standingOf } from '../campaign/play/standing.ts';
import { namedIn, partyPlace, playOf, whereabouts } from '../campaign/play/state.ts';
import { undone, withWayBack } from '../campaign/play/undo.ts';
import { isDelved } from '../campaign/play/within.ts';
import { outlookIn } from '../campaign/travel/outlook.ts';
import { loadKind } from '../catalog/kinds.ts';
import type { Rulebook } from '../pack/rulebook.ts';
import { present } from '../place/present.ts';
import { routeLine } from '../play/city/describe.ts';
import { entrySection } from '../play/log.ts';
import type { LogEntry } from '../play/model.ts';
import { blocks, bullets, field, paragraph } from '../sheet/blocks.ts';
import type { Block, Section } from '../sheet/sheet.ts';
import { seedOf } from './flags.ts';
import { refusePath } from './input.ts';
import { bookFor } from './packs.ts';
import { readingOf, type Reading } from './play-words.ts';
import { writeResults, type Result, type ResultFlags } from './results.ts';
import { saveFile } from './save.ts';
import { readCampaign } from './saved.ts';

export interface StepFlags extends Pick<ResultFlags, 'format'> {
  seed?: string;
  pack?: string[];
  dice?: string;
  throws?: boolean;
}

async function open(file: string, flags: StepFlags): Promise<{ campaign: Campaign; book: Rulebook }> {
  const campaign = await readCampaign(file);
  return { campaign, book: await bookFor(flags, packsInForce(campaign)) };
}

export async function takeStep(file: string, flags: StepFlags, actionOf: (read: Reading) => Action): Promise<void> {
  const { campaign, book } = await open(file, flags);
  const action = actionOf(readingOf(campaign));
  if (flags.throws) {
    const throws = throwsFor(campaign, action, book);
    const lines = throws.map(({ dice, label }) => `${dice}: ${label}\n`).join('');
    return writeResults([{ data: throws, describe: () => lines || 'This step has no check for real dice.\n' }], flags);
  }
  const after = perform(campaign, action, { book, seed: seedOf(flags), typed: typedDice(flags.dice) });
  const moved = whereabouts(after)?.spot !== whereabouts(campaign)?.spot;
  const key = moved ? await roomKey(after, book) : [];
  const report = reportOf(after, playOf(after).log.slice(playOf(campaign).log.length), key, book);
  await writeBack(file, withWayBack(campaign, after));
  await writeResults([report], flags);
}

export async function undoStep(file: string, flags: StepFlags): Promise<void> {
  const { campaign, book } = await open(file, flags);
  const before = undone(campaign);
  const report = reportOf(before, [], await roomKey(before, book), book);
  await writeBack(file, before);
  const titles = playOf(campaign)
    .log.slice(playOf(before).log.length)
    .map(({ title }) => title);
  console.error(`Undone: ${titles.join('; ')}.`);
  await writeResults([report], flags);
}

const writeBack = (file: string, campaign: Campaign): Promise<void> =>
  saveFile([{ name: file, data: `${JSON.stringify(campaign)}\n` }], file, true).catch(refusePath('write', file));

export async function showStanding(file: string, flags: StepFlags): Promise<void> {
  const { campaign, book } = await open(file, flags);
  await writeResults([reportOf(campaign, [], await roomKey(campaign, book), book)], flags);
}

export async function showRoutes(file: string, going: Going, flags: StepFlags): Promise<void> {
  const { campaign, book } = await open(file, flags);
  const routes = routesFor(campaign, going, book);
  const text = `Shortest: ${routeLine(routes.shortest)}\nSafest: ${routeLine(routes.safest)}\n`;
  await writeResults([{ data: routes, describe: () => namedIn(partyPlace(campaign).place, text) }], flags);
}

export async function showLog(file: string, flags: ResultFlags): Promise<void> {
  const campaign = await readCampaign(file);
  await writeResults([{ data: playOf(campaign).log, describe: () => campaignLog(campaign) }], flags);
}

function typedDice(text: string | undefined): (number | undefined)[] | undefined {
  return text?.split(',').map((part) => {
    if (!/^\s*\d*\s*$/.test(part))
      throw new BadInput('Give --dice as whole numbers with commas between, such as 7 or 12,,80.');
    return part.trim() === '' ? undefined : Number(part);
  });
}

function offersNow(campaign: Campaign, book: Rulebook): Offer[] {
  const { id, place } = partyPlace(campaign);
  if (place.kind === 'region') return outlookIn(campaign, id, undefined, book).offers;
  return isDelved(place) ? delveOffers(campaign, book) : [];
}

/** The key's entry for the room or level that the party is in. */
async function roomKey(campaign: Campaign, book: Rulebook): Promise<Block[]> {
  if (!whereabouts(campaign)) return [];
  const { place, spot } = partyPlace(campaign);
  if (spot === undefined || !isDelved(place)) return [];
  return (
    present(await loadKind(place.kind), place, { book })
      .entry(spot)
      ?.body() ?? []
  );
}

function reportOf(campaign: Campaign, entries: LogEntry[], key: Block[], book: Rulebook): Result {
  const { party } = playOf(campaign);
  const at = whereabouts(campaign);
  const moment = momentOf(campaign, book);
  const standing = at && standingOf(campaign, book);
  const offers = at ? offersNow(campaign, book) : [];
  const now: Section = {
    id: 'now',
    title: standing?.where ?? 'The party is nowhere yet',
    tagline: [moment.clock, moment.night && 'night', moment.rain && 'rain', ...(standing?.facts ?? [])]
      .filter(Boolean)
      .join('; '),
    body: () =>
      blocks(
        entries.length === 0 && party.length > 0 && field('Party', `${listed(party.map(characterText))}.`),
        !at && paragraph('Put it somewhere with "fellmark play arrive".'),
        key,
        offers.length > 0 &&
          bullets(
            offers.map(({ label, detail, action }) => `${label}${detail ? ` (${detail})` : ''}: ${commandOf(action)}`),
          ),
      ),
  };
  return {
    data: { entries, ...moment, at, party, ...standing, offers },
    describe: () =>
      entries.length === 0
        ? now
        : { id: 'step', title: campaign.name, body: () => [], sections: [...entries.map(entrySection), now] },
  };
}

/** The words that take an offered step, but for the file's name. */
function commandOf({ do: verb, ...given }: Action): string {
  const words = Object.entries(given).flatMap(([name, value]) => {
    if (typeof value === 'boolean') return value ? [`--${name}`] : [];
    return [String(value)];
  });
  return [verb, ...words].join(' ');
}
