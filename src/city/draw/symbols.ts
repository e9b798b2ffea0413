// The map's small signs. Each is drawn in a square from -10 to 10 each way.
import { disc, poly } from '../../drawing/shapes.ts';
import type { Layer } from '../../drawing/drawing.ts';
import type { Palette } from './palette.ts';

export const SYMBOL_NAMES = ['guardhouse', 'unoccupied', 'burned', 'dump', 'graveyard', 'lair', 'front'] as const;
export type SymbolName = (typeof SYMBOL_NAMES)[number];

export function symbolsIn({ ink, floor, accent }: Palette): Record<SymbolName, { text: string; layers: Layer[] }> {
  const badge = (fill: string): Layer => ({
    shapes: [disc(0, 0, 9)],
    fill,
    stroke: fill === floor ? ink : floor,
    width: 1.1,
  });
  return {
    guardhouse: {
      text: 'Guardhouse',
      layers: [
        {
          shapes: [poly(-7.5, -8, 7.5, -8, 7.5, 1, 5, 6, 0, 9.5, -5, 6, -7.5, 1)],
          fill: ink,
          stroke: floor,
          width: 1.2,
        },
        {
          shapes: [
            poly(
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
        badge(floor),
        {
          shapes: [poly(-4.5, 5, -4.5, -1.5, 0, -6, 4.5, -1.5, 4.5, 5, -4.5, 5, 4.5, -1.5), poly(-4.5, -1.5, 4.5, 5)],
          open: true,
          stroke: ink,
          width: 1.1,
        },
      ],
    },
    burned: {
      text: 'Burned out',
      layers: [
        badge(floor),
        {
          shapes: [
            poly(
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
        badge(floor),
        {
          shapes: [
            poly(-6.5, 4.5, -4.4, 0.6, -2.6, 1, -0.6, -2.6, 1.6, -1.8, 3, 1, 4.6, 1, 6.5, 4.5),
            disc(-3.4, -3.6, 0.9),
            disc(0.6, -5.6, 0.9),
            disc(4, -3.4, 0.9),
          ],
          fill: ink,
        },
      ],
    },
    graveyard: {
      text: 'Graveyard',
      layers: [
        badge(floor),
        {
          shapes: [
            poly(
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
        { shapes: [poly(-1.7, -2, 1.7, -2), poly(-1.7, 0.4, 1.7, 0.4)], open: true, stroke: floor, width: 0.9 },
      ],
    },
    lair: {
      text: 'Lair',
      layers: [
        badge(accent),
        {
          shapes: [
            poly(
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
        { shapes: [disc(-2.2, -1, 1.5), disc(2.2, -1, 1.5), poly(0, 1, 0.9, 2.8, -0.9, 2.8)], fill: accent },
      ],
    },
    front: {
      text: 'Front',
      layers: [
        {
          shapes: [poly(-9, -4.5, -4, -5, 0, -3.4, 4, -5, 9, -4.5, 8, 1.6, 4.4, 5, 0, 2.4, -4.4, 5, -8, 1.6)],
          fill: floor,
          stroke: ink,
          width: 1.1,
        },
        {
          shapes: [poly(-6.6, -1.4, -4, -2, -1.8, 0.2, -4.6, 1.2), poly(6.6, -1.4, 4.6, 1.2, 1.8, 0.2, 4, -2)],
          fill: ink,
        },
      ],
    },
  };
}
