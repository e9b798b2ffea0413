import { cached } from '../../base/lists.ts';
import type { Layer, Shape } from '../../drawing/drawing.ts';
import { shapeBox } from '../../drawing/transform.ts';
import { grown, type Box } from '../../geometry/box.ts';

export type Brush = OffscreenCanvasRenderingContext2D;

/** Filling one path costs more than its length, so opaque shapes go in short ones. */
const SHAPES_A_PATH = 64;
/** In pixels. A shorter shadow cannot be seen. */
const LEAST_SHADOW = 0.35;
const boxes = new WeakMap<readonly Shape[], Float32Array>();

/** The indexes of the shapes that reach into `area`. */
export function shapesWithin(shapes: readonly Shape[], [left, top, right, bottom]: Box): number[] {
  const edges = cached(boxes, shapes, () => {
    const made = new Float32Array(shapes.length * 4);
    shapes.forEach((shape, index) => made.set(shapeBox(shape), index * 4));
    return made;
  });
  const found: number[] = [];
  for (let at = 0; at < edges.length; at += 4) {
    if (edges[at]! <= right && edges[at + 1]! <= bottom && edges[at + 2]! >= left && edges[at + 3]! >= top)
      found.push(at / 4);
  }
  return found;
}

/** Paints what shows of a layer in `area`. The brush is in map units, at `zoom` pixels to each. */
export function paintLayer(brush: Brush, layer: Layer, area: Box, zoom: number): void {
  if (zoom < (layer.minZoom ?? 0)) return;
  const { shapes, shadow, clip, open, holes, opacity = 1, width = 1 } = layer;
  const reach = width * 2 + Math.max(0, ...(shadow?.by.map(Math.abs) ?? []));
  const seen = shapesWithin(shapes, grown(area, reach)).map((index) => shapes[index]!);
  if (seen.length === 0) return;
  const each = holes ? seen.length : opacity < 1 ? SHAPES_A_PATH * 16 : SHAPES_A_PATH;
  const paths: Path2D[] = [];
  for (let from = 0; from < seen.length; from += each) paths.push(pathOf(seen.slice(from, from + each), open));

  brush.save();
  if (clip) brush.clip(pathOf(clip), 'evenodd');
  if (shadow && (reach - width * 2) * zoom > LEAST_SHADOW) {
    brush.save();
    brush.translate(...shadow.by);
    const [fill, stroke] = layer.fill ? [shadow.color] : [undefined, shadow.color];
    ink(brush, paths, { ...layer, fill, stroke, opacity: shadow.opacity });
    brush.restore();
  }
  ink(brush, paths, layer);
  brush.restore();
}

function ink(
  brush: Brush,
  paths: Path2D[],
  { fill, stroke, width = 1, dash = [], opacity = 1, sharp, holes }: Layer,
): void {
  brush.globalAlpha = opacity;
  if (fill) {
    brush.fillStyle = fill;
    for (const path of paths) brush.fill(path, holes ? 'evenodd' : 'nonzero');
  }
  if (!stroke) return;
  brush.strokeStyle = stroke;
  brush.lineWidth = width;
  brush.lineCap = sharp ? 'butt' : 'round';
  brush.lineJoin = sharp ? 'miter' : 'round';
  brush.miterLimit = 4;
  brush.setLineDash(dash);
  for (const path of paths) brush.stroke(path);
}

function pathOf(shapes: readonly Shape[], open = false): Path2D {
  const path = new Path2D();
  for (const shape of shapes) {
    if (!Array.isArray(shape)) {
      path.moveTo(shape.at[0] + shape.radius, shape.at[1]);
      path.arc(shape.at[0], shape.at[1], shape.radius, 0, 2 * Math.PI);
    } else if (shape.length > 1) {
      path.moveTo(shape[0]![0], shape[0]![1]);
      for (let i = 1; i < shape.length; i++) path.lineTo(shape[i]![0], shape[i]![1]);
      if (!open) path.closePath();
    }
  }
  return path;
}
