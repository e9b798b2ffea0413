// S9: a delve, turn by turn.
import { BadInput } from '../../base/errors.ts';
import { capitalised, counted } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import { packDice } from '../../dice/pack-forms.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import {
  companyLines,
  companyPhrase,
  creaturesOf,
  livingRows,
  occupantsOf,
  rollWanderers,
  withSlain,
} from '../../play/delve/denizens.ts';
import type { Lock } from '../../play/delve/model.ts';
import { exitsOf, wayTo } from '../../play/delve/ways.ts';
import { rollSign, signLine } from '../../play/signs.ts';
import { blocks, bullets, field, readAloud } from '../../sheet/blocks.ts';
import type { Campaign } from '../model.ts';
import type { Actions, Luck, Throw } from './actions.ts';
import { torchMinutes } from './general.ts';
import { afterMinutes, logged, playOf, withPartyAt, withPlay, withProgress } from './state.ts';
import { rolledWith, signWagers, type Wager } from './wagers.ts';
import { chamberNamed, inside, within, type Within } from './within.ts';

/** Puts the party in a room. What it sees there is read out the first time. */
export function entered(campaign: Campaign, room: string, book: Rulebook, follows: boolean): Campaign {
  const { id, delve, progress } = within(campaign, book);
  const { title, sight } = delve.chambers.get(room)!;
  const company = occupantsOf(delve, progress, room);
  const happened = {
    title,
    tagline: companyPhrase(delve, company),
    trouble: company.length > 0,
    blocks: blocks(
      !progress.seen.includes(room) && sight && readAloud(sight),
      company.length > 0 && bullets(companyLines(delve, company)),
    ),
    follows,
  };
  return logged(withPartyAt(campaign, id, room === OUTSIDE ? undefined : room), happened, id);
}

/** Nobody wanders outside, unless the open ground is part of the site; nor once all are dead. */
export function wanderingIn({ delve, progress }: Within, room: string): Throw | undefined {
  const { chance, die } = delve.wandering;
  if ((room === OUTSIDE && delve.entrance !== OUTSIDE) || livingRows(delve, progress).length === 0) return undefined;
  return { dice: `1d${die}`, label: `Wanderers, on ${chance} or less` };
}

/** Ten minutes that end in `room`: the torch burns, and wanderers may come. */
function passTurn(campaign: Campaign, room: string, roller: Roller, follows: boolean): Campaign {
  const { book } = roller;
  const at = inside(campaign, book);
  const { id, delve, progress } = at;
  const later = withProgress(afterMinutes(campaign, book.number('play.turn')), id, { met: [] });
  const [burned, light] = burnTorch(later, playOf(campaign).minute, book);
  const check = wanderingIn(at, room);
  const thrown = check && roller.roll('wandering', packDice(check.dice));
  const shown = check && `${thrown} on ${check.dice}`;
  const turn = (tagline: string): Campaign =>
    logged(burned, { title: 'A turn', tagline: [tagline, light].filter(Boolean).join('; '), follows });
  const moved = (from: Campaign): Campaign => (room === at.here.id ? from : entered(from, room, book, true));
  if (thrown === undefined || thrown > delve.wandering.chance)
    return moved(turn(shown ? `${shown}, nobody comes` : ''));

  const { company, doing } = rollWanderers(roller.at('wanderers'), delve, progress);
  const creature = creaturesOf(delve, company).at(-1)!;
  const sign = rollSign(roller.at('sign'), { creature, setting: 'site', party: playOf(campaign).party });
  const warning = blocks(sign.shown && field('Sign', signLine(sign)));
  if (!sign.comes) {
    const passed = moved(turn(`${shown}, but they pass by`));
    return sign.shown ? logged(passed, { title: 'A sign', blocks: warning, follows: true }, id) : passed;
  }
  const who = `${capitalised(companyPhrase(delve, company))}, ${doing}.`;
  const meeting = blocks(
    warning,
    field('Who', who, progress.alarm && ' The alarm has been raised.'),
    bullets(companyLines(delve, company)),
  );
  const met = withProgress(moved(turn(shown!)), id, { met: company });
  return logged(met, { title: 'Wanderers', trouble: true, blocks: meeting, follows: true }, id);
}

/** A torch that burns out lights the next. Gives what is to be said of it. */
function burnTorch(campaign: Campaign, before: number, book: Rulebook): [Campaign, string] {
  const { minute, torches } = playOf(campaign);
  if (torches.until <= before || torches.until > minute) return [campaign, ''];
  if (torches.spare === 0) return [campaign, 'the last torch goes out'];
  const next = { spare: torches.spare - 1, until: torches.until + torchMinutes(book) };
  return [withPlay(campaign, { torches: next }), `a new torch is lit, ${next.spare} left`];
}

/** The check for wanderers of each turn, by the room that it ends in. */
function wagersIn(campaign: Campaign, rooms: readonly string[], book: Rulebook): Wager[] {
  const at = inside(campaign, book);
  const wagers = rooms.flatMap((room, index) => {
    const check = wanderingIn(at, room);
    return check ? [{ ...check, path: `turns.${index + 1}.wandering` }] : [];
  });
  return wagers.length > 0 ? [...wagers, ...signWagers(campaign, book)] : [];
}

/** A turn for each room, until wanderers are met. */
function passTurns(campaign: Campaign, rooms: readonly string[], luck: Luck): Campaign {
  return rolledWith(luck, wagersIn(campaign, rooms, luck.book), (roller) => {
    let result = campaign;
    for (const [index, room] of rooms.entries()) {
      result = passTurn(result, room, roller.at('turns', index + 1), index > 0);
      if (inside(result, luck.book).progress.met.length > 0) break;
    }
    return result;
  });
}

export const turnWagers = (campaign: Campaign, book: Rulebook): Wager[] =>
  wagersIn(campaign, [inside(campaign, book).here.id], book);

export const takeTurn = (campaign: Campaign, _: Actions['turn'], luck: Luck): Campaign =>
  passTurns(campaign, [inside(campaign, luck.book).here.id], luck);

/** Where each turn ends on the way to a room. The way stops at the first room that is new or still held, or before a lock. */
function stopsTo(campaign: Campaign, to: string, book: Rulebook): { stops: string[]; lock?: Lock } {
  const { delve, progress, here } = inside(campaign, book);
  const goal = chamberNamed(delve, to, here);
  if (goal === here) throw new BadInput(`The party is in ${goal.title} already.`);
  const isQuiet = (room: string): boolean =>
    room === OUTSIDE || (progress.seen.includes(room) && occupantsOf(delve, progress, room).length === 0);
  const exits = exitsOf(delve, progress.found, progress.opened);
  const way = wayTo(goal.id, here.id, exits, isQuiet);
  if (!way) throw new BadInput(`Only a secret way leads to ${goal.title}. Mark it found first.`);
  const rooms: string[] = [];
  let lock: Lock | undefined;
  for (const room of way) {
    const doors = exits.get(rooms.at(-1) ?? here.id)!.filter((exit) => exit.to === room);
    if (doors.every((door) => door.lock)) lock = doors[0]!.lock;
    else rooms.push(room);
    if (lock || !isQuiet(room)) break;
  }
  const pace = book.number('play.rooms-a-turn');
  return { stops: rooms.filter((_, index) => (index + 1) % pace === 0 || index === rooms.length - 1), lock };
}

export const goWagers = (campaign: Campaign, { to }: Actions['go'], book: Rulebook): Wager[] =>
  wagersIn(campaign, stopsTo(campaign, to, book).stops, book);

export function go(campaign: Campaign, { to }: Actions['go'], luck: Luck): Campaign {
  const { stops, lock } = stopsTo(campaign, to, luck.book);
  const after = passTurns(campaign, stops, luck);
  const { id, here } = inside(after, luck.book);
  if (!lock || here.id !== (stops.at(-1) ?? here.id)) return after;
  return logged(after, { title: 'The way is locked', blocks: lock.blocks, follows: stops.length > 0 }, id);
}

/** The rank and file die before their leader. */
export function settle(campaign: Campaign, action: Actions['settle'], { book }: Luck): Campaign {
  const { id, delve, progress, here } = inside(campaign, book);
  const all = sum(progress.met, ({ count }) => count);
  if (all === 0) throw new BadInput('The party faces no wanderers. For those who live in a room, mark it cleared.');
  let left = action.slain ?? all;
  if (!Number.isInteger(left) || left < 0 || left > all)
    throw new BadInput(`The party faces ${counted(all, 'wanderer')}, so from 0 to ${all} can be slain.`);
  const dead = progress.met.toReversed().flatMap(({ group, count }) => {
    const taken = Math.min(left, count);
    left -= taken;
    return taken > 0 ? [{ group, count: taken }] : [];
  });
  const settled = withProgress(campaign, id, { met: [], slain: withSlain(delve, progress, dead, here.id) });
  const title = dead.length > 0 ? `Slain: ${companyPhrase(delve, dead.toReversed())}` : 'The wanderers go their way';
  return logged(settled, { title }, id);
}

export function raiseAlarm(campaign: Campaign, { off }: Actions['alarm'], { book }: Luck): Campaign {
  const { id, delve } = inside(campaign, book);
  const happened = off ? { title: 'The alarm dies down' } : { title: 'The alarm', trouble: true, blocks: delve.alarm };
  return logged(withProgress(campaign, id, { alarm: !off }), happened, id);
}
