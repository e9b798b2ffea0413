// What the Play panel shows of a site or tower.
import { delveOffers, offersAbout, type Offer } from '../../../campaign/play/offers.ts';
import { lastScene } from '../../../campaign/play/standing.ts';
import { namedIn, whereabouts } from '../../../campaign/play/state.ts';
import { isDelved, within } from '../../../campaign/play/within.ts';
import type { Point } from '../../../geometry/point.ts';
import { OUTSIDE } from '../../../plan/sorts.ts';
import { companyLines, occupantsOf } from '../../../play/delve/denizens.ts';
import { bullets, field } from '../../../sheet/blocks.ts';
import { WHOLE_PLACE, type Block } from '../../../sheet/sheet.ts';
import type { Units } from '../../../sheet/units.ts';
import { campaign, entryOf } from '../desk.ts';
import { screenView } from '../views.ts';
import { playBook } from './play.ts';

export interface RoomState {
  map?: string;
  outline: Point[];
  state: 'unseen' | 'seen' | 'done';
  here: boolean;
}

export interface DelveTable {
  offers: Offer[];
  /** The figures of those who face the party, unless the last scene gives them. */
  foes: Block[];
  /** The key's entry for where the party is, and the GM's note on it. */
  key: Block[];
  note?: string;
  openings: { id: string; name: string }[];
  rooms: RoomState[];
}

/** `chosen` is what the GM has picked on the map or in the key. */
export async function here(chosen: string, units: Units): Promise<DelveTable | undefined> {
  const at = whereabouts(campaign());
  if (!at || !isDelved(entryOf(at.place).place)) return undefined;
  const [book, view] = await Promise.all([playBook(), screenView(at.place, units)]);
  const now = campaign();
  if (whereabouts(now)?.place !== at.place) return undefined;
  const { place, delve, progress, here: room } = within(now, book);
  const isInside = progress.stage === 'inside';
  const rooms = [...delve.chambers.values()].flatMap(({ id, map, outline, loot }): RoomState[] => {
    const emptied = loot.every((lot) => progress.haul.some(({ from }) => from === lot.from));
    const done = emptied && occupantsOf(delve, progress, id).length === 0;
    const state = progress.seen.includes(id) ? (done ? 'done' : 'seen') : 'unseen';
    return outline && isInside ? [{ map, outline, state, here: id === room.id }] : [];
  });
  const said = new Set(lastScene(now).flatMap(({ lines }) => lines.map(({ text }) => text)));
  const foes = companyLines(delve, [...progress.met, ...occupantsOf(delve, progress, room.id)]).filter(
    (line) => !said.has(namedIn(place, line)),
  );
  const about = offersAbout(now, chosen, book);
  const isRepeat = ({ action }: Offer): boolean =>
    about.some((one) => JSON.stringify(one.action) === JSON.stringify(action));
  return {
    offers: [...about, ...delveOffers(now, book).filter((offer) => !isRepeat(offer))],
    foes: foes.length > 0 ? view.finish([field('Still here'), bullets(foes)]) : [],
    key: room.id === OUTSIDE ? [] : (view.entry(room.id)?.body() ?? []),
    note: place.notes[room.id],
    openings: place.openings
      .filter(({ from }) => isInside && [room.id, WHOLE_PLACE].includes(from))
      .map(({ id, name }) => ({ id, name })),
    rooms,
  };
}
