import { clamp, times } from '../base/lists.ts';
import type { Drawing, Layer, LegendEntry } from '../drawing/drawing.ts';
import { blend, type Theme } from '../drawing/theme.ts';
import { boxAround, boxCorners, boxSize, grown, type Box } from '../geometry/box.ts';
import { add, scale, type Point } from '../geometry/point.ts';
import { edgesOf, outlinesOf, type Edge } from './edges.ts';
import { drawnOutline, floorsOf, type Floor } from './floors.ts';
import { poly, rect } from './marks.ts';
import type { Patch, Plan } from './model.ts';
import { noise } from './noise.ts';
import { drawNumbers } from './numbers.ts';
import { galleryLayers, PATCH_NAMES, patchLayers, strewn, tufts } from './patches.ts';
import { asSeen } from './redact.ts';
import { breachesOf, crenelLayer, linesOf, masonryLayers, rockLayers, wallLayers } from './rock.ts';
import { footprint, from } from './shapes.ts';
import { OUTSIDE, SQUARE } from './sorts.ts';
import { drawSymbols, furnitureLayers } from './symbols.ts';
import { tabletopOf } from './tabletop.ts';
import { gapEnds, jambsOf, mouthsOf, opened, windowsOf, type Gap, type Mouth } from './walls.ts';

export interface PlanOptions {
  title: string;
  subtitle?: string;
  theme: Theme;
  /** No number, trap or secret is marked. */
  bare?: boolean;
}

const MARGIN = 8;

/** Everything in the picture follows from the plan it is given, so a redacted plan betrays nothing. */
export function drawPlan(plan: Plan, { title, subtitle, theme, bare = false }: PlanOptions): Drawing {
  const floors = floorsOf(plan);
  const bounds = boundsOf(plan, floors);
  const extent = Math.max(...boxSize(bounds));
  const weight = clamp(extent / 220, 0.85, 1.4);
  const shown = <T extends { hidden?: boolean }>(things: T[] = []): T[] =>
    things.filter((thing) => !(bare && thing.hidden));

  const [doors, windows, mouths] = [plan.links.flatMap((link) => link.doors), windowsOf(plan), mouthsOf(plan)];
  const plainDoors = doors.filter((door) => door.sort !== 'secret');
  const edges = edgesOf(floors.filter((floor) => floor.style !== 'open'));
  const unbroken = opened(
    edges,
    mouths.filter((mouth) => !mouth.doorway),
  );
  const pierced = opened(unbroken, [...doors, ...windows]);
  const walls = [...pierced, ...jambsOf(pierced, [...doors, ...windows])];
  const disguised = doors.filter((door) => bare && door.sort === 'secret');
  const drawnWalls = [...walls, ...disguised.map(asWall)];

  const pieces = [...plan.rooms.flatMap((room) => shown(room.furniture)), ...shown(plan.furniture)];
  const ways = mouths.filter((mouth) => !doors.some((door) => door.sort === 'secret' && door.at === mouth.at));
  const symbols = drawSymbols(
    {
      doors: bare ? plainDoors.map((door) => ({ ...door, sort: asSeen(door.sort) })) : doors,
      windows,
      entrances: bare
        ? []
        : mouths.filter((mouth) => mouth.beyond === OUTSIDE).map((mouth) => ({ ...mouth, at: from(mouth, 0, 5.5) })),
      stairs: plan.rooms
        .flatMap((room) => shown(room.stairs))
        .map((stair) => (bare && stair.door ? { ...stair, door: asSeen(stair.door) } : stair)),
      traps: bare ? [] : plan.rooms.flatMap((room) => room.traps ?? []),
    },
    theme,
    weight,
  );
  const numbers = drawNumbers(bare ? [] : plan.rooms, clamp(extent / 62, 2.8, 7), theme);
  const indoors = outlinesOf(edges);
  const outdoors = outlinesOf(edgesOf(floors.filter((floor) => floor.style === 'open')));
  const patchesIn = (open: boolean): Patch[] =>
    plan.rooms.filter((room) => (room.style === 'open') === open).flatMap((room) => room.patches ?? []);

  const layers = [
    ...(plan.surround === 'ground' ? [groundLayer(bounds, theme)] : []),
    ...stacked(plan.patches ?? [], theme),
    ...openGroundLayers(outdoors, bounds, theme),
    ...stacked(patchesIn(true), theme),
    ...surroundLayers(plan, unbroken, ways, windows, theme),
    { shapes: indoors, fill: theme.floor, holes: true },
    gridLayer(indoors, bounds, theme),
    ...stacked(patchesIn(false), theme).map((layer) => ({ clip: indoors, ...layer })),
    ...plan.rooms.flatMap((room) => galleryLayers(room, theme)),
    shadowLayer(drawnWalls, indoors),
    ...furnitureLayers(pieces, theme, weight),
    ...wallLayers(drawnWalls, breachesOf(unbroken, [...doors, ...windows]), theme),
    ...symbols.layers,
    numbers.layer,
  ];
  return {
    title,
    subtitle,
    theme,
    bounds,
    unit: 'ft',
    layers: layers.filter((layer) => layer.shapes.length > 0 && layer.clip?.length !== 0),
    labels: numbers.labels,
    legend: [
      ...symbols.legend,
      ...patchLegend([...patchesIn(true), ...patchesIn(false), ...(plan.patches ?? [])], theme),
    ],
    targets: plan.rooms
      .toSorted((a, b) => Number(b.style === 'open') - Number(a.style === 'open'))
      .map((room) => ({ id: room.id, points: drawnOutline(room) })),
    tabletop: tabletopOf(plan, walls, doors, pieces),
  };
}

const asWall = (door: Gap): Edge => ({ ends: gapEnds(door), style: 'built', shared: true });

function boundsOf(plan: Plan, floors: Floor[]): Box {
  const points = [
    ...floors.flatMap((floor) => boxCorners(grown(floor.box, MARGIN))),
    ...(plan.patches ?? []).flatMap((patch) => patch.outline),
    ...(plan.furniture ?? []).flatMap((piece) => footprint(piece)),
  ];
  const box = points.length > 0 ? boxAround(points) : boxAround([[0, 0]], 3 * MARGIN);
  return box.map((edge, i) => (i < 2 ? Math.floor : Math.ceil)(edge / SQUARE) * SQUARE) as Box;
}

function groundLayer(bounds: Box, theme: Theme): Layer {
  const spacing = Math.max(7, Math.max(...boxSize(bounds)) / 45);
  return tufts(
    strewn(boxCorners(grown(bounds, -2)), spacing).filter((at) => noise(at) < 0.45),
    theme,
  );
}

function openGroundLayers(outlines: Point[][], bounds: Box, theme: Theme): Layer[] {
  return [
    { shapes: outlines, holes: true, fill: blend(theme.paper, theme.floor, 0.65) },
    gridLayer(outlines, bounds, theme),
    { shapes: outlines, stroke: blend(theme.faint, theme.ink, 0.35), width: 0.28, dash: [1.4, 1] },
  ];
}

/** Underground all is rock. In the open, a cave is an outcrop and anything else has an outer wall. */
function surroundLayers(plan: Plan, walls: Edge[], mouths: Mouth[], windows: Gap[], theme: Theme): Layer[] {
  const outer = walls.filter((wall) => !wall.shared);
  const inRock = (wall: Edge): boolean => plan.surround === 'rock' || wall.style === 'cave';
  const built = outer.filter((wall) => !inRock(wall) && wall.style === 'built');
  const openings = built.length > 0 ? [...mouths.filter((mouth) => mouth.doorway), ...windows] : [];
  return [
    ...rockLayers(outer.filter(inRock), mouths, theme),
    ...masonryLayers(built, openings, theme),
    ...(plan.surround === 'sky' ? [crenelLayer(built, theme)] : []),
  ];
}

function gridLayer(clip: Point[][], [left, top, right, bottom]: Box, theme: Theme): Layer {
  const shapes = [
    ...times((right - left) / SQUARE, (i) => poly(left + i * SQUARE, top, left + i * SQUARE, bottom)),
    ...times((bottom - top) / SQUARE, (i) => poly(left, top + i * SQUARE, right, top + i * SQUARE)),
  ];
  return { shapes, open: true, stroke: theme.faint, width: 0.13, opacity: 0.75, clip };
}

function shadowLayer(walls: Edge[], clip: Point[][]): Layer {
  const shapes = linesOf(walls).map((line) => line.map((point) => add(point, [0.55, 0.7])));
  return { shapes, open: true, stroke: '#000000', width: 2, opacity: 0.13, clip };
}

const sortsOf = (patches: Patch[]): Patch['sort'][] =>
  (Object.keys(PATCH_NAMES) as Patch['sort'][]).filter((sort) => patches.some((patch) => patch.sort === sort));

function stacked(patches: Patch[], theme: Theme): Layer[] {
  return sortsOf(patches).flatMap((sort) =>
    patchLayers(
      sort,
      patches.filter((patch) => patch.sort === sort).map((patch) => patch.outline),
      theme,
    ),
  );
}

function patchLegend(patches: Patch[], theme: Theme): LegendEntry[] {
  const zoom = 2.6;
  const enlarged = (outline: Point[]): Point[] => outline.map((point) => scale(point, zoom));
  return sortsOf(patches)
    .filter((sort) => PATCH_NAMES[sort])
    .map((sort) => ({
      text: PATCH_NAMES[sort],
      layers: patchLayers(sort, [rect(0, 0, 6, 5.5)], theme).map((layer) => ({
        ...layer,
        shapes: (layer.shapes as Point[][]).map(enlarged),
        clip: layer.clip?.map(enlarged),
        width: (layer.width ?? 0) * zoom,
        dash: layer.dash?.map((part) => part * zoom),
      })),
    }));
}
