import { sum } from '../base/lists.ts';
import type { Layer } from '../drawing/drawing.ts';
import { cross, dot, lerp, subtract, type Point } from '../geometry/point.ts';
import { segmentsOf, type Segment } from '../geometry/polygon.ts';

/** Past this many pairs of a line and an edge, clipping pixels is the quicker way. */
const MOST_PAIRS = 4_000_000;

/** The rasteriser clips a layer by masking the whole picture, which costs more than all its painting. A grid can be cut instead. */
export function withLinesCut(layer: Layer): Layer {
  const { clip, shapes, open, dash } = layer;
  if (!clip || !open || dash || !shapes.every((shape): shape is Segment => Array.isArray(shape) && shape.length === 2))
    return layer;
  if (shapes.length * sum(clip, (outline) => outline.length) > MOST_PAIRS) return layer;
  const edges = clip.flatMap((outline) => segmentsOf(outline, true));
  return { ...layer, clip: undefined, shapes: shapes.flatMap((line) => partsWithin(line, edges)) };
}

function partsWithin([from, to]: Segment, edges: Segment[]): Point[][] {
  const along = subtract(to, from);
  const crossings: number[] = [];
  for (const [a, b] of edges) {
    const [sideA, sideB] = [cross(along, subtract(a, from)), cross(along, subtract(b, from))];
    if (sideA > 0 !== sideB > 0)
      crossings.push(dot(subtract(lerp(a, b, sideA / (sideA - sideB)), from), along) / dot(along, along));
  }
  crossings.sort((a, b) => a - b);
  const parts: Point[][] = [];
  for (let i = 0; i + 1 < crossings.length; i += 2) {
    const [start, end] = [Math.max(0, crossings[i]!), Math.min(1, crossings[i + 1]!)];
    if (start < end) parts.push([lerp(from, to, start), lerp(from, to, end)]);
  }
  return parts;
}
