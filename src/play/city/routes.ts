// The shortest and the safest way across a city, and what comes of walking it.
import FlatQueue from 'flatqueue';
import { BadInput } from '../../base/errors.ts';
import { cached, sum } from '../../base/lists.ts';
import { findStreet } from '../../city/find-street.ts';
import type { City, Street } from '../../city/model.ts';
import { presentTension } from '../../city/tension.ts';
import { rounded } from '../../geometry/point.ts';
import type { Roller } from '../../pack/roller.ts';
import type { Rulebook } from '../../pack/rulebook.ts';
import type { Row } from '../../pack/types.ts';
import { HOURS_A_DAY, prospectsOf, safetyOf, troubleOf } from './chances.ts';
import { feetBetween, middleStop, networkOf, pathBetween, type Network, type Stop } from './junctions.ts';
import type { Journey, Leg, Route, Routes, Stay, StreetStay } from './model.ts';
import { negativeLog } from './powers.ts';
import { outingIn, spotOf, stayInStreet } from './stay.ts';

/** What it costs to set foot in a street, and to go each foot along it. */
interface Toll {
  entry: number;
  perFoot: number;
}

type Stretch = [from: Stop, to: Stop];

const MINUTES_AN_HOUR = 60;
/** Certain trouble counts as this chance of safety, so that of two such routes the one with less of it wins. */
const LEAST_SAFETY = 1e-12;
/** Between equally safe routes, the shorter wins. */
const RISK_A_FOOT = 1e-12;
/** Between equally long ones, that with fewer turnings wins. */
const FEET_A_TURNING = 0.01;
/** Those who wish to go by the sewers will walk this many feet below to save one above. */
const DAYLIGHT_COST = 4;

export function findRoutes(city: City, given: Journey, book: Rulebook): Routes {
  const journey = outingIn(city, given);
  const [start, goal] = [journey.from, journey.to].map((id) => middleStop(findStreet(city, id))) as Stretch;
  checkJourney(city, journey);
  const network = networkOf(city.streets);
  const sewers = new Set(journey.sewer ? city.sewers : []);
  const known = new Set(journey.knownIn);
  const stayIn = ({ id }: Street, hours: number, arrived: boolean): Stay => ({
    ...journey,
    hours,
    arrived,
    sewer: sewers.has(id),
    known: known.has(id),
  });
  const paceIn = ({ id }: Street): number =>
    book.number(`street.pace.${sewers.has(id) ? (journey.rain ? 'flood' : 'sewer') : journey.cart ? 'cart' : 'foot'}`);

  const length = ({ id }: Street): Toll => ({
    entry: FEET_A_TURNING,
    perFoot: journey.sewer && !sewers.has(id) ? DAYLIGHT_COST : 1,
  });
  // Chances of safety multiply along a route, so their logarithms add. Streets that are alike share the working.
  const risks = new Map<string, Toll>();
  const risk = (street: Street): Toll =>
    cached(
      risks,
      `${street.tension} ${street.truth.gang === undefined} ${sewers.has(street.id)} ${known.has(street.id)}`,
      () => {
        const { visit, day } = safetyOf(prospectsOf(spotOf(street), stayIn(street, 0, false), book), book);
        const feetADay = paceIn(street) * MINUTES_AN_HOUR * HOURS_A_DAY;
        return {
          entry: negativeLog(Math.max(visit, LEAST_SAFETY)) + FEET_A_TURNING * RISK_A_FOOT,
          perFoot: negativeLog(Math.max(day, LEAST_SAFETY)) / feetADay + RISK_A_FOOT,
        };
      },
    );

  const legOf = ([from, to]: Stretch, index: number): Leg => {
    const { street } = from;
    const feet = Math.round(feetBetween(from, to));
    const minutes = feet / paceIn(street);
    const stay = stayIn(street, minutes / MINUTES_AN_HOUR, index === 0);
    return {
      street: street.id,
      sewer: sewers.has(street.id),
      feet,
      minutes,
      tension: presentTension(street.tension, stay, book),
      trouble: troubleOf(prospectsOf(spotOf(street), stay, book), stay.hours, book),
      path: pathBetween(from, to).map((point) => rounded(point)),
    };
  };
  const open = (street: Street): boolean => !journey.cart || street.kind !== 'alley';
  const best = (toll: (street: Street) => Toll): Route => {
    const stretches = open(start.street) && cheapestWay(network, start, goal, open, toll);
    if (!stretches)
      throw new BadInput(
        `A cart cannot get from ${start.street.name} to ${goal.street.name}: only alleys lead there. Go on foot.`,
      );
    return routeOf(stretches.map(legOf));
  };
  return { shortest: best(length), safest: best(risk) };
}

function checkJourney(city: City, { sewer, cart }: Journey): void {
  if (sewer && cart) throw new BadInput('A cart cannot go by the sewers. Choose one or the other.');
  if (sewer && city.sewers.length === 0) throw new BadInput(`${city.name} has no sewers. Go by the streets.`);
}

function routeOf(legs: Leg[]): Route {
  return {
    legs,
    feet: sum(legs, ({ feet }) => feet),
    minutes: sum(legs, ({ minutes }) => minutes),
    trouble: 1 - legs.reduce((safe, { trouble }) => safe * (1 - trouble), 1),
  };
}

/** Dijkstra's search, over the junctions at which a street can be entered. */
function cheapestWay(
  { junctions, byStreet }: Network,
  start: Stop,
  goal: Stop,
  open: (street: Street) => boolean,
  tollOf: (street: Street) => Toll,
): Stretch[] | undefined {
  const [first, last] = [junctions.length, junctions.length + 1];
  const costs = new Float64Array(last + 1).fill(Infinity);
  const before = new Int32Array(last + 1);
  const queue = new FlatQueue<number>();
  const tolls = new Map<Street, Toll>();
  const stopAt = (index: number): Stop => junctions[index] ?? start;
  const reach = (index: number, from: number, cost: number): void => {
    if (cost >= costs[index]!) return;
    costs[index] = cost;
    before[index] = from;
    queue.push(index, cost);
  };

  reach(first, first, 0);
  while (queue.length > 0 && queue.peek() !== last) {
    const queued = queue.peekValue()!;
    const index = queue.pop()!;
    if (queued > costs[index]!) continue;
    const here = stopAt(index);
    const { entry, perFoot } = cached(tolls, here.street, tollOf);
    const cost = queued + (index === first ? 0 : entry);
    if (here.street === goal.street) reach(last, index, cost + feetBetween(here, goal) * perFoot);
    for (const exit of byStreet.get(here.street)!) {
      if (open(exit.beyond.street)) reach(exit.beyond.index, index, cost + feetBetween(here, exit) * perFoot);
    }
  }
  if (queue.length === 0) return undefined;

  const stretches: Stretch[] = [];
  for (let index = last; index !== first; index = before[index]!)
    stretches.push([stopAt(before[index]!), junctions[index]?.beyond ?? goal]);
  return stretches.reverse();
}

/** What each leg of a route brings. The party is already in the first street, so only the time spent there counts. */
export function walkRoute(
  roller: Roller,
  city: City,
  route: Route,
  journey: Omit<Journey, 'from' | 'to'>,
): StreetStay[] {
  const used = new Set<Row>();
  return route.legs.map((leg, index) =>
    stayInStreet(roller.at('legs', index + 1), city, leg.street, legStay(leg, index, journey), used),
  );
}

export function legStay({ street, sewer, minutes }: Leg, index: number, journey: Omit<Journey, 'from' | 'to'>): Stay {
  const known = journey.knownIn?.includes(street);
  return { ...journey, hours: minutes / MINUTES_AN_HOUR, arrived: index === 0, sewer, known };
}
