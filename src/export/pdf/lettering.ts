// A map's lettering shrinks with the map. On paper it cannot be zoomed, so it is grown again.
import { discsOf } from '../../drawing/space.ts';
import type { Circle, Drawing, Label } from '../../drawing/drawing.ts';
import { grown } from '../../geometry/box.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { isWithin } from '../../geometry/convex.ts';
import { distance, type Point } from '../../geometry/point.ts';
import { LEAST_SIZE } from './pen.ts';

/** In points. Names grow by turns, so that none takes all the room from its neighbours. */
const NAME_SIZES = [4.2, 4.8, 5.4, 6];
/** Beyond this a name would outgrow what it names. */
const MOST_GROWTH = 1.8;
/** In points: the farthest apart that the middles of two letters can be, and still touch. */
const LETTER_REACH = 20;

/** `zoom` is points to a map unit. A side view's labels are set too close to grow. */
export function lettered(drawing: Drawing, zoom: number): Drawing {
  if (drawing.tabletop) return withLegibleNumbers(drawing, zoom);
  return drawing.upright ? drawing : withLegibleNames(drawing, zoom);
}

/** A plan's numbers are as large as the text beside it, and the disc under each grows with it. */
function withLegibleNumbers(drawing: Drawing, zoom: number): Drawing {
  const least = (LEAST_SIZE + 0.01) / zoom;
  const small = drawing.labels.filter(({ size }) => size < least);
  const labelAt = ([x, y]: Point): Label | undefined => small.find(({ at }) => at[0] === x && at[1] === y);
  return {
    ...drawing,
    labels: drawing.labels.map((label) => ({ ...label, size: Math.max(label.size, least) })),
    layers: drawing.layers.map((layer) => ({
      ...layer,
      shapes: layer.shapes.map((shape) =>
        Array.isArray(shape) || !labelAt(shape.at) ? shape : { ...shape, radius: Math.max(shape.radius, least * 0.64) },
      ),
    })),
  };
}

/** Each small name grows until it meets another, or the border. One that could never be read is left off. */
function withLegibleNames(drawing: Drawing, zoom: number): Drawing {
  const sizes = NAME_SIZES.map((size) => size / zoom);
  const given = drawing.labels.filter(({ size }) => size * MOST_GROWTH >= sizes[0]!);
  const reach = LETTER_REACH / zoom;
  const written = new Buckets<Circle & { owner: number }>(drawing.bounds, reach);
  const write = (discs: Circle[], owner: number): void =>
    discs.forEach(({ at, radius }) => written.add({ at, radius, owner }, ...at));
  const isFree = ({ at, radius }: Circle, owner: number): boolean =>
    isWithin(grown(drawing.bounds, -radius), at) &&
    written
      .around(at, reach)
      .every((other) => other.owner === owner || distance(at, other.at) >= radius + other.radius);

  given.forEach((label, owner) => write(discsOf(label), owner));
  const labels = [...given];
  for (const size of sizes) {
    given.forEach((label, owner) => {
      if (label.anchor || label.size >= size || label.size * MOST_GROWTH < size) return;
      const larger = { ...label, size };
      const discs = discsOf(larger);
      if (!discs.every((disc) => isFree(disc, owner))) return;
      write(discs, owner);
      labels[owner] = larger;
    });
  }
  return { ...drawing, labels };
}
