import { clamp } from '../../base/lists.ts';
import type { Layer, LegendEntry } from '../../drawing/drawing.ts';
import { boxSize, type Box } from '../../geometry/box.ts';
import type { Building } from '../ground/model.ts';
import type { CityMapInput, MapStreet } from './input.ts';
import type { Palette } from './palette.ts';

/** One map of a city: what falls on it, and the colours to paint it in. */
export interface Scene {
  city: CityMapInput;
  bounds: Box;
  streets: readonly MapStreet[];
  buildings: readonly Building[];
  palette: Palette;
  /** The quarter that the map is of, if it is not of the whole city. */
  quarter: string | undefined;
}

/** Part of a map, with the legend that it needs. */
export interface Painted {
  layers: Layer[];
  legend: LegendEntry[];
}

/** The line of a house, in feet. */
export const HOUSE_LINE = 1;

/** A size that is one `parts`th of the map's width, within limits: for what must read at any scale. */
export function toScale({ bounds }: Scene, parts: number, least: number, most = Infinity): number {
  return clamp(boxSize(bounds)[0] / parts, least, most);
}
