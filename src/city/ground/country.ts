// What lies around and between the houses: farms, strip fields, woods and garden trees.
import { clamp, sum } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxAround, boxCorners, boxSize, grown, type Box } from '../../geometry/box.ts';
import { hullOf, isWithin } from '../../geometry/convex.ts';
import { closed, evened, Ruler, stretchesWhere } from '../../geometry/path.ts';
import { heading, length, lerp, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { centreOf, segmentsOf } from '../../geometry/polygon.ts';
import { plotOn, plotsAlong } from './frontage.ts';
import type { Townscape } from './houses.ts';
import type { Building } from './model.ts';
import { Plots } from './plots.ts';
import type { Room } from './room.ts';
import { dryness, type Terrain } from './terrain.ts';
import { waves } from './water.ts';

/** The town with a margin of country, a little wider than it is tall. */
export function sheetAround(outline: Point[], buildings: Building[], radius: number): Box {
  const town = boxAround(outline, 70 + radius * 0.09);
  const houses = boxAround(
    buildings.map((building) => building.outline[0]!),
    60,
  );
  const box = boxAround([...boxCorners(town), ...boxCorners(houses)]);
  const [width, height] = boxSize(box);
  const wider = Math.max(0, height * 1.1 - width) / 2;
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
  const style = { width: 26, depth: 20 };
  for (const { street, path, widthFeet } of edge.roads) {
    const ruler = new Ruler(path);
    for (
      let along = stream.between(70, 220);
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

/** Furlongs lie square to the roads and round the town, several deep. Where the land is wild, woods take their place. `homesteads` are the houses and gardens on its fringe. */
export function growCountry(
  town: Townscape,
  homesteads: Point[][],
  sheet: Box,
  stream: Stream,
): { fields: Point[][]; woods: Point[] } {
  const { terrain, edge } = town;
  const size = clamp(Math.sqrt(terrain.radius / 800), 0.65, 3);
  const plots = takenCountry(town, homesteads, sheet, size);
  const wildness = wildnessOf(stream, 520 * size * Math.sqrt(size));
  const style = { width: 135 * size, depth: 120 * size, ragged: 0, gap: 0, setback: 0 };
  const around = grown(sheet, 200 * size);
  const roads = edge.roads.flatMap(({ path }) =>
    stretchesWhere(evened(path, 200 * size), (point) => isWithin(around, point)),
  );
  const sides = roads.flatMap((road) => [road, road.toReversed()]);
  const ring = evened(closed(hullOf(edge.outline)), 260 * size).reverse();
  const fields: Point[][] = [];

  const sow = (line: Point[], offset: number): void => {
    for (const plot of plotsAlong(plots, stream, line, offset, style)) {
      const middle = centreOf(plot);
      if (!plot.some((corner) => isWithin(sheet, corner)) || dryness(terrain, middle) < 0) continue;
      if (wildness(middle[0], middle[1]) < 0.85)
        fields.push(hedged(stream.chance(0.6) ? [...plot.slice(1), plot[0]!] : plot, middle));
    }
  };
  for (let row = 0; row < 5; row++) {
    for (const side of sides) sow(side, 28 + row * (style.depth + 1));
    if (row > 1) sow(ring, 44 * size + (row - 2) * (style.depth + 1));
  }
  const farmed = takenCountry(town, homesteads, sheet, size);
  for (const field of fields) farmed.take(field);
  return { fields, woods: plantWoods(terrain, farmed, sheet, wildness, stream) };
}

/** Drawn in a little, to leave a headland between it and the next. */
const hedged = (field: Point[], middle: Point): Point[] => field.map((corner) => lerp(corner, middle, 0.045));

/** Smooth drifts, from -3 to 3. */
function wildnessOf(stream: Stream, span: number): (x: number, y: number) => number {
  const turn = stream.float();
  const drifts = [0, 1, 2].map((i) => ({
    axis: heading(turn + i / 3),
    wave: waves(stream, [[span * (1 + i * 0.35), 1]]),
  }));
  return (x, y) => sum(drifts, ({ axis, wave }) => wave(x * axis[0] + y * axis[1]));
}

function takenCountry(
  { terrain: { river, coast }, edge, walls }: Townscape,
  homesteads: Point[][],
  sheet: Box,
  size: number,
): Plots {
  const plots = new Plots(sheet, 130 * size);
  for (const [from, to] of segmentsOf(edge.outline, true)) {
    plots.take([[0, 0], from, to]);
    plots.takeStrip([from, to], walls.length > 0 ? 38 * size : 4, 10);
  }
  for (const { path, widthFeet } of edge.roads) plots.takeStrip(evened(path, 70), widthFeet / 2 + 5, 3);
  for (const plot of homesteads) plots.takeStrip([plot[0]!, plot[2]!], 20, 6);
  if (river) plots.takeStrip(river.path(70), river.halfWidth + 22, 14);
  if (coast) plots.takeStrip(coast.path(70), 40, 14);
  return plots;
}

function plantWoods(
  terrain: Terrain,
  plots: Plots,
  sheet: Box,
  wildness: (x: number, y: number) => number,
  stream: Stream,
): Point[] {
  const pitch = treeRadius(sheet) * 1.75;
  const trees: Point[] = [];
  for (let y = sheet[1]; y < sheet[3]; y += pitch) {
    for (let x = sheet[0]; x < sheet[2]; x += pitch) {
      if (length([x, y]) < terrain.radius * 0.7) continue;
      const wild = wildness(x, y);
      if (!stream.chance(wild > 1.15 ? 0.95 : wild > 0.85 ? 0.25 : 0.04)) continue;
      const at: Point = [x + stream.between(-0.3, 0.3) * pitch, y + stream.between(-0.3, 0.3) * pitch];
      if (dryness(terrain, at) > pitch && plots.isFree(at, pitch / 2)) trees.push(at);
    }
  }
  return trees;
}

/** A tree in the country stands for a larger clump on a larger sheet. */
export const treeRadius = (sheet: Box): number => clamp(boxSize(sheet)[0] / 170, 11, 80);

/** Kitchen gardens, behind some of the houses that have room for one. */
export function digGardens(buildings: Building[], plots: Plots, room: Room, stream: Stream): Point[][] {
  const gardens: Point[][] = [];
  for (const { outline } of buildings) {
    if (outline.length !== 4 || !stream.chance(0.45)) continue;
    const left = outline[3]!;
    const right = outline[2]!;
    const middle = step(lerp(left, right, 0.5), perpendicular(unit(subtract(right, left))), 18);
    const space = room.at(middle[0], middle[1]);
    // Out of town there is no measure of room, and plenty of it.
    if ((space > 0 && space < 38) || !plots.isFree(middle, 6)) continue;
    const garden = plotOn(plots, lerp(left, right, 0.06), lerp(left, right, 0.94), 3, stream.between(22, 44), {
      width: 24,
      depth: 50,
    });
    if (garden) gardens.push(garden);
  }
  return gardens;
}

/** Trees in whatever yards are wide enough. */
export function plantTrees(spots: Point[], plots: Plots, stream: Stream): Point[] {
  const trees: Point[] = [];
  for (const spot of spots) {
    const at: Point = [spot[0] + stream.between(-13, 13), spot[1] + stream.between(-13, 13)];
    if (stream.chance(0.75) && plots.isFree(at, 8)) trees.push(at);
  }
  return trees;
}
