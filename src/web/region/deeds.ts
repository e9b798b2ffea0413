// What the Play panel offers as ways out of a place.
import { act } from '../play/acting.ts';
import type { Deed } from '../play/Stage.tsx';
import { desk, place } from '../state.ts';

const MOST_NEIGHBOURS = 6;

export const regionAround = (): { id: string; name: string } | undefined =>
  desk.value.places.find(({ id, kind }) => kind === 'region' && id === place.value?.parent?.place);

/** Into the region around it; or with none, back to the place that opens into it, or on to the campaign's latest others. */
export function leavingDeeds(): Deed[] {
  const leave = (label: string, detail: string, to: string): Deed => ({
    label,
    detail,
    plain: true,
    run: () => act({ do: 'arrive', place: to }),
  });
  const region = regionAround();
  if (region) return [{ ...leave('Set out', `across ${region.name}`, region.id), plain: false }];
  const { id: here, parent: from } = place.value ?? {};
  return desk.value.places
    .filter(({ id, kept, parent }) => kept && id !== here && (from ? id === from.place : !parent))
    .slice(-MOST_NEIGHBOURS)
    .map(({ id, name }) => leave('Leave for', name, id));
}
