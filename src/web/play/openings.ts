import { services } from '../client.ts';
import { placeId } from '../state.ts';
import { attempt } from '../work.ts';
import { act } from './acting.ts';
import type { Deed } from './Stage.tsx';

/** Takes the party into a lair, passage or tower that is a place of its own. */
export const openingDeed = ({ id, name }: { id: string; name: string }): Deed => ({
  label: 'Go through',
  detail: name,
  async run() {
    const place = await attempt('Opening the way', () => services.places.enter(placeId.peek(), id));
    if (place) await act({ do: 'arrive', place });
  },
});
