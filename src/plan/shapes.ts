import { times } from '../base/lists.ts';
import { distance, dot, heading, lerp, perpendicular, step, subtract, unit, type Point } from '../geometry/point.ts';
import { segmentsOf, signedArea } from '../geometry/polygon.ts';
import type { Piece, Stair } from './model.ts';
import { noise } from './noise.ts';
import { FURNITURE } from './sorts.ts';

export interface Spot {
  at: Point;
  facing: Point;
}

export const SOUTH: Point = [0, 1];

/** A point given as feet across and ahead of a spot. */
export function from({ at, facing }: Spot, across: number, ahead: number): Point {
  return [at[0] + facing[1] * across + facing[0] * ahead, at[1] - facing[0] * across + facing[1] * ahead];
}

/** A clockwise rectangle centred on a spot. */
export function oblong(spot: Spot, width: number, depth: number): Point[] {
  const x = width / 2;
  const y = depth / 2;
  return [from(spot, -x, -y), from(spot, x, -y), from(spot, x, y), from(spot, -x, y)];
}

export function footprint(piece: Piece, margin = 0): Point[] {
  const size = FURNITURE[piece.sort];
  const scale = piece.scale ?? 1;
  return oblong(piece, size[0] * scale + 2 * margin, size[1] * scale + 2 * margin);
}

export const STAIR_SIZES: Record<Stair['form'], Point> = {
  straight: [4.6, 9],
  spiral: [7.5, 7.5],
  ladder: [4, 4],
  shaft: [5.5, 5.5],
};

export const clockwise = (outline: Point[]): Point[] => (signedArea(outline) < 0 ? outline.toReversed() : outline);

/** A lumpy circle. */
export function blob(at: Point, radius: number, corners = 7, lumps = 0.35): Point[] {
  const turn = noise(at);
  return times(corners, (i) => step(at, heading(turn + i / corners), radius * (1 - lumps * noise(at, i + 1))));
}

/** The outline with each corner cut back by up to `most` feet. */
export function softened(outline: Point[], most: number): Point[] {
  return segmentsOf(outline, true).flatMap(([a, b]) => {
    const share = Math.min(0.25, most / (distance(a, b) || 1));
    return [lerp(a, b, share), lerp(a, b, 1 - share)];
  });
}

/** The outline as natural rock: rounded, then nicked every couple of feet. */
export function roughened(outline: Point[], depth = 1): Point[] {
  return segmentsOf(softened(outline, 2.5), true).flatMap(([a, b]) => {
    const steps = Math.max(1, Math.round(distance(a, b) / 2));
    const sideways = perpendicular(unit(subtract(b, a)));
    const reach = depth * Math.min(1, distance(a, b) / 2);
    return times(steps, (i) => {
      const point = lerp(a, b, (i + 0.5) / steps);
      return step(point, sideways, (noise(point) - 0.55) * 1.3 * reach);
    });
  });
}

/** A line moved `feet` to its right, with mitred bends. For a clockwise outline that is inward. */
export function offset(path: Point[], feet: number, closed = false): Point[] {
  const normals = segmentsOf(path, closed).map(([a, b]) => perpendicular(unit(subtract(b, a))));
  return path.map((point, i) => {
    const after = normals[i] ?? normals[i - 1]!;
    const before = i === 0 && !closed ? after : normals.at(i - 1)!;
    const mitre = unit(lerp(before, after, 0.5));
    return step(point, mitre, feet / Math.max(0.5, dot(mitre, after)));
  });
}

/** The floor of a corridor along a centre line. */
export const ribbon = (path: Point[], width: number): Point[] => [
  ...offset(path, -width / 2),
  ...offset(path, width / 2).reverse(),
];

/** Whether two clockwise convex outlines share any floor. */
export const convexMeet = (a: Point[], b: Point[]): boolean => !liesBeyondASide(a, b) && !liesBeyondASide(b, a);

function liesBeyondASide(outline: Point[], other: Point[]): boolean {
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    const start = outline[before]!;
    const dx = outline[i]![0] - start[0];
    const dy = outline[i]![1] - start[1];
    if (other.every((point) => dx * (point[1] - start[1]) <= dy * (point[0] - start[0]))) return true;
  }
  return false;
}
