// Public buildings, each drawn from a little plan that is stretched over its plot.
import { times } from '../../base/lists.ts';
import type { Circle, Layer, Shape } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { rectangleOn } from '../../geometry/convex.ts';
import { distance, heading, lerp, step, type Point } from '../../geometry/point.ts';
import type { LandmarkSort } from '../ground/terms.ts';
import { treeLayer } from './land.ts';
import { shadedSlope, slopeLayer } from './roofs.ts';
import { HOUSE_LINE, type Scene } from './scene.ts';

/** Across the plot and back from its front, both from 0 to 100. Radii are in hundredths of its width. */
type Area = [left: number, front: number, right: number, back: number];
type Spot = [across: number, back: number, radius: number];

interface Design {
  lawns?: Area[];
  /** Roofs, from the lowest to the highest. */
  halls?: Area[][];
  /** A curtain wall, with a tower at each corner and its gate between the last and the first. */
  curtain?: Point[];
  domes?: Spot[];
  trees?: Spot[];
  columns?: [from: Point, to: Point, count: number][];
  /** Rings of seats, as shares of the plot. The last is the floor. */
  tiers?: number[];
}

const DESIGNS: Record<LandmarkSort, Design> = {
  guildhall: {
    halls: [
      [[2, 26, 98, 86]],
      [
        [4, 12, 26, 98],
        [74, 12, 96, 98],
      ],
      [[41, 6, 59, 38]],
    ],
    columns: [
      [[30, 16], [36, 16], 2],
      [[64, 16], [70, 16], 2],
    ],
  },
  citadel: {
    lawns: [
      [18, 14, 42, 40],
      [58, 14, 82, 40],
    ],
    curtain: [
      [42, 5],
      [12, 8],
      [4, 50],
      [16, 92],
      [52, 96],
      [88, 88],
      [96, 46],
      [86, 7],
      [58, 5],
    ],
    halls: [
      [
        [13, 46, 24, 78],
        [74, 46, 86, 76],
      ],
      [[35, 50, 65, 82]],
    ],
    domes: [
      [35, 50, 4.6],
      [65, 50, 4.6],
      [35, 82, 4.6],
      [65, 82, 4.6],
      [50, 30, 1.8],
    ],
  },
  palace: {
    lawns: [
      [6, 74, 46, 97],
      [54, 74, 94, 97],
      [26, 8, 45, 36],
      [55, 8, 74, 36],
    ],
    halls: [
      [[4, 44, 96, 68]],
      [
        [4, 8, 20, 70],
        [80, 8, 96, 70],
        [39, 37, 61, 76],
      ],
      [
        [1, 2, 23, 20],
        [77, 2, 99, 20],
      ],
    ],
    domes: [[50, 56, 8]],
    trees: [
      [12, 88, 3.5],
      [25, 88, 3.5],
      [38, 88, 3.5],
      [62, 88, 3.5],
      [75, 88, 3.5],
      [88, 88, 3.5],
    ],
  },
  'law-courts': {
    halls: [[[4, 38, 96, 84]], [[28, 16, 72, 97]]],
    columns: [[[30, 8], [70, 8], 6]],
  },
  university: {
    lawns: [
      [21, 20, 47, 46],
      [53, 20, 79, 46],
      [21, 66, 79, 84],
    ],
    halls: [
      [
        [3, 3, 97, 15],
        [3, 50, 97, 62],
        [3, 87, 97, 98],
      ],
      [
        [3, 1, 17, 99],
        [83, 1, 97, 99],
      ],
      [[42, 0, 58, 18]],
    ],
    domes: [[50, 56, 10]],
    trees: [
      [32, 75, 4.5],
      [68, 75, 4.5],
    ],
  },
  barracks: {
    curtain: [
      [40, 5],
      [4, 5],
      [4, 95],
      [96, 95],
      [96, 5],
      [60, 5],
    ],
    halls: [
      [
        [11, 16, 23, 86],
        [77, 16, 89, 86],
        [29, 68, 71, 87],
      ],
    ],
    columns: [
      [[34, 32], [66, 32], 7],
      [[34, 42], [66, 42], 7],
      [[34, 52], [66, 52], 7],
    ],
  },
  granary: {
    halls: [[[2, 10, 72, 62]], [[28, 2, 46, 92]]],
    domes: [
      [87, 26, 11],
      [87, 70, 11],
      [62, 82, 9],
    ],
  },
  'custom-house': {
    halls: [
      [[2, 22, 98, 66]],
      [
        [2, 20, 22, 98],
        [78, 20, 98, 98],
      ],
    ],
    domes: [[50, 44, 11]],
    columns: [[[10, 10], [90, 10], 9]],
  },
  pavilion: { domes: [[50, 50, 30]] },
  arena: { tiers: [1, 0.88, 0.76, 0.64, 0.52] },
  temple: {
    lawns: [
      [0, 4, 20, 48],
      [80, 4, 100, 48],
    ],
    halls: [
      [[24, 10, 76, 84]],
      [[3, 53, 97, 72]],
      [
        [36, 6, 64, 88],
        [17, 3, 37, 16],
        [63, 3, 83, 16],
      ],
    ],
    domes: [
      [50, 89, 15],
      [50, 62, 19],
    ],
    trees: [
      [9, 26, 6],
      [91, 26, 6],
      [9, 40, 6],
      [91, 40, 6],
    ],
  },
  shipyard: {
    halls: [
      [
        [2, 8, 25, 72],
        [26, 8, 49, 72],
        [50, 8, 73, 72],
      ],
      [[2, 78, 98, 96]],
    ],
    columns: [
      [[82, 14], [82, 66], 7],
      [[91, 14], [91, 66], 7],
    ],
  },
  academy: {
    lawns: [[26, 6, 74, 54]],
    halls: [
      [[3, 62, 97, 92]],
      [
        [3, 8, 21, 96],
        [79, 8, 97, 96],
      ],
    ],
    domes: [[50, 76, 14]],
    columns: [[[28, 57], [72, 57], 7]],
    trees: [[50, 28, 8]],
  },
  chapel: {
    lawns: [[0, 10, 100, 100]],
    halls: [[[8, 54, 92, 72]], [[28, 16, 72, 90]], [[33, 2, 67, 22]]],
    trees: [
      [11, 30, 9],
      [89, 88, 9],
    ],
  },
};

export function paintLandmarks({ city, palette }: Scene): Layer[] {
  const grounds: Shape[] = [];
  const lawns: Shape[] = [];
  const curtains: Point[][] = [];
  const towers: Circle[] = [];
  const domes: Circle[] = [];
  const trees: Circle[] = [];
  const columns: Circle[] = [];
  const ribs: Point[][] = [];
  const halls = times(3, (): Point[][] => []);
  const tiers = times(5, (): Point[][] => []);
  for (const { sort, outline } of city.landmarks) {
    const [a, b, c, d] = outline as [Point, Point, Point, Point];
    const design = DESIGNS[sort];
    const hundredth = distance(a, b) / 100;
    const at = ([across, back]: Point): Point => lerp(lerp(a, b, across / 100), lerp(d, c, across / 100), back / 100);
    const area = ([left, front, right, back]: Area): Point[] => [
      at([left, front]),
      at([right, front]),
      at([right, back]),
      at([left, back]),
    ];
    const circle = ([across, back, radius]: Spot): Circle => ({ at: at([across, back]), radius: radius * hundredth });
    const oval = (share: number, turn: number): Point => at(step([50, 50], heading(turn), 50 * share));
    if (design.halls) grounds.push(outline, rectangleOn(b, a, 19));
    lawns.push(...(design.lawns ?? []).map(area));
    design.halls?.forEach((level, i) => halls[i]!.push(...level.map(area)));
    design.tiers?.forEach((share, i) => tiers[i]!.push(times(36, (n) => oval(share, n / 36))));
    if (design.tiers) ribs.push(...times(20, (n) => [oval(1, n / 20), oval(design.tiers!.at(-1)!, n / 20)]));
    if (design.curtain) curtains.push(design.curtain.map(at));
    towers.push(...(design.curtain ?? []).map(([across, back]) => circle([across, back, 4.2])));
    domes.push(...(design.domes ?? []).map(circle));
    trees.push(...(design.trees ?? []).map(circle));
    for (const [from, to, count] of design.columns ?? [])
      columns.push(...times(count, (n) => ({ at: at(lerp(from, to, n / (count - 1))), radius: 1.4 })));
  }
  for (const dome of domes)
    ribs.push(...times(8, (n) => [0.25, 1].map((share) => step(dome.at, heading(n / 8), dome.radius * share))));

  const heavy = { stroke: palette.ink, width: HOUSE_LINE * 1.8 };
  const shadow = { by: [2.6, 3.2] as Point, color: palette.shadow, opacity: 0.26 };
  return [
    { shapes: grounds, fill: palette.floor },
    { shapes: lawns, fill: palette.green, stroke: palette.leafEdge, width: 0.4 },
    { shapes: columns, fill: palette.ink },
    treeLayer(trees, palette, 7),
    { shapes: curtains, open: true, stroke: palette.ink, width: 5.5, shadow },
    { shapes: towers, fill: palette.stone, stroke: palette.ink, width: 2.4, shadow },
    ...halls.flatMap((shapes): Layer[] => [
      { shapes, fill: palette.slate, ...heavy, sharp: true, shadow },
      slopeLayer(shapes.map(shadedSlope), palette),
    ]),
    ...tiers.map((shapes, i): Layer =>
      i === 0
        ? { shapes, fill: palette.slate, ...heavy, shadow }
        : { shapes, fill: i === 4 ? palette.crops[0] : palette.stone, stroke: palette.ink, width: HOUSE_LINE * 0.7 },
    ),
    { shapes: domes, fill: blend(palette.slate, palette.floor, 0.3), ...heavy, shadow },
    { shapes: ribs, open: true, stroke: palette.ink, width: HOUSE_LINE * 0.6 },
  ];
}
