// What the Play panel offers in a place that stands in a region.
import { act } from '../play/acting.ts';
import type { Deed } from '../play/Stage.tsx';
import { desk, place } from '../state.ts';

export const regionAround = (): { id: string; name: string } | undefined =>
  desk.value.places.find(({ id, kind }) => kind === 'region' && id === place.value?.parent?.place);

export function setOutDeed(): Deed | undefined {
  const region = regionAround();
  return (
    region && { label: 'Set out', detail: `across ${region.name}`, run: () => act({ do: 'arrive', place: region.id }) }
  );
}
