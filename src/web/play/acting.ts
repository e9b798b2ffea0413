// Taking a step from anywhere in the Play panel.
import { signal } from '@preact/signals';
import type { Action, Throw } from '../../campaign/play/actions.ts';
import { services } from '../client.ts';
import { showPlace } from '../navigation.ts';
import { remembered } from '../settings.ts';
import { choose, place, placeId } from '../state.ts';
import { attempt } from '../work.ts';
import type { Table } from '../worker/services/play.ts';

export const page = signal<'now' | 'time' | 'party' | 'log' | 'dice'>('now');
export const dice = remembered<'rolled' | 'real'>('dice', 'rolled');
/** The step that waits for real dice. */
export const pending = signal<{ action: Action; throws: Throw[] } | undefined>(undefined);

let working = false;

/** Gives whether the step was taken. A tap while another step is under way is dropped, as it was aimed at stale buttons. */
export async function act(action: Action, typed?: (number | undefined)[]): Promise<boolean> {
  if (working) return false;
  working = true;
  const done = await attempt('Rolling', async () => {
    const throws = dice.peek() === 'real' && !typed ? await services.play.throws(action) : [];
    if (throws.length > 0) {
      pending.value = { action, throws };
      return false;
    }
    const at = await services.play.act(action, typed ?? []);
    pending.value = undefined;
    if (['arrive', 'go', 'seek', 'turn', 'mark', 'settle', 'visit'].includes(action.do)) follow(at);
    return true;
  });
  working = false;
  return done === true;
}

/** Shows the party on the map. In a city, its token does that. */
export function follow(at: Table['at']): void {
  if (!at) return;
  if (at.place !== placeId.peek()) showPlace(at.place, at.spot);
  else if (place.peek()?.kind !== 'city') void choose(at.spot ?? 'place', true);
}
