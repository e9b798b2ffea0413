// Houses seen from above: a roof with a ridge, lit from the north-west.
import { cached } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { partRightOf } from '../../geometry/convex.ts';
import { distance, lerp, type Point } from '../../geometry/point.ts';
import type { Building } from '../ground/model.ts';
import { WEALTHS } from '../../pack/city-terms.ts';
import type { MapStreet } from './input.ts';
import { scatter } from './land.ts';
import type { Palette } from './palette.ts';
import { HOUSE_LINE, toScale, type Scene } from './scene.ts';
import type { Tint } from './tints.ts';

/** Ridges would only smudge a map with fewer pixels to the foot than this. */
const RIDGE_ZOOM = 0.4;

/** The half of a roof that is in shade. Its ridge runs the long way. */
export function shadedSlope(outline: Point[]): Point[] {
  if (outline.length === 4) return slopeOfQuad(outline[0]!, outline[1]!, outline[2]!, outline[3]!);
  const a = outline[0]!;
  const b = outline[1]!;
  const width = distance(a, b) || 1;
  const dx = (b[0] - a[0]) / width;
  const dy = (b[1] - a[1]) / width;
  let left = 0;
  let right = 0;
  let depth = 0;
  for (let i = 1; i < outline.length; i++) {
    const x = outline[i]![0] - a[0];
    const y = outline[i]![1] - a[1];
    left = Math.min(left, x * dx + y * dy);
    right = Math.max(right, x * dx + y * dy);
    depth = Math.max(depth, y * dx - x * dy);
  }
  const across = (left + right) / 2;
  const middle: Point = [a[0] + dx * across - (dy * depth) / 2, a[1] + dy * across + (dx * depth) / 2];
  const ridgeX = right - left > depth ? dx : -dy;
  const ridgeY = right - left > depth ? dy : dx;
  const sign = ridgeX > ridgeY ? 1 : -1;
  return partRightOf(outline, middle, [middle[0] + ridgeX * sign, middle[1] + ridgeY * sign]);
}

function slopeOfQuad(a: Point, b: Point, c: Point, d: Point): Point[] {
  if (distance(a, b) + distance(c, d) > distance(b, c) + distance(d, a) + 0.01) return slopeOfQuad(b, c, d, a);
  const front = lerp(a, b, 0.5);
  const back = lerp(c, d, 0.5);
  return b[0] + b[1] > a[0] + a[1] ? [front, b, c, back] : [a, front, back, d];
}

/** A mansion is a hall along the street with wings behind; any other house is one block. */
function blocksOf(outline: Point[]): Point[][] {
  const [a, b, c, d, e, f, g, h] = outline as [Point, Point, Point, Point, Point, Point, Point, Point];
  const turnsLeft = (from: Point, at: Point, to: Point): boolean =>
    (at[0] - from[0]) * (to[1] - at[1]) < (at[1] - from[1]) * (to[0] - at[0]) - 20;
  const onSide = (front: Point, back: Point, notch: Point, notchBack: Point): Point =>
    lerp(back, front, distance(notch, notchBack) / distance(front, back));
  if (outline.length === 8 && turnsLeft(d, e, f)) {
    const [right, left] = [onSide(b, c, e, d), onSide(a, h, f, g)];
    return [
      [a, b, right, left],
      [e, right, c, d],
      [left, f, g, h],
    ];
  }
  if (outline.length === 6 && turnsLeft(d, e, f))
    return [
      [a, b, onSide(b, c, e, d), f],
      [e, onSide(b, c, e, d), c, d],
    ];
  if (outline.length === 6 && turnsLeft(c, d, e))
    return [
      [a, b, c, onSide(a, f, d, e)],
      [onSide(a, f, d, e), d, e, f],
    ];
  return [outline];
}

export function slopeLayer(shapes: Point[][], palette: Palette): Layer {
  return {
    shapes,
    fill: palette.shadow,
    stroke: palette.roofLine,
    width: HOUSE_LINE * 1.1,
    opacity: palette.name === 'dark' ? 0.24 : 0.17,
  };
}

/** `ruined` buildings are left to be painted as marks. */
export function paintRoofs(
  scene: Scene,
  { roof, roadway }: Tint,
  streets: Map<string, MapStreet>,
  ruined: Set<Building>,
): Layer[] {
  const { palette, quarter } = scene;
  const line = roadway ? palette.faint : palette.roofLine;
  const outside = blend(palette.roofs[4]!, palette.paper, 0.7);
  // Where the streets are coloured, the houses stand back: faint, flat and without shadows.
  const shadow = roadway ? undefined : { by: [1.7, 2.1] as Point, color: palette.shadow, opacity: 0.22 };
  const layers = new Map<string, Layer>();
  const width = toScale(scene, 1900, HOUSE_LINE, roof ? HOUSE_LINE : 1.9);
  const layerOf = (fill: string): Layer => ({ shapes: [], fill, stroke: line, width, shadow });
  const slopes: Point[][] = [];
  let street: MapStreet | undefined;
  let tint: string | undefined;
  let poverty = 0;
  for (const building of scene.buildings) {
    if (ruined.has(building)) continue;
    const { outline } = building;
    if (street?.id !== building.street) {
      street = streets.get(building.street);
      poverty = WEALTHS.indexOf(street?.wealth ?? 'poor');
      tint = street && (roof?.(street) ?? (quarter && street.quarter !== quarter ? outside : undefined));
    }
    cached(layers, tint ?? palette.roofs[poverty + Math.floor(scatter(outline[0]!) * 3)]!, layerOf).shapes.push(
      outline,
    );
    if (roof) continue;
    if (outline.length < 6) slopes.push(shadedSlope(outline));
    else slopes.push(...blocksOf(outline).map(shadedSlope));
  }
  return [...layers.values(), { ...slopeLayer(slopes, palette), minZoom: RIDGE_ZOOM }];
}
