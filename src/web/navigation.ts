// Which place is shown. The address is always its link, and each entry of the history also knows its id.
import { batch, effect } from '@preact/signals';
import type { KindName } from '../place/model.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { services } from './client.ts';
import { remembered } from './settings.ts';
import { choose, chosen, desk, mapId, place, placeId, sheetSize } from './state.ts';
import { attempt, busy, errand, notify, report } from './work.ts';
import { handed } from './worker/packing.ts';
import type { Order } from './worker/services/places.ts';

interface Visit {
  campaign: string;
  place: string;
  section: string;
}

const lastPlace = remembered<string>('place', '');
/** The options last used for each kind, which one click uses again. */
export const lastOptions: Partial<Record<KindName, Record<string, string>>> = {};
let journeys = 0;
let travelling = 0;

const isHere = (id: string | undefined): id is string => desk.peek().places.some((one) => one.id === id);

/** Shows a place of the campaign. `replace` takes the place of the present entry in the history. */
export function showPlace(id: string, section = WHOLE_PLACE, replace = false): void {
  if (id !== placeId.peek()) {
    if (!replace) history.pushState(null, '');
    batch(() => {
      placeId.value = id;
      chosen.value = { id: WHOLE_PLACE };
      mapId.value = undefined;
      if (sheetSize.value === 'full') sheetSize.value = 'half';
    });
  }
  void choose(section);
}

/** Shows a section so that Back returns to the page that led there. */
export function turnTo(section: string): Promise<void> {
  if (section !== chosen.peek().id) history.pushState(history.state, '');
  return choose(section);
}

/** Rolls and shows what a link's hash asks for. Throws if it cannot be rolled. */
async function openLink(hash: string, replace = false, section = WHOLE_PLACE): Promise<void> {
  const journey = ++journeys;
  travelling++;
  try {
    const order = await services.places.order(hash);
    const id = order.kept ?? (await rolled(order, () => journey === journeys));
    if (id === undefined || !isHere(id)) return;
    showPlace(id, section, replace);
    if (!order.kept) for (const text of order.notices) notify({ text, warning: true });
  } finally {
    travelling--;
  }
}

async function rolled({ link, packs, slow }: Order, wanted: () => boolean): Promise<string | undefined> {
  if (!slow) return busy(`Rolling a ${link.kind}`, () => services.places.roll(link, packs));
  const packed = await errand(`Laying out a great ${link.kind}`, ({ rolling }) => rolling.rollPacked(link, packs));
  if (!packed || !wanted()) return undefined;
  return busy('Writing its key', () => services.places.adopt(handed(packed)));
}

/** Options left out or empty take their defaults, and `seed` may be among them. */
export function rollNew(kind: KindName, options = lastOptions[kind] ?? {}): Promise<void> {
  return openLink(`#${kind}?${new URLSearchParams(options)}`);
}

export async function enter(openingId: string): Promise<void> {
  const id = await attempt('Opening the way', () => services.places.enter(placeId.peek(), openingId));
  if (id) showPlace(id);
}

export async function travel(way: 'undo' | 'redo'): Promise<void> {
  const change = await services.campaigns.travel(way);
  if (isHere(change?.place)) showPlace(change.place, change.section);
}

/** Tells of a change, with a button that undoes it while the last step is still one with this `label`. */
export function offerUndo(text: string, label: string): void {
  notify({ text, action: { label: 'Undo', run: () => desk.peek().undo === label && travel('undo') } });
}

/** Shows some place if none is shown: the one last looked at, the first of the campaign, or a new city. */
async function showSomething(): Promise<void> {
  if (place.peek() || travelling > 0) return;
  const id = [lastPlace.peek(), desk.peek().places[0]?.id].find(isHere);
  if (id) showPlace(id, WHOLE_PLACE, true);
  else await openLink('#city', true).catch(report);
}

async function followAddress(): Promise<void> {
  const { place: id, section } = (history.state ?? {}) as Partial<Visit>;
  if (isHere(id)) showPlace(id, section, true);
  else if (location.hash.length > 1) await openLink(location.hash, true, section).catch(report);
  await showSomething();
  writeAddress();
}

function writeAddress(): void {
  const shown = place.value;
  if (!shown) return;
  const visit: Visit = { campaign: desk.value.id, place: shown.id, section: chosen.value.id };
  document.title = `${shown.name} · Fellmark`;
  if (shown.kept) lastPlace.value = shown.id;
  if (location.hash !== shown.link || JSON.stringify(history.state) !== JSON.stringify(visit))
    history.replaceState(visit, '', shown.link);
}

export async function startNavigation(): Promise<void> {
  await services.campaigns.resume((history.state as Visit | null)?.campaign).catch(report);
  addEventListener('popstate', () => void followAddress());
  await followAddress();
  effect(() => (place.value ? writeAddress() : void setTimeout(() => void showSomething())));
}
