// Rooms seen, cleared and looted, secrets found, locks opened, and the haul.
import { BadInput } from '../../base/errors.ts';
import { capitalised, figure, listed } from '../../base/grammar.ts';
import { sum } from '../../base/lists.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import { OUTSIDE } from '../../plan/sorts.ts';
import { companyPhrase, occupantsOf } from '../../play/delve/denizens.ts';
import type { Chamber, Discovery, Loot } from '../../play/delve/model.ts';
import { exitsOf } from '../../play/delve/ways.ts';
import type { Taking } from '../../play/model.ts';
import { field, paragraph } from '../../sheet/blocks.ts';
import type { Campaign } from '../model.ts';
import type { Marking } from './actions.ts';
import { logged, withMarks, withProgress } from './state.ts';
import { chamberNamed, inside, type Within } from './within.ts';

/** "1,250 gp, 40 lb". */
export function haulText(haul: readonly Taking[]): string {
  const [gp, lb] = [sum(haul, (each) => each.gp), sum(haul, (each) => each.lb)];
  return `${figure(gp, gp < 10 ? 2 : 0)} gp${lb >= 1 ? `, ${figure(lb, 0)} lb` : ''}`;
}

export function markRoom(campaign: Campaign, { mark, id: asked, off = false }: Marking, book: Rulebook): Campaign {
  const at = inside(campaign, book);
  const { id, delve, progress, here } = at;
  const room = (): Chamber => (asked === undefined ? here : chamberNamed(delve, asked, here));
  const all = [here, ...delve.chambers.values()];
  if (mark === 'looted') {
    const lot = all.flatMap(({ loot }) => loot).find(({ from }) => from === asked);
    return withLoot(campaign, at, lot ? [lot] : room().loot, off);
  }
  if (mark === 'found') {
    const secret = all.flatMap(({ discoveries }) => discoveries).find(({ ids }) => ids[0] === asked);
    return withFound(campaign, at, secret ? [secret] : room().discoveries, off);
  }
  if (mark === 'opened') return withOpened(campaign, at, asked, off);
  if (mark !== 'seen' && mark !== 'cleared')
    throw new BadInput(`A room can be marked seen, cleared, looted, found or opened, but not ${mark}.`);
  const { id: roomId, title } = room();
  if (roomId === OUTSIDE) throw new BadInput(`Only a room or level can be marked ${mark}. Name one.`);
  const dead = mark === 'cleared' && !off ? companyPhrase(delve, occupantsOf(delve, progress, roomId)) : '';
  const happened = { title: `${capitalised(off ? `not ${mark}` : mark)}: ${title}`, tagline: dead };
  return logged(withMarks(campaign, id, mark, [roomId], !off), happened, id);
}

function withLoot(campaign: Campaign, { id, progress }: Within, lots: Loot[], off: boolean): Campaign {
  if (lots.length === 0) throw new BadInput('There is nothing to take there.');
  const others = progress.haul.filter(({ from }) => lots.every((lot) => lot.from !== from));
  const haul = off ? others : [...others, ...lots.map(({ from, what, gp, lb }) => ({ from, what, gp, lb }))];
  const happened = {
    title: off ? 'Put back' : 'Taken',
    tagline: haulText(lots),
    blocks: [...lots.map(({ what }) => paragraph(`${capitalised(what)}.`)), field('Haul', `${haulText(haul)}.`)],
  };
  return logged(withProgress(campaign, id, { haul }), happened, id);
}

/** The lock on the way from where the party is to the room `asked`, or else every lock of this room. */
function withOpened(
  campaign: Campaign,
  { id, delve, progress, here }: Within,
  asked: string | undefined,
  off: boolean,
): Campaign {
  const beyond = asked === undefined ? undefined : chamberNamed(delve, asked, here);
  const ways = (exitsOf(delve, progress.found).get(here.id) ?? []).filter(
    ({ to, lock }) => lock && to === (beyond?.id ?? to),
  );
  if (ways.length === 0)
    throw new BadInput(
      `No locked way leads from ${here.title}${beyond ? ` to ${beyond.title}` : ''}. Go to the lock first.`,
    );
  const locks = ways.map(({ lock }) => lock!);
  const happened = {
    title: `${off ? 'Locked' : 'Opened'}: the way to ${listed(ways.map(({ to }) => delve.chambers.get(to)!.title))}`,
    blocks: off ? [] : locks.flatMap(({ blocks }) => blocks),
  };
  const ids = locks.map((lock) => lock.id);
  return logged(withMarks(campaign, id, 'opened', ids, !off), happened, id);
}

function withFound(campaign: Campaign, { id }: Within, secrets: Discovery[], off: boolean): Campaign {
  if (secrets.length === 0) throw new BadInput('There is nothing to find there.');
  const ids = secrets.flatMap((secret) => secret.ids);
  const happened = {
    title: `${off ? 'Not found' : 'Found'}: ${secrets.map(({ label }) => label).join(', ')}`,
    blocks: off ? [] : secrets.map(({ text }) => paragraph(text)),
  };
  return logged(withMarks(campaign, id, 'found', ids, !off), happened, id);
}
