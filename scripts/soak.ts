// `npm run soak -- [--share 0.1] [--seed TEXT] [KIND...]`: rolls very many places, and reports any that is unsound.
import { parseArgs } from 'node:util';
import {
  readSaved,
  rollCity,
  rollRegion,
  rollSite,
  rollTower,
  Stream,
  viewOf,
  type Place,
  type Section,
} from '../src/index.ts';
import { brokenRule } from './soak-rules.ts';

const STRAY = /undefined|NaN|Infinity|\[object|\{[@$^a-z\d][^{}"]*\}/;
/** Every place is rolled with its maps, checked and described. One in this many is also drawn, saved and shown to players. */
const THOROUGH_EVERY = 20;
const SLOW_SECONDS = 30;

const maybe = (stream: Stream): boolean | undefined => stream.pick([undefined, true, false]);
const level = (stream: Stream): number => stream.int(1, 20);

/** As many hamlets as towns, and one city in a hundred of over 100,000. */
function population(stream: Stream): number {
  const [least, most] = stream.chance(0.01)
    ? [100_000, 1_000_000]
    : stream.chance(0.1)
      ? [15_000, 100_000]
      : [20, 15_000];
  return Math.round(least * (most / least) ** stream.float());
}

const SOAKS: Record<string, [count: number, roll: (seed: string, stream: Stream) => Place]> = {
  tower: [100_000, (seed, stream) => rollTower({ seed, level: level(stream) })],
  site: [
    100_000,
    (seed, stream) =>
      rollSite({
        seed,
        level: level(stream),
        code: stream.chance(0.8) ? undefined : `?${[1, 2, 3].map(() => stream.int(0, 10).toString(11)).join('')}`,
      }),
  ],
  city: [
    5000,
    (seed, stream) =>
      rollCity({
        seed,
        level: level(stream),
        population: population(stream),
        upheaval: stream.int(0, 3),
        harbor: maybe(stream),
        river: maybe(stream),
        university: maybe(stream),
        walls: maybe(stream),
        sewers: maybe(stream),
      }),
  ],
  region: [
    200,
    (seed, stream) => rollRegion({ seed, radius: stream.chance(0.9) ? stream.int(1, 6) : stream.int(7, 30) }),
  ],
};

function strayIn(section: Section): string | undefined {
  const text = `${section.title} ${section.tagline ?? ''} ${JSON.stringify(section.body())}`;
  const at = text.search(STRAY);
  if (at >= 0) return text.slice(Math.max(0, at - 50), at + 40);
  return section.sections?.reduce<string | undefined>((found, inner) => found ?? strayIn(inner), undefined);
}

function faultIn(place: Place, thorough: boolean, stream: Stream): string | undefined {
  const views = thorough
    ? [viewOf(readSaved(JSON.stringify(place)) as Place), viewOf(place, { players: {} })]
    : [viewOf(place)];
  for (const view of thorough ? views.filter(({ maps }) => maps.length > 0) : []) {
    const { layers, labels } = view.draw({ map: stream.pick(view.maps).id });
    if (JSON.stringify([layers, labels]).includes('null')) return 'a map has a length that is not a number';
  }
  return brokenRule(place) ?? views.map((view) => strayIn(view.sheet())).find(Boolean);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { share: { type: 'string', default: '1' }, seed: { type: 'string', default: 'soak' } },
});
for (const [kind, [whole, roll]] of Object.entries(SOAKS).filter(
  ([name]) => positionals.length === 0 || positionals.includes(name),
)) {
  const count = Math.ceil(whole * Number(values.share));
  let [faults, slowest] = [0, 0];
  for (let index = 0; index < count; index++) {
    const seed = `${values.seed}-${index}`;
    const stream = Stream.fromSeed(`${kind} ${seed}`);
    const before = process.cpuUsage();
    let place: Place | undefined;
    let fault: string | undefined;
    try {
      place = roll(seed, stream);
      fault = faultIn(place, index % THOROUGH_EVERY === 0, stream);
    } catch (error) {
      fault = (error as Error).stack?.split('\n', 2).join(' ');
    }
    const seconds = process.cpuUsage(before).user / 1e6;
    slowest = Math.max(slowest, seconds);
    if (seconds > SLOW_SECONDS) fault ??= `took ${seconds.toFixed(0)} s`;
    if (fault === undefined) continue;
    faults++;
    process.exitCode = 1;
    console.log(`${kind} ${seed} ${JSON.stringify(place?.recipe.options ?? {})}: ${fault}`);
  }
  console.log(`${kind}: ${count} rolled, ${faults} faulty, the slowest in ${slowest.toFixed(2)} s`);
}
