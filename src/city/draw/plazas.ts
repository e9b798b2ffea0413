// What stands in each plaza and shows what it is for: stalls, pens, cargo, ranks, lawns and fountains.
import { maxBy, times } from '../../base/lists.ts';
import { Stream } from '../../dice/stream.ts';
import type { Circle, Layer, Shape } from '../../drawing/drawing.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { closed, evened, roundedOff } from '../../geometry/path.ts';
import { distance, lerp, perpendicular, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { centreOf, contains, distanceToPath, regularPolygon, segmentsOf } from '../../geometry/polygon.ts';

import type { Purpose } from '../../pack/city-terms.ts';
import { treeLayer } from './land.ts';
import { HOUSE_LINE, type Scene } from './scene.ts';

interface Furniture {
  lawns: Shape[];
  walks: Point[][];
  awnings: [Shape[], Shape[]];
  fences: Shape[];
  goods: Shape[];
  figures: Shape[];
  pools: Shape[];
  trees: Circle[];
}

interface Square {
  outline: Point[];
  middle: Point;
  /** Along its longest side. */
  grain: Point;
  stream: Stream;
}

type Furnisher = (square: Square, into: Furniture) => void;

/** Spots in rows, clear of the edge and of the middle, where the name is written. */
function rows({ outline, middle, grain }: Square, along: number, apart: number): Point[] {
  const [across, down] = [Math.ceil(130 / along), Math.ceil(130 / apart)];
  return times(2 * down, (row) =>
    times(2 * across, (i) =>
      step(step(middle, grain, (i - across) * along), perpendicular(grain), (row - down + 0.5) * apart),
    ),
  )
    .flat()
    .filter(
      (at) =>
        Math.abs(at[1] - middle[1]) > 13 &&
        contains(outline, at) &&
        distanceToPath(at, outline, true) > 13 + along * 0.3,
    );
}

function block(at: Point, grain: Point, length: number, depth: number): Point[] {
  const edge = step(at, perpendicular(grain), -depth / 2);
  return rectangleOn(step(edge, grain, -length / 2), step(edge, grain, length / 2), depth);
}

const shrunk = ({ outline, middle }: Square, share: number): Point[] =>
  outline.map((corner) => lerp(middle, corner, share));

const stalls: Furnisher = (square, { awnings }) => {
  for (const at of rows(square, 13, 21))
    if (square.stream.chance(0.8)) square.stream.pick(awnings).push(block(at, square.grain, 11, 8.5));
};

const pens: Furnisher = (square, { fences, figures, awnings }) => {
  const { stream, grain } = square;
  for (const at of rows(square, 25, 27)) {
    if (stream.chance(0.35)) stream.pick(awnings).push(block(at, grain, 12, 8));
    else {
      fences.push(block(at, grain, 22, 18));
      times(3, () => figures.push({ at: [at[0] + stream.between(-6, 6), at[1] + stream.between(-6, 6)], radius: 1.2 }));
    }
  }
};

const cargo: Furnisher = (square, { goods }) => {
  const { stream, grain } = square;
  for (const at of rows(square, 22, 20)) {
    const crates = stream.chance(0.5);
    times(stream.int(0, 4), (i) => {
      const spot = step(step(at, grain, (i & 1) * 6 - 3), perpendicular(grain), (i >> 1) * 6 - 3);
      goods.push(crates ? block(spot, grain, 5, 5) : { at: spot, radius: 2.5 });
    });
  }
};

const ranks: Furnisher = (square, { figures, fences }) => {
  fences.push(shrunk(square, 0.8));
  for (const at of rows(square, 44, 44)) {
    times(15, (i) =>
      figures.push({
        at: step(step(at, square.grain, (i % 5) * 5 - 10), perpendicular(square.grain), Math.floor(i / 5) * 5 - 5),
        radius: 1.1,
      }),
    );
  }
};

const fountain: Furnisher = ({ middle }, { pools, figures }) => {
  const at: Point = [middle[0], middle[1] + 32];
  pools.push(regularPolygon(at, 13, 8, 1 / 16));
  figures.push({ at, radius: 2.6 });
};

const treeLined: Furnisher = (square, { trees }) => {
  for (const side of segmentsOf(shrunk(square, 0.8), true))
    trees.push(
      ...evened(side, 24)
        .slice(1, -1)
        .map((at) => ({ at, radius: 6.5 })),
    );
};

const gardens: Furnisher = (square, { lawns, walks, trees, pools }) => {
  const { middle, stream } = square;
  const edge = shrunk(square, 0.86);
  const swirl = stream.between(-0.45, 0.45);
  const walk = (corner: Point): Point[] =>
    roundedOff([corner, step(lerp(corner, middle, 0.5), perpendicular(subtract(corner, middle)), swirl), middle], 3);
  const paths = [
    ...edge.filter((_, i) => i < 3 || stream.chance(0.5)).map(walk),
    closed(regularPolygon(middle, 34, 16)),
  ];
  const fromPaths = (point: Point): number =>
    Math.min(...[closed(edge), ...paths].map((path) => distanceToPath(point, path)));
  const pond = maxBy(
    edge.flatMap((corner, i) => [corner, lerp(corner, edge.at(i - 1)!, 0.5)]).map((rim) => lerp(middle, rim, 0.6)),
    fromPaths,
  )!;
  const reach = Math.max(8, fromPaths(pond) - 9);
  const shore = regularPolygon(pond, reach, 7).map((point) => lerp(pond, point, stream.between(0.55, 1.1)));
  lawns.push(edge);
  walks.push(...paths);
  pools.push(roundedOff([lerp(shore[0]!, shore.at(-1)!, 0.5), ...shore, lerp(shore[0]!, shore.at(-1)!, 0.5)], 2));
  for (const spot of rows(square, 21, 21)) {
    const at: Point = [spot[0] + stream.between(-4, 4), spot[1] + stream.between(-4, 4)];
    const clear =
      contains(edge, at) &&
      distance(at, pond) > reach + 5 &&
      distance(at, middle) > 46 &&
      paths.every((path) => distanceToPath(at, path) > 11);
    if (clear && stream.chance(0.7)) trees.push({ at, radius: stream.between(6, 9) });
  }
};

const FURNISHERS: Record<Purpose, Furnisher[]> = {
  market: [stalls],
  palace: [fountain, treeLined],
  university: [fountain, treeLined],
  military: [ranks],
  'rural-market': [pens],
  'dock-market': [cargo],
  park: [gardens],
  arena: [],
  temple: [fountain],
  wharves: [cargo],
  academy: [treeLined],
};

export function paintPlazas({ streets, palette }: Scene): Layer[] {
  const into: Furniture = {
    lawns: [],
    walks: [],
    awnings: [[], []],
    fences: [],
    goods: [],
    figures: [],
    pools: [],
    trees: [],
  };
  for (const { id, purpose, path: outline } of streets) {
    if (!purpose) continue;
    const [from, to] = maxBy(segmentsOf(outline, true), (side) => distance(...side))!;
    const square = { outline, middle: centreOf(outline), grain: unit(subtract(to, from)), stream: Stream.fromSeed(id) };
    for (const furnish of FURNISHERS[purpose]) furnish(square, into);
  }
  const fine = { stroke: palette.ink, width: HOUSE_LINE * 0.65, minZoom: 0.18 };
  return [
    { shapes: into.lawns, fill: palette.green, stroke: palette.leafEdge, width: 0.6 },
    { shapes: into.walks, open: true, stroke: palette.paving, width: 8 },
    { shapes: into.pools, fill: palette.water, stroke: palette.ink, width: HOUSE_LINE * 1.3 },
    { shapes: into.awnings[0], fill: palette.floor, ...fine },
    { shapes: into.awnings[1], fill: palette.roofs[1], ...fine },
    { shapes: into.fences, ...fine, dash: [3, 1.5] },
    { shapes: into.goods, fill: palette.shade, ...fine },
    { shapes: into.figures, fill: palette.ink, minZoom: 0.18 },
    treeLayer(into.trees, palette, 7),
  ];
}
