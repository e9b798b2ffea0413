// What is on screen. The campaign itself is in the worker.
import { batch, computed, signal } from '@preact/signals';
import type { Reader } from '../place/kind.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { services, worker } from './client.ts';
import { remembered, units } from './settings.ts';
import { notify, report } from './work.ts';
import type { DeskState } from './worker/desk.ts';

export const desk = signal<DeskState>({ id: '', name: '', revision: 0, places: [], save: 'saved' });
export const revision = computed(() => desk.value.revision);

worker.addEventListener('message', ({ data }: MessageEvent<{ desk?: DeskState; notice?: string }>) => {
  if (data.desk) desk.value = data.desk;
  if (data.notice) notify({ text: data.notice, warning: true });
});

export const placeId = signal('');
export const place = computed(() => desk.value.places.find(({ id }) => id === placeId.value));

/** The section that the key shows and the map marks. One chosen on the map is in sight already, so the map stays put. */
export const chosen = signal<{ id: string; onMap?: boolean }>({ id: WHOLE_PLACE });
export const mapId = signal<string | undefined>(undefined);
export const layerId = signal<string | undefined>(undefined);
/** Whose eyes a layer of perceived tension is for. */
export const reader = signal<Reader | undefined>(undefined);

/** The ids of the open tools: the side panel's tab, and the dialog over everything. */
export const panel = remembered<string>('panel', 'key', 'sessionStorage');
export const dialog = signal<string | undefined>(undefined);
/** How much of a phone's screen the side panel takes. */
export const sheetSize = signal<'low' | 'half' | 'full'>('low');

let choices = 0;

/** Shows a section in the key, and its map. */
export async function choose(id: string, onMap = false): Promise<void> {
  const turn = ++choices;
  const within = placeId.peek();
  const map = await services.maps.mapOf(within, id, units.peek()).catch(report);
  if (turn !== choices || within !== placeId.peek()) return;
  batch(() => {
    chosen.value = { id, onMap };
    if (map) mapId.value = map;
    if (id !== WHOLE_PLACE && sheetSize.value === 'low') sheetSize.value = 'half';
  });
}

export async function chooseMap(id: string): Promise<void> {
  const section = await services.maps.sectionOf(placeId.peek(), id, units.peek());
  batch(() => {
    mapId.value = id;
    if (section) chosen.value = { id: section };
  });
}
