import { times } from '../base/lists.ts';
import { heading, rounded, scale } from '../geometry/point.ts';
import { isSite } from '../pack/region-terms.ts';
import type { Roller } from '../pack/roller.ts';
import type { Row } from '../pack/types.ts';
import type { Contents } from '../place/kind.ts';
import { TOP_DIGIT, writeCode } from '../site/code.ts';
import { rollCulture } from '../stock/people.ts';
import { rollEncounters } from './encounters.ts';
import type { HexLayout } from './hexes.ts';
import { layOutLand } from './land/lay-out.ts';
import type { Region } from './model.ts';
import type { RegionOptions } from './options.ts';
import { foundPlace, type Founding, type Need } from './places/found.ts';
import { plotPlaces } from './places/plots.ts';
import { layRoads } from './roads.ts';
import { surveyLand } from './survey.ts';
import { rollThreads, tiePlots } from './threads.ts';

const FALSE_SITE: Need = { site: { code: writeCode({ reputation: TOP_DIGIT }) } };

export function rollRegion(roller: Roller, options: RegionOptions): Contents<Region> {
  const { radius, level } = options;
  const layout = { radius, hexMiles: roller.book.number('region.hex-miles') };
  const form = roller.pick('form', 'region.form', { where: (row) => (options.form ?? row.text) === row.text });
  const climate = roller.pick('climate', 'region.climate', {
    where: (row) => (options.climate ?? row.text) === row.text,
  });
  const frame = { ...layout, form: form.text, climate: climate.text, peoples: rollPeoples(roller, layout, options) };
  const country = { ...frame, ...surveyLand(roller, frame, layOutLand(roller.at('land'), layout, form, climate)) };

  const plots = plotPlaces(roller, country);
  const { ties, needs } = tiePlots(roller, country, plots);
  const tallTale = plots.findLast((plot) => isSite(plot.sort) && !plot.starting && !needs.has(plot));
  if (tallTale && roller.chance('false-site', 'region.false-site')) needs.set(tallTale, FALSE_SITE);
  const founding: Founding = { country, level, taken: new Set(), used: new Set() };
  const founded = plots.map((plot) => foundPlace(roller.at('places', plot.number), plot, founding, needs.get(plot)));

  const story = { tags: [frame.form, frame.climate, frame.peoples[0]!.culture], used: new Set<Row>() };
  return {
    name: options.name ?? roller.text('name', 'region.name', { tags: story.tags }),
    ...country,
    past: roller.text('past', 'region.past', story),
    troubles: times(2, (index) => roller.at('troubles').text(index + 1, 'region.trouble', story)),
    places: founded.map(({ spot }) => spot),
    openings: founded.map(({ opening }) => opening),
    roads: layRoads(country.land, plots),
    threads: rollThreads(roller, ties),
    encounters: rollEncounters(roller, country, level),
  };
}

/** One people holds the middle. Others, more in a wider region, hold parts of the rim. */
function rollPeoples(roller: Roller, { radius, hexMiles }: HexLayout, { culture }: RegionOptions): Region['peoples'] {
  const part = roller.at('peoples');
  const home = culture ?? rollCulture(part, 1);
  const count = Math.floor(Math.sqrt(radius + 1)) - 1;
  const turn = part.stream('seats').float();
  const others = times(count, (index) => ({
    culture: rollCulture(part, index + 2, home),
    seat: rounded(scale(heading(turn + index / count), radius * hexMiles * (count > 1 ? 0.9 : 1.15))),
  }));
  return [{ culture: home, seat: [0, 0] }, ...others];
}
