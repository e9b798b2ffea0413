// Water, pits, rubble and the like.
import { times } from '../base/lists.ts';
import type { Layer } from '../drawing/drawing.ts';
import { blend, type Theme } from '../drawing/theme.ts';
import { boxAround, boxSize } from '../geometry/box.ts';
import { distance, lerp, perpendicular, step, subtract, unit, type Point } from '../geometry/point.ts';
import { contains, distanceToPath, segmentsOf } from '../geometry/polygon.ts';
import { poly } from '../drawing/shapes.ts';
import { Stamps } from './marks.ts';
import type { Patch, Room } from './model.ts';
import { noise } from './noise.ts';
import { blob, clockwise, offset, roughened, softened } from './shapes.ts';

/** From the lowest up. Those with no name need no legend. */
export const PATCH_NAMES: Record<Patch['sort'], string> = {
  grass: '',
  water: 'Water',
  chasm: 'Chasm',
  pit: 'Pit',
  dais: 'Dais',
  rubble: 'Rubble',
  bridge: 'Bridge',
  gallery: 'Gallery above',
};

/** Points strewn over an outline, about `spacing` apart. */
export function strewn(outline: Point[], spacing: number): Point[] {
  const box = boxAround(outline);
  const [left, top] = [Math.floor(box[0] / spacing), Math.floor(box[1] / spacing)];
  const [columns, rows] = boxSize(box).map((feet) => Math.ceil(feet / spacing) + 1) as Point;
  return times(columns * rows, (i): Point => {
    const cell: Point = [left + (i % columns), top + Math.floor(i / columns)];
    return [(cell[0] + noise(cell, 4)) * spacing, (cell[1] + noise(cell, 5)) * spacing];
  }).filter((point) => contains(outline, point));
}

/** Strokes inward from the rim, as on a cliff. */
function ticks(outline: Point[], spacing: number, reach: number): Point[][] {
  return segmentsOf(clockwise(outline), true).flatMap(([a, b]) => {
    const inward = perpendicular(unit(subtract(b, a)));
    const count = Math.max(1, Math.round(distance(a, b) / spacing));
    return times(count, (i) => lerp(a, b, (i + 0.5) / count)).map((at) => [at, step(at, inward, reach)]);
  });
}

export function tufts(points: Point[], theme: Theme): Layer {
  const blades = points.flatMap(([x, y]) => [
    poly(x - 0.5, y, x - 0.9, y - 0.8),
    poly(x, y, x, y - 1.1),
    poly(x + 0.5, y, x + 0.9, y - 0.8),
  ]);
  return { shapes: blades, open: true, stroke: blend(theme.faint, theme.ink, 0.15), width: 0.16 };
}

export function patchLayers(sort: Patch['sort'], outlines: Point[][], theme: Theme): Layer[] {
  const { ink, floor, shade, water } = theme;
  const deep = theme.name === 'dark' ? '#0c0d10' : blend(shade, ink, 0.72);
  const strokes = (shapes: Point[][], width = 0.16): Layer => ({ shapes, open: true, stroke: ink, width });
  switch (sort) {
    case 'grass':
      return [
        { shapes: outlines.map((outline) => roughened(outline)), fill: theme.green, opacity: 0.6 },
        tufts(
          outlines.flatMap((outline) => strewn(outline, 6)),
          theme,
        ),
      ];
    case 'water': {
      // Four corners make a built pool, and more make a natural one.
      const shapes = outlines.map((outline) => (outline.length > 4 ? softened(softened(outline, 3), 1) : outline));
      const ripples = shapes
        .flatMap((shape) => strewn(shape, 4.5).filter((at) => distanceToPath(at, shape, true) > 1.4))
        .map(([x, y]) => poly(x - 1.2, y, x - 0.6, y - 0.3, x, y, x + 0.6, y - 0.3, x + 1.2, y));
      return [
        { shapes, fill: water, stroke: ink, width: 0.28 },
        { shapes: ripples, open: true, stroke: blend(water, ink, 0.45), width: 0.15 },
      ];
    }
    case 'chasm':
    case 'pit': {
      const shapes = sort === 'chasm' ? outlines.map((outline) => roughened(outline)) : outlines;
      return [
        { shapes, fill: blend(floor, shade, 0.9) },
        strokes(shapes.flatMap((shape) => ticks(shape, 0.7, 1.1))),
        { shapes: shapes.map((shape) => offset(clockwise(shape), 1, true)), fill: deep },
        { shapes, stroke: ink, width: 0.35 },
      ];
    }
    case 'dais':
      return [
        // Its step lies within its outline, or it would show through the walls that it stands against.
        { shapes: outlines, fill: blend(floor, shade, 0.25), stroke: ink, width: 2, sharp: true, clip: outlines },
        { shapes: outlines, stroke: floor, width: 1.65, sharp: true, clip: outlines },
        { shapes: outlines, stroke: ink, width: 0.2, sharp: true },
      ];
    case 'rubble': {
      const points = outlines.flatMap((outline) => strewn(outline, 1.8));
      return new Stamps()
        .add([['stone', ...points.map((at) => blob(at, 0.25 + noise(at, 1) * noise(at, 2) * 1.1, 5))]])
        .layers(theme, 0.8);
    }
    case 'bridge':
      return [
        { shapes: outlines, fill: blend(floor, shade, 0.7), stroke: ink, width: 0.32, sharp: true },
        strokes(outlines.flatMap(planks)),
      ];
    case 'gallery':
      return [{ shapes: outlines, stroke: ink, width: 0.22, dash: [1.3, 0.8] }];
  }
}

/** The shade of a gallery falls between its rail and the wall. */
export function galleryLayers({ outline, patches = [] }: Room, theme: Theme): Layer[] {
  const rails = patches.filter((patch) => patch.sort === 'gallery').map((patch) => patch.outline);
  return rails.length > 0 ? [{ shapes: [outline, ...rails], holes: true, fill: theme.shade, opacity: 0.25 }] : [];
}

function planks(outline: Point[]): Point[][] {
  const [a, b, c, d] = outline;
  if (!a || !b || !c || !d) return [];
  if (distance(a, b) < distance(b, c) - 0.01) return planks([b, c, d, a]);
  const count = Math.round(distance(a, b) / 1.1);
  return times(count, (i) => [lerp(a, b, i / count), lerp(d, c, i / count)]);
}
