// What is around the tower in the side view: sky, hills, trees and the rock beneath.
import { times } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { boxCorners, type Box } from '../../geometry/box.ts';
import { heading, type Point } from '../../geometry/point.ts';
import { poly } from '../../drawing/shapes.ts';
import { spaced, Stamps } from '../../plan/marks.ts';
import { noise } from '../../plan/noise.ts';
import { strewn, tufts } from '../../plan/patches.ts';
import { blob, SOUTH } from '../../plan/shapes.ts';
import type { Measures } from './elevation.ts';
import { hump } from './figures.ts';
import { GLYPHS } from './glyphs.ts';

export function skyLayers([left, top, right]: Box, { unit, outer, top: roof }: Measures, theme: Theme): Layer[] {
  const ridge = (height: number, waves: number, phase: number): Point[] => [
    [left, 0],
    ...spaced(60, 0, 1, (share): Point => {
      const swell = 0.6 + 0.28 * heading(share * waves + phase)[1] + 0.12 * heading(share * waves * 2.7 + phase * 3)[1];
      return [left + (right - left) * share, -height * unit * swell];
    }),
    [right, 0],
  ];
  const phase = noise([outer, roof]);
  const cloud = (x: number, y: number): Point[][] =>
    [
      [-7, 9, 3],
      [0, 12, 5.5],
      [8, 11, 3.4],
    ].map(([dx, width, height]) => hump(x + dx! * unit, -y, width! * unit, height! * unit));
  const birds = times(4, (i): Point => [
    outer + (12 + i * 5 + 3 * noise([i, roof])) * unit,
    roof - (10 + 9 * noise([roof, i])) * unit,
  ]);
  return [
    {
      shapes: [...cloud(right - 22 * unit, top + 13 * unit), ...cloud(-outer - 6 * unit, roof - 5 * unit)],
      fill: theme.floor,
      opacity: 0.8,
    },
    { shapes: [ridge(24, 1.6, phase)], fill: blend(theme.paper, theme.faint, 0.16) },
    { shapes: [ridge(11, 2.3, phase + 0.4)], fill: blend(theme.paper, theme.green, 0.45) },
    {
      shapes: birds.map(([x, y]) =>
        poly(
          x - 1.3 * unit,
          y - 0.5 * unit,
          x - 0.5 * unit,
          y - 0.6 * unit,
          x,
          y,
          x + 0.5 * unit,
          y - 0.7 * unit,
          x + 1.3 * unit,
          y - 0.7 * unit,
        ),
      ),
      open: true,
      stroke: theme.ink,
      width: 0.22 * unit,
    },
  ];
}

export function earthLayers([left, , right, bottom]: Box, { unit, outer }: Measures, theme: Theme): Layer[] {
  const earth = boxCorners([left, 0, right, bottom]);
  const strata = times(Math.floor(bottom / unit / 9), (row) =>
    spaced(40, left, right, (x, i): Point => [x, (row * 9 + 7 + 1.4 * heading(i / 17 + noise([row, 0]))[1]) * unit]),
  );
  const stones = strewn(earth, 7 * unit).filter((at) => noise(at) < 0.4 && at[1] > 2 * unit);
  const growth = new Stamps();
  for (const [x, sort, size] of [
    [left + 7 * unit, 'tree', 1.15],
    [left + 14 * unit, 'bush', 1],
    [right - 6 * unit, 'tree', 0.85],
    [outer + 5.5 * unit, 'rubble', 0.9],
  ] as const)
    growth.add(GLYPHS[sort]![1](), { at: [x, 0], facing: SOUTH }, size * unit);
  return [
    { shapes: [earth], fill: blend(theme.paper, theme.shade, 0.42) },
    { shapes: strata, open: true, stroke: theme.faint, width: 0.15 * unit, opacity: 0.5 },
    {
      shapes: stones.map((at) => blob(at, (0.5 + noise(at, 1) * 0.7) * unit, 6)),
      fill: blend(theme.paper, theme.shade, 0.7),
    },
    ...growth.layers(theme, 1.2 * unit),
    tufts(
      spaced(Math.round((right - left) / 5), left + 2, right - 2, (x): Point => [x + 3 * noise([x, 0]), -0.2]),
      theme,
    ),
    { shapes: [poly(left, 0, right, 0)], open: true, stroke: theme.ink, width: 0.6 * unit },
  ];
}
