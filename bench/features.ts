// Each feature through the library and the command line, at the usual size and at ten times it.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { freshSeed } from '../src/base/fresh-seed.ts';
import { times } from '../src/base/lists.ts';
import * as fellmark from '../src/index.ts';
import type { City, FormatName, Place } from '../src/index.ts';
import { median } from './median.ts';
import { growthRow, type BenchRow } from './row.ts';

const ROUNDS = 3;
const CLI = resolve('dist/cli.cjs');
const SAVED = 'saved.json';

/** `library` readies what is not to be timed, and gives the work. `command` is run beside the place, saved. */
interface Feature<P> {
  work: string;
  library?: (place: P) => () => unknown;
  command?: (place: P) => string[];
}

const isPicture = (format: FormatName): boolean => format === 'svg' || format === 'png';

const exporting = (format: FormatName): Feature<Place> => ({
  work: `export as ${format}`,
  library: (place) => () => fellmark.exportFiles(place, format, { allMaps: !isPicture(format) }),
  command: () => ['show', SAVED, '--format', format, '--out', isPicture(format) ? `map.${format}` : 'out/'],
});

const arrived = (city: City): fellmark.Campaign =>
  fellmark.play(fellmark.asCampaign(city), { do: 'arrive', place: 'city', spot: 'gate-1' });
const afar = ({ streets }: City): string => streets.at(-1)!.id;
const after =
  <P, T>(ready: (place: P) => T, work: (readied: T, place: P) => unknown) =>
  (place: P) => {
    const readied = ready(place);
    return (): unknown => work(readied, place);
  };

const IN_A_CITY: Feature<City>[] = [
  {
    work: 'roll and save',
    library: (city) => () => fellmark.exportFiles(fellmark.rollRecipe(city.recipe), 'json'),
    command: ({ population }) => ['city', '--population', String(population), '--out', 'out/city.json'],
  },
  { work: 'load', library: after(JSON.stringify, (text) => fellmark.readSaved(text)) },
  { work: 'rename', library: (city) => () => fellmark.rename(city, 'lane-1', 'Eel Lane') },
  { work: "set a street's tension", library: (city) => () => setTension(city) },
  { work: 'the first reroll', library: (city) => () => fellmark.reroll(city, 'streets.lane-1.character') },
  { work: 'a later reroll', library: (city) => () => fellmark.reroll(city, 'streets.lane-2.character') },
  {
    work: 'routes',
    library: after(arrived, (campaign, city) => fellmark.routesOf(campaign, { to: afar(city) })),
    command: (city) => ['walk', SAVED, 'gate-1', afar(city)],
  },
  {
    work: 'a step of play',
    library: after(arrived, (campaign) => fellmark.play(campaign, { do: 'linger', minutes: 60 })),
    command: () => ['play', 'arrive', SAVED, 'gate-1'],
  },
  {
    work: "the players' map",
    library: (city) => () => fellmark.exportFiles(city, 'svg', { player: true }),
    command: () => ['show', SAVED, '--player', '--out', 'out/map.svg'],
  },
  ...(['text', 'md', 'html', 'yaml', 'svg', 'png', 'pdf', 'obsidian', 'foundry', 'geojson'] as const).map(exporting),
];

const IN_A_SITE = (['html', 'pdf', 'obsidian', 'uvtt', 'roll20', 'foundry'] as const).map(exporting);

const setTension = (city: City): City => fellmark.setStreet(city, 'lane-1', { tension: 8 }, fellmark.rulebook([]));

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function timeCommand(args: string[], saved: string): Promise<number> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'fellmark-bench-'));
  writeFileSync(join(folder.path, SAVED), saved);
  return await milliseconds(() =>
    execFileSync(process.execPath, [CLI, ...args], { cwd: folder.path, stdio: 'ignore' }),
  );
}

/** The median over `places`, of each face that offers the feature. */
async function timesOf<P extends Place>({ library, command }: Feature<P>, places: P[]): Promise<[string, number][]> {
  const spent: Record<string, number[]> = {};
  for (const place of places) {
    if (library) (spent.library ??= []).push(await milliseconds(library(place)));
    if (command) (spent['command line'] ??= []).push(await timeCommand(command(place), JSON.stringify(place)));
  }
  return Object.entries(spent).map(([face, all]) => [face, median(all)]);
}

async function rowsOf<P extends Place>(features: Feature<P>[], sizes: [string, () => P][]): Promise<BenchRow[]> {
  const [usual, large] = sizes.map(([name, roll]) => ({ name, places: times(ROUNDS, roll) }));
  const rows: BenchRow[] = [];
  for (const feature of features) {
    const [small, big] = [await timesOf(feature, usual!.places), await timesOf(feature, large!.places)];
    for (const [index, [face, ms]] of big.entries())
      rows.push(growthRow(`${face}: ${feature.work}, ${large!.name}`, ms, usual!.name, small[index]![1]));
  }
  return rows;
}

export default async function benchFeatures(): Promise<BenchRow[]> {
  const city = (population: number) => (): City => fellmark.rollCity({ seed: freshSeed(), population });
  const site = (code: string) => (): Place => fellmark.rollSite({ seed: freshSeed(), code });
  return [
    ...(await rowsOf(IN_A_CITY, [
      ['10,000 people', city(10_000)],
      ['100,000 people', city(100_000)],
    ])),
    ...(await rowsOf(IN_A_SITE, [
      ['a cave', site('C551553')],
      ['a lost kingdom', site('C55A553')],
    ])),
  ];
}
