// Courts: at the end of a lane or alley, or off the side of an alley (C8).
import { Buckets } from '../../geometry/buckets.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { Ruler } from '../../geometry/path.ts';
import { maxBy, times } from '../../base/lists.ts';
import { distance, perpendicular, scale, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { rollCourtBase } from './dice.ts';
import { join, type Laid, type Plan } from './plan.ts';

export interface Court {
  street: Laid;
  at: Point;
  /** Unit vectors back along each way in. */
  ways: Point[];
}

const backAlong = (path: Point[]): Point => unit(subtract(path.at(-2)!, path.at(-1)!));

export class Courts {
  readonly #plan: Plan;
  readonly #quota: number;
  readonly #buckets: Buckets<Court>;
  #made = 0;

  constructor(plan: Plan, quota: number) {
    this.#plan = plan;
    this.#quota = quota;
    this.#buckets = new Buckets(plan.terrain.bounds, 200);
  }

  get left(): number {
    return this.#quota - this.#made;
  }

  around(point: Point, reach: number): Court[] {
    return this.#buckets.around(point, reach);
  }

  openAtEndOf(way: Laid): void {
    const back = backAlong(way.path);
    this.leadTo(
      this.#open(scale(back, -1), () => way.path.at(-1)!),
      way,
    );
  }

  leadTo(court: Court, way: Laid): void {
    way.to = court.street.id;
    court.ways.push(backAlong(way.path));
    join(way, court.street);
  }

  /** The courts that no street was rolled to lead to. Each takes the roomiest of a few spots. */
  openRestBeside(alleys: Laid[]): void {
    const { stream, barriers, room } = this.#plan;
    while (this.left > 0 && alleys.length > 0) {
      const spots = times(40, () => {
        const alley = stream.pick(alleys);
        const ruler = new Ruler(alley.path);
        const { at, ahead } = ruler.station(ruler.length * stream.between(0.25, 0.9));
        const outward = scale(perpendicular(ahead), stream.pick([-1, 1]));
        const [x, y] = step(at, outward, 30);
        const gap = Math.min(34, barriers.gapAt(step(at, outward, 12), alley));
        return { alley, at, outward, score: gap * 10 + room.at(x, y) };
      });
      const { alley, at, outward } = maxBy(spots, ({ score }) => score)!;
      const middle = (depth: number): Point => step(at, outward, depth / 2 + 1);
      join(alley, this.#open(outward, middle).street);
    }
  }

  #open(inward: Point, middle: (depth: number) => Point): Court {
    const id = `court-${++this.#made}`;
    const roller = this.#plan.rollerOf(id);
    const areaSqFeet = roller.roll('areaSqFeet', 'city.court.area');
    const width = Math.sqrt(areaSqFeet * this.#plan.stream.between(1, 1.4));
    const depth = areaSqFeet / width;
    const at = middle(depth);
    const near = step(at, inward, -depth / 2);
    const side = perpendicular(inward);
    const street: Laid = {
      id,
      kind: 'court',
      path: rectangleOn(step(near, side, width / 2), step(near, side, -width / 2), depth),
      joins: [],
      base: rollCourtBase(roller),
      areaSqFeet,
      ringedBy: roller.chance('housing', 'city.court.housing') ? 'housing' : 'warehouses',
    };
    this.#plan.add(street);
    const court = { street, at, ways: [] };
    this.#buckets.add(court, at[0], at[1]);
    return court;
  }
}

/** Whether a way in from a point would leave room for houses between it and the others. `apart` is the cosine of the narrowest angle. */
export function admits({ at, ways }: Court, from: Point, apart: number): boolean {
  const least = apart * distance(from, at);
  for (const way of ways) if (way[0] * (from[0] - at[0]) + way[1] * (from[1] - at[1]) >= least) return false;
  return true;
}
