// Slow rerolling and explaining are done in a worker of its own, so that the map stays live and the GM can cancel.
import { figure } from '../../base/grammar.ts';
import { services } from '../client.ts';
import { offerUndo } from '../navigation.ts';
import { attempt, busy, errand } from '../work.ts';
import { handed } from '../worker/packing.ts';
import type { Explanation } from '../worker/services/dice.ts';
import type { Steer } from '../worker/services/steering.ts';

export async function steer(placeId: string, section: string, how: Steer): Promise<void> {
  const label = how.sort === 'pick' ? 'Picking' : 'Rerolling';
  const moved = await attempt(label, async () => {
    if (!(await services.dice.isSlow(placeId, how))) return services.dice.steer(placeId, section, how);
    const bytes = await errand(label, async ({ steering }) =>
      steering.steerPacked(handed(await services.dice.lend(placeId)), how),
    );
    return bytes && services.dice.takeBack(placeId, section, how, handed(bytes));
  });
  if (moved && moved > 1)
    offerUndo(`That result changed the street plan: ${figure(moved)} streets have moved.`, 'pick');
}

const READING = 'Reading the dice';

/** Gives nothing if cancelled. */
export async function explain(
  placeId: string,
  path: string,
  from: number,
  count: number,
): Promise<Explanation | undefined> {
  const order = await services.dice.toExplain(placeId, path);
  if (order) {
    const rolls = await errand(READING, ({ steering }) => steering.rolls(...order, path));
    if (!rolls) return undefined;
    await services.dice.learn(placeId, path, order[0], rolls);
  }
  return busy(READING, () => services.dice.explain(placeId, path, from, count));
}
