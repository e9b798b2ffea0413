// The layers of a city map: each is a way of colouring the streets and the houses on them.
import { byId, minBy, times } from '../../base/lists.ts';
import { capitalised } from '../../base/grammar.ts';
import type { LegendEntry } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { boxCorners } from '../../geometry/box.ts';
import { distance } from '../../geometry/point.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Reader } from '../../place/kind.ts';
import { WEALTHS } from '../../pack/city-terms.ts';
import { perceivedTension, presentTension } from '../tension.ts';
import type { MapStreet } from './input.ts';
import { inkOn } from './palette.ts';
import { toScale, type Scene } from './scene.ts';

export const LAYER_TITLES = {
  plain: 'Plain',
  day: 'Tension by day',
  night: 'Tension by night',
  perceived: 'Tension as perceived',
  wealth: 'Wealth',
  quarters: 'Quarters',
  sewers: 'Sewers',
};
export type LayerId = keyof typeof LAYER_TITLES;

/** Whatever is left unset is painted as on the plain map. */
export interface Tint {
  roof?: (street: MapStreet) => string;
  roadway?: (street: MapStreet) => string | undefined;
  /** The T that is written by a street. */
  tension?: (street: MapStreet) => number | undefined;
  legend: LegendEntry[];
}

export const PLAIN: Tint = { legend: [] };

export function tintFor(layer: LayerId, scene: Scene, reader: Reader | undefined, book: Rulebook): Tint {
  const { upheaval, player, sewers } = scene.city;
  switch (layer) {
    case 'plain':
      return PLAIN;
    case 'day':
    case 'night':
      return byTension(scene, ({ tension }) => presentTension(tension, { upheaval, night: layer === 'night' }, book));
    case 'perceived':
      return byTension(scene, (street) =>
        presentTension(
          player ? street.tension : perceivedTension(street, reader ? [reader] : [], book),
          { upheaval },
          book,
        ),
      );
    case 'wealth':
      return byWealth(scene);
    case 'quarters':
      return byQuarter(scene);
    case 'sewers': {
      const drained = new Set(sewers);
      return byTension(
        scene,
        ({ id, tension }) => (drained.has(id) ? presentTension(tension, { upheaval, sewer: true }, book) : undefined),
        true,
      );
    }
  }
}

function swatch(text: string, fill: string, { palette }: Scene, figure?: string): LegendEntry {
  return {
    text,
    layers: [{ shapes: [boxCorners([-9, -9, 9, 9])], fill, stroke: palette.ink, width: 0.7, sharp: true }],
    labels: figure ? [{ text: figure, at: [0, 0], size: 13, face: 'bold', color: inkOn(fill) }] : [],
  };
}

/** Houses take their street's colour, so that a whole city reads as a picture of where the danger is. */
function byTension(scene: Scene, tension: (street: MapStreet) => number | undefined, underground = false): Tint {
  const { palette, streets } = scene;
  const top = palette.tension.length;
  const step = (street: MapStreet): number => Math.max(1, Math.min(top, tension(street) ?? 0)) - 1;
  // Close up, the streets carry the colour and the houses echo it.
  const echo = 1.15 - toScale(scene, 6000, 0.55, 0.9);
  const roofs = palette.tension.map((colour) => blend(colour, palette.paper, echo));
  const used = new Set(streets.filter((street) => tension(street) !== undefined).map(step));
  const faded = blend(palette.shade, palette.paper, 0.7);
  return {
    roof: (street) => (underground ? faded : roofs[step(street)]!),
    roadway: (street) => (tension(street) === undefined ? undefined : palette.tension[step(street)]),
    tension,
    legend: times(top, (i) => i)
      .filter((i) => used.has(i))
      .map((i) => swatch(`T-${i + 1}${i + 1 === top ? ' or more' : ''}`, palette.tension[i]!, scene, String(i + 1))),
  };
}

function byWealth(scene: Scene): Tint {
  const colours = scene.palette.wealth;
  const used = new Set(scene.streets.map(({ wealth }) => wealth));
  return {
    roof: ({ wealth }) => colours[wealth],
    legend: WEALTHS.filter((wealth) => used.has(wealth)).map((wealth) =>
      swatch(capitalised(wealth), colours[wealth], scene),
    ),
  };
}

/** Each quarter takes the colour whose nearest use is furthest off. Its name is written on it, so it needs no legend. */
function byQuarter({ city, palette }: Scene): Tint {
  const coloured: { id: string; at: [number, number]; colour: string }[] = [];
  for (const { id, at } of city.quarters) {
    const nearest = (colour: string): number =>
      Math.min(1e9, ...coloured.filter((other) => other.colour === colour).map((other) => distance(at, other.at)));
    coloured.push({ id, at, colour: minBy(palette.quarters, (colour) => -nearest(colour))! });
  }
  const colours = byId(coloured);
  return { roof: ({ quarter }) => colours.get(quarter)?.colour ?? palette.shade, legend: [] };
}

export function withTension(street: MapStreet, { tension }: Tint): string {
  const value = tension?.(street);
  return value === undefined ? street.name : `${street.name} · ${value}`;
}
