import { capitalised, figure } from '../../base/grammar.ts';
import { discsOf, Space, widthOf } from '../../drawing/space.ts';
import type { Drawing, Label, Layer, LegendEntry, Target } from '../../drawing/drawing.ts';
import type { Theme } from '../../drawing/theme.ts';
import { placedLayer } from '../../drawing/transform.ts';
import { boxAround, boxCorners } from '../../geometry/box.ts';
import { evened } from '../../geometry/path.ts';
import { add, type Point } from '../../geometry/point.ts';
import { allHexes, hexCentre, hexesAround, hexOutline } from '../hexes.ts';
import type { Road } from '../model.ts';
import { SORTS } from '../../pack/region-terms.ts';
import { markSize, type Chart, type Mark } from './chart.ts';
import { featureLabel, hexLabel, placeLabel, type Page } from './labels.ts';
import { paletteOf, type Palette } from './palette.ts';
import { line } from './pen.ts';
import { partyLayers, standingLayers, symbolLayers, symbolReach } from './symbols.ts';
import { terrainInk, washLayers } from './terrain.ts';
import { shoreAndRiverLayers, waterLayers } from './water.ts';

export const REGION_LAYERS = [
  { id: 'hexes', title: 'With hexes' },
  { id: 'land', title: 'Without hexes' },
];

const ROAD_SORTS = ['road', 'track', 'ferry'] as const;
const NAMING_ORDER = ['sea', 'mountains', 'forest', 'lake', 'river', 'marsh', 'desert', 'island', 'hills', 'plains'];

interface Naming {
  id: string;
  label: Label;
}

export function drawChart(chart: Chart, theme: Theme, layer = 'hexes'): Drawing {
  const { land } = chart;
  const palette = paletteOf(theme);
  const page: Page = { chart, palette, written: new Space(land.bounds), lines: linesOf(chart) };
  const hexes = allHexes(chart);
  const names = writeNames(page);
  const numbers = layer === 'hexes' ? hexes.flatMap((id) => hexLabel(page, id) ?? []) : [];
  const labels = [...numbers, ...names.map(({ label }) => label)];
  const terrain = terrainInk(land, cleared(page, labels), palette);
  return {
    title: chart.name,
    subtitle: `Each hex is ${figure(chart.hexMiles)} miles across`,
    theme,
    unit: 'miles',
    bounds: land.bounds,
    layers: [
      { shapes: [boxCorners(land.bounds)], fill: palette.land },
      ...washLayers(land, palette),
      ...waterLayers(land, palette),
      ...shoreAndRiverLayers(land, palette),
      ...ROAD_SORTS.map((sort) =>
        roadLayer(
          sort,
          chart.roads.filter((road) => road.sort === sort).map(({ path }) => path),
          land.grain,
          palette,
        ),
      ),
      ...terrain.layers,
      ...(layer === 'hexes' ? gridLayers(chart, hexes, palette) : []),
      ...chart.marks.flatMap((mark) => markLayers(chart, mark, palette)),
      ...(chart.party
        ? partyLayers(palette).map((part) => placedLayer(part, flagSpot(chart, chart.party!), chart.land.grain * 0.016))
        : []),
    ],
    labels,
    legend: [...placeLegend(chart, palette), ...terrain.legend],
    targets: [
      ...hexes.map((id) => ({ id, points: hexOutline(chart, id) })),
      ...names.map(labelTarget),
      ...chart.marks.map((mark) => ({
        id: mark.id,
        points: boxCorners(boxAround([mark.at], reachOf(chart, mark) * 1.2)),
      })),
    ],
  };
}

const reachOf = (chart: Chart, { sort }: Mark): number => symbolReach(sort) * markSize(chart, sort);
const flagSpot = (chart: Chart, hex: string): Point => add(hexCentre(chart, hex), [0, -chart.hexMiles * 0.1]);

function linesOf({ land, roads }: Chart): Space {
  const lines = new Space(land.bounds);
  const pen = land.grain * 0.016;
  for (const { path, widths } of land.streams)
    path.forEach((at, index) => lines.take(at, pen * 0.7 + widths[index]! / 2));
  for (const { path } of roads) for (const at of evened(path, pen * 2.5)) lines.take(at, pen);
  for (const shore of land.shores) for (const at of shore) lines.take(at, pen);
  return lines;
}

/** Places are named first, from the greatest down, and then the land. */
function writeNames(page: Page): Naming[] {
  const { chart, written } = page;
  for (const mark of chart.marks) written.take(mark.at, reachOf(chart, mark) * 0.98);
  const marks = chart.marks.toSorted((a, b) => SORTS.indexOf(a.sort) - SORTS.indexOf(b.sort));
  const features = chart.land.features.toSorted(
    (a, b) => NAMING_ORDER.indexOf(a.sort) - NAMING_ORDER.indexOf(b.sort) || b.size - a.size,
  );
  return [
    ...marks.map((mark) => ({ id: mark.id, label: placeLabel(page, mark) })),
    ...features.map((feature) => ({ id: feature.id, label: featureLabel(page, feature) })),
  ].filter((naming): naming is Naming => naming.label !== undefined);
}

/** Adds the labels and places to the lines, as ground that no tree or hill may stand on. */
function cleared({ chart, lines }: Page, labels: Label[]): Space {
  for (const label of labels) for (const { at, radius } of discsOf(label)) lines.take(at, radius * 0.72);
  for (const mark of chart.marks) lines.take(mark.at, reachOf(chart, mark) * 1.05);
  return lines;
}

function roadLayer(sort: Road['sort'], shapes: Point[][], grain: number, palette: Palette): Layer {
  const [width, ...dash] = { road: [0.014, 0.05, 0.028], track: [0.012, 0.001, 0.026], ferry: [0.007, 0.022, 0.03] }[
    sort
  ].map((length) => length * grain);
  return { shapes, open: true, stroke: sort === 'ferry' ? palette.waterInk : palette.road, width, dash };
}

/** Each side is drawn once. The rim is heavier. */
function gridLayers(chart: Chart, hexes: string[], { ink }: Palette): Layer[] {
  const inner: Point[][] = [];
  const rim: Point[][] = [];
  for (const id of hexes) {
    const corners = hexOutline(chart, id);
    hexesAround(chart, id).forEach((other, side) => {
      if (!other || side < 3) (other ? inner : rim).push([corners[side]!, corners[(side + 1) % 6]!]);
    });
  }

  const pen = Math.sqrt(chart.hexMiles * chart.land.grain) * 0.005;
  return [
    { shapes: inner, open: true, stroke: ink, width: pen, opacity: 0.3 },
    { shapes: rim, open: true, stroke: ink, width: pen * 1.9, opacity: 0.42 },
  ];
}

function markLayers(chart: Chart, mark: Mark, palette: Palette): Layer[] {
  const layers = [...symbolLayers(mark.sort, palette), ...standingLayers(mark.standing, palette)];
  return layers.map((layer) => placedLayer(layer, mark.at, reachOf(chart, mark) / 10));
}

function labelTarget({ id, label }: Naming): Target {
  const half = widthOf(label) / 2;
  return { id, points: label.along ?? [add(label.at, [-half, 0]), add(label.at, [half, 0])], width: label.size * 1.2 };
}

function placeLegend({ marks, roads, party }: Chart, palette: Palette): LegendEntry[] {
  const standings = [
    ['rumoured', 'Rumoured'],
    ['false', 'False story'],
  ] as const;
  return [
    ...SORTS.filter((sort) => marks.some((mark) => mark.sort === sort)).map((sort) => ({
      text: capitalised(sort),
      layers: symbolLayers(sort, palette).slice(1),
    })),
    ...standings
      .filter(([standing]) => marks.some((mark) => mark.standing === standing))
      .map(([standing, text]) => ({
        text,
        layers: standingLayers(standing, palette).map((layer) => placedLayer(layer, [0, 0], 0.7)),
      })),
    ...(party ? [{ text: 'The party', layers: partyLayers(palette) }] : []),
    ...ROAD_SORTS.filter((sort) => roads.some((road) => road.sort === sort)).map((sort) => ({
      text: capitalised(sort),
      layers: [roadLayer(sort, [line(-10, 0, 10, 0)], 130, palette)],
    })),
  ];
}
