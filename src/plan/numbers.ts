import { maxBy, times } from '../base/lists.ts';
import type { Label, Layer } from '../drawing/drawing.ts';
import type { Theme } from '../drawing/theme.ts';
import { boxAround, boxCentre, boxSize } from '../geometry/box.ts';
import { distance, type Point } from '../geometry/point.ts';
import { contains, distanceToPath } from '../geometry/polygon.ts';
import type { Room } from './model.ts';
import { footprint, oblong, STAIR_SIZES } from './shapes.ts';

const STEPS = 13;
const DROPS = new Set(['pit', 'chasm', 'bridge']);

/** Each room's number on a disc, as near its middle as there is clear floor. */
export function drawNumbers(rooms: Room[], size: number, theme: Theme): { layer: Layer; labels: Label[] } {
  const radius = size * 0.72;
  const labels = rooms
    .filter((room) => room.number !== undefined)
    .map((room): Label => ({ text: String(room.number), at: clearSpot(room, rooms, radius), size, face: 'bold' }));
  return {
    layer: { shapes: labels.map(({ at }) => ({ at, radius })), fill: theme.floor, stroke: theme.ink, width: size / 22 },
    labels,
  };
}

function clearSpot(room: Room, rooms: Room[], radius: number): Point {
  const box = boxAround(room.outline);
  const [middle, [width, height]] = [boxCentre(box), boxSize(box)];
  const taken = [
    ...(room.furniture ?? []).map((piece) => footprint(piece)),
    ...(room.patches ?? []).filter(({ sort }) => DROPS.has(sort)).map((patch) => patch.outline),
    ...(room.stairs ?? []).map((stair) => oblong(stair, ...STAIR_SIZES[stair.form])),
    ...(room.traps ?? []).map(({ at }) => oblong({ at, facing: [0, 1] }, 4, 4)),
    ...rooms
      .filter((other) => other !== room && other.outline.every((corner) => contains(room.outline, corner)))
      .map((inner) => inner.outline),
  ];
  const candidates = times(STEPS * STEPS, (i): Point => [
    box[0] + (width * ((i % STEPS) + 0.5)) / STEPS,
    box[1] + (height * (Math.floor(i / STEPS) + 0.5)) / STEPS,
  ]).filter((point) => contains(room.outline, point));
  const merit = (point: Point): number => {
    let clear = Math.min(radius + 0.5, distanceToPath(point, room.outline, true) - 0.8);
    for (const outline of taken)
      clear = Math.min(clear, distanceToPath(point, outline, true) * (contains(outline, point) ? -1 : 1));
    return clear * 20 - distance(point, middle);
  };
  return maxBy(candidates, merit) ?? middle;
}
