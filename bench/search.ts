import { figure } from '../src/base/grammar.ts';
import { builtInBook } from '../src/pack/built-in.ts';
import { loadKind } from '../src/catalog/kinds.ts';
import { startSearch } from '../src/search/search.ts';
import type { BenchRow } from './row.ts';

const WHERE = ['profile.challenge=E', 'profile.type=9', 'profile.protection=9', 'profile.threat=9'];
const FINDS = 10;

/** One search is a lottery, so this times several and scales the time to the mean wait for 1 site in 100,000. */
export default async function search(): Promise<BenchRow[]> {
  const kind = await loadKind('site');
  const started = performance.now();
  const { chance = 0, steps } = startSearch(kind, { where: WHERE }, builtInBook);
  const planning = performance.now() - started;
  let tried = 0;
  for (let found = 0; found < FINDS;) {
    const step = steps.next().value;
    tried = step.tried;
    if (step.place) found++;
  }
  const seconds = (planning + ((performance.now() - started - planning) / tried) * 100_000) / 1000;
  const work = `search for 1 site in 100,000 (timed on 1 in ${figure(1 / chance, 0)})`;
  return [{ work, ours: `${seconds.toFixed(2)} s`, target: 'about 1 s', met: seconds <= 1.1 }];
}
