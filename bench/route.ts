import { maxBy, times } from '../src/base/lists.ts';
import { cityKind } from '../src/city/kind.ts';
import { distance } from '../src/geometry/point.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { rollPlace } from '../src/place/roll.ts';
import { findRoutes } from '../src/play/city/routes.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

/** Under this, an answer feels instant. */
const INSTANT_MS = 100;
const CITIES = 5;

export default async function benchRoute(): Promise<BenchRow[]> {
  const rounds = times(CITIES, (seed) => {
    const city = rollPlace(cityKind, { seed: `route ${seed}`, options: { population: 100_000 } }, builtInBook);
    // The first route in a city also finds its junctions.
    const [first, later] = city.gates.slice(0, 2).map(({ street, at }) => {
      const farthest = maxBy(city.streets, ({ path }) => distance(path[0]!, at))!;
      const start = performance.now();
      findRoutes(city, { from: street, to: farthest.id, night: true, party: [] }, builtInBook);
      return performance.now() - start;
    });
    return { first: first!, later: later! };
  });
  return (['first', 'later'] as const).map((which) => {
    const ms = median(rounds.map((round) => round[which]));
    return {
      work: `shortest and safest route across 100,000 people, ${which === 'first' ? 'the first' : 'a later one'}`,
      ours: `${ms.toFixed(1)} ms`,
      target: `under ${INSTANT_MS} ms`,
      met: ms < INSTANT_MS,
    };
  });
}
