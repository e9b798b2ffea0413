// Lanes, class by class (C5, C6). The dice say how each ends, and it takes the emptiest ground where it can end so.
import { times } from '../../base/lists.ts';
import { Buckets } from '../../geometry/buckets.ts';
import { Ruler, type Station } from '../../geometry/path.ts';
import { distance, dot, perpendicular, scale, step, subtract, unit, type Point } from '../../geometry/point.ts';
import type { Courts } from './courts.ts';
import { rollLaneRise } from './dice.ts';
import { join, type Laid, type Plan } from './plan.ts';
import { trace, type Course, type Trace } from './trace.ts';

export type Ending = NonNullable<Laid['end']>;

export interface Lane {
  street: Laid;
  alleys: number;
}

interface RolledLane {
  id: string;
  rank: number;
  end: Ending;
  alleys: number;
  widthFeet: number;
  rise: number;
}

interface Start extends Station {
  parent: Laid;
}

interface Found extends Trace {
  parent: Laid;
  score: number;
}

interface Want {
  rank: number;
  end: Ending;
  /** Long enough to take its alleys. */
  least: number;
}

/** Ever less choosy: the ground kept clear on either side, and the share of its length that a lane can make do with. */
const EFFORTS = [
  { keep: 46, share: 1 },
  { keep: 34, share: 0.8 },
  { keep: 22, share: 0.55 },
];
const TRIES_A_SPOT = 7;
const SPOTS_A_LANE = 3;

export function layLanes(plan: Plan, quotas: number[], courts: Courts): Lane[] {
  const lanes: Lane[] = [];
  let parents = plan.streets.filter(({ kind }) => kind === 'avenue');
  let numbered = 0;
  quotas.forEach((quota, index) => {
    const rolled = times(quota, () => rollLane(plan, `lane-${++numbered}`, index + 1));
    const through = rolled.filter(({ end }) => end === 'street');
    const half = Math.ceil(through.length / 2);
    // Blind lanes open up the ground where the first through lanes found no way out, and the rest can end on them.
    const rounds = [through.slice(0, half), rolled.filter(({ end }) => end !== 'street'), through.slice(half)];
    const search = new LaneSearch(plan, parents);
    const laid = rounds.flatMap((round) => {
      search.lookAfresh();
      return round.flatMap((lane) => layLane(plan, search, lane, courts) ?? []);
    });
    parents = laid.map(({ street }) => street);
    for (const lane of laid) lanes.push(lane);
  });
  return lanes;
}

function rollLane(plan: Plan, id: string, rank: number): RolledLane {
  const roller = plan.rollerOf(id);
  return {
    id,
    rank,
    end: roller.pick('end', 'city.lane.end').text,
    alleys: roller.roll('alleys', 'city.lane.alleys'),
    widthFeet: roller.roll('widthFeet', 'city.lane.width'),
    rise: rollLaneRise(roller, rank),
  };
}

function layLane(plan: Plan, search: LaneSearch, lane: RolledLane, courts: Courts): Lane | undefined {
  const { id, rank, end: rolled, alleys, widthFeet, rise } = lane;
  const least = 70 + 30 * Math.min(alleys, 6);
  for (const end of new Set<Ending>([rolled, 'street', 'dead-end'])) {
    const found = end === 'court' && courts.left === 0 ? undefined : search.find({ rank, end, least });
    if (!found) continue;
    const { path, parent, to } = found;
    const street: Laid = {
      id,
      kind: 'lane',
      path,
      joins: [],
      base: parent.base + rise,
      widthFeet,
      class: rank,
      parent: parent.id,
      end,
    };
    plan.add(street);
    join(street, parent);
    if (to) leadTo(street, to);
    if (end === 'court') courts.openAtEndOf(street);
    if (end !== rolled) street.overruled = true;
    return { street, alleys };
  }
  return undefined;
}

export function leadTo(way: Laid, to: Laid): void {
  way.to = to.id;
  join(way, to);
}

/** Finds places for the lanes of one class. */
class LaneSearch {
  readonly #plan: Plan;
  readonly #starts: Start[] = [];
  readonly #buckets: Buckets<Start>;
  /** Tries for each foot of room. One bare patch spoils a small town, and is lost in a great one. */
  readonly #patience: number;
  #spots: Generator<Point, undefined> | undefined;

  constructor(plan: Plan, parents: Laid[]) {
    this.#plan = plan;
    this.#patience = Math.max(0.09, Math.min(0.36, 270 / plan.terrain.radius));
    this.#buckets = new Buckets(plan.terrain.bounds, 150);

    for (const parent of parents) {
      for (const { at, ahead } of new Ruler(parent.path).stations(36).slice(1, -1)) {
        if (plan.room.at(at[0], at[1]) === 0) continue;
        const start = { at, ahead, parent };
        this.#starts.push(start);
        this.#buckets.add(start, at[0], at[1]);
      }
    }
  }

  /** Spots that were tried and passed over are offered again. */
  lookAfresh(): void {
    this.#spots = undefined;
  }

  find(want: Want): Found | undefined {
    return this.#throughEmptyGround(want) ?? this.#anywhere(want);
  }

  #throughEmptyGround(want: Want): Found | undefined {
    const { room, stream } = this.#plan;
    this.#spots ??= room.emptiest(70, () => stream.float() * 20);
    let best: Found | undefined;
    for (let tried = 0; tried < (best ? SPOTS_A_LANE : SPOTS_A_LANE * 4);) {
      const aim = this.#spots.next().value;
      if (!aim) break;
      const empty = room.at(aim[0], aim[1]);
      const near = this.#buckets.around(aim, want.rank === 1 ? 280 + empty * 1.3 : empty * 1.3);
      if (near.length === 0) continue;
      tried++;
      // Wide open ground is worth more trouble.
      const isGood = (found: Found | undefined): boolean =>
        found !== undefined && found.score > empty * (0.34 + this.#patience * 0.7);
      const most = empty > 110 && tried <= 2 ? empty * this.#patience : TRIES_A_SPOT;
      for (let i = 0; i < most && (i < TRIES_A_SPOT || !isGood(best)); i++) {
        best = better(best, this.#attempt(want, this.#startFacing(aim, near), aim, 0));
      }
      if (isGood(best)) break;
    }
    return best;
  }

  /** Of a few starts, the one that is nearest to a spot and most squarely faces it. */
  #startFacing(aim: Point, starts: Start[]): Start {
    let best = starts[0]!;
    let least = Infinity;
    for (let i = 0; i < 4; i++) {
      const start = this.#plan.stream.pick(starts);
      const cost = distance(start.at, aim) + Math.abs(dot(subtract(aim, start.at), start.ahead));
      if (cost >= least) continue;
      least = cost;
      best = start;
    }
    return best;
  }

  #anywhere(want: Want): Found | undefined {
    const { stream } = this.#plan;
    let best: Found | undefined;
    for (let effort = 0; effort < EFFORTS.length && !best && this.#starts.length > 0; effort++) {
      for (let i = 0; i < (best ? 40 : 160); i++) {
        const start = stream.pick(this.#starts);
        best = better(
          best,
          this.#attempt(want, start, step(start.at, perpendicular(start.ahead), stream.pick([-1, 1])), effort),
        );
      }
    }
    return best;
  }

  #attempt({ rank, end, least }: Want, { at, ahead, parent }: Start, aim: Point, effort: number): Found | undefined {
    const { stream, terrain } = this.#plan;
    const { keep, share } = EFFORTS[effort]!;
    const side = perpendicular(ahead);
    const outward = scale(side, dot(subtract(aim, at), side) < 0 ? -1 : 1);
    const endsOn = (street: Laid): boolean =>
      street.kind === 'lane' || (rank === 1 && street.kind === 'avenue' && street.base === parent.base);
    const found = trace(this.#plan, {
      parent,
      from: at,
      heading: unit(step(outward, ahead, stream.between(-0.25, 0.25))),
      keep,
      least: least * share,
      most: end === 'street' ? 1250 : least + stream.between(40, 300),
      turn: this.#bends(distance(at, aim)),
      aim,
      endsOn: end === 'street' ? endsOn : undefined,
      atWater: terrain.river && terrain.radius > 450 && stream.chance(0.45) ? 'bridges' : 'follows',
    });
    if (!found || !this.#plan.mayBridge(found.path)) return undefined;
    const { path, to, length, room, turning } = found;
    // A town is densest at its heart.
    const heart = 1.3 - (0.4 * distance(path[path.length >> 1]!, [0, 0])) / terrain.radius;
    const score = (room * heart) / (1 + turning * 0.15) / Math.max(1, Math.sqrt(length / 650));
    return { path, to, length, room, turning, parent, score };
  }

  /** A slow curve that changes its mind once, and now and then a corner, or two that bring it back. */
  #bends(toAim: number): Course['turn'] {
    const { stream } = this.#plan;
    const curve = stream.between(-0.085, 0.085);
    const changeAt = stream.between(120, 420);
    const cornerAt = stream.chance(0.5) ? Math.max(60, toAim * stream.between(0.5, 1.2)) : Infinity;
    const corner = stream.pick([-1, 1]) * stream.between(0.25, 0.4);
    const againAt = stream.chance(0.4) ? cornerAt + stream.between(170, 340) : Infinity;
    const within = (gone: number, from: number): boolean => gone > from && gone < from + 112;
    return (gone) =>
      within(gone, cornerAt) || within(gone, againAt) ? corner : gone < changeAt ? curve : -curve * 0.7;
  }
}

function better(best: Found | undefined, found: Found | undefined): Found | undefined {
  return found && (!best || found.score > best.score) ? found : best;
}
