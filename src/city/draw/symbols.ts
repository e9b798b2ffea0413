// The map's small signs. Each is drawn in a square from -10 to 10 each way.
import type { Layer, Shape } from '../../drawing/drawing.ts';
import type { Point } from '../../geometry/point.ts';
import type { Palette } from './palette.ts';

/** Pairs of numbers as points. */
function line(...numbers: number[]): Point[] {
  return numbers.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, numbers[i + 1]!]] : []));
}
const dot = (x: number, y: number, radius: number): Shape => ({ at: [x, y], radius });

export const SYMBOL_NAMES = ['guardhouse', 'unoccupied', 'burned', 'dump', 'graveyard', 'lair', 'front'] as const;
export type SymbolName = (typeof SYMBOL_NAMES)[number];

export function symbolsIn({ ink, floor, accent }: Palette): Record<SymbolName, { text: string; layers: Layer[] }> {
  const disc = (fill: string): Layer => ({
    shapes: [dot(0, 0, 9)],
    fill,
    stroke: fill === floor ? ink : floor,
    width: 1.1,
  });
  return {
    guardhouse: {
      text: 'Guardhouse',
      layers: [
        {
          shapes: [line(-7.5, -8, 7.5, -8, 7.5, 1, 5, 6, 0, 9.5, -5, 6, -7.5, 1)],
          fill: ink,
          stroke: floor,
          width: 1.2,
        },
        {
          shapes: [
            line(
              -4,
              -5,
              -2.2,
              -5,
              -2.2,
              -3.4,
              -0.9,
              -3.4,
              -0.9,
              -5,
              0.9,
              -5,
              0.9,
              -3.4,
              2.2,
              -3.4,
              2.2,
              -5,
              4,
              -5,
              4,
              -1.6,
              2.6,
              -0.6,
              2.6,
              4.6,
              -2.6,
              4.6,
              -2.6,
              -0.6,
              -4,
              -1.6,
            ),
          ],
          fill: floor,
        },
      ],
    },
    unoccupied: {
      text: 'Empty mansion',
      layers: [
        disc(floor),
        {
          shapes: [line(-4.5, 5, -4.5, -1.5, 0, -6, 4.5, -1.5, 4.5, 5, -4.5, 5, 4.5, -1.5), line(-4.5, -1.5, 4.5, 5)],
          open: true,
          stroke: ink,
          width: 1.1,
        },
      ],
    },
    burned: {
      text: 'Burned out',
      layers: [
        disc(floor),
        {
          shapes: [
            line(
              0.5,
              -7.2,
              1.6,
              -3.4,
              4.2,
              -0.6,
              4.8,
              2.6,
              3.2,
              5.6,
              1.2,
              6.2,
              1.9,
              3.8,
              0,
              1,
              -1.8,
              3.8,
              -1.2,
              6.2,
              -3.4,
              5.4,
              -4.8,
              2.4,
              -3.8,
              -2.4,
              -2.2,
              -0.8,
              -1.8,
              -4.4,
            ),
          ],
          fill: accent,
        },
      ],
    },
    dump: {
      text: 'Dump',
      layers: [
        disc(floor),
        {
          shapes: [
            line(-6.5, 4.5, -4.4, 0.6, -2.6, 1, -0.6, -2.6, 1.6, -1.8, 3, 1, 4.6, 1, 6.5, 4.5),
            dot(-3.4, -3.6, 0.9),
            dot(0.6, -5.6, 0.9),
            dot(4, -3.4, 0.9),
          ],
          fill: ink,
        },
      ],
    },
    graveyard: {
      text: 'Graveyard',
      layers: [
        disc(floor),
        {
          shapes: [
            line(
              -5.5,
              5.5,
              -5.5,
              4,
              -3.6,
              4,
              -3.6,
              -3,
              -2.2,
              -5.4,
              0,
              -6.2,
              2.2,
              -5.4,
              3.6,
              -3,
              3.6,
              4,
              5.5,
              4,
              5.5,
              5.5,
            ),
          ],
          fill: ink,
        },
        { shapes: [line(-1.7, -2, 1.7, -2), line(-1.7, 0.4, 1.7, 0.4)], open: true, stroke: floor, width: 0.9 },
      ],
    },
    lair: {
      text: 'Lair',
      layers: [
        disc(accent),
        {
          shapes: [
            line(
              -5,
              -2.4,
              -3.4,
              -5.4,
              0,
              -6.4,
              3.4,
              -5.4,
              5,
              -2.4,
              4.6,
              1.6,
              2.8,
              2.8,
              2.8,
              6,
              -2.8,
              6,
              -2.8,
              2.8,
              -4.6,
              1.6,
            ),
          ],
          fill: floor,
        },
        { shapes: [dot(-2.2, -1, 1.5), dot(2.2, -1, 1.5), line(0, 1, 0.9, 2.8, -0.9, 2.8)], fill: accent },
      ],
    },
    front: {
      text: 'Front',
      layers: [
        {
          shapes: [line(-9, -4.5, -4, -5, 0, -3.4, 4, -5, 9, -4.5, 8, 1.6, 4.4, 5, 0, 2.4, -4.4, 5, -8, 1.6)],
          fill: floor,
          stroke: ink,
          width: 1.1,
        },
        {
          shapes: [line(-6.6, -1.4, -4, -2, -1.8, 0.2, -4.6, 1.2), line(6.6, -1.4, 4.6, 1.2, 1.8, 0.2, 4, -2)],
          fill: ink,
        },
      ],
    },
  };
}
