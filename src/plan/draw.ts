import { clamp, times } from '../base/lists.ts';
import type { Drawing, Layer, LegendEntry } from '../drawing/drawing.ts';
import { blend, type Theme } from '../drawing/theme.ts';
import { boxAround, boxCentre, boxCorners, boxSize, grown, type Box } from '../geometry/box.ts';
import { closed } from '../geometry/path.ts';
import { add, distance, scale, towards, type Point } from '../geometry/point.ts';
import { edgesOf, outlinesOf, type Edge } from './edges.ts';
import { fabricOf, type Fabric } from './fabric.ts';
import { drawnOutline, floorsOf, type Floor } from './floors.ts';
import { poly } from '../drawing/shapes.ts';
import { rect } from './marks.ts';
import type { Patch, Plan, Room, Style } from './model.ts';
import { noise } from './noise.ts';
import { drawNumbers } from './numbers.ts';
import { galleryLayers, PATCH_NAMES, patchLayers, strewn, tufts } from './patches.ts';
import { asSeen, isHidden } from './redact.ts';
import { crenelLayer, linesOf, masonryLayers, rockLayers, wallLayers } from './rock.ts';
import { footprint, from, offset } from './shapes.ts';
import { OUTSIDE, SQUARE } from './sorts.ts';
import { drawSymbols, furnitureLayers, type Symbols } from './symbols.ts';
import { tabletopOf } from './tabletop.ts';
import { gapEnds, type Gap } from './walls.ts';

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
  const fabric = fabricOf(plan, floors);
  const { walls, doors, breaches } = fabric;
  const drawnWalls = [...walls, ...doors.filter((door) => bare && door.sort === 'secret').map(asWall)];
  const pieces = [...plan.rooms, plan]
    .flatMap((holder) => holder.furniture ?? [])
    .filter((piece) => !(bare && piece.hidden));
  const symbols = drawSymbols(bare ? bareSymbols(symbolsOf(plan, fabric)) : symbolsOf(plan, fabric), theme, weight);
  const numbers = drawNumbers(bare ? [] : plan.rooms, clamp(extent / 62, 2.8, 7), theme);

  const layers = [
    ...outdoorLayers(plan, floors, bounds, theme),
    ...surroundLayers(plan, fabric, theme),
    ...indoorLayers(plan, fabric.outlines, bounds, theme),
    shadowLayer(drawnWalls),
    ...furnitureLayers(pieces, theme, weight),
    ...wallLayers(drawnWalls, breaches, theme),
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
    legend: [...symbols.legend, ...patchLegend(patchesOf([...plan.rooms, plan]), theme)],
    targets: plan.rooms
      .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
      .map((room) => ({ id: room.id, points: drawnOutline(room) })),
    tabletop: tabletopOf(fabric, pieces),
  };
}

const isOpen = ({ style }: { style: Style }): boolean => style === 'open';
const patchesOf = (holders: { patches?: Patch[] }[]): Patch[] => holders.flatMap((holder) => holder.patches ?? []);

/** It must be found at a glance on the widest floor. */
const oddityScale = ({ outline }: Room): number => clamp(Math.max(...boxSize(boxAround(outline))) / 90, 0.9, 2.2);

/** Where a room is entered from above. Like a mouth, each spot has its back to the room. */
function shaftsIn({ stairs = [], outline }: Room): Symbols['entrances'] {
  return stairs
    .filter(({ to }) => to === OUTSIDE)
    .map(({ at }) => ({ at, facing: towards(boxCentre(boxAround(outline)), at) }));
}

function symbolsOf({ rooms }: Plan, { doors, windows, mouths }: Fabric): Symbols {
  return {
    doors,
    windows,
    entrances: [
      ...mouths.filter((mouth) => mouth.beyond === OUTSIDE).map((mouth) => ({ ...mouth, at: from(mouth, 0, 5.5) })),
      ...rooms.flatMap(shaftsIn),
    ],
    stairs: rooms.flatMap((room) => room.stairs ?? []),
    traps: rooms.flatMap((room) => room.traps ?? []),
    oddities: rooms.flatMap((room) => (room.oddity ? { ...room.oddity, scale: oddityScale(room) } : [])),
  };
}

function bareSymbols({ doors, windows, stairs }: Symbols): Symbols {
  return {
    doors: doors.filter((door) => door.sort !== 'secret').map((door) => ({ ...door, sort: asSeen(door.sort) })),
    windows,
    entrances: [],
    stairs: stairs
      .filter((stair) => !isHidden(stair))
      .map((stair) => ({ ...stair, door: stair.door && asSeen(stair.door) })),
    traps: [],
    oddities: [],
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

function outdoorLayers(plan: Plan, floors: Floor[], bounds: Box, theme: Theme): Layer[] {
  const outlines = outlinesOf(edgesOf(floors.filter(isOpen)));
  return [
    ...(plan.surround === 'ground' ? [groundLayer(bounds, theme)] : []),
    ...stacked(plan.patches ?? [], theme),
    { shapes: outlines, holes: true, fill: blend(theme.paper, theme.floor, 0.65) },
    gridLayer(outlines, bounds, theme),
    { shapes: outlines, stroke: blend(theme.faint, theme.ink, 0.35), width: 0.28, dash: [1.4, 1] },
    ...stacked(patchesOf(plan.rooms.filter(isOpen)), theme),
  ];
}

function indoorLayers({ rooms }: Plan, outlines: Point[][], bounds: Box, theme: Theme): Layer[] {
  return [
    { shapes: outlines, fill: theme.floor, holes: true },
    gridLayer(outlines, bounds, theme),
    ...stacked(patchesOf(rooms.filter((room) => !isOpen(room))), theme).map((layer) => ({ clip: outlines, ...layer })),
    ...rooms.flatMap((room) => galleryLayers(room, theme)),
  ];
}

/** Underground all is rock. In the open, a cave is an outcrop and anything else has an outer wall. */
function surroundLayers({ surround }: Plan, { outer, mouths, doors, windows }: Fabric, theme: Theme): Layer[] {
  const inRock = (wall: Edge): boolean => surround === 'rock' || wall.style === 'cave';
  const built = outer.filter((wall) => !inRock(wall));
  const plain = mouths.filter((mouth) => !doors.some((door) => door.sort === 'secret' && door.at === mouth.at));
  const openings = built.length > 0 ? [...plain.filter((mouth) => mouth.doorway), ...windows] : [];
  return [
    ...rockLayers(outer.filter(inRock), plain, theme),
    ...masonryLayers(built, openings, theme),
    ...(surround === 'sky' ? [crenelLayer(built, theme)] : []),
  ];
}

function gridLayer(clip: Point[][], [left, top, right, bottom]: Box, theme: Theme): Layer {
  const shapes = [
    ...times((right - left) / SQUARE, (i) => poly(left + i * SQUARE, top, left + i * SQUARE, bottom)),
    ...times((bottom - top) / SQUARE, (i) => poly(left, top + i * SQUARE, right, top + i * SQUARE)),
  ];
  return { shapes, open: true, stroke: theme.faint, width: 0.13, opacity: 0.75, clip };
}

/** A band on the floor's side of each wall. Clipping a broad stroke to the floor would double the time to paint a plan. */
function shadowLayer(walls: Edge[]): Layer {
  const backs = walls
    .filter(({ shared }) => shared)
    .map((wall): Edge => ({ ...wall, ends: [wall.ends[1], wall.ends[0]] }));
  const shapes = [...linesOf(walls), ...linesOf(backs)].map((line) => {
    const isRing = line.length > 3 && distance(line[0]!, line.at(-1)!) < 0.1;
    const inner = isRing ? closed(offset(line.slice(0, -1), 1, true)) : offset(line, 1);
    return [...line, ...inner.map((point) => add(point, [0.55, 0.7])).reverse()];
  });
  return { shapes, fill: '#000000', opacity: 0.13 };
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
        width: (layer.width ?? 0) * zoom,
        dash: layer.dash?.map((part) => part * zoom),
      })),
    }));
}
