// The country, the ground of the town, and their trees.
import { groupBy, times } from '../../base/lists.ts';
import type { Circle, Layer } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { grown } from '../../geometry/box.ts';
import { chordOf, isWithin } from '../../geometry/convex.ts';
import { dot, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { treeRadius } from '../ground/country.ts';
import type { Palette } from './palette.ts';
import { HOUSE_LINE, type Scene } from './scene.ts';

export function paintLand({ city: { scenery }, palette }: Scene): Layer[] {
  const { fields, outline, bounds } = scenery;
  const strip = treeRadius(bounds) * 1.25;
  const line = strip / 22;
  const byCrop = groupBy(fields.keys(), (i) => (i * 7 + (i >> 2)) % palette.crops.length);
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
      opacity: 0.6,
    },
    // A ditch and bank; or, round an open town, ground that fades into the fields.
    { shapes: [outline], stroke: blend(palette.paper, palette.yard, 0.5), width: strip * 4 },
    { shapes: [outline], fill: scenery.walls.length > 0 ? palette.yard : blend(palette.paper, palette.yard, 0.5) },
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
  const crowns = (spots: Point[], size: number): Circle[] =>
    spots.filter((at) => isWithin(shown, at)).map((at) => ({ at, radius: size * (0.75 + scatter(at) * 0.5) }));
  // Crowns in one layer would show through each other, so neighbours go in different layers.
  const tier = ({ at }: Circle): number =>
    (Math.floor(at[0] / (radius * 1.75)) & 1) + 2 * (Math.floor(at[1] / (radius * 1.75)) & 1);
  return [
    { ...treeLayer(crowns(scenery.trees, 7.5), palette, 7.5), minZoom: 0.12 },
    ...[...groupBy(crowns(scenery.woods, radius), tier)].map(([i, wood]) => treeLayer(wood, palette, radius, i)),
  ];
}

export function treeLayer(shapes: Circle[], palette: Palette, radius: number, tone = 0): Layer {
  return {
    shapes,
    fill: palette.leaves[tone % palette.leaves.length],
    stroke: palette.leafEdge,
    width: (HOUSE_LINE * radius) / 11,
    shadow: { by: [radius * 0.22, radius * 0.28], color: palette.shadow, opacity: 0.16 },
  };
}
