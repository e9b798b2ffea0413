// What is built into and around a level: columns, galleries, a dais and trees.
import { clamp } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { distance, heading, rounded, type Point } from '../geometry/point.ts';
import { contains, distanceToPath, regularPolygon, signedArea } from '../geometry/polygon.ts';
import type { Patch, Piece } from '../plan/model.ts';
import { footprint, from, SOUTH } from '../plan/shapes.ts';
import { FURNITURE, type FurnitureSort } from '../plan/sorts.ts';
import { ringAt, ringsOf, spreadRound } from './bays.ts';
import type { Roof } from './model.ts';
import type { Shell } from './shell.ts';

/** In square feet: the floors that need columns, and a gallery. */
const [COLUMNED, GALLERIED] = [3000, 5500];

/** No column stands where a stair could, since a gap in the ring would betray a hidden one. */
const STAIR_ROOM = 11.5;

const RAISED = new Set(['statue', 'portal', 'sarcophagus', 'rack', 'altar', 'lectern', 'telescope', 'chest', 'bed']);

/** Whether its levels have columns, and its floors a gallery. */
export function buildOf(outline: Point[]): { columns: boolean; gallery: boolean } {
  const area = signedArea(outline);
  return { columns: area >= COLUMNED, gallery: area >= GALLERIED };
}

/** The gallery and its columns follow the wall; a very wide level has further rings within. */
export function structureOf(shell: Shell): { columns: Piece[]; gallery: Patch[] } {
  const { columns, gallery } = buildOf(shell.outline);
  if (!columns) return { columns: [], gallery: [] };
  const rings = ringsOf(shell).columns.map((share) => ringAt(shell, share));
  const scale = shell.width > 100 ? 1.4 : 1.15;
  return {
    gallery: gallery ? [{ sort: 'gallery', outline: rings[0]! }] : [],
    columns: rings
      .flatMap((ring) => spreadRound(ring, clamp(shell.width / 6, 13, 22)))
      .filter((at) => contains(shell.outline, at) && distanceToPath(at, shell.outline, true) >= STAIR_ROOM)
      .map((at) => ({ sort: 'column', at: rounded(at), facing: SOUTH, scale })),
  };
}

/** A spire or a dome stands on a ring of posts. */
export function postsOf({ crown }: Roof, { centre, outline }: Shell): Piece[] {
  const radius = distanceToPath(centre, outline, true) * 0.68;
  if ((crown !== 'spire' && crown !== 'dome') || radius < 9) return [];
  return regularPolygon(centre, radius, radius > 20 ? 12 : 8).map((at) => ({
    sort: 'column',
    at: rounded(at),
    facing: SOUTH,
  }));
}

/** In a columned level, what stands in the very middle is raised on a dais. */
export function daisOf(furniture: Piece[], { centre, outline }: Shell): Patch[] {
  const piece = furniture.find(({ at, sort }) => distance(at, centre) < 0.2 && RAISED.has(sort));
  if (!piece || !buildOf(outline).columns) return [];
  const radius = distance(piece.at, footprint(piece)[0]!) + 0.5;
  return [{ sort: 'dais', outline: regularPolygon(centre, radius, 8, 1 / 16).map((point) => rounded(point)) }];
}

/** Trees, bushes and fallen stone in the corners of the sheet, clear of the way to the door. */
export function groundsOf(shell: Shell, stream: Stream): Piece[] {
  const reach = shell.width / 2 + 10;
  const pieces: Piece[] = [];
  for (let tries = 0; tries < 30 + shell.width / 2; tries++) {
    const sort = stream.pick<FurnitureSort>(['tree', 'tree', 'tree', 'bush', 'bush', 'boulder', 'rubble']);
    const at = rounded([
      shell.centre[0] + stream.between(-reach, reach),
      shell.centre[1] + stream.between(-reach, reach),
    ]);
    const radius = FURNITURE[sort][0] / 2;
    const clear =
      !contains(shell.outline, at) &&
      distanceToPath(at, shell.outline, true) > radius + 3.5 &&
      distanceToPath(at, [shell.door.at, from(shell.door, 0, -reach)]) > radius + 5 &&
      pieces.every((other) => distance(other.at, at) > radius + FURNITURE[other.sort][0] / 2);
    if (clear) pieces.push({ sort, at, facing: rounded(heading(stream.float()), 1000) });
  }
  return pieces;
}
