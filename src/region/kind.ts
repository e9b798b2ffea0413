import type { Kind, MapEntry, Part } from '../place/kind.ts';
import { WHOLE_PLACE } from '../sheet/sheet.ts';
import { describeRegion, REGION_MAP } from './describe.ts';
import type { Chart, Mark } from './draw/chart.ts';
import { drawChart, REGION_LAYERS } from './draw/region-map.ts';
import { hexNumber } from './hexes.ts';
import type { Region } from './model.ts';
import { REGION_OPTIONS, type RegionOptions } from './options.ts';
import { openingOf } from './places/look-up.ts';
import { describeView, redactRegion, viewEntry, type RegionView } from './players.ts';
import { rollRegion } from './roll.ts';
import { featureIn } from './words.ts';

const maps = ({ name }: { name: string }): MapEntry[] => [{ id: REGION_MAP, title: name, layers: REGION_LAYERS }];

export const regionKind: Kind<Region, RegionView, RegionOptions> = {
  name: 'region',
  options: REGION_OPTIONS,
  roll: rollRegion,
  gm: {
    describe: describeRegion,
    maps,
    draw: (region, _, { theme, layer }) => drawChart(chartOf(region), theme, layer),
  },
  redact: redactRegion,
  players: {
    describe: describeView,
    entry: viewEntry,
    maps,
    draw: (view, _, { theme, layer }) => drawChart(view, theme, layer),
  },
  parts: regionParts,
};

function chartOf(region: Region): Chart {
  const marks = region.places.map((spot): Mark => ({
    ...spot,
    name: openingOf(region, spot).name,
    standing: spot.lore?.exists === false ? 'false' : 'sure',
  }));
  return { ...region, marks };
}

/** The lie of the land rests on these, and everything on the land. */
const LAND = ['form', 'climate', 'land'];

function regionParts(region: Region, id: string): Part[] {
  const [, sort, key = ''] = /^(place|thread|encounters|hex)-(.+)$/.exec(id) ?? [];
  if (id === WHOLE_PLACE) {
    return [
      { label: 'Name', path: 'name' },
      { label: 'History', path: 'past' },
      { label: 'Troubles', path: 'troubles' },
      { label: 'Land', path: 'land', needs: LAND },
    ];
  }
  if (featureIn(region.land, id)) return [{ label: 'Name', path: `features.${id}.name`, needs: LAND }];
  if (sort === 'hex') return [{ label: 'Sight', path: `hexes.${hexNumber(id)}`, needs: LAND }];
  if (sort === 'encounters') return [{ label: 'Encounters', path: `encounters.${key}` }];
  if (sort === 'thread') return [{ label: 'Story', path: `threads.${key}.story`, needs: LAND }];
  if (sort !== 'place') return [];
  const needs = [...LAND, `places.${key}.sort`, `places.${key}.at`];
  const hasLore = region.places.some((spot) => spot.id === id && spot.lore);
  return [
    { label: 'Name', path: `places.${key}.name`, needs },
    { label: 'What is there', path: `places.${key}.contents`, needs },
    { label: 'Approach', path: `places.${key}.approach`, needs },
    ...(hasLore ? [{ label: 'Tales', path: `places.${key}.tales`, needs }] : []),
  ];
}
