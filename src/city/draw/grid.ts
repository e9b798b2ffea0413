// Map references such as C4, for the street index. They are the same on every map of a city.
import { clamp, times } from '../../base/lists.ts';
import type { Label, Layer } from '../../drawing/drawing.ts';
import { boxSize, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import { toScale, type Scene } from './scene.ts';

const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

function squareOf(sheet: Box): number {
  const [width] = boxSize(sheet);
  return width / clamp(Math.round(Math.sqrt(width / 40)), 4, LETTERS.length);
}

/** `sheet` is the city's `scenery.bounds`. */
export function mapReference(sheet: Box, [x, y]: Point): string {
  const square = squareOf(sheet);
  const index = (from: number, at: number, to: number): number => Math.floor((clamp(at, from, to - 1) - from) / square);
  return `${LETTERS[index(sheet[0], x, sheet[2])]}${index(sheet[1], y, sheet[3]) + 1}`;
}

/** Ticks and letters along the edges, and a small cross where squares meet. */
export function gridMarks(scene: Scene): { ticks: Layer; crosses: Layer; labels: Label[] } {
  const { palette, bounds, city } = scene;
  const sheet = city.scenery.bounds;
  const square = squareOf(sheet);
  const size = Math.min(toScale(scene, 100, 0), square / 5.2);
  const [left, top, right, bottom] = bounds;
  const axis = (start: number, from: number, to: number): { lines: number[]; names: [index: number, at: number][] } => {
    const starts = times(Math.ceil((to - start) / square), (i) => start + i * square);
    return {
      lines: starts.filter((at) => at > from + size && at < to - size),
      names: starts
        .map((at, i): [number, number] => [i, (Math.max(at, from) + Math.min(at + square, to)) / 2])
        .filter(([i, at]) => starts[i]! + square > from && at > from + size * 2.5 && at < to - size * 2.5),
    };
  };
  const [across, down] = [axis(sheet[0], left, right), axis(sheet[1], top, bottom)];
  const dash = ([x, y]: Point, dx: number, dy: number): Point[] => [
    [x - dx, y - dy],
    [x + dx, y + dy],
  ];
  const ticks = [
    ...across.lines.flatMap((x) => [top, bottom].map((y) => dash([x, y], 0, size))),
    ...down.lines.flatMap((y) => [left, right].map((x) => dash([x, y], size, 0))),
  ];
  const crosses = across.lines.flatMap((x) =>
    down.lines.flatMap((y) => [dash([x, y], size * 0.3, 0), dash([x, y], 0, size * 0.3)]),
  );
  const label = (text: string, at: Point): Label => ({ text, at, size, halo: palette.paper });
  const inset = size * 0.9;
  return {
    ticks: { shapes: ticks, open: true, stroke: palette.ink, width: size / 14 },
    crosses: { shapes: crosses, open: true, stroke: palette.ink, width: size / 22, opacity: 0.5 },
    labels: [
      ...across.names.flatMap(([i, x]) => [top + inset, bottom - inset].map((y) => label(LETTERS.charAt(i), [x, y]))),
      ...down.names.flatMap(([i, y]) => [left + inset, right - inset].map((x) => label(String(i + 1), [x, y]))),
    ],
  };
}
