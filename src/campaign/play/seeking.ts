// S6-S8: finding the hex, locating the site and sneaking in.
import { BadInput } from '../../base/errors.ts';
import { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { checkFor, resultLine, rollCheck, type Check, type CheckName } from '../../play/checks.ts';
import { HOUR } from '../../play/clock.ts';
import type { Progress } from '../../play/model.ts';
import { blocks, field } from '../../sheet/blocks.ts';
import type { Block } from '../../sheet/sheet.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import type { Actions, Luck } from './actions.ts';
import { entered } from './delving.ts';
import {
  afterMinutes,
  hasProgress,
  logged,
  playOf,
  progressIn,
  withMarks,
  withPartyAt,
  withProgress,
} from './state.ts';
import { chamberNamed, delveOf, within } from './within.ts';

const NEXT_CHECK: Partial<Record<Progress['stage'], CheckName>> = { heard: 'findHex', hex: 'locate', located: 'enter' };
export const CHECK_TITLES: Record<CheckName, string> = {
  findHex: 'Find the hex',
  locate: 'Locate it',
  enter: 'Sneak in',
};

export function nextCheck(campaign: Campaign, book: Rulebook): (Check & { name: CheckName }) | undefined {
  const { delve, progress } = within(campaign, book);
  const name = NEXT_CHECK[progress.stage];
  return name && { name, ...checkFor(name, delve.modifiers[name], playOf(campaign).party, book) };
}

export function arriveToDelve(campaign: Campaign, id: string, spot: string | undefined, book: Rulebook): Campaign {
  const { place, parent } = entryIn(campaign, id);
  const delve = delveOf(campaign, id, book);
  if (spot !== undefined) {
    if (delve.nothing !== undefined) throw new BadInput(`${place.name} is a false site: it has no rooms to be in.`);
    const room = chamberNamed(delve, spot).id;
    return entered(withProgress(withPartyAt(campaign, id), id, { stage: 'inside', met: [] }), room, book, false);
  }
  // A lair or passage that opens from another place needs no finding.
  const opened = parent && campaign.places[parent.place]?.place.kind !== 'region' && delve.nothing === undefined;
  const stage = opened && !hasProgress(campaign, id) ? 'located' : progressIn(campaign, id).stage;
  const there = withProgress(withPartyAt(campaign, id), id, { stage, met: [] });
  const near = stage === 'located' || stage === 'inside';
  return logged(there, { title: `${near ? 'At' : 'Seeking'} ${place.name}`, blocks: near ? delve.approach : [] }, id);
}

export function seek(campaign: Campaign, { granted }: Actions['seek'], { book, seed, typed }: Luck): Campaign {
  const { id, place, delve, progress } = within(campaign, book);
  const check = nextCheck(campaign, book);
  if (!check)
    throw new BadInput(
      progress.stage === 'nothing'
        ? `The party knows that ${place.name} is a false story.`
        : 'The party is in already.',
    );
  const result = granted ? undefined : rollCheck(Roller.start(book, seed), check, typed?.[0]);
  const success = result?.success ?? true;
  const outcome = (minutes: number, changes: Partial<Progress>, tagline: string, more: Block[] = []): Campaign =>
    logged(
      withProgress(afterMinutes(campaign, granted ? 0 : minutes), id, changes),
      {
        title: CHECK_TITLES[check.name],
        tagline,
        trouble: changes.alarm,
        blocks: blocks(field('Check', result ? resultLine(result) : 'Played out.'), more),
      },
      id,
    );

  if (check.name === 'findHex') {
    const minutes = book.number('play.find-hex-hours') * HOUR;
    return success ? outcome(minutes, { stage: 'hex' }, 'the hex is known') : outcome(minutes, {}, 'no word of it');
  }
  if (check.name === 'locate') {
    const minutes = book.number('play.locate-hours') * HOUR;
    if (!success) return outcome(minutes, {}, 'no trace of it');
    if (delve.nothing === undefined) return outcome(minutes, { stage: 'located' }, 'found', delve.approach);
    return outcome(minutes, { stage: 'nothing' }, 'there is nothing there', [field('A false story', delve.nothing)]);
  }
  const minutes = book.number('play.turn');
  if (!success) return outcome(minutes, { stage: 'inside', alarm: true }, 'seen at the way in', delve.alarm);
  const past = outcome(minutes, { stage: 'inside' }, 'in unseen');
  if (delve.entrance === OUTSIDE) return past;
  const lock = delve.passages.find(({ from, to }) => from === OUTSIDE && to === delve.entrance)?.lock;
  return entered(lock ? withMarks(past, id, 'opened', [lock.id]) : past, delve.entrance, book, true);
}
