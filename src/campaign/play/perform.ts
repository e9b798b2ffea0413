// Play is a series of pure steps from one campaign to the next, so each can be saved and undone.
import { BadInput, nearestHint, quoted } from '../../base/errors.ts';
import { counted } from '../../base/grammar.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkLine } from '../../play/checks.ts';
import { WHOLE_PLACE } from '../../sheet/sheet.ts';
import { entryIn } from '../campaign.ts';
import { isCity } from '../city-edits.ts';
import type { Campaign } from '../model.ts';
import { arriveInRegion, hear, trace, traceThrows, travel, travelWagers, visit } from '../travel/actions.ts';
import type { Action, Actions, Luck, Throw } from './actions.ts';
import { ask, askWagers } from './asking.ts';
import { arriveInCity, linger, lingerWagers, markStreet, walk, walkWagers } from './city.ts';
import { go, goWagers, raiseAlarm, settle, takeTurn, turnWagers } from './delving.ts';
import { checkMinutes, note, rollDice, setConditions, setParty, torch, wait } from './general.ts';
import { markRoom } from './marking.ts';
import { arriveToDelve, CHECK_TITLES, nextCheck, seek } from './seeking.ts';
import { partyPlace, whereabouts } from './state.ts';
import { isDelved } from './within.ts';

type Step<Given> = (campaign: Campaign, given: Given, luck: Luck) => Campaign;

const STEPS: { [Name in keyof Actions]: Step<Actions[Name]> } = {
  party: setParty,
  set: setConditions,
  wait,
  arrive,
  mark: (campaign, marking, { book }) =>
    (isCity(partyPlace(campaign).place) ? markStreet : markRoom)(campaign, marking, book),
  roll: rollDice,
  note,
  walk,
  linger: (campaign, given, luck) => linger(campaign, { ...given, minutes: checkMinutes(given.minutes) }, luck),
  ask,
  seek,
  go,
  turn: takeTurn,
  settle,
  alarm: raiseAlarm,
  torch,
  travel,
  hear,
  trace,
  visit: (campaign, given, luck) => visit(campaign, given, luck.book, (now, place) => arrive(now, { place }, luck)),
};

/** What it brings is at the end of the log. */
export function perform(campaign: Campaign, action: Action, luck: Luck): Campaign {
  if (!Object.hasOwn(STEPS, action.do))
    throw new BadInput(`There is no step ${quoted(action.do)}.${nearestHint(action.do, Object.keys(STEPS))}`);
  const typed = luck.typed?.length ?? 0;
  const wanted = typed > 0 ? throwsFor(campaign, action, luck.book).length : 0;
  if (typed > wanted) throw new BadInput(`This step takes ${counted(wanted, 'throw')} of real dice, not ${typed}.`);
  return (STEPS[action.do] as Step<Action>)(campaign, action, luck);
}

/** The checks in an action that real dice can decide, in the order of `Luck.typed`. */
export function throwsFor(campaign: Campaign, action: Action, book: Rulebook): Throw[] {
  return checksIn(campaign, action, book).map(({ dice, label }) => ({ dice, label }));
}

function checksIn(campaign: Campaign, action: Action, book: Rulebook): Throw[] {
  if (action.do === 'walk') return walkWagers(campaign, action, book);
  if (action.do === 'linger') return lingerWagers(campaign, action, book);
  if (action.do === 'ask') return askWagers(campaign, action, book);
  if (action.do === 'travel') return travelWagers(campaign, action, book);
  if (action.do === 'trace') return traceThrows(campaign, action, book);
  if (action.do === 'go') return goWagers(campaign, action, book);
  if (action.do === 'turn') return turnWagers(campaign, book);
  const check = action.do === 'seek' && !action.granted && nextCheck(campaign, book);
  return check ? [{ dice: check.dice, label: `${CHECK_TITLES[check.name]}: ${checkLine(check)}` }] : [];
}

function arrive(campaign: Campaign, { place: id, spot: asked }: Actions['arrive'], luck: Luck): Campaign {
  const { place } = entryIn(campaign, id);
  const spot = asked ?? wayBackTo(campaign, id);
  if (isCity(place)) return arriveInCity(campaign, id, place, spot, luck);
  if (isDelved(place)) return arriveToDelve(campaign, id, spot, luck.book);
  return arriveInRegion(campaign, id, spot);
}

/** A party that comes back from a lair or passage is in the street or room that it opens from. */
function wayBackTo(campaign: Campaign, id: string): string | undefined {
  const at = whereabouts(campaign);
  const parent = at && entryIn(campaign, at.place).parent;
  const { place } = entryIn(campaign, id);
  if (parent?.place !== id || place.kind === 'region') return undefined;
  const from = place.openings.find((opening) => opening.id === parent.opening)?.from;
  return from === WHOLE_PLACE ? undefined : from;
}
