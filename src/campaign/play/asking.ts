// P3 for the party: who asks, what it costs in time, and the rumours that it plants.
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { maxBy } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { COMMON_OPTIONS } from '../../place/options.ts';
import { answerBlocks } from '../../play/city/describe.ts';
import { askInStreet, informantOdds } from '../../play/city/informants.ts';
import type { Matter, Member } from '../../play/city/model.ts';
import { blocks, field } from '../../sheet/blocks.ts';
import { checkName } from '../edits.ts';
import type { Campaign } from '../model.ts';
import type { Asking, Luck } from './actions.ts';
import { abroad } from './city.ts';
import { afterMinutes, logged, playOf, withMarks } from './state.ts';
import { percentile, rolledWith, type Wager } from './wagers.ts';

const ANYONE: Member = { name: 'The party', class: '', level: COMMON_OPTIONS.level.default };

export const MATTER_TITLES: Record<Matter, string> = {
  personal: 'a fence, job or person',
  crime: 'a recent crime',
  killer: 'the killer',
  employer: 'the killer’s employer',
  money: 'where money moves',
  brothel: 'a brothel',
  drugs: 'drugs',
  gambling: 'gambling',
  rumour: 'planting a rumour',
};

export function askerOf(campaign: Campaign, { who, matter }: Asking, book: Rulebook): Member {
  const { party } = playOf(campaign);
  if (who === undefined) return maxBy(party, (each) => informantOdds(book, each, matter).success) ?? ANYONE;
  const asker = party.find(({ name }) => name.toLowerCase() === who.trim().toLowerCase());
  if (asker) return asker;
  const names = party.map(({ name }) => name);
  throw new BadInput(`Nobody in the party is called ${quoted(who)}.${nearestHint(who, names)}`);
}

export function askWagers(campaign: Campaign, asking: Asking, book: Rulebook): Wager[] {
  const { find, know } = informantOdds(book, askerOf(campaign, asking, book), asking.matter);
  return [...percentile('found', 'Found', find), ...percentile('success', 'The informant knows', know)];
}

export function ask(campaign: Campaign, asking: Asking, luck: Luck): Campaign {
  const { book } = luck;
  const { matter, news, victim } = asking;
  const { id, city, street, sewer, outing } = abroad(campaign, book);
  if (sewer) throw new BadInput('No informant works the sewers. Come up to the street first.');
  if (matter === 'rumour' && !asking.rumour?.trim()) throw new BadInput('Give the words of the rumour to plant.');
  const planted = matter === 'rumour' ? checkName(asking.rumour!) : undefined;
  const asker = askerOf(campaign, asking, book);
  const answer = rolledWith(luck, askWagers(campaign, asking, book), (roller) =>
    askInStreet(roller, city, street, { asker, matter, news, victim, rumours: outing.rumours }),
  );
  const later = afterMinutes(campaign, book.number('play.ask-minutes'));
  const happened = {
    title: `${asker.name} ${planted ? 'plants a rumour' : `asks about ${MATTER_TITLES[matter]}`}`,
    tagline: answer.success ? 'success' : 'no luck',
    blocks: blocks(planted && field('Rumour', planted), answerBlocks(answer)),
  };
  return logged(planted && answer.success ? withMarks(later, id, 'rumours', [planted]) : later, happened, id);
}
