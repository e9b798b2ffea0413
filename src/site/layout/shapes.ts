// The outlines of rooms. All run clockwise.
import { times } from '../../base/lists.ts';
import type { Stream } from '../../dice/stream.ts';
import { boxCentre, boxCorners, boxSize, type Box } from '../../geometry/box.ts';
import {
  add,
  cross,
  dot,
  heading,
  perpendicular,
  rotate,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { SQUARE } from '../../plan/sorts.ts';
import { HALF } from './draft.ts';

export type Shape = 'plain' | 'octagon' | 'round' | 'cross' | 'apse' | 'niches';

/** A shape that fills `box` and looks along `ahead`. A round one has a flat `flat` feet wide at each compass point. */
export function outlineOf(shape: Shape, box: Box, ahead: Point, flat = SQUARE): Point[] {
  if (shape === 'plain') return boxCorners(box);
  const [width, height] = boxSize(box);
  const [long, wide] = ahead[0] === 0 ? [height / 2, width / 2] : [width / 2, height / 2];
  const right = rightSide(shape, long, wide, flat / 2);
  const left = right.map(([x, y]): Point => [x, -y]).reverse();
  const centre = boxCentre(box);
  return [...right, ...left].map((point) => add(centre, rotate(point, ahead)));
}

/** From front to back, of a room that looks east and reaches `long` and `wide` from its middle. */
function rightSide(shape: Exclude<Shape, 'plain'>, long: number, wide: number, flat: number): Point[] {
  const withBack = (front: Point[]): Point[] => [...front, ...front.map(([x, y]): Point => [-x, y]).reverse()];
  const cut = Math.min(long, wide) > 3 * SQUARE ? 2 * SQUARE : SQUARE;
  switch (shape) {
    case 'octagon':
      return withBack([
        [long, wide - cut],
        [long - cut, wide],
      ]);
    case 'cross':
      return withBack([
        [long, wide - cut],
        [long - cut, wide - cut],
        [long - cut, wide],
      ]);
    case 'round':
      return withBack(arc([0, 0], [long, flat], [flat, wide]));
    case 'apse': {
      const radius = wide > 2 * SQUARE ? wide - SQUARE : wide;
      const springs = long - radius + (radius < wide ? HALF : 0);
      const curve = arc([long - radius, 0], [long, HALF], [springs, radius]);
      return [...curve, ...(radius < wide ? [[springs, wide] as Point] : []), [-long, wide]];
    }
    case 'niches': {
      const wall = wide - SQUARE;
      const niche = (x: number): Point[] => [
        [x, wall],
        [x, wide],
        [x - SQUARE, wide],
        [x - SQUARE, wall],
      ];
      const niches = times(Math.floor(long / SQUARE), (i) => niche(long - SQUARE * (2 * i + 1)));
      return [[long, wall], ...niches.flat(), [-long, wall]];
    }
  }
}

/** The shorter way round `centre`, both ends included. */
export function arc(centre: Point, from: Point, to: Point, parts = 6): Point[] {
  const [start, end] = [subtract(from, centre), subtract(to, centre)];
  const [near, far] = [Math.sqrt(dot(start, start)), Math.sqrt(dot(end, end))];
  const between = times(parts - 1, (i) => {
    const t = (i + 1) / parts;
    return step(centre, unit(step(scale(start, 1 - t), end, t)), near + (far - near) * t);
  });
  return [from, ...between, to];
}

/** A lobed, stretched outline. `reach` may hold it back in any direction. */
export function lobed(
  centre: Point,
  radius: number,
  stream: Stream,
  corners = 12,
  reach?: (toward: Point) => number,
): Point[] {
  const [stretch, lobes, start] = [stream.float(), stream.float(), stream.float()];
  const depth = stream.between(0.12, 0.3);
  return times(corners, (i) => {
    const turns = i / corners;
    const toward = heading(start + turns);
    const swell = depth * heading(2 * turns + stretch)[0] + 0.14 * heading(3 * turns + lobes)[0];
    const wanted = radius * (1 + swell + stream.between(-0.15, 0.15));
    return step(centre, toward, Math.min(wanted, reach?.(toward) ?? wanted));
  });
}

/** Where a ray from within an outline last leaves it, and the way that the wall there faces. */
export function wallToward(outline: readonly Point[], from: Point, toward: Point): { at: Point; facing: Point } {
  let furthest = 0;
  let facing = toward;
  for (let i = 0; i < outline.length; i++) {
    const start = outline.at(i - 1)!;
    const edge = subtract(outline[i]!, start);
    const offset = subtract(start, from);
    const slant = cross(toward, edge);
    const [out, along] = [cross(offset, edge) / slant, cross(offset, toward) / slant];
    if (along >= 0 && along <= 1 && out > furthest) [furthest, facing] = [out, scale(perpendicular(unit(edge)), -1)];
  }
  return { at: step(from, toward, furthest), facing };
}

/** The middle of the square that holds a coordinate. */
export const midSquare = (value: number): number => Math.floor(value / SQUARE) * SQUARE + HALF;

export function boxAt([x, y]: Point, width: number, height: number): Box {
  return [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
}
