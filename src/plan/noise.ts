import type { Point } from '../geometry/point.ts';

/** From 0 to 1, and fixed by position alone: so a picture never hints at what was left out of it. */
export function noise(at: Point, salt = 0): number {
  let mixed = Math.imul(Math.round(at[0] * 8), 0x85ebca6b) ^ Math.imul(salt + 1, 0x27d4eb2f);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) + Math.imul(Math.round(at[1] * 8), 0xc2b2ae35);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 0x1_0000_0000;
}
