// Everything that stands on the floor, and the legend for it.
import type { Layer, LegendEntry } from '../drawing/drawing.ts';
import type { Theme } from '../drawing/theme.ts';
import { FURNITURE_MARKS } from './furniture-marks.ts';
import { legendEntry, Stamps, type Mark } from './marks.ts';
import type { Door, Piece, Room, Stair, TrapMark } from './model.ts';
import { NATURE_MARKS } from './nature-marks.ts';
import { from, SOUTH, STAIR_SIZES, type Spot } from './shapes.ts';
import {
  DOOR_NAMES,
  doorMarks,
  ENTRANCE_MARKS,
  hiddenMarks,
  ODDITY_MARKS,
  PIT_TRAP_MARKS,
  SECRET_MARKS,
  stairMarks,
  stairName,
  TRAP_MARKS,
  WINDOW_MARKS,
} from './way-marks.ts';

export interface Symbols {
  doors: Door[];
  windows: Spot[];
  entrances: Spot[];
  stairs: Stair[];
  traps: TrapMark[];
  oddities: (NonNullable<Room['oddity']> & { scale: number })[];
}

export function furnitureLayers(pieces: Piece[], theme: Theme, weight: number): Layer[] {
  const stamps = new Stamps();
  const canopy = new Stamps();
  for (const piece of pieces)
    (piece.sort === 'tree' ? canopy : stamps).add(FURNITURE_MARKS[piece.sort](), piece, piece.scale);
  const [crowns, ...rest] = canopy.layers(theme, 1.3 * weight);
  const shadow: Layer['shadow'] = { by: [0.8, 1.1], color: '#000000', opacity: 0.14 };
  return [...stamps.layers(theme, weight), ...(crowns ? [{ ...crowns, shadow }] : []), ...rest];
}

export function drawSymbols(
  symbols: Symbols,
  theme: Theme,
  weight: number,
): { layers: Layer[]; legend: LegendEntry[] } {
  const [below, middle, above] = [new Stamps(), new Stamps(), new Stamps()];
  // What is a sign rather than a thing grows on a large sheet.
  const emphasis = Math.max(1, weight);
  const legend = new Map<string, LegendEntry>();
  const stamp = (on: Stamps, name: string, marks: Mark[], spot: Spot, size: number, scale = 1): void => {
    on.add(marks, spot, scale);
    if (!legend.has(name)) legend.set(name, legendEntry(name, marks, size, theme));
  };
  const door = (sort: Door['sort'], spot: Spot, width: number): void => {
    if (sort !== 'secret') return stamp(above, DOOR_NAMES[sort], doorMarks(sort, width), spot, width + 1);
    middle.add(doorMarks(sort, width), spot);
    stamp(above, DOOR_NAMES[sort], SECRET_MARKS, { at: spot.at, facing: SOUTH }, 4.5, emphasis);
  };

  for (const spot of symbols.entrances) stamp(above, 'Way in', ENTRANCE_MARKS, spot, 4.5, emphasis);
  for (const each of symbols.doors) door(each.sort, each, each.width);
  for (const spot of symbols.windows) stamp(above, 'Window', WINDOW_MARKS, spot, 4);
  for (const stair of symbols.stairs) {
    const size = STAIR_SIZES[stair.form];
    stamp(below, stairName(stair), stairMarks(stair), stair, size[1] + 0.5);
    if (stair.collapsed)
      stamp(
        middle,
        'Collapsed',
        NATURE_MARKS.rubble(),
        { ...stair, at: from(stair, 0.4, size[1] / 6) },
        5.5,
        size[0] / 6,
      );
    if (stair.hidden) stamp(middle, 'Hidden way', hiddenMarks(size), stair, size[1] + 2);
    if (stair.door) door(stair.door, { ...stair, at: from(stair, 0, -size[1] / 2) }, 4.4);
  }
  for (const { at, pit } of symbols.traps)
    stamp(
      above,
      pit ? 'Covered pit' : 'Trap',
      pit ? PIT_TRAP_MARKS : TRAP_MARKS,
      { at, facing: SOUTH },
      5,
      pit ? 1 : emphasis,
    );
  for (const { at, label, scale } of symbols.oddities)
    stamp(above, label, ODDITY_MARKS, { at, facing: SOUTH }, 4, scale);
  return {
    layers: [below, middle, above].flatMap((stamps) => stamps.layers(theme, weight)),
    legend: [...legend.values()],
  };
}
