import { boxAround, boxesMeet, grown, type Box } from '../geometry/box.ts';
import { step, type Point } from '../geometry/point.ts';
import type { Drawing, Label, Layer, Shape } from './drawing.ts';

export function shapeBox(shape: Shape): Box {
  return Array.isArray(shape) ? boxAround(shape) : boxAround([shape.at], shape.radius);
}

/** A layer scaled by `factor` about the origin, which is then moved to `to`. */
export function placedLayer(layer: Layer, to: Point, factor: number): Layer {
  const place = (point: Point): Point => step(to, point, factor);
  const { shapes, width = 1, dash, clip, shadow } = layer;
  return {
    ...layer,
    shapes: shapes.map((shape) =>
      Array.isArray(shape) ? shape.map(place) : { at: place(shape.at), radius: shape.radius * factor },
    ),
    width: width * factor,
    dash: dash?.map((length) => length * factor),
    clip: clip?.map((outline) => outline.map(place)),
    shadow: shadow && { ...shadow, by: step([0, 0], shadow.by, factor) },
    minZoom: undefined,
  };
}

export function placedLabel(label: Label, to: Point, factor: number): Label {
  return {
    ...label,
    at: step(to, label.at, factor),
    along: label.along?.map((point) => step(to, point, factor)),
    size: label.size * factor,
  };
}

/** Just what shows within `bounds`. */
export function cropped(drawing: Drawing, bounds: Box): Drawing {
  const layers = drawing.layers.map((layer) => {
    const reach = grown(bounds, layer.width ?? 1);
    return { ...layer, shapes: layer.shapes.filter((shape) => boxesMeet(shapeBox(shape), reach)) };
  });
  const labels = drawing.labels.filter(({ at }) => boxesMeet(boxAround([at]), bounds));
  return { ...drawing, bounds, layers, labels };
}
