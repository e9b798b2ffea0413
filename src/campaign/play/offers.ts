// What the party can do next in a site or tower, the likeliest first.
import { percent } from '../../base/grammar.ts';
import { sum, times } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { companyPhrase, occupantsOf } from '../../play/delve/denizens.ts';
import type { Passage } from '../../play/delve/model.ts';
import { exitsOf, openExits, spreadFrom } from '../../play/delve/ways.ts';
import { entryIn } from '../campaign.ts';
import type { Campaign } from '../model.ts';
import type { Action } from './actions.ts';
import { wanderingIn } from './delving.ts';
import { haulText } from './marking.ts';
import { CHECK_TITLES, nextCheck } from './seeking.ts';
import { namedIn, playOf } from './state.ts';
import { wayInto, within, type Within } from './within.ts';

export interface Offer {
  label: string;
  detail?: string;
  action: Action;
}

const MOST_PARTLY_SLAIN = 6;

export function delveOffers(campaign: Campaign, book: Rulebook): Offer[] {
  const at = within(campaign, book);
  const offers = at.progress.stage === 'inside' ? roomOffers(campaign, at) : checkOffers(campaign, book);
  return [...offers, ...leaving(campaign, at)].map(({ label, detail, action }) => ({
    label: namedIn(at.place, label),
    detail: detail && namedIn(at.place, detail),
    action,
  }));
}

function checkOffers(campaign: Campaign, book: Rulebook): Offer[] {
  const check = nextCheck(campaign, book);
  if (!check) return [];
  return [
    { label: CHECK_TITLES[check.name], detail: percent(check.p), action: { do: 'seek' } },
    { label: 'Played out', detail: 'it succeeds', action: { do: 'seek', granted: true } },
  ];
}

function roomOffers(campaign: Campaign, at: Within): Offer[] {
  const { fresh, back } = moves(at);
  const urgent = [...meeting(at), ...clearing(at), ...taking(at, false)];
  const searching = [...finding(at), ...taking(at, true), turn(at)];
  return [...urgent, ...fresh.slice(0, 2), ...searching, ...fresh.slice(2), ...lighting(campaign), alarm(at), ...back];
}

/** Back to the street, site or tower that the place opens from. */
function leaving(campaign: Campaign, { id, here }: Within): Offer[] {
  const place = entryIn(campaign, id).parent?.place;
  if (place === undefined || here.id !== OUTSIDE || entryIn(campaign, place).place.kind === 'region') return [];
  return [{ label: 'Leave', detail: entryIn(campaign, place).place.name, action: { do: 'arrive', place } }];
}

/** For a room that the GM has picked out, or a place on an overview. */
export function offersAbout(campaign: Campaign, picked: string, book: Rulebook): Offer[] {
  const { id, delve, progress, here } = within(campaign, book);
  const room = delve.chambers.get(picked) ?? (here.id === OUTSIDE ? wayInto(delve, picked) : undefined);
  if (!room || room === here || room.id === OUTSIDE || progress.stage !== 'inside') return [];
  const seen = progress.seen.includes(room.id);
  const reachable = spreadFrom(here.id, exitsOf(delve, progress.found)).has(room.id);
  const detail = room.title;
  const offers: Offer[] = [
    { label: `To ${detail}`, action: { do: 'go', to: room.id } },
    { label: seen ? 'Hide' : 'Reveal', detail, action: { do: 'mark', mark: 'seen', id: room.id, off: seen } },
    { label: 'Jump there', detail: 'no turn passes', action: { do: 'arrive', place: id, spot: room.id } },
  ];
  return offers.slice(reachable ? 0 : 1);
}

function meeting({ delve, progress: { met } }: Within): Offer[] {
  const all = sum(met, ({ count }) => count);
  if (all === 0) return [];
  return [
    { label: 'Slain', detail: companyPhrase(delve, met), action: { do: 'settle' } },
    { label: 'They go their way', action: { do: 'settle', slain: 0 } },
    ...times(Math.min(all - 1, MOST_PARTLY_SLAIN), (index): Offer => ({
      label: `${index + 1} slain`,
      detail: 'the rest flee',
      action: { do: 'settle', slain: index + 1 },
    })),
  ];
}

function clearing({ delve, progress, here }: Within): Offer[] {
  const detail = companyPhrase(delve, occupantsOf(delve, progress, here.id));
  return detail ? [{ label: 'Cleared', detail, action: { do: 'mark', mark: 'cleared' } }] : [];
}

function taking({ progress, here }: Within, unlikely: boolean): Offer[] {
  return here.loot
    .filter((lot) => lot.unlikely === unlikely && progress.haul.every(({ from }) => from !== lot.from))
    .map((lot) => ({
      label: `Take ${lot.label}`,
      detail: haulText([lot]),
      action: { do: 'mark', mark: 'looted', id: lot.from },
    }));
}

function finding({ progress, here }: Within): Offer[] {
  return here.discoveries
    .filter(({ ids }) => !progress.found.includes(ids[0]))
    .map(({ ids, label }) => ({ label: `Find ${label}`, action: { do: 'mark', mark: 'found', id: ids[0] } }));
}

/** From a dead end, the nearest room that is still unseen stands in for the ways on. */
function moves({ delve, progress, here }: Within): { fresh: Offer[]; back: Offer[] } {
  const exits = exitsOf(delve, progress.found, progress.opened);
  const onOpenGround = here.id === OUTSIDE && delve.entrance === OUTSIDE;
  const isKnown = (room: string): boolean => room === OUTSIDE || progress.seen.includes(room);
  const offer = ({ to, note, lock }: Pick<Passage, 'to' | 'note' | 'lock'>): Offer => {
    const { title, area } = delve.chambers.get(to)!;
    if (lock) {
      const answer = delve.chambers.get(lock.answerAt ?? '');
      const hint = answer && `answer: ${answer.title}${isKnown(answer.id) ? '' : ', not yet reached'}`;
      const label = `Unlock the way ${to === OUTSIDE ? 'out' : `to ${title}`}`;
      return { label, detail: [note, hint].filter(Boolean).join('; '), action: { do: 'mark', mark: 'opened', id: to } };
    }
    if (onOpenGround && area) return { label: `To ${area}`, detail: title, action: { do: 'go', to } };
    const detail = [area !== here.area && area, note ?? (isKnown(to) ? 'back' : 'unseen')].filter(Boolean).join(', ');
    return { label: to === OUTSIDE ? 'Go outside' : `To ${title}`, detail, action: { do: 'go', to } };
  };
  // From the open ground, each place is offered once, by its main way in.
  const goalOf = ({ to }: Passage): string | undefined => (onOpenGround ? delve.chambers.get(to)!.map : to);
  const ways = [...Map.groupBy(exits.get(here.id) ?? [], goalOf).values()].map(
    (all) => all.find(({ lock }) => !lock) ?? all[0]!,
  );
  // Plain ways come before stairs and locks.
  const effort = ({ note, lock }: Passage): number => (lock ? 2 : Number(!!note));
  const fresh = ways.filter(({ to }) => !isKnown(to)).sort((a, b) => effort(a) - effort(b));
  const nearest = [openExits(exits), exits]
    .flatMap((usable) => [...spreadFrom(here.id, usable, isKnown).keys()])
    .find((room) => !isKnown(room));
  const out = here.id !== OUTSIDE && spreadFrom(here.id, exits).has(OUTSIDE) && ways.every(({ to }) => to !== OUTSIDE);
  return {
    fresh: (fresh.length > 0 || !nearest ? fresh : [{ to: nearest, note: 'nearest unseen' }]).map(offer),
    back: [...ways.filter(({ to }) => isKnown(to)), ...(out ? [{ to: OUTSIDE, note: 'all the way' }] : [])].map(offer),
  };
}

function turn(at: Within): Offer {
  const { chance, die } = at.delve.wandering;
  const detail = wanderingIn(at, at.here.id) ? `wanderers ${chance} in ${die}` : 'nobody wanders';
  return { label: 'Spend a turn', detail, action: { do: 'turn' } };
}

const alarm = ({ progress: { alarm: off } }: Within): Offer => ({
  label: off ? 'End the alarm' : 'Raise the alarm',
  action: { do: 'alarm', off },
});

function lighting(campaign: Campaign): Offer[] {
  const { minute, torches } = playOf(campaign);
  if (torches.until > minute) return [{ label: 'Put out the torch', action: { do: 'torch', off: true } }];
  return torches.spare > 0
    ? [{ label: 'Light a torch', detail: `${torches.spare} left`, action: { do: 'torch' } }]
    : [];
}
