// The two dead cities: one fallen and overgrown, and one in a cavern.
import { closed, evened, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { lerp, perpendicular, scale, step, type Point } from '../../../geometry/point.ts';
import { centreOf, contains, distanceToPath } from '../../../geometry/polygon.ts';
import { avenueLines, buildBlocks, rollAvenues, type StreetPlan } from './blocks.ts';
import type { Sketch, Survey, Surveyed } from './sketch.ts';
import { crossings, plantTrees, PLOT, wallTowers } from './works.ts';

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
  plantTrees(sketch, wooded);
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
