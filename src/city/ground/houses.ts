// Houses line every street, the grandest first. Their size follows the street's wealth.
import { byId, clamp, sum } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { hullOf } from '../../geometry/convex.ts';
import { closed, Ruler } from '../../geometry/path.ts';
import { distance, length, lerp, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { centreOf, pathLength, segmentsOf, signedArea } from '../../geometry/polygon.ts';
import { plotOn, plotsAlong, type PlotStyle } from './frontage.ts';
import type { Building, GroundLandmark, GroundStreet } from './model.ts';
import { inStrips, isOpenSpace } from './plan.ts';
import { Plots } from './plots.ts';
import { buildRiverside, TOWPATH } from './riverside.ts';
import type { StreetKind } from './terms.ts';
import type { Wealth } from '../../pack/city-terms.ts';
import type { Terrain } from './terrain.ts';
import { grown } from '../../geometry/box.ts';
import type { Edge } from './walls.ts';

const STYLES: Record<Wealth | 'cottage' | 'warehouse' | 'waterside', PlotStyle> = {
  rich: { width: 38, depth: 44, ragged: 0.2, gap: 6, setback: 3 },
  mercantile: { width: 24, depth: 42, ragged: 0.25, gap: 0, setback: 1.2 },
  poor: { width: 21, depth: 34, ragged: 0.25, gap: 0, setback: 1.6 },
  destitute: { width: 17.5, depth: 28, ragged: 0.3, gap: 0, setback: 2.2 },
  cottage: { width: 24, depth: 28, ragged: 0.3, gap: 8, setback: 7 },
  waterside: { width: 28, depth: 32, ragged: 0.3, gap: 0, setback: 1 },
  warehouse: { width: 27, depth: 46, ragged: 0.15, gap: 0, setback: 0 },
};
const SIZES: Record<StreetKind, number> = { plaza: 1.05, avenue: 1.1, lane: 1, alley: 0.92, court: 0.9 };
const ORDER: StreetKind[] = ['avenue', 'plaza', 'court', 'lane', 'alley'];
/** Kept clear inside the wall, from its middle. */
const WALL_WALK = 17;
/** How much of a street's sides is left for houses by its corners and its neighbours. */
const BUILT_SHARE = 0.6;

/** All that houses are fitted around. */
export interface Townscape {
  terrain: Terrain;
  streets: GroundStreet[];
  landmarks: GroundLandmark[];
  edge: Edge;
  walls: Point[][];
}

/** How a town is built: how large its houses are, whether they stand apart, and how far they spill past its gates. */
export interface Manner {
  size: number;
  rustic: boolean;
  suburbs: number;
}

export function buildHouses(town: Townscape, stream: Stream, manner: Manner): { buildings: Building[]; plots: Plots } {
  const streets = inStrips(town.streets, ({ path }) => path[0]!, 1);
  const plots = takenGround({ ...town, streets });
  const buildings: Building[] = [];
  const build = (street: GroundStreet, line: Point[], offset: number, style: PlotStyle): void => {
    for (const plot of plotsAlong(plots, stream, line, offset, style)) {
      const winged = street.wealth === 'rich' && plot.length === 4 && stream.chance(0.6);
      buildings.push({ outline: winged ? withWings(plot, stream) : plot, street: street.id });
    }
  };
  const buildBothSides = (street: GroundStreet, line: Point[], width: number, style: PlotStyle): void => {
    for (const side of [line, line.toReversed()]) build(street, side, width / 2 + 0.7, style);
  };
  for (const kind of ORDER) {
    for (const street of streets) {
      if (street.kind !== kind) continue;
      const style = styleOf(street, manner);
      const ring = (from: Point, to: Point): void => {
        const outline = plotOn(plots, from, to, 0.6, style.depth * stream.between(0.7, 1), style);
        if (outline) buildings.push({ outline, street: street.id });
      };
      if (kind === 'court')
        for (const [from, to] of segmentsOf(street.path, true))
          ring(to, step(from, unit(subtract(from, to)), style.width * 0.7));
      else if (kind === 'plaza')
        for (const [from, to] of segmentsOf(street.path, true)) build(street, [to, from], 1, style);
      else {
        if (street.end === 'dead-end') ring(...acrossEnd(street, style.width));
        buildBothSides(
          street,
          street.end === 'street' ? street.path : runOn(street.path, kind === 'avenue' ? 0 : 24),
          street.widthFeet!,
          style,
        );
      }
    }
  }
  if (!manner.rustic)
    buildings.push(
      ...buildRiverside(town.terrain, town.edge.outline, streets, plots, stream, scaled(STYLES.waterside, manner.size)),
    );
  const avenues = byId(streets.filter(({ kind }) => kind === 'avenue'));
  for (const { street, path, widthFeet } of town.edge.roads) {
    const ruler = new Ruler(path);
    const reach = Math.min(ruler.length, manner.suburbs * stream.between(0.4, 1.3));
    if (reach > 90)
      buildBothSides(
        avenues.get(street)!,
        ruler.between(town.walls.length > 0 ? 50 : 0, reach),
        widthFeet + 4,
        scaled(STYLES.cottage, manner.size),
      );
  }
  return { buildings, plots };
}

/** The size of house at which about `wanted` will line a town's streets. */
export function sizeFor({ streets }: Townscape, wanted: number): number {
  const fitting = sum(streets, (street) => {
    const { width, gap } = styleOf(street, { size: 1, rustic: false, suburbs: 0 });
    return (2 * pathLength(street.path) * BUILT_SHARE) / (width + gap);
  });
  return clamp(fitting / wanted, 0.8, 1.12);
}

function styleOf({ kind, wealth, ringedBy, quay }: GroundStreet, { size, rustic }: Manner): PlotStyle {
  const stores = ringedBy === 'warehouses' || (quay && wealth !== 'rich');
  return scaled(STYLES[rustic && kind !== 'court' ? 'cottage' : stores ? 'warehouse' : wealth], size * SIZES[kind]);
}

function scaled({ width, depth, ragged, gap, setback }: PlotStyle, size: number): PlotStyle {
  return { width: width * size, depth: depth * size, ragged, gap: gap * size * size, setback };
}

/** Rows run on a little past a blind end, to close it in. */
function runOn(path: Point[], further: number): Point[] {
  return [...path.slice(0, -1), step(path.at(-1)!, unit(subtract(path.at(-1)!, path.at(-2)!)), further)];
}

/** The front of the house that closes a dead end. */
function acrossEnd({ path, widthFeet }: GroundStreet, width: number): [Point, Point] {
  const ahead = unit(subtract(path.at(-1)!, path.at(-2)!));
  const middle = step(path.at(-1)!, ahead, widthFeet! / 2);
  const half = Math.max(width, widthFeet!) * 0.6;
  return [step(middle, perpendicular(ahead), half), step(middle, perpendicular(ahead), -half)];
}

/** A mansion: an L or a U around its own yard. */
function withWings(plot: Point[], stream: Stream): Point[] {
  const [a, b, c, d] = plot as [Point, Point, Point, Point];
  if (Math.min(distance(a, b), distance(b, c), distance(c, d), distance(d, a)) < 30) return plot;
  const at = (across: number, deep: number): Point => lerp(lerp(a, b, across), lerp(d, c, across), deep);
  const hall = stream.between(0.48, 0.6);
  if (distance(a, b) > 42) return [a, b, c, at(0.68, 1), at(0.68, hall), at(0.32, hall), at(0.32, 1), d];
  return stream.chance(0.5)
    ? [a, b, c, at(0.52, 1), at(0.52, hall), at(0, hall)]
    : [a, b, at(1, hall), at(0.48, hall), at(0.48, 1), d];
}

export function takenGround({ terrain, streets, landmarks, edge, walls }: Townscape, built: Building[] = []): Plots {
  const plots = new Plots(grown(terrain.bounds, 500), 56);
  for (const street of streets) {
    const { path, widthFeet = 0 } = street;
    if (street.kind === 'court') plots.take(path);
    else if (isOpenSpace(street)) for (const side of segmentsOf(path, true)) plots.take([centreOf(path), ...side]);
    else plots.takeStrip(path, widthFeet / 2 + 0.4, widthFeet * 0.12);
    if (isOpenSpace(street) || street.end === 'street') continue;
    // The rounded end.
    for (const end of street.end ? [path.slice(-2)] : [path.slice(0, 2), path.slice(-2)])
      plots.takeStrip(end, widthFeet / 2, widthFeet / 2);
  }
  for (const { outline } of landmarks) {
    plots.take(outline);
    plots.takeStrip(closed(outline), 5, 5);
    // The forecourt.
    plots.takeStrip(outline.slice(0, 2), 20);
  }
  for (const { path, widthFeet } of edge.roads) plots.takeStrip(path, widthFeet / 2 + 1, 2);
  for (const wall of walls) plots.takeStrip(wall, WALL_WALK, 6);
  if (walls.length > 0)
    for (const { at, facing } of edge.gates) plots.takeStrip([step(at, facing, -26), step(at, facing, 26)], 44);
  for (const { outline } of built) plots.take(hullOf(outline));
  const { river, coast } = terrain;
  if (river) plots.takeStrip(river.path(30), river.halfWidth + TOWPATH, 3);
  if (coast) plots.takeStrip(coast.path(40), 12, 4);
  return plots;
}

/** Keeps no more than `most`: the first on each street, which closes it if it is a dead end, then the largest; in a village, those nearest its middle. */
export function thinned(buildings: Building[], most: number, rustic: boolean, stream: Stream): Building[] {
  if (buildings.length <= most) return buildings;
  const worthless = ({ outline }: Building): number =>
    (rustic ? (length(outline[0]!) + 90) * stream.between(0.5, 1.5) : 1) / Math.min(600, signedArea(outline));
  const ranked = buildings.map((building) => ({ building, away: worthless(building) })).sort((a, b) => a.away - b.away);
  const housed = new Set<string>();
  const firsts = buildings.filter(({ street }) => !housed.has(street) && housed.add(street));
  const kept = new Set(firsts.slice(0, most));
  for (const { building } of ranked) if (kept.size < most) kept.add(building);
  return buildings.filter((building) => kept.has(building));
}
