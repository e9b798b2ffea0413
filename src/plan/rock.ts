// What lies just outside the walls, and the walls themselves.
import { times } from '../base/lists.ts';
import type { Layer } from '../drawing/drawing.ts';
import { blend, type Theme } from '../drawing/theme.ts';
import { distance, dot, heading, lerp, perpendicular, step, subtract, unit, type Point } from '../geometry/point.ts';
import { chained, type Edge } from './edges.ts';
import { Stamps } from './marks.ts';
import { noise } from './noise.ts';
import { blob, from, oblong } from './shapes.ts';
import { opened, type Gap } from './walls.ts';

const WALL = 1.1;
/** The thickness of a building's outer wall. */
const MASONRY = 2.6;
/** Feet between clusters of hatching. */
const CELL = 2.5;

export const linesOf = (walls: Edge[]): Point[][] => chained(walls.map((wall) => wall.ends));

/** Spots along the walls, facing away from the floor. */
function along(walls: Edge[], spacing: number): Gap[] {
  return walls.flatMap(({ ends: [a, b] }) => {
    const facing = perpendicular(unit(subtract(a, b)));
    const count = Math.ceil(distance(a, b) / spacing);
    return times(count, (i) => ({ at: lerp(a, b, (i + 0.5) / count), facing, width: distance(a, b) / count }));
  });
}

export function rockLayers(walls: Edge[], mouths: Gap[], theme: Theme): Layer[] {
  const cells = new Map<number, Point>();
  for (const spot of along(walls, 1.2)) {
    for (const [across, ahead] of [
      [0, 1],
      [0, 2.4],
      [-1.6, 1.6],
      [1.6, 1.6],
      [0, 2.4 + 1.8 * noise(spot.at) * noise(spot.at, 1)],
    ] as Point[]) {
      const [column, row] = from(spot, across, ahead).map((feet) => Math.floor(feet / CELL)) as Point;
      cells.set(column * 0x1_0000 + row, [column, row]);
    }
  }
  const clear = (cell: Point): boolean =>
    mouths.every((mouth) => distance(seedOf(cell), from(mouth, 0, 3)) > 2.5 + mouth.width / 3);
  const clusters = [...cells.values()].filter(clear);
  return [
    {
      shapes: clusters.map((cell) => ({ at: seedOf(cell), radius: CELL * 0.85 })),
      fill: blend(theme.paper, theme.shade, 0.42),
    },
    { shapes: clusters.flatMap(cluster), open: true, stroke: blend(theme.ink, theme.paper, 0.18), width: 0.2 },
  ];
}

const seedOf = (cell: Point): Point => [
  (cell[0] + 0.2 + 0.6 * noise(cell, 1)) * CELL,
  (cell[1] + 0.2 + 0.6 * noise(cell, 2)) * CELL,
];

/** Three strokes, each stopping short of the ground that is nearer to another cluster. */
function cluster(cell: Point): Point[][] {
  const seed = seedOf(cell);
  const direction = heading((cell[0] + 2 * cell[1]) * 0.19 + noise(cell, 3) * 0.14);
  const neighbours = [0, 1, 2, 3, 5, 6, 7, 8].map((i) =>
    subtract(seedOf([cell[0] + (i % 3) - 1, cell[1] + Math.floor(i / 3) - 1]), seed),
  );
  return [-0.74, 0, 0.74].flatMap((offset) => {
    const middle = step([0, 0], perpendicular(direction), offset);
    let [back, forth] = [-1.7, 1.7];
    for (const other of neighbours) {
      const rate = dot(direction, other);
      const limit = (dot(other, other) * 0.53 - dot(middle, other)) / rate;
      if (rate > 0) forth = Math.min(forth, limit);
      else if (rate < 0) back = Math.max(back, limit);
    }
    const start = step(seed, middle, 1);
    return forth - back < 0.4 ? [] : [[step(start, direction, back), step(start, direction, forth)]];
  });
}

/** The thick outer wall of a building, pierced by its doors and windows. */
export function masonryLayers(walls: Edge[], openings: Gap[], theme: Theme): Layer[] {
  const band = { shapes: linesOf(walls).map(overlapped), open: true, sharp: true };
  const joints = evenly(walls, 3.4).map((spot) => [spot.at, from(spot, 0, MASONRY)]);
  const reveals = openings.map((gap) => oblong(gap, gap.width, 2 * MASONRY + 0.4));
  return [
    {
      ...band,
      stroke: theme.ink,
      width: 2 * MASONRY + 0.8,
      shadow: { by: [0.9, 1.2], color: '#000000', opacity: 0.16 },
    },
    { ...band, stroke: blend(theme.shade, theme.faint, 0.35), width: 2 * MASONRY },
    { shapes: joints, open: true, stroke: theme.ink, width: 0.14, opacity: 0.7 },
    { shapes: reveals, fill: theme.floor },
    {
      shapes: reveals.flatMap(([a, b, c, d]) => [
        [a!, d!],
        [b!, c!],
      ]),
      open: true,
      stroke: theme.ink,
      width: 0.4,
    },
  ];
}

/** A closed line runs on past its start, so that the corner there is mitred too. */
const overlapped = (line: Point[]): Point[] => (distance(line[0]!, line.at(-1)!) < 0.05 ? [...line, line[1]!] : line);

/** The gaps in a battlement. */
export function crenelLayer(walls: Edge[], theme: Theme): Layer {
  const shapes = evenly(walls, 6.5).map((spot) =>
    oblong({ ...spot, at: from(spot, 0, MASONRY / 2 + 0.2) }, 2.4, MASONRY),
  );
  return { shapes, fill: theme.floor, stroke: theme.ink, width: 0.35, sharp: true };
}

/** As `along`, but passing over the short edges of a curve. */
function evenly(walls: Edge[], spacing: number): Gap[] {
  let since = spacing;
  return along(walls, spacing).filter(({ width }) => {
    since += width;
    const due = since > spacing * 0.72;
    if (due) since = 0;
    return due;
  });
}

/** Stretches of ruined wall that have slumped into heaps. */
export function breachesOf(walls: Edge[], doors: Gap[]): Gap[] {
  const ruined = walls.filter((wall) => wall.style === 'ruined');
  return (
    along(ruined, 5)
      .filter(
        ({ at, width }) =>
          noise(at, 7) < 0.09 * width && doors.every((door) => distance(door.at, at) > door.width / 2 + 3),
      )
      .filter(({ at }) => noise(at, 8) < 0.7)
      // Some wall must stand between two of them, for a tabletop to hang each on.
      .filter((spot, index, all) =>
        all.slice(0, index).every((other) => distance(spot.at, other.at) > (spot.width + other.width) / 2 + 0.5),
      )
      .map((spot) => ({ ...spot, reach: 0.3 }))
  );
}

export function wallLayers(walls: Edge[], breaches: Gap[], theme: Theme): Layer[] {
  const standing = opened(walls, breaches);
  const rough = (wall: Edge): boolean => wall.style === 'cave';
  const stone = (gap: Gap, i: number, spread: number, size: number): Point[] =>
    blob(
      from(gap, ((i + 0.5) / 4 - 0.5) * gap.width, (noise(gap.at, i + spread) - 0.5) * spread),
      size * (0.7 + 0.5 * noise(gap.at, i + 20)),
      5,
    );
  const fallen = new Stamps().add([
    ['stone', ...breaches.flatMap((gap) => times(4, (i) => stone(gap, i, 7.5, 0.65)))],
    ['dark', ...breaches.flatMap((gap) => times(4, (i) => stone(gap, i, 1, 0.95)))],
  ]);
  const built = linesOf(standing.filter((wall) => !rough(wall)));
  return [
    { shapes: linesOf(standing.filter(rough)), open: true, stroke: theme.ink, width: WALL * 0.8 },
    { shapes: built, open: true, stroke: theme.ink, width: WALL },
    ...fallen.layers(theme),
  ];
}
