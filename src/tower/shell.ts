// What every level of a tower shares: its wall, the front door, the windows, and where a stair can stand.
import { cached, clamp, maxBy, times } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { distance, dot, lerp, perpendicular, rounded, step, subtract, unit, type Point } from '../geometry/point.ts';
import { contains, distanceToPath, segmentsOf } from '../geometry/polygon.ts';
import { oblong, STAIR_SIZES, type Spot } from '../plan/shapes.ts';
import type { Tower, Way } from './model.ts';
import { outlineOf } from './outlines.ts';

/** An edge shorter than this is part of a curve. */
const CURVE = 4.5;
const WALL_CLEARANCE = 0.7;

export class Shell {
  readonly outline: Point[];
  readonly centre: Point;
  readonly width: number;
  /** In the south wall, facing in. */
  readonly door: Spot;
  readonly windows: Spot[];
  readonly #stations = new Map<Way['form'], Spot[]>();

  constructor(tower: Pick<Tower, 'shape' | 'weird' | 'widthFeet'>) {
    ({ outline: this.outline, centre: this.centre } = outlineOf(tower));
    this.width = tower.widthFeet;
    const southerly = (spot: Spot): number =>
      spot.at[1] - 3 * Math.abs(spot.at[0] - this.centre[0] - 2.5) - spot.facing[1] * this.width;
    const { at, facing } = maxBy(this.#alongWall(5), southerly)!;
    this.door = { at, facing };
    const spacing = clamp(this.width / 2.5, 15, 30);
    this.windows = [];
    // A window in the flank of a tooth or a lobe would look into the wall.
    const looksOut = (spot: Spot): boolean => dot(spot.facing, unit(subtract(this.centre, spot.at))) > 0.75;
    for (const spot of this.#alongWall(spacing).filter((each) => each.straight || looksOut(each)))
      if (spot.straight || this.windows.every((other) => distance(other.at, spot.at) > spacing * 0.9))
        this.windows.push({ at: spot.at, facing: spot.facing });
  }

  /** A place against the wall for a stair, well away from those in `others`, so that each level must be crossed. */
  station(form: Way['form'], others: Point[], stream: Stream): Spot {
    const remoteness = ({ at }: Spot): number => Math.min(...others.map((other) => distance(other, at)));
    const stations = cached(this.#stations, form, () => this.#stationsFor(form));
    const farthest = Math.max(...stations.map(remoteness));
    const enough = Math.min(farthest, Math.max(12, farthest * 0.7));
    return stream.pick(stations.filter((spot) => remoteness(spot) >= enough));
  }

  #stationsFor(form: Way['form']): Spot[] {
    const [width, depth] = STAIR_SIZES[form];
    const reach = width / 2 + WALL_CLEARANCE;
    const clear = (point: Point, feet: number): boolean =>
      contains(this.outline, point) && distanceToPath(point, this.outline, true) >= feet;
    const fits = (spot: Spot): boolean =>
      form === 'straight'
        ? clear(spot.at, reach) && oblong(spot, width, depth + 7).every((corner) => clear(corner, 0.4))
        : clear(spot.at, form === 'ladder' ? reach + 0.3 : reach);
    const stations = this.#alongWall(Math.max(1.5, this.width / 20)).flatMap(({ at, facing }) => {
      const turned = form === 'straight' ? perpendicular(facing) : unit(subtract(step(at, facing, reach), this.centre));
      const tried = times(4, (i): Spot => ({
        at: rounded(step(at, facing, reach + 0.1 + i * 0.6)),
        facing: rounded(turned, 1000),
      }));
      return tried.find(fits) ?? [];
    });
    return stations.length > 0 ? stations : [{ at: this.centre, facing: [0, -1] }];
  }

  /** Spots on the wall, facing in, about `spacing` apart on a straight wall and one to each edge of a curve. */
  #alongWall(spacing: number): (Spot & { straight: boolean })[] {
    return segmentsOf(this.outline, true).flatMap(([a, b]) => {
      const count = distance(a, b) < CURVE ? 1 : Math.max(1, Math.round(distance(a, b) / spacing));
      const facing = rounded(perpendicular(unit(subtract(b, a))), 1000);
      return times(count, (i) => ({
        at: rounded(lerp(a, b, (i + 0.5) / count), 100),
        facing,
        straight: distance(a, b) > spacing * 0.8,
      }));
    });
  }
}
