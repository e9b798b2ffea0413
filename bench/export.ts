import type { FormatName } from '../src/export/formats.ts';
import { exportFiles } from '../src/library/export.ts';
import { rollCity, rollSite, rollTower } from '../src/library/places.ts';
import type { Place } from '../src/place/model.ts';
import { median } from './median.ts';
import type { BenchRow } from './row.ts';

const MOST_GROWTH = 12;
const SEEDS = ['ash', 'elm', 'yew'];
const CITY_FORMATS: FormatName[] = ['pdf', 'html', 'obsidian', 'md', 'geojson'];

export default async function benchExport(): Promise<BenchRow[]> {
  const towers = SEEDS.map((seed) => rollTower({ seed }));
  const sites = SEEDS.map((seed) => rollSite({ seed, code: 'C535553' }));
  const [towns, cities] = [10_000, 100_000].map((population) => SEEDS.map((seed) => rollCity({ seed, population })));
  const rows: BenchRow[] = [
    { work: 'a tower as PDF', ours: shown(await msToExport(towers, 'pdf')) },
    { work: 'a site as PDF', ours: shown(await msToExport(sites, 'pdf')) },
    {
      work: "a site's level as Universal VTT, 100 pixels a square",
      ours: shown(await msToExport(sites, 'uvtt', false)),
    },
  ];
  for (const format of CITY_FORMATS) {
    const [small, large] = [await msToExport(towns!, format), await msToExport(cities!, format)];
    rows.push({
      work: `a city of 100,000 as ${format}`,
      ours: shown(large),
      peer: `10,000 people ${shown(small)}`,
      ratio: large / small,
      target: `at most ${MOST_GROWTH}x`,
      met: large / small <= MOST_GROWTH,
    });
  }
  return rows;
}

const shown = (ms: number): string => `${ms.toFixed(0)} ms`;

/** Processor time, so that other work on the machine does not count. */
async function msToExport(places: Place[], format: FormatName, allMaps = true): Promise<number> {
  const spent: number[] = [];
  for (const place of places) {
    const start = process.cpuUsage();
    await exportFiles(place, format, { allMaps });
    const { user, system } = process.cpuUsage(start);
    spent.push((user + system) / 1000);
  }
  return median(spent);
}
