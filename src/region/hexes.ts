// Hexes stand on a point, in rows. Each is known by its column and row from the top left: hex-0304.
import { cached } from '../base/lists.ts';
import type { Box } from '../geometry/box.ts';
import type { Point } from '../geometry/point.ts';
import { regularPolygon } from '../geometry/polygon.ts';

export interface HexLayout {
  radius: number;
  hexMiles: number;
}

/** Steps east and south-east from the middle hex. */
type Axial = [q: number, r: number];

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** Clockwise from the east. */
const STEPS: Axial[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** Each id is made once, since a wide region asks for the hex of every cell of its land. */
const ids = new Map<number, string>();
const idFrom = (number: number): string => `hex-${String(number).padStart(4, '0')}`;
const reach = (to: Axial): number => Math.max(Math.abs(to[0]), Math.abs(to[1]), Math.abs(to[0] + to[1]));

function idOf({ radius }: HexLayout, hex: Axial): string {
  return cached(ids, (hex[0] + (hex[1] >> 1) + radius + 1) * 100 + hex[1] + radius + 1, idFrom);
}

function axialOf({ radius }: HexLayout, id: string): Axial {
  const r = Number(id.slice(-2)) - radius - 1;
  return [Number(id.slice(-4, -2)) - radius - 1 - (r >> 1), r];
}

/** As it is written on the map: 0304. */
export const hexNumber = (id: string): string => id.slice(-4);

/** Row by row. */
export function allHexes(layout: HexLayout): string[] {
  const all: string[] = [];
  for (let r = -layout.radius; r <= layout.radius; r++) {
    for (let q = -layout.radius; q <= layout.radius; q++)
      if (reach([q, r]) <= layout.radius) all.push(idOf(layout, [q, r]));
  }
  return all;
}

export function hexCentre(layout: HexLayout, id: string): Point {
  const [q, r] = axialOf(layout, id);
  return [(q + r / 2) * layout.hexMiles, r * ROW_HEIGHT * layout.hexMiles];
}

const outlines = new Map<number, Point[]>();

/** Clockwise, so that the side from each corner faces the neighbour of the same number. */
export function hexOutline(layout: HexLayout, id: string): Point[] {
  const [x, y] = hexCentre(layout, id);
  const corners = cached(outlines, layout.hexMiles, (miles) =>
    regularPolygon([0, 0], miles / Math.sqrt(3), 6, -1 / 12),
  );
  return corners.map(([dx, dy]) => [x + dx, y + dy]);
}

/** None beyond the edge of the region. */
export function hexAt(layout: HexLayout, at: Point): string | undefined {
  const r = at[1] / ROW_HEIGHT / layout.hexMiles;
  const q = at[0] / layout.hexMiles - r / 2;
  const nearQ = Math.round(q);
  const nearR = Math.round(r);
  const nearS = Math.round(-q - r);
  const offQ = Math.abs(nearQ - q);
  const offR = Math.abs(nearR - r);
  const offS = Math.abs(nearS + q + r);
  const axial: Axial =
    offQ > offR && offQ > offS ? [-nearR - nearS, nearR] : offR > offS ? [nearQ, -nearQ - nearS] : [nearQ, nearR];
  return reach(axial) <= layout.radius ? idOf(layout, axial) : undefined;
}

/** Clockwise from the east, with none where the region ends. */
export function hexesAround(layout: HexLayout, id: string): (string | undefined)[] {
  const [q, r] = axialOf(layout, id);
  return STEPS.map(([dq, dr]) =>
    reach([q + dq, r + dr]) <= layout.radius ? idOf(layout, [q + dq, r + dr]) : undefined,
  );
}

export function hexesApart(layout: HexLayout, from: string, to: string): number {
  const [a, b] = [axialOf(layout, from), axialOf(layout, to)];
  return reach([a[0] - b[0], a[1] - b[1]]);
}

/** Every hex, and a margin. */
export function boundsOf({ radius, hexMiles }: HexLayout): Box {
  const margin = 0.22 + radius * 0.03;
  const across = Math.round((radius + 0.5 + margin) * hexMiles);
  const down = Math.round((radius * ROW_HEIGHT + 0.58 + margin) * hexMiles);
  return [-across, -down, across, down];
}

/** The nearest of the eight points of the compass. */
export function bearing(from: Point, to: Point): string {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const slope = Math.SQRT2 - 1;
  const upDown = Math.abs(south) > Math.abs(east) * slope && (south > 0 ? 'south' : 'north');
  const across = Math.abs(east) >= Math.abs(south) * slope && (east > 0 ? 'east' : 'west');
  return [upDown, across].filter(Boolean).join('-');
}
