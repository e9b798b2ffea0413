// What stands in and around a level: columns, galleries, furniture and trees.
import { clamp, minBy, times } from '../base/lists.ts';
import type { Stream } from '../dice/stream.ts';
import { distance, heading, lerp, rounded, step, type Point } from '../geometry/point.ts';
import { contains, distanceToPath, regularPolygon, segmentsOf, signedArea } from '../geometry/polygon.ts';
import { Floorspace } from '../plan/floorspace.ts';
import { furnish, type Want, type Zone } from '../plan/furnish.ts';
import type { Link, Patch, Piece, Room } from '../plan/model.ts';
import { Loop } from '../plan/loop.ts';
import { footprint, from, SOUTH } from '../plan/shapes.ts';
import { FURNITURE, type FurnitureSort, type Stand } from '../plan/sorts.ts';
import type { Roof } from './model.ts';
import type { Shell } from './shell.ts';

/** In square feet: the floor that the pack's counts of furniture are for, and those that need columns or a gallery. */
const [USUAL_FLOOR, COLUMNED, GALLERIED] = [2000, 3000, 5500];
/** What the years leave on any level. */
const NEGLECT = 'web rubble';
const WANTED = /^([a-z-]+)(?:\*(\d{1,2}))?(?:@(wall|centre|rows|scatter))?$/;
const MOST_OF_A_SORT = 60;
/** Things that lose their point when there are several, however wide the floor. */
const SINGULAR = new Set([
  'bed',
  'portal',
  'nest',
  'circle',
  'rug',
  'sarcophagus',
  'altar',
  'fountain',
  'telescope',
  'campfire',
  'column',
  'well',
  'tree',
  'rack',
]);

const RAISED = new Set(['statue', 'portal', 'sarcophagus', 'rack', 'altar', 'lectern', 'telescope', 'chest', 'bed']);

const areaOf = (shell: Shell): number => signedArea(shell.outline);

/** Whether its levels have columns, and its floors a gallery. */
export function buildOf(outline: Point[]): { columns: boolean; gallery: boolean } {
  const area = signedArea(outline);
  return { columns: area >= COLUMNED, gallery: area >= GALLERIED };
}

const shrunk = (shell: Shell, share: number): Point[] =>
  shell.outline.map((point) => rounded(lerp(shell.centre, point, share)));

/** The gallery and its columns follow the wall; a very wide level has a second ring within. */
export function structureOf(shell: Shell): { columns: Piece[]; gallery: Patch[] } {
  const { columns, gallery } = buildOf(shell.outline);
  if (!columns) return { columns: [], gallery: [] };
  const nearest = distanceToPath(shell.centre, shell.outline, true);
  const share = clamp(1 - 13 / nearest, 0.5, 0.8);
  const rings = nearest > 62 ? [share, share / 2] : [share];
  return {
    gallery: gallery ? [{ sort: 'gallery', outline: shrunk(shell, share) }] : [],
    columns: rings.flatMap((ring) => columnsOn(shrunk(shell, ring), shell)),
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

function columnsOn(ring: Point[], { width }: Shell): Piece[] {
  const spacing = clamp(width / 6, 13, 22);
  const sides = segmentsOf(ring, true);
  const evenly = (): Point[] => {
    const loop = new Loop(ring);
    const count = 2 * Math.round(loop.length / spacing / 2);
    return times(count, (i) => loop.pointAt((loop.length * i) / count));
  };
  const atCorners = (): Point[] =>
    sides.flatMap(([a, b]) => {
      const count = Math.max(1, Math.round(distance(a, b) / spacing));
      return times(count, (i) => lerp(a, b, i / count));
    });
  const scale = width > 100 ? 1.4 : 1.15;
  return (ring.length <= 12 ? atCorners() : evenly()).map((at) => ({
    sort: 'column',
    at: rounded(at),
    facing: SOUTH,
    scale,
  }));
}

/** In a columned level, what stands in the very middle is raised on a dais. */
export function daisOf(furniture: Piece[], { centre, outline }: Shell): Patch[] {
  const piece = furniture.find(({ at, sort }) => distance(at, centre) < 0.2 && RAISED.has(sort));
  if (!piece || !buildOf(outline).columns) return [];
  const radius = distance(piece.at, footprint(piece)[0]!) + 0.5;
  return [{ sort: 'dais', outline: regularPolygon(centre, radius, 8, 1 / 16).map((point) => rounded(point)) }];
}

/** Each use has its own part of the floor, and its most telling piece is placed before any other. */
export function furnishLevel(room: Room, lists: string[], shell: Shell, stream: Stream, links: Link[]): Piece[] {
  const roominess = areaOf(shell) / USUAL_FLOOR / lists.length;
  const turn = stream.float();
  const zones = lists.map((_, i) => step(shell.centre, heading(turn + i / lists.length), shell.width / 5));
  const zoneOf = (index: number): Zone =>
    lists.length === 1
      ? { centre: shell.centre, holds: () => true }
      : { centre: zones[index]!, holds: (at) => minBy(zones, (centre) => distance(centre, at)) === zones[index] };
  const wanted = lists.map((list, i) => wantsOf(list, roominess).map((want) => ({ ...want, zone: zoneOf(i) })));

  const open = new Floorspace({ ...room, furniture: [] }, links);
  const pieces = (room.furniture ?? []).filter((column) => open.fits(footprint(column)));
  const add = (wants: Want[]): number => {
    const added = furnish({ ...room, furniture: pieces }, wants, stream, links);
    pieces.push(...added);
    return added.length;
  };
  for (const [telling] of wanted) {
    if (!telling || add([telling]) > 0) continue;
    // A cramped floor must still show its use.
    [0.7, 0.5, 0.35].some((scale) =>
      (['wall', 'scatter'] as const).some((stand) => add([{ sort: telling.sort, scale, stand }]) > 0),
    );
  }
  add([...wanted.flatMap((wants) => wants.slice(1)), ...wantsOf(NEGLECT, roominess)]);
  return pieces;
}

/** Reads `shelves*6@rows`. What lines a wall grows with the wall's length, and the rest nearly with the floor. */
function wantsOf(list: string, roominess: number): Want[] {
  const across = Math.sqrt(roominess);
  const scale = roominess < 0.45 ? 0.8 : across > 2 ? 1.3 : across > 1.5 ? 1.15 : 1;
  return list.split(/\s+/).flatMap((word): Want[] => {
    const [, name = '', written, placed] = WANTED.exec(word) ?? [];
    if (!Object.hasOwn(FURNITURE, name)) return [];
    const sort = name as FurnitureSort;
    const stand = (placed as Stand | undefined) ?? FURNITURE[sort][2];
    if (!written && (placed === 'centre' || SINGULAR.has(sort)))
      return [{ sort, stand, scale: stand === 'centre' ? Math.round(clamp(across, scale, 2.2) * 10) / 10 : scale }];
    const growth = stand === 'wall' ? across : stand === 'rows' ? roominess : across * Math.sqrt(across);
    const count = clamp(Math.round(Number(written ?? 0.7) * growth), 1, MOST_OF_A_SORT);
    if (placed === 'rows' && count < 3) return [];
    return [{ sort, stand: stand === 'centre' && count > 1 ? 'rows' : stand, count, scale }];
  });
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
