// What lies around and between the houses: farms, strip fields, woods and garden trees.
import { clamp } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxSize, grown, type Box } from '../../geometry/box.ts';
import { isWithin } from '../../geometry/convex.ts';
import { evened, Ruler, stretchesWhere } from '../../geometry/path.ts';
import { heading, length, perpendicular, step, type Point } from '../../geometry/point.ts';
import { centreOf, segmentsOf } from '../../geometry/polygon.ts';
import { plotOn, plotsAlong } from './frontage.ts';
import type { Townscape } from './houses.ts';
import type { Building } from './model.ts';
import { Plots } from './plots.ts';
import { dryness, type Terrain } from './terrain.ts';
import { waves } from './water.ts';

/** The town with a margin of country, a little wider than it is tall. */
export function sheetAround(outline: Point[], buildings: Building[], radius: number): Box {
  const town = boxAround(outline, 150 + radius * 0.13);
  const houses = boxAround(
    buildings.map((building) => building.outline[0]!),
    90,
  );
  const box = boxAround(
    [town, houses].flatMap((part): Point[] => [
      [part[0], part[1]],
      [part[2], part[3]],
    ]),
  );
  const [width, height] = boxSize(box);
  const wider = Math.max(0, height * 1.15 - width) / 2;
  const taller = Math.max(0, width / 1.5 - height) / 2;
  return [
    Math.floor(box[0] - wider),
    Math.floor(box[1] - taller),
    Math.ceil(box[2] + wider),
    Math.ceil(box[3] + taller),
  ];
}

/** A few farmsteads along each road: a house, with a barn beside its yard. */
export function buildFarms(
  { edge, terrain }: Townscape,
  plots: Plots,
  sheet: Box,
  stream: Stream,
  most: number,
): Building[] {
  const farms: Building[] = [];
  const style = { width: 30, depth: 20, gap: 0, setback: 0 };
  for (const { street, path, widthFeet } of edge.roads) {
    const ruler = new Ruler(path);
    for (
      let along = stream.between(120, 300);
      along < ruler.length && farms.length + 2 <= most;
      along += stream.between(200, 420) + terrain.radius * 0.05
    ) {
      const station = ruler.station(along);
      const side = stream.pick([-1, 1]);
      const ahead: Point = [station.ahead[0] * side, station.ahead[1] * side];
      const at = (forward: number, back: number): Point =>
        step(step(station.at, ahead, forward), perpendicular(ahead), widthFeet / 2 + back);
      if (!isWithin(grown(sheet, -70), at(0, 30)) || dryness(terrain, at(0, 30)) < 70 || !plots.isFree(at(10, 46), 42))
        continue;
      for (const outline of [
        plotOn(plots, at(-20, 12), at(14, 12), 0, 21, style),
        plotOn(plots, at(24, 66), at(24, 20), 0, 22, style),
      ]) {
        if (outline) farms.push({ outline, street, farm: true });
      }
    }
  }
  return farms;
}

/** Furlongs lie square to the roads, several deep. Woods take some of what is left. */
export function growCountry(
  town: Townscape,
  buildings: Building[],
  sheet: Box,
  stream: Stream,
): { fields: Point[][]; trees: Point[] } {
  const { terrain, edge } = town;
  const size = clamp(Math.sqrt(terrain.radius / 700), 0.75, 3);
  const plots = takenCountry(town, buildings, sheet, size);
  const style = { width: 150 * size, depth: 125 * size, gap: 7 * size, setback: 0 };
  const around = grown(sheet, 200 * size);
  const roads = edge.roads.flatMap(({ path }) =>
    stretchesWhere(evened(path, 150 * size), (point) => isWithin(around, point)),
  );
  const fields: Point[][] = [];
  for (let row = 0; row < 4; row++) {
    for (const side of roads.flatMap((road) => [road, road.toReversed()])) {
      for (const plot of plotsAlong(plots, stream, side, 22 + row * style.depth * 1.12, style)) {
        const sown =
          stream.chance(0.95 - row * 0.17) &&
          plot.some((corner) => isWithin(sheet, corner)) &&
          dryness(terrain, centreOf(plot)) > 0;
        if (sown) fields.push(stream.chance(0.6) ? [...plot.slice(1), plot[0]!] : plot);
      }
    }
  }
  return { fields, trees: woods(terrain, plots, sheet, size, stream) };
}

function takenCountry(
  { terrain: { river, coast }, edge }: Townscape,
  buildings: Building[],
  sheet: Box,
  size: number,
): Plots {
  const plots = new Plots(sheet, 130 * size);
  for (const [from, to] of segmentsOf(edge.outline, true)) {
    plots.take([[0, 0], from, to]);
    plots.takeStrip([from, to], 42 * size, 20);
  }
  for (const { path, widthFeet } of edge.roads) plots.takeStrip(evened(path, 70), widthFeet / 2 + 5, 3);
  const onRoads = new Set(edge.roads.map(({ street }) => street));
  for (const { outline, street } of buildings) if (onRoads.has(street)) plots.takeStrip(outline.slice(1, 3), 34, 8);
  if (river) plots.takeStrip(river.path(70), river.halfWidth + 22, 14);
  if (coast) plots.takeStrip(coast.path(70), 40, 14);
  return plots;
}

function woods(terrain: Terrain, plots: Plots, sheet: Box, size: number, stream: Stream): Point[] {
  const span = 420 * size;
  const drifts = [0, 1, 2].map((i) => ({
    axis: heading(stream.float()),
    wave: waves(stream, [[span * (1 + i * 0.7), 1]]),
  }));
  const pitch = treeRadius(sheet) * 1.75;
  const trees: Point[] = [];
  for (let y = sheet[1]; y < sheet[3]; y += pitch) {
    for (let x = sheet[0]; x < sheet[2]; x += pitch) {
      if (length([x, y]) < terrain.radius * 0.7) continue;
      let lushness = 0;
      for (const { axis, wave } of drifts) lushness += wave(x * axis[0] + y * axis[1]);
      if (!stream.chance(lushness > 1 ? 0.85 : lushness > 0.7 ? 0.2 : 0.012)) continue;
      const at: Point = [x + stream.between(-0.4, 0.4) * pitch, y + stream.between(-0.4, 0.4) * pitch];
      if (dryness(terrain, at) > pitch && plots.isFree(at, pitch / 2)) trees.push(at);
    }
  }
  return trees;
}

/** A tree in the country stands for a larger clump on a larger sheet. */
export const treeRadius = (sheet: Box): number => Math.max(10, boxSize(sheet)[0] / 210);

/** Trees in whatever yards are wide enough. */
export function plantGardens(spots: Point[], plots: Plots, stream: Stream): Point[] {
  const trees: Point[] = [];
  for (const spot of spots) {
    const at: Point = [spot[0] + stream.between(-13, 13), spot[1] + stream.between(-13, 13)];
    if (stream.chance(0.7) && plots.isFree(at, 9)) trees.push(at);
  }
  return trees;
}
