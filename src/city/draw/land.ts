// The country, the ground of the town, and their trees.
import { times } from '../../base/lists.ts';
import type { Circle, Layer } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { grown } from '../../geometry/box.ts';
import { chordOf, isWithin } from '../../geometry/convex.ts';
import { closed, roundedOff } from '../../geometry/path.ts';
import { dot, heading, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { treeRadius } from '../ground/country.ts';
import type { Palette } from './palette.ts';
import { HOUSE_LINE, type Scene } from './scene.ts';

export function paintLand({ city: { scenery }, palette }: Scene): Layer[] {
  const { fields, gardens, outline, bounds, walls } = scenery;
  const strip = treeRadius(bounds) * 1.1;
  const line = strip / 19;
  const byCrop = Map.groupBy(fields.keys(), (i) => (i * 7 + (i >> 2)) % palette.crops.length);
  return [
    ...[...byCrop].map(([crop, chosen]): Layer => ({
      shapes: chosen.map((i) => fields[i]!),
      fill: palette.crops[crop],
      stroke: palette.faint,
      width: line * 1.2,
    })),
    {
      shapes: fields.flatMap((field) => furrows(field, strip)),
      open: true,
      stroke: palette.faint,
      width: line,
      opacity: 0.75,
    },
    // The ditch outside the wall.
    { shapes: walls, open: true, stroke: blend(palette.paper, palette.yard, 0.6), width: strip * 3.4 },
    // A great city's wall is too thin to see from afar without its outworks, of which the town hides the inner half.
    { shapes: strip > 55 ? walls : [], open: true, stroke: blend(palette.stone, palette.ink, 0.5), width: strip * 1.3 },
    walls.length > 0
      ? { shapes: [outline], fill: palette.yard }
      : { shapes: [roundedOff(closed(outline), 2)], fill: blend(palette.paper, palette.yard, 0.55) },
    {
      shapes: gardens,
      fill: blend(palette.yard, palette.green, 0.6),
      stroke: blend(palette.yard, palette.leafEdge, 0.55),
      width: 0.6,
      minZoom: 0.3,
    },
  ];
}

function furrows(field: Point[], strip: number): Point[][] {
  const [from, to] = field as [Point, Point];
  const inward = perpendicular(unit(subtract(to, from)));
  const depth = Math.max(...field.map((corner) => dot(subtract(corner, from), inward)));
  const strips = Math.max(2, Math.round(depth / strip));
  return times(strips - 1, (i) =>
    chordOf(field, step(from, inward, (depth * (i + 1)) / strips), step(to, inward, (depth * (i + 1)) / strips)),
  );
}

/** From 0 up to 1, and always the same for one spot. */
export const scatter = ([x, y]: Point): number =>
  (Math.imul(Math.round(x * 10) * 31 + Math.round(y * 10), 0x9e3779b1) >>> 8) / 0x100_0000;

export function paintTrees({ city: { scenery }, palette, bounds }: Scene): Layer[] {
  const radius = treeRadius(scenery.bounds);
  const shown = grown(bounds, radius);
  // A crown is a dab of a round brush, which is a third the size of a circle in a file, and merges with its neighbours.
  const dabs = (spots: Point[], size: number): Point[][] =>
    spots
      .filter((at) => isWithin(shown, at))
      .map((at) => [at, step(at, heading(scatter(at) * 7), size * (0.08 + scatter(at) * 0.3))]);
  const canopy = (shapes: Point[][], size: number): Layer[] => {
    const { shadow, width } = treeLayer([], palette, size);
    return [
      { shapes, open: true, stroke: palette.leafEdge, width: (size + width!) * 2, shadow },
      { shapes, open: true, stroke: palette.leaves[0], width: size * 2 },
    ];
  };
  const woods = dabs(scenery.woods, radius);
  const lit = woods.filter(([at]) => scatter(at!) > 0.6);
  return [
    ...canopy(dabs(scenery.trees, 7), 7).map((layer) => ({ ...layer, minZoom: 0.12 })),
    ...canopy(woods, radius),
    {
      shapes: lit,
      open: true,
      stroke: palette.leaves.at(-1),
      width: radius * 1.5,
      shadow: { by: [radius * 0.14, radius * 0.18], color: palette.leafEdge, opacity: 0.55 },
    },
  ];
}

export function treeLayer(shapes: Circle[], palette: Palette, radius: number): Layer {
  return {
    shapes,
    fill: palette.leaves[0],
    stroke: palette.leafEdge,
    width: (HOUSE_LINE * radius) / 13,
    shadow: { by: [radius * 0.22, radius * 0.28], color: palette.shadow, opacity: 0.16 },
  };
}
