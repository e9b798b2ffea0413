// The union of floors, found by cutting every edge where others meet it and looking at what lies beyond each piece.
// Unlike a polygon library, this also finds the walls that rooms share, and it costs nothing at start-up.
import { minBy } from '../base/lists.ts';
import { boxAround, boxesMeet } from '../geometry/box.ts';
import { cross, distance, lerp, perpendicular, step, subtract, unit, type Point } from '../geometry/point.ts';
import { contains, segmentsOf, type Segment } from '../geometry/polygon.ts';
import type { Floor } from './floors.ts';
import type { Style } from './model.ts';

export interface Edge {
  /** The floor is on the right. */
  ends: Segment;
  style: Style;
  /** There is floor on both sides. */
  shared: boolean;
}

const HAIR = 0.004;

export function edgesOf(floors: Floor[]): Edge[] {
  return floors.flatMap((floor, index) => {
    const near = floors.filter((other) => other !== floor && boxesMeet(floor.box, other.box));
    const earlier = (other: Floor): boolean => floors.indexOf(other) < index;
    return segmentsOf(floor.outline, true).flatMap((side) => {
      const box = boxAround(side);
      const others = near.filter((other) => boxesMeet(box, other.box));
      const outlines = others.map((other) => other.outline);
      return splitBy(side, outlines).flatMap((ends) => classify(ends, floor, others, earlier));
    });
  });
}

function classify(ends: Segment, floor: Floor, others: Floor[], earlier: (other: Floor) => boolean): Edge[] {
  const inward = perpendicular(unit(subtract(ends[1], ends[0])));
  const holding = (side: number): Floor[] => {
    const probe = step(lerp(...ends, 0.5), inward, side * HAIR);
    return others.filter((other) => contains(other.outline, probe));
  };
  const [beyond, within] = [holding(-1), holding(1)];
  if (beyond.length === 0) return within.some(earlier) ? [] : [{ ends, style: floor.style, shared: false }];
  const drawnAlready = beyond.some((other) => isWalled(other) && earlier(other) && !within.includes(other));
  const parts =
    isWalled(floor) &&
    beyond.some((other) => other.room) &&
    beyond.every((other) => other.room || other.style === 'cave');
  return parts && !drawnAlready ? [{ ends, style: floor.style, shared: true }] : [];
}

const isWalled = (floor: Floor): boolean => floor.room && (floor.style === 'built' || floor.style === 'ruined');

/** A segment in pieces, cut wherever an outline crosses or touches it. */
export function splitBy([start, end]: Segment, outlines: Point[][]): Segment[] {
  const along = subtract(end, start);
  const size = distance(start, end);
  if (size < HAIR) return [];
  const cuts = [0, 1];
  for (const outline of outlines) {
    for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
      const offset = subtract(outline[before]!, start);
      const side = subtract(outline[i]!, outline[before]!);
      const turn = cross(along, side);
      if (Math.abs(turn) < 1e-9) continue;
      const [mine, theirs] = [cross(offset, side) / turn, cross(offset, along) / turn];
      if (mine > 0 && mine < 1 && theirs > -1e-3 && theirs < 1 + 1e-3) cuts.push(mine);
    }
  }
  const points = cuts.sort((a, b) => a - b).map((share) => lerp(start, end, share));
  return segmentsOf(points).filter(([a, b]) => distance(a, b) > HAIR);
}

/**
 * Segments joined end to start into lines, of which a closed one repeats its first point. With `slack`, a line also
 * steps over a crack of up to that many feet.
 */
export function chained(segments: Segment[], slack = 0): Point[][] {
  // No plan is a million fiftieths of a foot across, and numbers are far quicker keys than text.
  const keyOf = (point: Point): number => Math.round(point[0] * 50) * 4e6 + Math.round(point[1] * 50);
  const left = new Set(segments);
  const starting = Map.groupBy(segments, ([start]) => keyOf(start));
  const ending = new Set(segments.map(([, end]) => keyOf(end)));
  const after = (line: Point[]): Segment | undefined => {
    const tip = line.at(-1)!;
    const exact = starting.get(keyOf(tip))?.find((segment) => left.has(segment));
    if (exact || slack === 0) return exact;
    const nearest = minBy(left, ([start]) => distance(start, tip));
    return nearest && distance(nearest[0], tip) < Math.min(slack, distance(line[0]!, tip)) ? nearest : undefined;
  };
  const looseEnds = slack > 0 ? [] : segments.filter(([start]) => !ending.has(keyOf(start)));
  const lines: Point[][] = [];
  for (const first of [...looseEnds, ...segments]) {
    if (!left.delete(first)) continue;
    const line = [...first];
    for (let next = after(line); next; next = after(line)) {
      left.delete(next);
      line.push(next[1]);
    }
    lines.push(line);
  }
  return lines;
}

/** The outlines of all the floor together, of which one within another is a hole. */
export function outlinesOf(edges: Edge[]): Point[][] {
  return chained(
    edges.filter((edge) => !edge.shared).map((edge) => edge.ends),
    3,
  );
}
