/** x runs east and y runs south. */
export type Point = [x: number, y: number];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scale = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: Point): number => Math.sqrt(dot(a, a));
export const unit = (a: Point): Point => scale(a, 1 / (length(a) || 1));

/** A quarter turn clockwise, as seen on the map. */
export const perpendicular = (a: Point): Point => [-a[1], a[0]];

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The unit vector from one point to another. */
export function towards(from: Point, to: Point): Point {
  const shrink = 1 / (distance(from, to) || 1);
  return [(to[0] - from[0]) * shrink, (to[1] - from[1]) * shrink];
}

export const lerp = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** `from`, moved `amount` times `direction`. */
export const step = (from: Point, direction: Point, amount: number): Point => [
  from[0] + direction[0] * amount,
  from[1] + direction[1] * amount,
];

/** `a` turned as far as the unit vector `by` is from east. */
export const rotate = (a: Point, by: Point): Point => [a[0] * by[0] - a[1] * by[1], a[0] * by[1] + a[1] * by[0]];

/** The unit vector `turns` of a full circle clockwise from east. A series, since engines disagree on sin and cos. */
export function heading(turns: number): Point {
  const quarters = Math.round(turns * 4);
  const angle = (turns - quarters / 4) * 2 * Math.PI;
  let cos = 1;
  let sin = 1;
  for (let n = 14; n > 0; n -= 2) {
    cos = 1 - (cos * angle * angle) / (n * (n - 1));
    sin = 1 - (sin * angle * angle) / (n * (n + 1));
  }
  let direction: Point = [cos, sin * angle];
  for (let turned = 0; turned < (quarters & 3); turned++) direction = perpendicular(direction);
  return direction;
}

/** To the nearest 1/`parts`, and never -0, which JSON would not keep. */
export const rounded = (a: Point, parts = 10): Point => [
  Math.round(a[0] * parts) / parts + 0,
  Math.round(a[1] * parts) / parts + 0,
];
