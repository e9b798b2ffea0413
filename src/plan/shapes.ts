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
  const [x, y] = [width / 2, depth / 2];
  return [from(spot, -x, -y), from(spot, x, -y), from(spot, x, y), from(spot, -x, y)];
}

export function footprint(piece: Piece, margin = 0): Point[] {
  const [width, depth] = FURNITURE[piece.sort];
  const scale = piece.scale ?? 1;
  return oblong(piece, width * scale + 2 * margin, depth * scale + 2 * margin);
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

/** The floor of a corridor along a centre line, with mitred bends. */
export function ribbon(path: Point[], width: number): Point[] {
  const normals = segmentsOf(path).map(([a, b]) => perpendicular(unit(subtract(b, a))));
  const side = (sign: number): Point[] =>
    path.map((point, i) => {
      const [before, after] = [normals[i - 1] ?? normals[i]!, normals[i] ?? normals[i - 1]!];
      const mitre = unit(lerp(before, after, 0.5));
      return step(point, mitre, (sign * width) / 2 / Math.max(0.5, dot(mitre, after)));
    });
  return [...side(-1), ...side(1).reverse()];
}

/** Whether two convex outlines share any floor. */
export function convexMeet(a: Point[], b: Point[]): boolean {
  const parted = (one: Point[], other: Point[]): boolean =>
    one.some((start, i) => {
      const end = one[(i + 1) % one.length]!;
      const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
      return other.every(([x, y]) => dx * (y - start[1]) - dy * (x - start[0]) <= 0);
    });
  return !parted(a, b) && !parted(b, a);
}
