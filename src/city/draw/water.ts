// The river and the sea, with their bridges, piers and shipping.
import { clamp, times } from '../../base/lists.ts';
import type { Layer } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { boxSize } from '../../geometry/box.ts';
import { movedAside, stretchesWhere } from '../../geometry/path.ts';
import {
  distance,
  lerp,
  perpendicular,
  rotate,
  scale,
  step,
  subtract,
  unit,
  type Point,
} from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { TOWPATH } from '../ground/riverside.ts';
import type { MapStreet } from './input.ts';
import { scatter } from './land.ts';
import { HOUSE_LINE, toScale, type Scene } from './scene.ts';

const seaward = (coast: Point[]): Point => perpendicular(unit(subtract(coast.at(-1)!, coast[0]!)));

export function seaOutline(coast: Point[]): Point[] {
  const [from, to] = [coast[0]!, coast.at(-1)!];
  return [...coast, ...[to, from].map((end) => step(end, seaward(coast), distance(from, to) / 2))];
}

export function paintWater(scene: Scene): Layer[] {
  const { palette, city } = scene;
  const { river, coast, bounds, outline } = city.scenery;
  const line = toScale(scene, 1500, 1.1, 10);
  const ripple = blend(palette.water, palette.ink, 0.3);
  const shallows = blend(palette.water, palette.floor, 0.28);
  const spacing = boxSize(bounds)[0] / 170;
  const [banks, waters, ripples]: [Layer[], Layer[], Layer[]] = [[], [], []];
  const sea = coast && seaOutline(coast);
  if (coast && sea) {
    const quays = stretchesWhere(coast, (point) => contains(outline, point));
    banks.push({ shapes: quays, open: true, stroke: palette.floor, width: 58, sharp: true });
    banks.push({ shapes: [coast], open: true, stroke: palette.ink, width: line * 2.6 });
    waters.push({ shapes: [sea], fill: palette.water });
    waters.push({ shapes: [movedAside(coast, spacing * 0.85)], open: true, stroke: shallows, width: spacing * 1.7 });
    [0.7, 1.7, 3, 4.8].forEach((out, i) => {
      const dash = i > 1 ? [spacing * (14 - i * 3), spacing * i * 0.6] : undefined;
      ripples.push({
        shapes: [movedAside(coast, spacing * out)],
        open: true,
        stroke: ripple,
        width: line * 0.7,
        opacity: 1 - i * 0.14,
        dash,
      });
    });
  }
  if (river) {
    const { widthFeet: width } = river;
    const inland = (path: Point[]): Point[][] =>
      sea ? stretchesWhere(path, (point) => !contains(sea, point)) : [path];
    const [course = river.path] = inland(river.path);
    const toSea = sea
      ? [...course, step(course.at(-1)!, unit(subtract(course.at(-1)!, course.at(-3)!)), width * 0.3)]
      : course;
    banks.unshift({
      shapes: city.quarters.length > 1 ? stretchesWhere(course, (point) => contains(outline, point)) : [],
      open: true,
      stroke: palette.floor,
      width: width + TOWPATH * 2 + 3,
      sharp: true,
    });
    banks.push({ shapes: [course], open: true, stroke: palette.ink, width: width + line * 2.6 });
    waters.unshift({ shapes: [toSea], open: true, stroke: shallows, width });
    waters.push({ shapes: [toSea], open: true, stroke: palette.water, width: width * 0.68 });
    const shapes = [-0.34, 0.34].map((share) => movedAside(course, width * share));
    ripples.push({
      shapes,
      open: true,
      stroke: ripple,
      width: line * 0.55,
      opacity: 0.7,
      dash: [width * 1.6, width * 0.25, width * 0.5, width * 0.25],
    });
  }
  return [...banks, ...waters, ...ripples, ...paintHarbour(scene)];
}

const HULL: Point[] = [
  [1, 0],
  [0.72, 0.19],
  [0.3, 0.29],
  [-0.4, 0.29],
  [-0.9, 0.19],
  [-0.9, -0.19],
  [-0.4, -0.29],
  [0.3, -0.29],
  [0.72, -0.19],
];
const SPARS: Point[][] = [
  [
    [0.22, -0.42],
    [0.32, 0.42],
  ],
  [
    [-0.42, -0.36],
    [-0.32, 0.36],
  ],
  [
    [-0.9, 0],
    [1.3, 0],
  ],
];

function paintHarbour({ city: { scenery }, palette }: Scene): Layer[] {
  const { piers, mole } = scenery;
  const stones = 13 + mole.length * 0.55;
  const light = mole.slice(-1);
  const ships = piers.flatMap((pier) => {
    const [foot, head] = pier as [Point, Point];
    const out = unit(subtract(head, foot));
    const chance = scatter(head);
    const size = clamp(distance(foot, head) * (0.2 + chance * 0.08), 9, 52);
    const free = pier[2] ? unit(subtract(head, pier[2])) : scale(perpendicular(out), chance < 0.4 ? 1 : -1);
    const moored = { at: step(lerp(foot, head, 0.62), free, 7 + size * 0.3), ahead: out, size };
    const riding = {
      at: step(head, out, size * (1.8 + scatter(foot) * 1.5)),
      ahead: unit([chance - 0.5, scatter(foot) - 0.5]),
      size: size * 1.15,
    };
    return [...(chance < 0.8 ? [moored] : []), ...(chance > 0.78 && size > 13 ? [riding] : [])];
  });
  const placed = (shapes: Point[][]): Point[][] =>
    ships.flatMap(({ at, ahead, size }) =>
      shapes.map((shape) => shape.map((point) => step(at, rotate(point, ahead), size))),
    );
  const shadow = { by: [1.6, 2] as Point, color: palette.shadow, opacity: 0.2 };
  return [
    { shapes: light.map(() => mole), open: true, stroke: palette.ink, width: stones + 3.4, shadow },
    { shapes: light.map(() => mole), open: true, stroke: palette.stone, width: stones },
    ...[1.1, 0.45].map((share) => ({
      shapes: light.map((at) => ({ at, radius: stones * share })),
      fill: palette.floor,
      stroke: palette.ink,
      width: 2.4,
    })),
    { shapes: piers, open: true, stroke: palette.ink, width: 9 + HOUSE_LINE * 2, sharp: true },
    { shapes: piers, open: true, stroke: palette.shade, width: 9, sharp: true },
    {
      shapes: piers,
      open: true,
      stroke: palette.ink,
      width: 9,
      sharp: true,
      dash: [0.4, 3],
      opacity: 0.6,
      minZoom: 0.6,
    },
    { shapes: placed([HULL]), fill: palette.shade, stroke: palette.ink, width: HOUSE_LINE, shadow },
    { shapes: placed(SPARS), open: true, stroke: palette.ink, width: HOUSE_LINE * 1.2, minZoom: 0.3 },
  ];
}

/** Parapets and cutwaters. The roadway is the street's own. */
export function paintBridges(scene: Scene, streets: Map<string, MapStreet>): Layer[] {
  const { city, palette } = scene;
  const width = toScale(scene, 650, 2.6, 6);
  const parapets: Point[][] = [];
  const cutwaters: Point[][] = [];
  for (const { street, path } of city.scenery.bridges) {
    for (const side of [path, path.toReversed()]) {
      const edge = movedAside(side, ((streets.get(street)?.widthFeet ?? 20) + width) / 2);
      const out = perpendicular(unit(subtract(edge.at(-1)!, edge[0]!)));
      const flared = (end: Point, next: Point): Point => step(step(end, unit(subtract(end, next)), 5), out, 4);
      parapets.push([flared(edge[0]!, edge[1]!), ...edge, flared(edge.at(-1)!, edge.at(-2)!)]);
      const arches = Math.max(1, Math.round(distance(edge[0]!, edge.at(-1)!) / 36));
      times(arches - 1, (i) => {
        const at = lerp(edge[0]!, edge.at(-1)!, (i + 1) / arches);
        cutwaters.push([step(at, perpendicular(out), -4), step(at, out, 7 + width), step(at, perpendicular(out), 4)]);
      });
    }
  }
  return [
    { shapes: cutwaters, fill: palette.stone, stroke: palette.ink, width: HOUSE_LINE },
    {
      shapes: parapets,
      open: true,
      stroke: palette.ink,
      width,
      shadow: { by: [width * 0.7, width * 0.9], color: palette.shadow, opacity: 0.25 },
    },
  ];
}
