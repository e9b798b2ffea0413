// The names that are read from afar: plazas, gates, quarters, waters and landmarks.
import { blend } from '../../drawing/theme.ts';
import { boxAround, boxSize, grown } from '../../geometry/box.ts';
import { isWithin } from '../../geometry/convex.ts';
import { evened, movedAside, roundedOff, stretchesWhere } from '../../geometry/path.ts';
import { distance, length, perpendicular, step, type Point } from '../../geometry/point.ts';
import { centreOf, contains } from '../../geometry/polygon.ts';
import type { MapStreet } from './input.ts';
import { toScale, type Scene } from './scene.ts';
import { Space, widthOf } from '../../drawing/space.ts';
import { withTension, type Tint } from './tints.ts';
import { wallWidth } from './walls.ts';
import { seaOutline } from './water.ts';
import { arched, type Style, type Writer } from './writer.ts';

/** A quarter's name keeps off this many of the tensest courts, if it can. */
const COURTS_SPARED = 30;

export function namePlaces(scene: Scene, tint: Tint, writer: Writer): void {
  const { landmarks, scenery } = scene.city;
  // A landmark is not written over, nor is a bridge.
  for (const { outline } of landmarks) {
    const narrow = Math.min(distance(outline[0]!, outline[1]!), distance(outline[1]!, outline[2]!));
    writer.space.take(centreOf(outline), narrow * 0.42);
  }
  for (const { path } of scenery.bridges) for (const at of path) writer.space.take(at, 8);
  for (const plaza of scene.streets) if (plaza.kind === 'plaza') namePlaza(scene, writer, plaza, tint);
  for (const wall of scenery.walls)
    for (const at of evened(wall, toScale(scene, 100, 0))) writer.space.take(at, wallWidth(scene) / 2);
  nameGates(scene, writer);
  nameWaters(scene, writer);
  nameQuarters(scene, writer);
  nameLandmarks(scene, writer);
}

/** Spots round a point, nearest first. */
const around = ([x, y]: Point, across: number, down: number): Point[] =>
  [0, -1, 1, -2, 2, -3, 3, -4, 4].flatMap((row) =>
    [0, -1, 1].map((column): Point => [x + column * across, y + row * down]),
  );

function namePlaza(scene: Scene, writer: Writer, plaza: MapStreet, tint: Tint): void {
  const size = toScale(scene, 115, 14, 50);
  const middle = centreOf(plaza.path);
  const filled = plaza.purpose === 'arena' || plaza.purpose === 'park';
  const at: Point = [middle[0], middle[1] + (filled ? boxSize(boxAround(plaza.path))[1] * 0.3 : 0)];
  writer.level(
    { text: withTension(plaza, tint), size, face: 'bold', halo: scene.palette.floor },
    around(at, size * 2, size),
  );
}

function nameGates(scene: Scene, writer: Writer): void {
  const size = toScale(scene, 95, 13, 150);
  const clearance = scene.city.scenery.walls.length > 0 ? 22 + wallWidth(scene) * 1.5 : 14;
  for (const { name, at, facing } of scene.city.gates) {
    const style: Style = { text: name, size, face: 'italic', halo: scene.palette.paper };
    const reach = clearance + (Math.abs(facing[0]) * widthOf(style) + Math.abs(facing[1]) * size) / 2;
    const aside = 20 + (Math.abs(facing[1]) * widthOf(style) + Math.abs(facing[0]) * size) / 2;
    const spots = [0, size, size * 2.5].flatMap((further) =>
      [1, -1, 0].map((side) => step(step(at, facing, reach + further), perpendicular(facing), side * aside)),
    );
    writer.level(style, spots);
  }
}

function nameQuarters(scene: Scene, writer: Writer): void {
  const { city, palette, streets } = scene;
  if (city.quarters.length < 2) return;
  const courts = new Space(scene.bounds);
  const tensest = streets.filter(({ kind }) => kind === 'court').sort((a, b) => b.tension - a.tension);
  for (const { path } of tensest.slice(0, COURTS_SPARED)) courts.take(path[0]!, 16);
  for (const { id, name, at, outline } of city.quarters) {
    // The title names the quarter that a map is of.
    if (id === scene.quarter || !isWithin(scene.bounds, at)) continue;
    const style: Style = { text: name.toUpperCase(), size: 1, spacing: 0.14, face: 'bold', halo: palette.floor };
    const fitting = (boxSize(boxAround(outline))[0] * 0.8) / widthOf(style);
    const size = Math.max(
      toScale(scene, 170, 0),
      Math.min(toScale(scene, 66 + city.quarters.length * 0.7, 0), fitting),
    );
    const spots = around(at, size * 2.2, size * 1.1).filter((spot) => contains(outline, spot));
    const tries = (share: number, spares: boolean): boolean =>
      spots.slice(0, spares ? 15 : undefined).some((spot) => {
        const label = arched({ ...style, size: size * share }, spot);
        return (!spares || courts.admits(label)) && writer.write(label);
      });
    if (!tries(1, true) && !tries(0.85, true)) [0.9, 0.72, 0.55].some((share) => tries(share, false));
  }
}

function nameWaters(scene: Scene, writer: Writer): void {
  const { city, palette, bounds } = scene;
  const { river, coast, outline } = city.scenery;
  const color = blend(palette.ink, palette.water, 0.25);
  const shown = grown(bounds, -toScale(scene, 30, 0));
  const sea = coast && seaOutline(coast);
  if (river && city.river) {
    const size = Math.max(Math.min(river.widthFeet * 0.42, toScale(scene, 70, 0)), toScale(scene, 200, 0));
    const style: Style = { text: city.river.name, size, face: 'italic', spacing: 0.16, color };
    const spans = city.scenery.bridges.map(({ path }) => centreOf(path));
    const open = (point: Point): boolean =>
      isWithin(shown, point) && !(sea && contains(sea, point)) && spans.every((span) => distance(span, point) > 40);
    const away = (stretch: Point[]): number => length(centreOf(stretch));
    stretchesWhere(river.path, open)
      .sort((a, b) => away(a) - away(b))
      .some((stretch) => writer.along(style, stretch, 0));
  }
  if (coast && city.harbor) {
    const size = toScale(scene, 52, 0);
    const style: Style = { text: city.harbor.name, size, face: 'italic', spacing: 0.22, color };
    const offing =
      Math.max(0, ...city.scenery.piers.map((pier) => distance(pier[0]!, pier[1]!))) *
        (city.scenery.mole.length > 0 ? 3 : 1.6) +
      size * 2;
    const reach = boxSize(boxAround(outline))[0];
    const line = roundedOff(movedAside(evened(coast, reach / 4), offing), 3);
    stretchesWhere(line, (point) => isWithin(shown, point) && length(point) < reach * 0.8).some((stretch) =>
      writer.along(style, stretch, 0),
    );
  }
}

function nameLandmarks(scene: Scene, writer: Writer): void {
  const size = toScale(scene, 140, 11.5, 22);
  for (const { name, outline } of scene.city.landmarks) {
    const [left, top, right, bottom] = boxAround(outline, size * 0.6);
    const [x, y] = centreOf(outline);
    const style: Style = { text: name, size, face: 'italic', halo: scene.palette.floor };
    const half = widthOf(style) / 2;
    const spots: Point[] = [
      [x, bottom],
      [x, top],
      [right + half, y],
      [left - half, y],
      [x, bottom + size],
      [x, top - size],
    ];
    // The far side from its plaza first.
    const away = (spot: Point): number => Number(distance(spot, outline[0]!) < distance(spot, outline[3]!));
    writer.level(
      style,
      spots.sort((a, b) => away(a) - away(b)),
    );
  }
}
