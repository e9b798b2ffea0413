// The three cities: one fallen and overgrown, one in a cavern, and one alive on an island in a lake.
import { times } from '../../../base/lists.ts';
import { rectangleOn } from '../../../geometry/convex.ts';
import { evened, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { distance, lerp, perpendicular, scale, step, type Point } from '../../../geometry/point.ts';
import { centreOf, contains, distanceToPath } from '../../../geometry/polygon.ts';
import { AVENUE_WIDTH, avenueLines, buildBlocks, rollAvenues, type StreetPlan } from './blocks.ts';
import type { Sketch, Survey, Surveyed } from './sketch.ts';

const PLOT = 36;
const closed = (outline: Point[]): Point[] => [...outline, outline[0]!];

export function sketchRuinedCity(sketch: Sketch, { places, vastness }: Survey): Surveyed {
  const { stream } = sketch;
  const outline = sketch.pressed(sketch.oval([0, 0], [425, 308], stream.int(15, 22), 0.06, stream.between(0.2, 1.1)));
  const plan: StreetPlan = { avenues: rollAvenues(sketch, 0), skew: 0, warp: 9, vastness };
  const avenues = avenueLines(sketch, plan);
  const river = sketch.meander([stream.between(-420, -100), -420], [stream.between(-150, 350), 420], 42, 130);
  sketch.draw('land', [outline]);
  sketch.draw('river', [river], 22);
  sketch.claim(river, 15);
  sketch.draw('bridge', crossings(avenues, river, 17), 9);
  const plots = sketch.plots(outline, places, PLOT);

  const gated = (at: Point): boolean =>
    avenues.every((line) => distanceToPath(at, line) > 11) && distanceToPath(at, river) > 15;
  const standing = (at: Point): boolean => gated(at) && sketch.noise(at, 110, 1) > -0.2;
  const circuit = evened(closed(outline), 6);
  sketch.draw('wall', stretchesWhere(circuit, standing), 5);
  sketch.strew(
    'tower',
    wallTowers(circuit, gated, outline).filter((at) => sketch.noise(at, 110, 1) > -0.2),
    7,
  );
  sketch.claim(closed(outline), 8);
  const roads = avenues.flatMap((line) =>
    stretchesWhere(line, (at) => !contains(outline, at) && sketch.noise(at, 60, 2) > -0.45),
  );
  sketch.draw('road', roads, 8);

  const wildness = (at: Point): number => sketch.noise(at, 210, 3) + 0.35 * sketch.noise(at, 50, 4);
  const houses = buildBlocks(sketch, outline, plan).filter((house) => wildness(house[0]!) < 0.4);
  const rubble = decay(sketch, houses, (at) => 0.86 + 0.45 * wildness(at));
  sketch.strew('rubble', [...rubble, ...circuit.filter((at) => gated(at) && !standing(at))], 5);
  for (const line of avenues) sketch.claim(line, 7);
  const wooded = (at: Point): boolean => wildness(at) > (contains(outline, at) ? 0.42 : -0.05) || stream.chance(0.025);
  sketch.strew(
    'tree',
    sketch.lattice(11.5, 0.22).filter((at) => wooded(at) && sketch.isFree(at, 3)),
    7,
  );
  return { outline, plots };
}

export function sketchBuriedCity(sketch: Sketch, { places, vastness }: Survey): Surveyed {
  const { stream } = sketch;
  const outline = sketch.oval([0, 0], [412, 292], 130, 0.15, 0.1);
  const plan: StreetPlan = { avenues: rollAvenues(sketch, 0.05), skew: 0.03, warp: 22, vastness };
  const avenues = avenueLines(sketch, plan);
  sketch.draw('land', [outline]);
  sketch.draw('cavern', [outline]);
  sketch.draw(
    'tunnel',
    stretchesWhere(avenues[0]!, (at) => !contains(outline, scale(at, 1.012))),
    20,
  );
  sketch.claim(closed(outline), 9);

  const side = stream.pick([-1, 1]);
  const lake = sketch.oval([stream.between(60, 260), side * 265], [150, 85], 50, 0.2);
  sketch.draw('water', [lake]);
  sketch.claim(lake, 7, true);
  sketch.strew(
    'ripple',
    sketch
      .lattice(30)
      .filter((at) => contains(outline, scale(at, 1.05)) && contains(lake, at) && distanceToPath(at, lake, true) > 10),
    6,
  );
  const rift = sketch.meander(
    [stream.between(-260, -60), -side * 400],
    [stream.between(-260, -40), side * 400],
    34,
    55,
  );
  const bank = (sign: number): Point[] =>
    new Ruler(rift)
      .stations(11)
      .map(({ at, ahead }) =>
        step(at, perpendicular(ahead), sign * (12 + 6 * sketch.noise(at, 110, 5) + stream.between(-3, 3))),
      );
  sketch.draw('chasm', [[...bank(-1), ...bank(1).reverse()]]);
  sketch.claim(rift, 24);
  sketch.draw('bridge', crossings(avenues.slice(0, 1), rift, 25), 9);
  const plots = sketch.plots(outline, places, PLOT);

  const pillars = sketch
    .lattice(105)
    .filter((at) => contains(outline, at) && sketch.isFree(at, 26) && distanceToPath(at, avenues[0]!) > 30);
  const rock = stream
    .shuffled(pillars)
    .slice(0, 7)
    .map((at) => sketch.oval(at, [stream.between(13, 24), stream.between(11, 18)], 16, 0.2));
  sketch.draw('pillar', rock);
  for (const pillar of rock) sketch.claim(pillar, 4, true);

  const rankness = (at: Point): number => sketch.noise(at, 190, 3) + 0.25 * sketch.noise(at, 45, 4);
  const houses = buildBlocks(sketch, outline, plan).filter((house) => rankness(house[0]!) < 0.5);
  // The roof has come down hardest by the walls.
  sketch.strew(
    'rubble',
    decay(sketch, houses, (at) => 0.85 - Math.min(0.6, distanceToPath(at, outline, true) / 120)),
    5,
  );
  sketch.strew(
    'fungus',
    sketch.lattice(13).filter((at) => rankness(at) > 0.56 && contains(outline, at) && sketch.isFree(at, 3)),
    5.5,
  );
  return { outline, plots };
}

export function sketchLostCity(sketch: Sketch, { places, vastness }: Survey): Surveyed {
  const { stream } = sketch;
  const outline = sketch.pressed(sketch.oval([0, 0], [395, 282], 70, 0.05, 0.6));
  const lake = sketch.oval([0, 0], [478, 350], 110, 0.05, 0.8);
  const plan: StreetPlan = { avenues: rollAvenues(sketch, 0.008), skew: 0.004, warp: 13, vastness };
  const [highway, ...crossways] = avenueLines(sketch, plan) as [Point[], ...Point[][]];
  const [canal, street] = stream.shuffled(crossways) as [Point[], Point[]];
  const afloat = (at: Point): boolean => contains(lake, scale(at, 0.98)) && !contains(outline, scale(at, 1.03));
  sketch.draw('lake', [lake]);
  sketch.draw('land', [outline]);
  const inland = stretchesWhere(canal, (at) => contains(outline, at));
  sketch.draw('river', inland, AVENUE_WIDTH - 3);
  const footbridges = inland.flatMap((line) => new Ruler(line).stations(85).slice(1, -1));
  sketch.draw(
    'bridge',
    footbridges.map(({ at, ahead }) => [-9, 9].map((out) => step(at, perpendicular(ahead), out))),
    5,
  );
  const causeways = [highway, street].flatMap((line) => stretchesWhere(line, afloat));
  sketch.draw('bridge', [...causeways, ...crossings([highway], canal, 10)], 9);
  sketch.draw(
    'road',
    [highway, street].flatMap((line) => stretchesWhere(line, (at) => !contains(lake, at))),
    8,
  );
  sketch.claim(canal, 5);
  sketch.claim(closed(outline), 7);
  const plots = sketch.plots(outline, places, PLOT - 3);

  const gated = (at: Point): boolean => [highway, street, canal].every((line) => distanceToPath(at, line) > 11);
  const circuit = evened(closed(outline), 6);
  sketch.draw('wall', stretchesWhere(circuit, gated), 3.5);
  sketch.strew(
    'tower',
    wallTowers(
      circuit,
      gated,
      outline.filter((_, i) => i % 5 === 0),
    ),
    5.5,
  );
  const gardened = (at: Point): boolean => sketch.noise(at, 90, 3) > 0.62;
  sketch.draw(
    'building',
    buildBlocks(sketch, outline, plan).filter((house) => !gardened(house[0]!)),
  );

  for (const line of [highway, street]) sketch.claim(line, 9);
  sketch.draw('field', floatingGardens(sketch, outline, lake));
  const open = (at: Point): boolean =>
    contains(lake, scale(at, 1.04)) && !contains(outline, at) && sketch.isFree(at, 9);
  sketch.strew('ripple', sketch.lattice(30).filter(open), 6);
  const wooded = (at: Point): boolean =>
    contains(outline, at)
      ? sketch.noise(at, 90, 3) > 0.7
      : !contains(lake, scale(at, 0.975)) && sketch.noise(at, 120, 4) > -0.55;
  sketch.strew(
    'tree',
    sketch.lattice(11.5, 0.22).filter((at) => wooded(at) && sketch.isFree(at, 3)),
    7,
  );
  return { outline, plots };
}

/** Strips of dredged earth that stand out from the walls into the lake. */
function floatingGardens(sketch: Sketch, island: Point[], lake: Point[]): Point[][] {
  return new Ruler(closed(island)).stations(13).flatMap(({ at, ahead }) => {
    const ranks = Math.ceil(3.2 * (sketch.noise(at, 170, 6) + 0.1));
    const strips = times(ranks, (rank) => {
      const foot = step(at, perpendicular(ahead), -12 - 25 * rank);
      return rectangleOn(step(foot, ahead, 4), step(foot, ahead, -4), 21);
    });
    const clear = strips.filter((strip) =>
      strip.every((corner) => contains(lake, scale(corner, 1.04)) && sketch.isFree(corner)),
    );
    for (const strip of clear) sketch.claim(strip, 1.5, true);
    return clear;
  });
}

/** Leaves each house roofed, a shell with a wall or two down, or a heap. Gives the heaps. */
function decay(sketch: Sketch, houses: Point[][], harm: (at: Point) => number): Point[] {
  const { stream } = sketch;
  const [whole, shells, heaps]: [Point[][], Point[][], Point[]] = [[], [], []];
  for (const house of houses) {
    const middle = centreOf(house);
    const fate = stream.float() - harm(middle);
    if (fate > 0) whole.push(house);
    else if (fate < -0.72) heaps.push(middle);
    else {
      const first = stream.below(house.length);
      const corners = [...house.slice(first), ...house.slice(0, first + 1)].map((corner) => lerp(corner, middle, 0.1));
      const kept = corners.slice(0, stream.int(3, corners.length));
      shells.push([...kept.slice(0, -1), lerp(kept.at(-2)!, kept.at(-1)!, stream.between(0.4, 0.8))]);
    }
  }
  sketch.draw('building', whole);
  sketch.draw('ruin', shells);
  return heaps;
}

/** Where streets pass squarely enough over a river or chasm for a bridge. */
function crossings(streets: Point[][], obstacle: Point[], reach: number): Point[][] {
  return streets
    .flatMap((line) => stretchesWhere(line, (at) => distanceToPath(at, obstacle) < reach))
    .filter((span) => new Ruler(span).length < 4 * reach);
}

/** One on each side of every gate, and one at each of `corners` that is not by a gate. */
function wallTowers(circuit: Point[], unbroken: (at: Point) => boolean, corners: Point[]): Point[] {
  const gates = stretchesWhere(circuit, (at) => !unbroken(at)).flatMap((gap) => [gap[0]!, gap.at(-1)!]);
  return [...gates, ...corners.filter((corner) => gates.every((gate) => distance(gate, corner) > 28))];
}
