// The inside of each level, cut open: its way up, and a glimpse of its furniture.
import { clamp, times } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { blend, type Theme } from '../../drawing/theme.ts';
import { boxAround, boxCentre, boxCorners, type Box } from '../../geometry/box.ts';
import { closed } from '../../geometry/path.ts';
import type { Point } from '../../geometry/point.ts';
import { poly } from '../../drawing/shapes.ts';
import { rect, spaced, Stamps, type Mark } from '../../plan/marks.ts';
import type { Piece, Stair } from '../../plan/model.ts';
import { noise } from '../../plan/noise.ts';
import { SOUTH } from '../../plan/shapes.ts';
import { ROOF } from '../levels.ts';
import type { Measures, Storey } from './elevation.ts';
import { hump } from './figures.ts';
import { GLYPHS } from './glyphs.ts';

/** From floor to floor, in the units that glyphs are drawn in. */
const RISE = 13;
/** Shown only where it is the most telling thing in the room. */
const LITTER = new Set(['web', 'rubble']);
const STAIR_WIDTHS: Record<Stair['form'], number> = { straight: 11, spiral: 6, ladder: 3, shaft: 4.5 };

export function roomLayers(storeys: Storey[], measures: Measures, theme: Theme): Layer[] {
  const { unit, rooms } = measures;
  const middle = boxCentre(boxAround(measures.outline))[0];
  const [behind, stamps] = [new Stamps(), new Stamps()];
  const boxes: Box[] = [];
  for (const { id, plan } of storeys) {
    const [box, room] = [rooms.get(id)!, plan?.rooms[0]];
    const stand = (on: Stamps, marks: Mark[], x: number): unknown =>
      on.add(marks, { at: [x, box[3]], facing: SOUTH }, unit);
    const stair = room?.stairs?.find(({ goes }) => goes === 'up');
    const reach = stair ? (STAIR_WIDTHS[stair.form] / 2 + 0.5) * unit : 0;
    const x = stair ? clamp(stair.at[0] - middle, box[0] + reach, box[2] - reach) : box[0];
    if (stair) stand(stamps, stairGlyph(stair), x);
    const stretches: Point[] = [
      [box[0], x - reach],
      [x + reach, box[2]],
    ];
    for (const [marks, at] of glimpse(room?.furniture ?? [], stretches, unit, box[3])) stand(stamps, marks, at);
    if (id === ROOF) continue;
    boxes.push(box);
    if (room?.furniture?.some(({ sort }) => sort === 'column'))
      for (const [marks, at] of arcade(box, unit)) stand(behind, marks, at);
  }
  const shapes = boxes.map(boxCorners);
  const gloom = boxes.map(([left, top, right, bottom]) =>
    poly(left, top, right, top, right, top + unit, left + unit, top + unit, left + unit, bottom, left, bottom),
  );
  const quiet = { ...theme, ink: blend(theme.floor, theme.faint, 0.75) };
  return [
    { shapes, fill: theme.floor },
    ...behind.layers(quiet, unit),
    { shapes: gloom, fill: '#000000', opacity: 0.12 },
    { shapes, stroke: theme.ink, width: 0.45 * unit, sharp: true },
    ...stamps.layers(theme, 1.15 * unit),
  ];
}

/** Each sort in turn, the most telling first and in the widest stretch, for as long as there is room. */
function glimpse(furniture: Piece[], stretches: Point[], unit: number, salt: number): [Mark[], number][] {
  const furnished = !LITTER.has(furniture.find(({ sort }) => sort !== 'column')?.sort ?? '');
  const sorts = [...new Set(furniture.map(({ sort }) => sort))].filter(
    (sort) => GLYPHS[sort] && !(furnished && LITTER.has(sort)),
  );
  const counts = sorts.map((sort) => furniture.filter((piece) => piece.sort === sort).length);
  const queue = times(12, (round) => sorts.filter((_, i) => counts[i]! > round * (i === 0 ? 1 : 2))).flat();
  return stretches
    .sort((a, b) => b[1] - b[0] - (a[1] - a[0]))
    .flatMap(([left, right]) => {
      let spare = (right - left) / unit;
      const chosen = [];
      for (let i = 0; i < queue.length; i++) {
        const glyph = GLYPHS[queue[i]!]!;
        if (glyph[0] + 1.2 > spare) continue;
        spare -= glyph[0] + 1.2;
        chosen.push(glyph);
        queue.splice(i--, 1);
      }
      chosen.sort((a, b) => noise([a[0], salt]) - noise([b[0], salt]));
      const gap = 1.2 + spare / chosen.length;
      let x = left;
      return chosen.map(([width, marks]): [Mark[], number] => [
        marks(),
        (x += (width + gap) * unit) - ((width + gap) * unit) / 2,
      ]);
    });
}

function arcade([left, , right]: Box, unit: number): [Mark[], number][] {
  const bays = Math.round((right - left) / unit / 12);
  const span = (right - left) / bays / unit;
  const arch: Mark[] = [['line', [[0.6 - span / 2, 0], ...hump(0, 6.5, span - 1.2, 4.2), [span / 2 - 0.6, 0]]]];
  return times(bays, (i) => [arch, left + (i + 0.5) * span * unit]);
}

function stairGlyph({ form, collapsed, hidden }: Stair): Mark[] {
  const standing = (_: unknown, step: number): boolean => !collapsed || step < 4 || step > 6;
  const width = STAIR_WIDTHS[form];
  const steps = (make: (y: number, step: number) => Point[]): Point[][] =>
    spaced(11, -RISE / 11, -RISE, make).filter(standing);
  const ways: Record<Stair['form'], () => Mark[]> = {
    straight: () => [
      ['stone', ...steps((y, i) => poly(i - 5.5, y, i - 3.9, y, i - 3.9, y + RISE / 11, i - 5.5, y + RISE / 11))],
    ],
    spiral: () => [
      ['stone', ...steps((y, i) => rect([-1.9, -1.2, 0, 1.2, 1.9, 1.2, 0, -1.2][i % 8]!, y + 0.6, 2.2, 0.9))],
      ['wood', rect(0, -RISE / 2, 0.6, RISE)],
    ],
    ladder: () => [['bold', poly(-1, 0, -1, -RISE), poly(1, 0, 1, -RISE), ...steps((y) => poly(-1, y, 1, y))]],
    shaft: () => [
      ['dark', rect(0, 0.65 - RISE, 4, 1.3)],
      ['line', poly(0, -RISE, 0, collapsed ? -8 : -4.4), poly(-1.5, -2, 0, -4.4, 1.5, -2)],
      ['wood', rect(0, -1.1, 3.2, 1.8)],
    ],
  };
  const marks = ways[form]();
  if (collapsed) marks.push(...GLYPHS.rubble![1]());
  if (hidden) marks.push(['warningDashed', closed(rect(0, -5.8, width + 0.8, 10.6))]);
  return marks;
}
