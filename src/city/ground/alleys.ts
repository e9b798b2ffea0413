// Alleys (C7), and the courts that they lead to (C8).
import { minBy, times } from '../../base/lists.ts';
import { Ruler, type Station } from '../../geometry/path.ts';
import { distance, dot, perpendicular, scale, step, subtract, unit } from '../../geometry/point.ts';
import { admits, type Court, type Courts } from './courts.ts';
import { leadTo, type Ending, type Lane } from './lanes.ts';
import { ALLEY_SIGHT, inStrips, join, type Laid, type Plan } from './plan.ts';
import { trace, type Course, type Trace } from './trace.ts';

interface Alley {
  street: Laid;
  lane: Laid;
  ruler: Ruler;
  rolled: Ending;
}

/** Ever less choosy: the ground kept clear on either side, and how many ways are tried. */
const EFFORTS = [
  { keep: ALLEY_SIGHT, tries: 16 },
  { keep: 25, tries: 30 },
  { keep: 15, tries: 60 },
];
/** For a dead end that must go somewhere. */
const LAST_RESORT = [
  { keep: 8, tries: 100 },
  { keep: 4, tries: 200 },
];
/** Once this many ways have worked, the best of them is taken. */
const ENOUGH = 3;

/** Those that must reach a lane go first, while there is still a way through. */
export function layAlleys(plan: Plan, lanes: Lane[], courts: Courts): void {
  const alleys = plan.stream.shuffled(rollAlleys(plan, lanes));
  const rolledAs = (end: Ending): Alley[] => alleys.filter(({ rolled }) => rolled === end);
  const unplaced = nearTogether(rolledAs('street')).filter((alley) => !layToLane(plan, alley));

  const courtless = layToCourts(plan, rolledAs('court'), courts);
  for (const alley of [...nearTogether(rolledAs('dead-end')), ...unplaced, ...courtless]) {
    lay(
      plan,
      alley,
      'dead-end',
      search(plan, alley, [...EFFORTS, ...LAST_RESORT], () => ({ most: blindLength(plan) })),
    );
  }
  courts.openRestBeside(plan.streets.filter(({ kind }) => kind === 'alley'));
}

/** Not for the ways to courts, whose quota would run out on one side of town. */
const nearTogether = (alleys: Alley[]): Alley[] => inStrips(alleys, ({ lane }) => lane.path[0]!, 2000);

/** Where there are more ways than courts, some courts are held back for the alleys that can reach no other. It returns those left over. */
function layToCourts(plan: Plan, alleys: Alley[], courts: Courts): Alley[] {
  let waiting = alleys.length;
  const heldBack = waiting > courts.left ? Math.floor(courts.left * 0.3) : 0;
  const shares = (alley: Alley, efforts: number): boolean =>
    waiting > courts.left && layToOldCourt(plan, alley, courts, EFFORTS.slice(0, efforts));
  const opens = (alley: Alley, spare: number): boolean => courts.left > spare && layToNewCourt(plan, alley, courts);
  const rounds = [
    (alley: Alley) => shares(alley, 2) || opens(alley, heldBack),
    (alley: Alley) => shares(alley, 3),
    (alley: Alley) => opens(alley, 0) || layToOldCourt(plan, alley, courts, EFFORTS),
  ];
  return rounds.reduce(
    (left, places) =>
      left.filter((alley) => {
        const placed = places(alley);
        if (placed) waiting--;
        return !placed;
      }),
    alleys,
  );
}

/** A hamlet's paths are short, since it has few houses to line them. */
const blindLength = ({ stream, terrain }: Plan): number => stream.between(65, Math.min(225, terrain.radius * 0.42));

function rollAlleys(plan: Plan, lanes: Lane[]): Alley[] {
  const rise = plan.roller.book.number('city.alley.rise');
  let numbered = 0;
  return lanes.flatMap(({ street: lane, alleys }) => {
    const ruler = new Ruler(lane.path);
    return times(alleys, (): Alley => {
      const id = `alley-${++numbered}`;
      const roller = plan.rollerOf(id);
      const rolled = roller.pick('end', 'city.alley.end').text;
      const widthFeet = roller.roll('widthFeet', 'city.alley.width');
      const street: Laid = {
        id,
        kind: 'alley',
        path: [],
        joins: [],
        base: lane.base + rise,
        widthFeet,
        parent: lane.id,
        end: rolled,
      };
      const form = roller.pick('form', 'city.alley.form').text;
      if (form !== 'plain') street.form = form;
      return { street, lane, ruler, rolled };
    });
  });
}

function lay(plan: Plan, { street, lane, rolled }: Alley, end: Ending, found: Trace | undefined): boolean {
  if (!found) return false;
  street.path = found.path;
  street.end = end;
  if (end !== rolled) street.overruled = true;
  plan.add(street);
  join(street, lane);
  if (found.to) leadTo(street, found.to);
  return true;
}

/** Where no other lane is in reach, it loops back to its own. */
function layToLane(plan: Plan, alley: Alley): boolean {
  const { stream } = plan;
  const toOther = (): Partial<Course> => ({
    most: 330,
    endsOn: (street) => street.kind === 'lane' && street !== alley.lane,
  });
  const loop = (): Partial<Course> => {
    const turn = stream.pick([-0.42, 0.42]);
    const straight = stream.between(150, 230);
    return {
      most: 420,
      turn: (gone) => (gone > 130 && gone < straight ? 0 : turn),
      endsOn: (street) => street.kind === 'lane',
    };
  };
  const found =
    search(plan, alley, EFFORTS.slice(0, 2), toOther) ??
    search(plan, alley, EFFORTS, () => (stream.chance(0.5) ? toOther() : loop()));
  return lay(plan, alley, 'street', found);
}

function layToNewCourt(plan: Plan, alley: Alley, courts: Courts): boolean {
  const placed = lay(
    plan,
    alley,
    'court',
    search(plan, alley, EFFORTS, () => ({ most: blindLength(plan) })),
  );
  if (placed) courts.openAtEndOf(alley.street);
  return placed;
}

function layToOldCourt(plan: Plan, alley: Alley, courts: Courts, efforts: typeof EFFORTS): boolean {
  const { lane, ruler } = alley;
  const starts = ruler.stations(36).slice(1, -1);
  const reach = efforts.length * 115;
  const apart = efforts.length < EFFORTS.length ? 0.4 : 0.68;
  const pairs = courts
    .around(ruler.at(ruler.length / 2), ruler.length / 2 + reach)
    .filter(({ street }) => !street.joins.includes(lane.id))
    .flatMap((court) => {
      const open = starts.filter(({ at }) => distance(at, court.at) < reach && admits(court, at, apart));
      return times(Math.min(open.length, efforts.length * 3 - 4), () => {
        const start = minBy([plan.stream.pick(open), plan.stream.pick(open)], ({ at }) => distance(at, court.at))!;
        return { court, start, away: distance(start.at, court.at) };
      });
    })
    .sort((a, b) => a.away - b.away);
  for (const { keep } of efforts) {
    for (const { court, start, away } of pairs) {
      const found = trace(plan, homingCourse(plan, lane, start, court, keep, away));
      if (!found || !admits(court, found.path.at(-2)!, apart)) continue;
      lay(plan, alley, 'court', found);
      courts.leadTo(court, alley.street);
      return true;
    }
  }
  return false;
}

function homingCourse(plan: Plan, lane: Laid, start: Station, court: Court, keep: number, away: number): Course {
  const side = Math.sign(dot(subtract(court.at, start.at), perpendicular(start.ahead))) || 1;
  return Object.assign(courseFrom(plan, lane, start, side, keep), {
    aim: court.at,
    homing: court.street,
    least: 0,
    most: away * 1.4,
  });
}

/** Square to the lane or nearly, and crooked. */
function courseFrom({ stream }: Plan, lane: Laid, { at, ahead }: Station, side: number, keep: number): Course {
  return {
    parent: lane,
    from: at,
    heading: unit(step(scale(perpendicular(ahead), side), ahead, stream.between(-0.2, 0.2))),
    keep,
    least: keep * 1.7,
    most: 0,
    turn: () => (stream.chance(0.25) ? stream.between(-0.42, 0.42) : 0),
    aim: undefined,
    endsOn: undefined,
    homing: undefined,
    atWater: undefined,
  };
}

/** The roomiest of a few ways out of the lane. */
function search(
  plan: Plan,
  { lane, ruler }: Alley,
  efforts: typeof EFFORTS,
  vary: () => Partial<Course>,
): Trace | undefined {
  const { stream, room } = plan;
  const score = (found: Trace): number => found.room / Math.max(1, found.length / 240);
  for (const { keep, tries } of efforts) {
    let best: Trace | undefined;
    for (let tried = 0, worked = 0; tried < tries && worked < ENOUGH; tried++) {
      const start = ruler.station(stream.between(16, ruler.length - 10));
      if (room.at(start.at[0], start.at[1]) === 0) continue;
      const found = trace(
        plan,
        Object.assign(courseFrom(plan, lane, start, stream.chance(0.5) ? 1 : -1, keep), vary()),
      );
      if (!found) continue;
      worked++;
      if (!best || score(found) > score(best)) best = found;
    }
    if (best) return best;
  }
  return undefined;
}
