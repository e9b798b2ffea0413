// The measures of the side view. The ground is at y = 0, and the tower's middle at x = 0.
import { boxAround, boxSize, type Box } from '../../geometry/box.ts';
import type { Point } from '../../geometry/point.ts';
import type { Plan } from '../../plan/model.ts';
import { levelId, ROOF } from '../levels.ts';
import type { Roof, Story } from '../model.ts';
import { outlineOf } from '../outlines.ts';
import type { Outside } from '../wording.ts';

/** A level that is shown cut open. */
export interface Storey {
  id: string;
  name: string;
  plan?: Plan;
  dangers?: string[];
  wayNotes?: string[];
  doorNotes?: string[];
}

/** All that the side view is drawn from. A floor with no storey is drawn shut. */
export interface Elevation extends Outside {
  name: string;
  height: number;
  crown: Roof['crown'];
  wear: Story['wear'];
  storeys: Storey[];
}

export interface Measures {
  outline: Point[];
  /** Half the width within the walls. */
  half: number;
  /** Half the width over the walls. */
  outer: number;
  storey: number;
  /** Everything but the tower's width and height is drawn in these, so that a wide tower keeps its proportions. */
  unit: number;
  top: number;
  bottom: number;
  /** The space within each level, by id. */
  rooms: Map<string, Box>;
}

export function measuresOf(elevation: Elevation): Measures {
  const { outline } = outlineOf(elevation);
  const { height, storeyFeet: storey, storeys } = elevation;
  const half = boxSize(boxAround(outline))[0] / 2;
  const unit = storey / 13;
  const slab = 1.3 * unit;
  const depth = Math.max(0, ...storeys.map(({ id }) => Number(/^basement-(\d+)$/.exec(id)?.[1] ?? 0)));
  const rooms = new Map<string, Box>([[ROOF, [-half, -(height + 1) * storey, half, -height * storey]]]);
  for (let number = -depth; number <= height; number++) {
    const floor = -(number > 0 ? number - 1 : number) * storey;
    if (number !== 0) rooms.set(levelId(number), [-half, floor - storey + slab, half, floor]);
  }
  return {
    outline,
    half,
    outer: half + 3.4 * unit,
    storey,
    unit,
    top: -height * storey,
    bottom: depth * storey,
    rooms,
  };
}
