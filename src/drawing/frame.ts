import { times } from '../base/lists.ts';
import { boxCentre, boxCorners, boxSize, grown, type Box } from '../geometry/box.ts';
import { distance, type Point } from '../geometry/point.ts';
import type { Drawing, Label, Layer, LegendEntry } from './drawing.ts';
import { textWidth } from './metrics.ts';
import { scaleBar } from './scale-bar.ts';
import type { Theme } from './theme.ts';
import { placedLabel, placedLayer } from './transform.ts';

type Ink = Pick<Drawing, 'layers' | 'labels'>;

/** The frame is set out in units of a hundredth of its width. */
const WIDTH = 100;
const MARGIN = 3;
const ROW = 3;
const LEGEND_TYPE = 1.55;
/** Where the legend ends, and the scale bar and north begin. */
const LEGEND_END = 73;
/** A tall map is widened to this share of its height, so that the title and legend have room. */
const LEAST_ASPECT = 0.66;

/** A finished sheet: the map in a border, with its title above, and its legend, scale bar and north below. */
export function framed(drawing: Drawing, metric = false): Drawing {
  const { theme, bounds } = drawing;
  const [mapWidth, mapHeight] = boxSize(bounds);
  const unit = Math.max(mapWidth, mapHeight * LEAST_ASPECT) / WIDTH;
  const origin: Point = [boxCentre(bounds)[0] - (WIDTH / 2) * unit, bounds[1]];
  const foot = mapHeight / unit;

  const legend = legendInk(drawing.legend, foot + 3.6);
  const page: Box = [
    -MARGIN,
    drawing.subtitle ? -11 : -8.6,
    WIDTH + MARGIN,
    foot + 2.1 + Math.max(2, legend.rows) * ROW + 1.6,
  ];
  const parts = [
    borderInk([0, 0, WIDTH, foot], theme),
    titleInk(drawing, page[1]),
    legend,
    scaleInk(drawing, unit, metric, [drawing.upright ? WIDTH : WIDTH - 8, foot + 6.2]),
    ...(drawing.upright ? [] : [northInk([WIDTH - 2.6, foot + 6], theme)]),
  ];
  const sheet: Box = [
    origin[0] + page[0] * unit,
    origin[1] + page[1] * unit,
    origin[0] + page[2] * unit,
    origin[1] + page[3] * unit,
  ];
  const mount: Layer = { shapes: [boxCorners(grown(sheet, unit)), boxCorners(bounds)], holes: true, fill: theme.paper };
  return {
    ...drawing,
    bounds: sheet,
    layers: [
      ...drawing.layers,
      mount,
      ...parts.flatMap((part) => part.layers).map((layer) => placedLayer(layer, origin, unit)),
    ],
    labels: [
      ...drawing.labels.filter((label) => liesWithin(label, grown(bounds, 0.5 * unit))),
      ...parts.flatMap((part) => part.labels).map((label) => placedLabel(label, origin, unit)),
    ],
  };
}

function borderInk(map: Box, { ink }: Theme): Ink {
  const rule = (gap: number, width: number): Layer => ({
    shapes: [boxCorners(grown(map, gap))],
    stroke: ink,
    width,
    sharp: true,
  });
  return { layers: [rule(0, 0.08), rule(0.55, 0.24)], labels: [] };
}

function titleInk({ title, subtitle }: Drawing, top: number): Ink {
  const fitted = (label: Label): Label => ({
    ...label,
    size: Math.min(label.size, (WIDTH - 4) / textWidth(label.text, 1, label.face, label.spacing)),
  });
  const labels = [fitted({ text: title, at: [WIDTH / 2, top + 4.4], size: 4.4, spacing: 0.04 })];
  if (subtitle) labels.push(fitted({ text: subtitle, at: [WIDTH / 2, top + 8.2], size: 1.9, face: 'italic' }));
  return { layers: [], labels };
}

/** Entries run down columns, each as wide as its longest text, in as few rows as will fit. */
function legendInk(entries: LegendEntry[], top: number): Ink & { rows: number } {
  const columnsOf = (rows: number): LegendEntry[][] =>
    times(Math.ceil(entries.length / rows), (i) => entries.slice(i * rows, (i + 1) * rows));
  const widthOf = (column: LegendEntry[]): number =>
    5.2 + Math.max(...column.map(({ text }) => textWidth(text, LEGEND_TYPE)));
  let rows = 2;
  while (rows < entries.length && columnsOf(rows).reduce((total, column) => total + widthOf(column), 0) > LEGEND_END)
    rows++;

  const ink: Ink = { layers: [], labels: [] };
  let left = 0;
  for (const column of columnsOf(rows)) {
    column.forEach(({ text, layers, labels = [] }, row) => {
      const at: Point = [left + 1.25, top + row * ROW];
      ink.layers.push(...layers.map((layer) => placedLayer(layer, at, 0.125)));
      ink.labels.push(...labels.map((label) => placedLabel(label, at, 0.125)), {
        text,
        at: [left + 3.3, at[1]],
        size: LEGEND_TYPE,
        anchor: 'start',
      });
    });
    left += widthOf(column);
  }
  return { ...ink, rows };
}

function scaleInk({ unit: measure, theme }: Drawing, unit: number, metric: boolean, [right, y]: Point): Ink {
  const { length, text } = scaleBar(measure, 18 * unit, metric);
  const left = right - length / unit;
  const parts = text.startsWith('5') ? 5 : 4;
  const cells = times(parts, (i) =>
    boxCorners([left + ((right - left) * i) / parts, y, left + ((right - left) * (i + 1)) / parts, y + 0.6]),
  );
  return {
    layers: [
      { shapes: cells, fill: theme.floor, stroke: theme.ink, width: 0.09, sharp: true },
      { shapes: cells.filter((_, i) => i % 2 === 0), fill: theme.ink },
    ],
    labels: [{ text, at: [(left + right) / 2, y - 1.3], size: LEGEND_TYPE }],
  };
}

function northInk(at: Point, { ink, floor }: Theme): Ink {
  const points: Point[] = [
    [0, -2.5],
    [1.9, 0],
    [0, 1.9],
    [-1.9, 0],
  ];
  const waists: Point[] = [
    [0.42, -0.42],
    [0.42, 0.42],
    [-0.42, 0.42],
    [-0.42, -0.42],
  ];
  const layers: Layer[] = [
    { shapes: [{ at: [0, 0], radius: 1.25 }], stroke: ink, width: 0.07 },
    { shapes: [points.flatMap((point, i) => [point, waists[i]!])], fill: floor, stroke: ink, width: 0.07 },
    { shapes: points.map((point, i): Point[] => [[0, 0], point, waists[i]!]), fill: ink },
  ];
  return {
    layers: layers.map((layer) => placedLayer(layer, at, 1)),
    labels: [{ text: 'N', at: [at[0], at[1] - 3.5], size: LEGEND_TYPE, face: 'bold' }],
  };
}

/** Labels are painted last, so one that a crop has cut would run over the frame. */
function liesWithin({ text, at, along, anchor, size, face, spacing }: Label, [left, top, right, bottom]: Box): boolean {
  const width = textWidth(text, size, face, spacing);
  const start = at[0] - width * (anchor === 'start' ? 0 : anchor === 'end' ? 1 : 0.5);
  const ends = along?.filter((point) => distance(point, at) <= width / 2) ?? [
    [start, at[1]],
    [start + width, at[1]],
  ];
  return [at, ...ends].every(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
}
