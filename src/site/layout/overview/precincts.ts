// The three plans of a necropolis. Each has a processional way from the west to the chief tomb.
import { times } from '../../../base/lists.ts';
import { closed, evened, Ruler } from '../../../geometry/path.ts';
import { heading, lerp, perpendicular, step, type Point } from '../../../geometry/point.ts';
import { PAGE, type Sketch } from './sketch.ts';

export interface Precinct {
  outline: Point[];
  /** It lies between cliffs, and needs no wall. */
  gorge?: boolean;
  /** From the edge of the page to the chief tomb. */
  way: Point[];
  avenues: Point[][];
  /** Where lesser keyed places may stand, the best first; at least as many as were asked for. */
  spots: Point[];
}

/** A grid of avenues, in a wall that swells round the chief tomb in the east. */
function grid({ stream }: Sketch, places: number): Precinct {
  const axis = stream.between(-70, 70);
  const chief: Point = [stream.between(290, 320), axis];
  const west = stream.between(-440, -415);
  const flank = (side: number): Point[] => [
    [west, side * stream.between(190, 250)],
    [west + stream.between(40, 70), side * stream.between(305, 335)],
    [stream.between(-120, 60), side * stream.between(305, 345)],
    [stream.between(200, 260), side * stream.between(300, 320)],
    [stream.between(435, 465), axis + side * stream.between(70, 120)],
  ];
  const columns = Math.max(3, Math.ceil(places / 3));
  const crossings = times(columns, (i): Point => [-320 + (460 * i) / (columns - 1) + stream.between(-14, 14), axis]);
  const ends = crossings.flatMap(([x]) => [-1, 1].map((side): Point => [x, side * 235]));
  return {
    outline: [...flank(-1), ...flank(1).reverse()],
    way: [[PAGE[0], axis], chief],
    avenues: [
      ...crossings.map((_, i) => ends.slice(2 * i, 2 * i + 2)),
      ...[0, 1].map((side) => [ends[side]!, ends.at(side - 2)!, chief]),
    ],
    spots: [...stream.shuffled(ends), ...stream.shuffled(crossings)],
  };
}

/** Ring roads and spokes round a chief tomb near the middle. */
function rings({ stream }: Sketch, places: number): Precinct {
  const chief: Point = [stream.between(-20, 70), stream.between(-20, 20)];
  const sides = stream.pick([6, 8, 10, 14]);
  const turn = stream.pick([0.5, 0.5, 0.25]) / sides;
  const ring = (across: number, down: number, middle: Point): Point[] =>
    times(sides, (i): Point => {
      const [x, y] = heading(turn + i / sides);
      return [middle[0] + x * across, middle[1] + y * down];
    });
  const [inner, outer] = [ring(175, 135, chief), ring(365, 265, [0, 0])].map(closed) as [Point[], Point[]];
  const ruler = new Ruler(outer);
  const count = Math.max(places, 6);
  const spots = times(count, (i) => ruler.at((ruler.length * (i + 0.4)) / count));
  return {
    outline: ring(465, 350, [0, 0]),
    way: [[PAGE[0], chief[1]], chief],
    avenues: [inner, outer, ...spots.filter(([x, y]) => x > 0 || Math.abs(y) > 110).map((spot) => [chief, spot])],
    spots: stream.shuffled(spots),
  };
}

/** A winding gorge, with a side road to each keyed tomb under its cliffs. */
function gorge(sketch: Sketch, places: number): Precinct {
  const { stream } = sketch;
  const slope = stream.pick([-1, 1]) * stream.between(40, 100);
  const way = sketch.meander([PAGE[0], slope], [345, -slope], 42, 210);
  const ruler = new Ruler(way);
  const count = Math.max(places, 4);
  const avenues = times(count, (i): Point[] => {
    const { at, ahead } = ruler.station(150 + ((ruler.length - 300) * i) / (count - 1));
    return [at, step(at, lerp(perpendicular(ahead), [0, 1], 0.6), (i % 2 === 0 ? 1 : -1) * stream.between(135, 200))];
  });
  const spots = avenues.map((road) => road[1]!);
  // The cliffs stand back from the way, and further round each tomb.
  const bays = [
    ...evened(way.slice(8), 30).map((at) => ({ at, radius: 78 })),
    { at: way.at(-1)!, radius: 125 },
    ...spots.map((at) => ({ at, radius: 92 })),
  ];
  const cliff = (side: number): Point[] =>
    times(77, (i) => -470 + i * 12.3).flatMap((x): Point[] => {
      const over = bays.filter(({ at, radius }) => Math.abs(x - at[0]) < radius);
      const reach = over.map(({ at, radius }) => side * at[1] + Math.sqrt(radius * radius - (x - at[0]) * (x - at[0])));
      return over.length > 0
        ? [[x, side * Math.min(355, Math.max(...reach) + 9 * sketch.noise([x, side * 99], 40))]]
        : [];
    });
  return { outline: [...cliff(-1), ...cliff(1).reverse()], gorge: true, way, avenues, spots };
}

export const PRECINCTS = [grid, rings, gorge];
