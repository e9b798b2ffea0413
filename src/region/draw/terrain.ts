// Terrain is drawn as figures in rows from north to south, so that each stands in front of those behind it.
import { cached } from '../../base/lists.ts';
import type { Space } from '../../drawing/space.ts';
import type { Layer, LegendEntry } from '../../drawing/drawing.ts';
import type { Point } from '../../geometry/point.ts';
import { noise } from '../../plan/noise.ts';
import { contours } from '../land/contours.ts';
import type { Cover } from '../land/cover.ts';
import { groundOf } from '../land/ground.ts';
import type { Land } from '../model.ts';
import { drawFigures, INKS, inkStyles, type Figure, type Ink } from './figures.ts';
import type { Palette } from './palette.ts';
import { stamped } from './pen.ts';

/** How one figure is strewn over one cover. Lengths are in grains. */
interface Sowing {
  figure: keyof ReturnType<typeof drawFigures>;
  on: Cover;
  width: number;
  /** Between figures in a row, and between rows. */
  gaps: Point;
  /** The share of spots that get one. */
  share?: number;
  /** It lies flat, and hides nothing. */
  flat?: boolean;
  legend?: string;
}

const SOWINGS: Sowing[] = [
  { figure: 'wave', on: '~', width: 0.15, gaps: [0.5, 0.3], share: 0.3, flat: true },
  { figure: 'grass', on: '.', width: 0.036, gaps: [0.15, 0.11], share: 0.2, flat: true },
  { figure: 'peak', on: 'M', width: 0.42, gaps: [0.29, 0.14] },
  { figure: 'mountain', on: 'm', width: 0.27, gaps: [0.225, 0.115], legend: 'Mountains' },
  { figure: 'hill', on: 'h', width: 0.185, gaps: [0.2, 0.1], share: 0.85, legend: 'Hills' },
  { figure: 'tree', on: 'f', width: 0.08, gaps: [0.078, 0.054], share: 0.96, legend: 'Forest' },
  { figure: 'pine', on: 'p', width: 0.066, gaps: [0.068, 0.06], share: 0.94, legend: 'Pines' },
  { figure: 'tree', on: '.', width: 0.062, gaps: [0.2, 0.16], share: 0.035 },
  { figure: 'reeds', on: 'w', width: 0.085, gaps: [0.115, 0.075], share: 0.88, flat: true, legend: 'Marsh' },
  { figure: 'dune', on: 'd', width: 0.2, gaps: [0.27, 0.125], share: 0.7, flat: true, legend: 'Desert' },
];

const PEN = 0.0052;
/** Figures whose feet are nearer than this from north to south share their layers. */
const BAND = 0.03;

type Inked = Partial<Record<Ink, Point[][]>>;

/** `clear` holds what must not be drawn over: names, places, rivers and roads. */
export function terrainInk(land: Land, clear: Space, palette: Palette): { layers: Layer[]; legend: LegendEntry[] } {
  const { grain } = land;
  const figures = drawFigures();
  const bands = new Map<number, Inked>();
  const legend: LegendEntry[] = [];
  for (const sowing of SOWINGS) {
    const variants = figures[sowing.figure];
    const spots = spotsFor(sowing, land, clear);
    for (const { at, width } of spots) {
      const band = cached(bands, sowing.flat ? -Infinity : Math.round(at[1] / (BAND * grain)), (): Inked => ({}));
      stamp(band, variants[Math.floor(noise(at, 4) * variants.length)]!, at, width);
    }
    if (sowing.legend && spots.length > 0) legend.push(legendFor(sowing, variants[0]!, palette));
  }
  const styles = inkStyles(palette, PEN * grain);
  const layers = [...bands].sort(([a], [b]) => a - b).flatMap(([, band]) => layersOf(band, styles));
  return { layers, legend };
}

function spotsFor({ on, width, gaps, share = 1 }: Sowing, land: Land, clear: Space): { at: Point; width: number }[] {
  if (!land.cover.some((row) => row.includes(on))) return [];
  const ground = groundOf(land);
  const { grain, bounds } = land;
  const [across, down] = [gaps[0] * grain, gaps[1] * grain];
  const fromLand = on === '~' ? ground.grid.distanceTo((index) => ground.coverOf(index) !== '~') : undefined;
  const spots: { at: Point; width: number }[] = [];
  const shake = share < 0.5 ? 0.9 : 0.42;
  const small = width < 0.1;
  const fits = (at: Point, wide: number): boolean =>
    clear.isFree([at[0], at[1] - wide * (small ? 0.55 : width < 0.25 ? 0.12 : 0.24)], wide * (small ? 0.46 : 0.33));

  function sow(key: Point, x: number, y: number): void {
    if (noise(key, 1) > share) return;
    const at: Point = [x + (noise(key, 2) - 0.5) * across * shake, y + (noise(key, 3) - 0.5) * down * shake];
    const index = ground.grid.indexAt(at);
    if (ground.coverOf(index) !== on) return;
    const size = width * grain * (0.84 + noise(key, 5) * 0.32);
    const offshore = fromLand ? fromLand[index]! - 4 : ground.fromWater[index]! - 0.9;
    if (offshore * ground.grid.cell < size * 0.4) return;
    if (fits(at, size)) spots.push({ at, width: size });
    // A mountain that would hide a river or a name may still fit at a smaller size.
    else if (width >= 0.25 && fits(at, size * 0.62)) spots.push({ at, width: size * 0.62 });
  }

  for (let row = 0, y = bounds[1]; y < bounds[3] + down; row++, y += down) {
    for (let column = 0, x = bounds[0] - ((row % 2) * across) / 2; x < bounds[2] + across / 2; column++, x += across)
      sow([column, row], x, y);
  }
  return spots;
}

function stamp(inked: Inked, figure: Figure, at: Point, width: number): void {
  for (const ink in figure) {
    const shapes = (inked[ink as Ink] ??= []);
    for (const shape of figure[ink as Ink]!) shapes.push(stamped(shape, at, width));
  }
}

function layersOf(inked: Inked, styles: ReturnType<typeof inkStyles>): Layer[] {
  return INKS.flatMap((ink) => (inked[ink]?.length ? [{ ...styles[ink], shapes: inked[ink] }] : []));
}

function legendFor({ legend = '', width, flat }: Sowing, figure: Figure, palette: Palette): LegendEntry {
  const inked: Inked = {};
  stamp(inked, figure, [0, flat ? 1 : width < 0.1 ? 8 : 5], width < 0.1 && !flat ? 12 : 20);
  return { text: legend, layers: layersOf(inked, inkStyles(palette, 0.7)) };
}

/** Soft colour under each terrain: two washes, the second within the first. */
export function washLayers(land: Land, palette: Palette): Layer[] {
  const ground = groundOf(land);
  const { grid } = ground;
  return Object.entries(palette.washes).flatMap(([terrain, colour]) => {
    const covered = grid.field((index) => {
      const here = ground.terrainOf(index);
      return here === terrain || (terrain === 'hills' && here === 'mountains') ? 1 : 0;
    });
    const depth = grid.blurred(covered, 2);
    return [0.14, 0.36, 0.62].map((level): Layer => ({
      shapes: contours(grid, depth, level),
      holes: true,
      fill: colour,
      opacity: 0.3,
    }));
  });
}
