// How things stand, in words.
import { capitalised, counted, figure } from '../../base/grammar.ts';
import { findStreet } from '../../city/find-street.ts';
import { presentTension } from '../../city/tension.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { checkLine } from '../../play/checks.ts';
import { aliveOf } from '../../play/delve/denizens.ts';
import { logSheet } from '../../play/log.ts';
import type { LogEntry, Taking } from '../../play/model.ts';
import { bullets } from '../../sheet/blocks.ts';
import type { Sheet } from '../../sheet/sheet.ts';
import { isCity } from '../city-edits.ts';
import type { Campaign } from '../model.ts';
import { regionStanding } from '../travel/outlook.ts';
import { abroad } from './city.ts';
import { haulText } from './marking.ts';
import { CHECK_TITLES, nextCheck } from './seeking.ts';
import { playOf, partyPlace, progressIn } from './state.ts';
import { isDelved, within } from './within.ts';

export interface Standing {
  /** The street or room; failing that, the place. */
  where: string;
  facts: string[];
}

/** The party must be somewhere. */
export function standingOf(campaign: Campaign, book: Rulebook): Standing {
  const { id, place } = partyPlace(campaign);
  if (isDelved(place)) return delveStanding(campaign, book);
  if (!isCity(place)) return regionStanding(campaign, id);
  const { street: streetId, sewer, outing } = abroad(campaign, book);
  const street = findStreet(place, streetId);
  const tension = presentTension(street.tension, { ...outing, sewer }, book);
  const facts = [
    `T-${tension}${tension === street.tension ? '' : ` now, day T-${street.tension}`}`,
    street.front !== null && `front T-${street.front}`,
    outing.upheaval !== 0 && `upheaval ${outing.upheaval}`,
    progressIn(campaign, id).known.includes(streetId) && 'known here',
  ];
  return { where: `${sewer ? 'Under ' : ''}${street.name}`, facts: facts.filter((fact) => fact !== false) };
}

function delveStanding(campaign: Campaign, book: Rulebook): Standing {
  const { place, delve, progress, here } = within(campaign, book);
  const check = nextCheck(campaign, book);
  if (check) return { where: place.name, facts: [`${CHECK_TITLES[check.name]}: ${checkLine(check)}`] };
  if (progress.stage === 'nothing') return { where: place.name, facts: ['a false story, found out'] };
  const { minute, torches } = playOf(campaign);
  const turns = Math.ceil((torches.until - minute) / book.number('play.turn'));
  const facts = [
    progress.alarm && 'alarm raised',
    turns > 0 ? `torch ${counted(turns, 'turn')}` : 'no torch lit',
    `${figure(aliveOf(delve, progress))} alive`,
    progress.haul.length > 0 && `haul ${haulText(progress.haul)}`,
  ];
  return { where: here.title, facts: facts.filter((fact) => fact !== false) };
}

/** All that has been taken, from every place. */
export const wholeHaul = (campaign: Campaign): Taking[] =>
  Object.values(playOf(campaign).places).flatMap(({ haul }) => haul);

/** The entries that the last action made. */
export const lastStep = (campaign: Campaign): LogEntry[] => endOf(playOf(campaign).log);

/** What is being played: dice that are rolled in the middle of it do not push it aside. */
export const lastScene = (campaign: Campaign): LogEntry[] => endOf(playOf(campaign).log.filter(({ aside }) => !aside));

const endOf = (log: LogEntry[]): LogEntry[] =>
  log.slice(log.findLastIndex(({ step }) => step !== log.at(-1)!.step) + 1);

export function campaignLog(campaign: Campaign): Sheet {
  const haul = wholeHaul(campaign);
  const sheet = logSheet(`${campaign.name}: log`, playOf(campaign).log);
  const lots = haul.map((lot) => `${capitalised(lot.what)} (${haulText([lot])})`);
  const total = { id: 'haul', title: 'The haul', tagline: haulText(haul), body: () => [bullets(lots)] };
  return haul.length > 0 ? { ...sheet, sections: [...sheet.sections!, total] } : sheet;
}
