// The edge of town is fitted to the streets once they are laid, so that no wall encloses empty ground.
import { times } from '../../base/lists.ts';
import { evened, stretchesWhere } from '../../geometry/path.ts';
import { distance, heading, length, scale, subtract, unit, type Point } from '../../geometry/point.ts';
import { contains, pathLength } from '../../geometry/polygon.ts';
import { firstIndex } from '../../pack/pool.ts';
import { bearing } from './avenues.ts';
import type { GroundGate, GroundLandmark, Scenery } from './model.ts';
import { closed, type Laid, type Plan } from './plan.ts';
import { dryness } from './terrain.ts';

/** From the outermost street to the wall: a row of houses, and a clear strip. */
const MARGIN = 64;

export interface Edge {
  outline: Point[];
  gates: GroundGate[];
  /** What was cut off each avenue at its gate. */
  roads: (Scenery['roads'][number] & { street: string })[];
}

/** It cuts the avenues that leave town off at their gates. */
export function fitEdge(plan: Plan, leaving: Laid[], landmarks: GroundLandmark[]): Edge {
  const outline = outlineAround(plan, leaving, landmarks);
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
    edge.roads.push({ street: avenue.id, path: road, widthFeet: Math.round(avenue.widthFeet! * 0.75) });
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

function outlineAround(
  { streets, terrain, room, stream }: Plan,
  leaving: Laid[],
  landmarks: GroundLandmark[],
): Point[] {
  const count = Math.max(14, Math.round(pathLength(terrain.outline) / (130 + terrain.radius / 45)));
  const rays = times(count, (i) => heading((i + (i > 0 ? stream.between(-0.2, 0.2) : 0)) / count));
  const bearings = rays.map(bearing);
  const reaches = rays.map(() => terrain.radius * 0.3);
  const enclose = (point: Point, margin: number): void => {
    const turn = bearing(point);
    const before = firstIndex(count + 1, (i) => (bearings[i] ?? 5) > turn) - 1;
    const reach = length(point) * (1 + 5 / (count * count)) + margin;
    for (const i of [before, (before + 1) % count]) reaches[i] = Math.max(reaches[i]!, reach);
  };
  const inTown = (point: Point | undefined): boolean => point !== undefined && room.at(point[0], point[1]) > 0;
  const roads = new Set(leaving);
  for (const street of streets) {
    const { path } = street;
    path.forEach((point, i) => {
      const kept =
        !roads.has(street) || i === 0
          ? street !== streets[0] || !roads.has(street)
          : inTown(path[i + 4]) && inTown(path[Math.max(0, i - 4)]);
      if (kept) enclose(point, street.kind === 'alley' || street.kind === 'court' ? MARGIN * 0.8 : MARGIN);
    });
  }
  for (const { outline } of landmarks) for (const corner of evened(closed(outline), 40)) enclose(corner, 30);
  for (const point of evened(closed(terrain.outline), 40))
    if (terrain.coast && terrain.coast.across(point) > 0) enclose(point, 10);
  // Builders cut across a notch rather than follow it.
  for (let round = 0; round < 3; round++) {
    reaches.forEach(
      (reach, i) => (reaches[i] = Math.max(reach, (reaches.at(i - 1)! + reaches[(i + 1) % count]!) / 2 - 22)),
    );
  }
  return rays.map((ray, i) => scale(ray, reaches[i]!));
}

/** The outline with a corner at each gate, and a gap for the river and the harbour. */
export function wallsAlong({ outline, gates }: Edge, { terrain }: Plan): Point[][] {
  const towers = outline.filter((corner) => gates.every(({ at }) => distance(at, corner) > 60));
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
  return stretches.filter((stretch) => pathLength(stretch) > 70);
}
