// A land shut in by mountains, forest or the sea, with one way to it in the west. Rivers run down to a lake, and roads join its places.
import { minBy, times } from '../../../base/lists.ts';
import { boxCorners } from '../../../geometry/box.ts';
import { rectangleOn } from '../../../geometry/convex.ts';
import { closed, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { distance, heading, lerp, perpendicular, scale, step, type Point } from '../../../geometry/point.ts';
import { contains, distanceToPath } from '../../../geometry/polygon.ts';
import { PAGE, type Sketch, type Survey, type Surveyed } from './sketch.ts';

type Bound = 'mountains' | 'forest' | 'sea';

export function sketchKingdom(sketch: Sketch, { places }: Survey): Surveyed {
  const { stream } = sketch;
  const bound = stream.pick<Bound>(['mountains', 'forest', 'sea']);
  const outline = sketch.oval(
    [0, 0],
    bound === 'sea' ? [410, 285] : [395, 272],
    96,
    bound === 'sea' ? 0.17 : 0.12,
    0.2,
  );
  sketch.draw('land', [outline]);
  const mere: Point = [stream.between(-130, 60), stream.between(-90, 90)];
  const lake = sketch.oval(mere, [stream.between(50, 80), stream.between(32, 48)], 44, 0.24);
  sketch.draw('water', [lake]);
  sketch.claim(lake, 4, true);
  const rivers = runRivers(sketch, outline, mere, bound === 'sea');
  const spurs = times(2, (i) => {
    const root = outline[(stream.int(14, 34) + 48 * i) % 96]!;
    return sketch.meander(root, lerp(root, [root[0] + stream.between(-160, 160), 0], 0.6), 18, 60);
  });

  const plots = sketch.plots(outline, places, 25);
  const pass = outline[48 + stream.int(-5, 5)]!;
  const afar: Point = [PAGE[0], pass[1] + stream.between(-40, 40)];
  const roads = buildRoads(
    sketch,
    [...(bound === 'sea' ? [] : [afar]), pass, ...plots.map(({ at }) => at)],
    lake,
    mere,
  );
  const overWater = (at: Point): boolean => rivers.some((river) => distanceToPath(at, river) < 7);
  sketch.draw(
    'bridge',
    roads.flatMap((road) => stretchesWhere(road, overWater)).filter((span) => span.length < 6),
    4,
  );
  for (const { at } of plots)
    sketch.claim(
      [-38, 38].map((x): Point => [at[0] + x, at[1] + 34]),
      11,
    );
  settle(sketch, roads, outline);
  if (bound === 'sea') surroundWithSea(sketch, outline, pass);
  raiseCountry(sketch, { bound, outline, spurs, mere });
  return { outline, plots };
}

/** The one way in is a port. */
function surroundWithSea(sketch: Sketch, outline: Point[], port: Point): void {
  sketch.draw('lake', [boxCorners(PAGE)]);
  sketch.draw('river', [closed(outline)], 0.1);
  sketch.draw('bridge', [[port, step(port, [-1, 0], 20)]], 4);
  sketch.strew('village', [step(port, [1, -0.9], 12)], 7);
  const offshore = (at: Point): boolean => !contains(outline, at) && distanceToPath(at, outline, true) > 24;
  sketch.strew('ripple', sketch.lattice(42).filter(offshore), 6);
}

interface Country {
  bound: Bound;
  outline: Point[];
  /** Ranges that run in from the border. */
  spurs: Point[][];
  mere: Point;
}

function raiseCountry(sketch: Sketch, { bound, outline, spurs, mere }: Country): void {
  const abroad = (at: Point): number => distanceToPath(at, outline, true) * (contains(outline, at) ? -1 : 1);
  const ridge = (at: Point): number =>
    Math.max(...spurs.map((spur) => (bound === 'mountains' ? 25 : 38) - distanceToPath(at, spur)));
  const height = (at: Point): number => (bound === 'mountains' ? Math.max(abroad(at), ridge(at)) : ridge(at));
  const isGround = (at: Point, margin: number): boolean =>
    sketch.isFree(at, margin) && (bound !== 'sea' || abroad(at) < -1.6 * margin);
  const peaks = sketch
    .lattice(34, 0.27)
    .filter((at) => height(at) > 0 && height(at) < 78 + 30 * sketch.noise(at, 150, 5) && isGround(at, 13));
  const lofty = (at: Point): boolean => Math.abs(height(at) - 38) < 20 + 14 * sketch.noise(at, 120, 1);
  sketch.strew('mountain', peaks.filter(lofty), 31);
  sketch.strew(
    'mountain',
    peaks.filter((at) => !lofty(at)),
    20,
  );
  const wooded = (at: Point): number =>
    bound === 'forest' && !contains(outline, at) ? 1 : sketch.noise(at, 190, 2) + 0.3 * sketch.noise(at, 55, 3);
  const hilly = (at: Point): boolean => height(at) > -42 || sketch.noise(at, 170, 4) > 0.5;
  sketch.strew(
    'hill',
    sketch
      .lattice(27)
      .filter(
        (at) =>
          (height(at) > 108 + 30 * sketch.noise(at, 150, 5) || (height(at) < -13 && hilly(at) && wooded(at) < 0.15)) &&
          isGround(at, 11),
      ),
    10,
  );
  sketch.strew(
    'tree',
    sketch.lattice(8.8, 0.22).filter((at) => wooded(at) > 0.27 && height(at) < -17 && isGround(at, 5)),
    5.5,
  );
  const fen = step(mere, heading(sketch.stream.float()), 75);
  sketch.strew(
    'marsh',
    sketch.lattice(17).filter((at) => distance(at, fen) < 70 && wooded(at) < 0.2 && !hilly(at) && sketch.isFree(at, 7)),
    6,
  );
}

/** Each widens toward the lake, fed by one brook. On an island they rise inland, and the last drains the lake. */
function runRivers(sketch: Sketch, outline: Point[], mere: Point, island: boolean): Point[][] {
  const { stream } = sketch;
  const first = stream.below(outline.length);
  const spring = (index: number): Point => scale(outline[(first + index) % outline.length]!, island ? 0.85 : 1.07);
  const rivers = times(3, (i) => {
    const source = i * 32 + stream.below(10);
    const river =
      island && i === 2
        ? sketch.meander(mere, outline[(first + source) % outline.length]!, 15, 52)
        : sketch.meander(spring(source), mere, 21, 52);
    const brook = sketch.meander(spring(source + 9), river[Math.floor(river.length * 0.55)]!, 11, 36);
    sketch.draw('river', [river, brook], 1.8);
    sketch.draw('river', [river.slice(Math.floor(river.length * 0.3))], 3.2);
    sketch.draw('river', [river.slice(Math.floor(river.length * 0.55))], 4.8);
    return [river, brook];
  }).flat();
  for (const river of rivers) sketch.claim(river, 3);
  return rivers;
}

/** A road joins two stops when no third is nearer to both, which leaves a few loops. */
function buildRoads(sketch: Sketch, stops: Point[], lake: Point[], mere: Point): Point[][] {
  const ashore = (at: Point): Point => {
    let spot = at;
    for (let moves = 0; moves < 40 && (contains(lake, spot) || distanceToPath(spot, lake, true) < 9); moves++)
      spot = lerp(mere, spot, 1.08);
    return spot;
  };
  const roads = stops.flatMap((a, i) =>
    stops.slice(0, i).flatMap((b) => {
      const bypassed = stops.some((via) => Math.max(distance(a, via), distance(b, via)) < distance(a, b) * 0.97);
      return bypassed ? [] : [sketch.meander(a, b, 11, 60).map(ashore)];
    }),
  );
  sketch.draw('track', roads, 1.5);
  for (const road of roads) sketch.claim(road, 3);
  return roads;
}

/** A village with strip fields beside the middle of each long road. */
function settle(sketch: Sketch, roads: Point[][], outline: Point[]): void {
  const villages: Point[] = [];
  const fields: Point[][] = [];
  for (const road of roads) {
    const ruler = new Ruler(road);
    const { at, ahead } = ruler.station(ruler.length * sketch.stream.between(0.4, 0.6));
    const sides = [-1, 1].map((side) => step(at, perpendicular(ahead), side * 13));
    const village = minBy(sides, (spot) => Number(!sketch.isFree(spot, 8)))!;
    if (!sketch.isFree(village, 8) || !contains(outline, scale(village, 1.15))) continue;
    villages.push(village);
    sketch.claim([village], 9);
    const strips = [-1, 1].flatMap((side) =>
      times(9, (i) => {
        const foot = step(step(at, ahead, (i - 4) * 7), perpendicular(ahead), side * 9);
        return rectangleOn(step(foot, ahead, -3 * side), step(foot, ahead, 3 * side), sketch.stream.between(13, 23));
      }).filter((strip) => strip.every((corner) => sketch.isFree(corner, 1))),
    );
    fields.push(...strips);
    for (const strip of strips) sketch.claim(strip, 0, true);
  }
  sketch.draw('field', fields);
  sketch.strew('village', villages, 7);
}
