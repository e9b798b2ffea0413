// A living city, cut off from the world by a lake, a forest or a gorge.
import { times } from '../../../base/lists.ts';
import { rectangleOn } from '../../../geometry/convex.ts';
import { closed, evened, Ruler, stretchesWhere } from '../../../geometry/path.ts';
import { perpendicular, scale, step, type Point } from '../../../geometry/point.ts';
import { contains, distanceToPath } from '../../../geometry/polygon.ts';
import { AVENUE_WIDTH, avenueLines, buildBlocks, rollAvenues, type StreetPlan } from './blocks.ts';
import type { Sketch, Survey, Surveyed } from './sketch.ts';
import { crossings, plantTrees, PLOT, wallTowers } from './works.ts';

interface Town {
  outline: Point[];
  plan: StreetPlan;
  /** The two streets that run on beyond the walls. */
  roads: [Point[], Point[]];
  /** A third avenue, which may be flooded. */
  canal: Point[];
}

/** Each lays out the country around, and gives what then plants it, once the town has taken its ground. */
type Surroundings = (sketch: Sketch, town: Town) => () => void;
const SURROUNDINGS: Surroundings[] = [inLake, inForest, onCrag];

export function sketchLostCity(sketch: Sketch, { places, vastness }: Survey): Surveyed {
  const { stream } = sketch;
  const outline = sketch.pressed(sketch.oval([0, 0], [395, 282], 70, 0.05, 0.6));
  const plan: StreetPlan = { avenues: rollAvenues(sketch, 0.008), skew: 0.004, warp: 13, vastness };
  const [highway, ...crossways] = avenueLines(sketch, plan) as [Point[], ...Point[][]];
  const [canal, street] = stream.shuffled(crossways) as [Point[], Point[]];
  const town: Town = { outline, plan, roads: [highway, street], canal };
  sketch.draw('land', [outline]);
  const plant = stream.pick(SURROUNDINGS)(sketch, town);
  sketch.claim(closed(outline), 7);
  const plots = sketch.plots(outline, places, PLOT - 3);
  build(sketch, town);
  plant();
  return { outline, plots };
}

function build(sketch: Sketch, { outline, plan, roads, canal }: Town): void {
  const gated = (at: Point): boolean => [...roads, canal].every((line) => distanceToPath(at, line) > 11);
  const circuit = evened(closed(outline), 6);
  const corners = outline.filter((_, i) => i % 5 === 0);
  sketch.draw('wall', stretchesWhere(circuit, gated), 3.5);
  sketch.strew('tower', wallTowers(circuit, gated, corners), 5.5);
  sketch.draw(
    'building',
    buildBlocks(sketch, outline, plan).filter((house) => sketch.noise(house[0]!, 90, 3) <= 0.62),
  );
  for (const line of roads) sketch.claim(line, 9);
  plantTrees(sketch, (at) => sketch.noise(at, 90, 3) > 0.7 && contains(outline, at));
}

function inLake(sketch: Sketch, town: Town): () => void {
  const { outline, roads, canal } = town;
  const lake = sketch.oval([0, 0], [478, 350], 110, 0.05, 0.8);
  const afloat = (at: Point): boolean => contains(lake, scale(at, 0.98)) && !contains(outline, scale(at, 1.03));
  sketch.draw('lake', [lake]);
  flood(
    sketch,
    town,
    stretchesWhere(canal, (at) => contains(outline, at)),
  );
  sketch.draw(
    'bridge',
    roads.flatMap((line) => stretchesWhere(line, afloat)),
    9,
  );
  runRoads(sketch, roads, lake);
  return () => {
    sketch.draw(
      'field',
      gardens(sketch, outline, (at) => contains(lake, scale(at, 1.04))),
    );
    const open = (at: Point): boolean =>
      contains(lake, scale(at, 1.04)) && !contains(outline, at) && sketch.isFree(at, 9);
    sketch.strew('ripple', sketch.lattice(30).filter(open), 6);
    plantTrees(sketch, (at) => !contains(lake, scale(at, 0.975)) && sketch.noise(at, 120, 4) > -0.55);
  };
}

/** A river runs through it, and trees press on its fields. */
function inForest(sketch: Sketch, town: Town): () => void {
  const { outline, roads, canal } = town;
  flood(sketch, town, [canal]);
  runRoads(sketch, roads, outline);
  return () => {
    sketch.draw(
      'field',
      gardens(sketch, outline, ([x, y]) => Math.abs(x) < 485 && Math.abs(y) < 360),
    );
    plantTrees(
      sketch,
      (at) => !contains(outline, at) && distanceToPath(at, outline, true) > 26 + 14 * sketch.noise(at, 70, 4),
    );
  };
}

/** A gorge rings it, among peaks. */
function onCrag(sketch: Sketch, { outline, roads, canal }: Town): () => void {
  const rim = (out: number, rough: number): Point[] =>
    new Ruler(closed(outline))
      .stations(13)
      .map(({ at, ahead }) =>
        step(at, perpendicular(ahead), -out - rough * sketch.noise(at, 80, 5) - sketch.stream.between(0, 4)),
      );
  const [inner, outer] = [rim(11, 2), rim(33, 10)];
  sketch.draw('chasm', [[...closed(outer), ...closed(inner).reverse()]]);
  const ways = [...roads, canal];
  const aloft = (at: Point): boolean =>
    !contains(outline, at) && (contains(outer, at) || distanceToPath(at, outer, true) < 9);
  sketch.draw(
    'bridge',
    ways.flatMap((line) => stretchesWhere(line, aloft)),
    9,
  );
  runRoads(sketch, ways, outer);
  sketch.claim(canal, 9);
  return () => {
    const beyond = (at: Point): number => (contains(outer, at) ? 0 : distanceToPath(at, outer, true));
    sketch.strew(
      'mountain',
      sketch.lattice(36, 0.27).filter((at) => beyond(at) > 44 && sketch.isFree(at, 22)),
      27,
    );
    sketch.strew(
      'hill',
      sketch.lattice(27).filter((at) => Math.abs(beyond(at) - 21) < 8 && sketch.isFree(at, 11)),
      10,
    );
  };
}

/** Fills the canal along `reaches`, and bridges it. */
function flood(sketch: Sketch, { outline, roads: [highway], canal }: Town, reaches: Point[][]): void {
  sketch.draw('river', reaches, AVENUE_WIDTH - 3);
  const footbridges = stretchesWhere(canal, (at) => contains(outline, at))
    .flatMap((line) => new Ruler(line).stations(85).slice(1, -1))
    .map(({ at, ahead }) => [-9, 9].map((out) => step(at, perpendicular(ahead), out)));
  sketch.draw('bridge', footbridges, 5);
  sketch.draw('bridge', crossings([highway], canal, 10), 9);
  sketch.claim(canal, 5);
}

function runRoads(sketch: Sketch, roads: readonly Point[][], from: Point[]): void {
  sketch.draw(
    'road',
    roads.flatMap((line) => stretchesWhere(line, (at) => !contains(from, at))),
    8,
  );
}

/** Strips of tilled earth that stand out from the walls. */
function gardens(sketch: Sketch, outline: Point[], within: (at: Point) => boolean): Point[][] {
  return new Ruler(closed(outline)).stations(13).flatMap(({ at, ahead }) => {
    const ranks = Math.ceil(3.2 * (sketch.noise(at, 170, 6) + 0.1));
    const strips = times(ranks, (rank) => {
      const foot = step(at, perpendicular(ahead), -12 - 25 * rank);
      return rectangleOn(step(foot, ahead, 4), step(foot, ahead, -4), 21);
    });
    const clear = strips.filter((strip) => strip.every((corner) => within(corner) && sketch.isFree(corner)));
    for (const strip of clear) sketch.claim(strip, 1.5, true);
    return clear;
  });
}
