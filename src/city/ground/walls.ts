// The edge of town is fitted to the streets once they are laid, so that no wall encloses empty ground.
import { times } from '../../base/lists.ts';
import type { Circle } from '../../drawing/drawing.ts';
import { closed, evened, stretchesWhere } from '../../geometry/path.ts';
import {
  cross,
  distance,
  dot,
  heading,
  length,
  perpendicular,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { contains, distanceToPath, pathLength } from '../../geometry/polygon.ts';

import { bearing } from './avenues.ts';
import type { GroundGate, GroundLandmark, Scenery } from './model.ts';
import { type Laid, type Plan } from './plan.ts';
import { dryness, type Terrain } from './terrain.ts';

/** From the outermost street to the wall: a row of houses, and a clear strip. */
const MARGIN = 60;

export interface Edge {
  outline: Point[];
  gates: GroundGate[];
  /** What was cut off each avenue at its gate. */
  roads: (Scenery['roads'][number] & { street: string })[];
}

/** It cuts the avenues that leave town off at their gates. */
export function fitEdge(plan: Plan, leaving: Laid[], landmarks: GroundLandmark[]): Edge {
  const outline = outlineAround(plan, mustEnclose(plan, leaving, landmarks));
  const edge: Edge = { outline, gates: [], roads: [] };
  const cutAtGate = (avenue: Laid): void => {
    const line = avenue.path;
    const road = stretchesWhere(line, (point) => !contains(outline, point)).at(-1);
    if (!road || road.length > line.length) return;
    const at = road[0]!;
    const kept = line.slice(0, line.length - road.length + 1);
    avenue.path = [...(kept.length > 1 && distance(kept.at(-1)!, at) < 1 ? kept.slice(0, -1) : kept), at];
    edge.gates.push({
      id: `gate-${edge.gates.length + 1}`,
      street: avenue.id,
      at,
      facing: unit(subtract(road[1]!, kept.at(-1)!)),
    });
    edge.roads.push({ street: avenue.id, path: road, widthFeet: avenue.widthFeet! });
  };
  for (const avenue of leaving) {
    cutAtGate(avenue);
    if (plan.streets[0] !== avenue) continue;
    // A village's one road leaves at both ends.
    avenue.path = avenue.path.toReversed();
    cutAtGate(avenue);
  }
  return edge;
}

/** Each point that must lie inside, with the room that it needs. */
function mustEnclose({ streets, terrain, room }: Plan, leaving: Laid[], landmarks: GroundLandmark[]): Circle[] {
  const inTown = (point: Point | undefined): boolean => point !== undefined && room.at(point[0], point[1]) > 0;
  const roads = new Set(leaving);
  const needs: Circle[] = [];
  for (const street of streets) {
    const { path, kind } = street;
    const radius = kind === 'alley' || kind === 'court' ? MARGIN * 0.75 : MARGIN;
    const leaves = roads.has(street);
    path.forEach((at, i) => {
      if (!leaves) needs.push({ at, radius });
      else if (inTown(path[i + 3]) && inTown(path[Math.max(0, i - 3)])) {
        // Room to either side, so that the wall meets the road squarely.
        const aside = perpendicular(unit(subtract(path[i + 1]!, at)));
        for (const side of [-85, 0, 85]) needs.push({ at: step(at, aside, side), radius: radius * 0.7 });
      }
    });
  }
  for (const { outline } of landmarks) for (const at of evened(closed(outline), 40)) needs.push({ at, radius: 28 });
  for (const at of evened(closed(terrain.outline), 40))
    if (terrain.coast && terrain.coast.across(at) > 0) needs.push({ at, radius: 10 });
  return needs;
}

/** The index of the ray that a point lies just clockwise of. The first ray points east. */
function sectorOf(bearings: number[], point: Point): number {
  const turn = bearing(point);
  // Rays are nearly even, so a guess is only a few steps out.
  let sector = Math.min(bearings.length - 1, Math.floor((turn / 4) * bearings.length));
  while (sector > 0 && bearings[sector]! > turn) sector--;
  while (sector + 1 < bearings.length && bearings[sector + 1]! <= turn) sector++;
  return sector;
}

/** A quick test of whether a point is within an edge's outline. */
export function insideTest(outline: Point[]): (point: Point) => boolean {
  const bearings = outline.map(bearing);
  const core = distanceToPath([0, 0], outline, true);
  return (point) => {
    if (length(point) < core) return true;
    const sector = sectorOf(bearings, point);
    const corner = outline[sector]!;
    return cross(subtract(outline[(sector + 1) % outline.length]!, corner), subtract(point, corner)) > 0;
  };
}

/** Corners on rays from the origin, each pushed out just as far as the wall on either side of it needs. */
function outlineAround({ terrain, stream }: Plan, needs: Circle[]): Point[] {
  const count = Math.max(16, Math.round(pathLength(terrain.outline) / (125 + terrain.radius / 45)));
  const rays = times(count, (i) => heading((i + (i > 0 ? stream.between(-0.2, 0.2) : 0)) / count));
  const bearings = rays.map(bearing);
  const reaches = rays.map(() => terrain.radius * 0.25);
  const cornerAt = (i: number): Point => scale(rays[i]!, reaches[i]!);
  const growthFor = (at: Point, radius: number, before: number, after: number): number => {
    const outward = perpendicular(unit(subtract(cornerAt(before), cornerAt(after))));
    return (dot(at, outward) + radius) / dot(cornerAt(before), outward);
  };
  const sectors = needs.map(({ at }) => sectorOf(bearings, at));
  needs.forEach(({ at, radius }, n) => {
    const [before, after] = [sectors[n]!, (sectors[n]! + 1) % count];
    const nearer = dot(at, rays[before]!) > dot(at, rays[after]!) ? before : after;
    reaches[nearer] = Math.max(reaches[nearer]!, length(at) + radius * 0.8);
  });
  // Builders cut across a notch rather than follow it.
  for (let round = 0; round < 8; round++) {
    reaches.forEach(
      (reach, i) => (reaches[i] = Math.max(reach, (reaches.at(i - 1)! + reaches[(i + 1) % count]!) / 2 - 20)),
    );
  }
  needs.forEach(({ at, radius }, n) => {
    const [before, after] = [sectors[n]!, (sectors[n]! + 1) % count];
    if (length(at) + radius * 3 < Math.min(reaches[before]!, reaches[after]!)) return;
    const growth = growthFor(at, radius, before, after);
    if (growth <= 1) return;
    // The inner corner moves most, which makes no spike.
    const [inner, outer] = reaches[before]! < reaches[after]! ? [before, after] : [after, before];
    reaches[inner] = Math.min(reaches[outer]!, reaches[inner]! * (1 + (growth - 1) * 2));
    const rest = growthFor(at, radius, before, after);
    if (rest > 1) for (const i of [before, after]) reaches[i]! *= rest;
  });
  return times(count, cornerAt);
}

/** The outline with a corner at each gate, and a gap for the river and the harbour. */
export function wallsAlong({ outline, gates }: Edge, { terrain }: Plan): Point[][] {
  const towers = outline.filter((corner) => gates.every(({ at }) => distance(at, corner) > 55));
  const corners = [...towers, ...gates.map(({ at }) => at)].sort((a, b) => bearing(a) - bearing(b));
  const ring = closed(corners);
  // Steps short enough not to stride over the river.
  const fine = ring.flatMap((corner, i) =>
    i > 0 ? [...evened([ring[i - 1]!, corner], 20).slice(1, -1), corner] : [corner],
  );
  const kept = new Set(corners);
  const stretches = stretchesWhere(fine, (point) => dryness(terrain, point) > 0).map((stretch) =>
    stretch.filter((point, i) => i === 0 || i === stretch.length - 1 || kept.has(point)),
  );
  if (stretches.length > 1 && stretches[0]![0] === ring[0])
    stretches[0] = [...stretches.pop()!, ...stretches[0]!.slice(1)];
  const toSea = (wall: Point[]): Point[] => squaredToSea(wall, gates, terrain).toReversed();
  return stretches.map((stretch) => toSea(toSea(stretch))).filter((stretch) => pathLength(stretch) > 70);
}

/** A wall that ends in the sea by the quay goes straight there from the quay's gate. */
function squaredToSea(wall: Point[], gates: GroundGate[], { coast }: Terrain): Point[] {
  if (!coast || coast.across(wall.at(-1)!) < -2) return wall;
  const index = wall.findLastIndex((corner) => gates.some(({ at }) => at === corner));
  const gate = gates.find(({ at }) => at === wall[index]);
  if (!gate || coast.across(gate.at) < -110 || pathLength(wall.slice(index)) > 900) return wall;
  const aside = perpendicular(gate.facing);
  const beyond = step(gate.at, aside, Math.sign(dot(aside, coast.aside)) * 220);
  const spur = stretchesWhere([gate.at, beyond], (point) => coast.across(point) < 0)[0]!;
  return [...wall.slice(0, index), ...spur];
}
