import polylabel from 'polylabel';
import type { Drawing, Tabletop, Target as MapTarget } from '../../drawing/drawing.ts';
import { boxSize } from '../../geometry/box.ts';
import { midway } from '../../geometry/path.ts';
import { distance, rounded, scale, subtract, type Point } from '../../geometry/point.ts';
import { segmentsOf, type Segment } from '../../geometry/polygon.ts';
import { SQUARE } from '../../plan/sorts.ts';
import type { Units } from '../../sheet/units.ts';
import { documentOf, type FoundryDocument, type Target } from './documents.ts';
import type { PageAddress } from './journal.ts';

const BLOCKS = 20;
const SEEN_THROUGH = { sight: 0, light: 0 };
const LOCKED = 2;
const DOORS: Record<Tabletop['doors'][number]['sort'], object> = {
  door: { door: 1 },
  secret: { door: 2 },
  portcullis: { door: 1, sound: 0, ...SEEN_THROUGH },
  window: SEEN_THROUGH,
};
const METRIC = { ft: [0.3, 'm'], miles: [1.6, 'km'] } as const;
const LEVEL_ID = 'defaultLevel0000';
/** More pins than this would hide the map. */
const MOST_PINS = 150;
/** A map without a grid is measured in lengths of this many pixels. */
const LOOSE_SQUARE = 100;

export interface SceneInput {
  id: string;
  name: string;
  drawing: Drawing;
  /** The picture's address within Foundry's data folder, and its width in pixels. */
  src: string;
  width: number;
  units: Units;
  pageOf: (id: string) => PageAddress | undefined;
}

/** A floor plan gets a grid, walls and lights. Every map gets pins that open the key. */
export function sceneOf(input: SceneInput, target: Target): FoundryDocument {
  const { id, name, drawing, src, width } = input;
  const { bounds, tabletop, unit, theme } = drawing;
  const [across, down] = boxSize(bounds);
  const zoom = width / across;
  const pixel = (point: Point): Point => rounded(scale(subtract(point, [bounds[0], bounds[1]]), zoom), 1);
  const [factor, units] = input.units === 'metres' ? METRIC[unit] : [1, unit];
  const levelled = target.version >= 14;
  const embedded = (sort: string, things: object[]): object[] =>
    things.map((thing, index) => ({
      _id: target.idOf(id, sort, index),
      ...thing,
      ...(levelled && { levels: [LEVEL_ID] }),
    }));
  const size = tabletop ? Math.round(SQUARE * zoom) : LOOSE_SQUARE;
  const level = { _id: LEVEL_ID, name, elevation: { bottom: 0, top: 20 }, background: { src, color: theme.paper } };
  return documentOf(target, id, name, {
    width,
    height: Math.round(down * zoom),
    padding: 0,
    navigation: false,
    ...(levelled ? { initialLevel: LEVEL_ID, levels: [level] } : { background: { src }, backgroundColor: theme.paper }),
    grid: { type: tabletop ? 1 : 0, size, distance: Number(((size / zoom) * factor).toPrecision(4)), units, alpha: 0 },
    tokenVision: tabletop !== undefined,
    walls: embedded('wall', tabletop ? wallsOf(tabletop, pixel) : []),
    lights: embedded(
      'light',
      (tabletop?.lights ?? []).map((light) => lightOf(light, pixel, factor)),
    ),
    notes: embedded('note', pinsOf(input, pixel)),
    tokens: [],
  });
}

function wallsOf({ walls, obstacles, doors }: Tabletop, pixel: (point: Point) => Point): object[] {
  const wall = ([from, to]: Segment, fields: object = {}): object[] => {
    if (distance(pixel(from), pixel(to)) === 0) return [];
    const solid = { move: BLOCKS, sight: BLOCKS, light: BLOCKS, sound: BLOCKS, dir: 0, door: 0, ds: 0 };
    return [{ c: [...pixel(from), ...pixel(to)], ...solid, ...fields }];
  };
  return [
    ...[...walls, ...obstacles].flatMap((line) => segmentsOf(line)).flatMap((segment) => wall(segment)),
    ...doors.flatMap(({ ends, sort, locked }) => wall(ends, { ...DOORS[sort], ds: locked ? LOCKED : 0 })),
  ];
}

function lightOf(
  { at, range, color }: Tabletop['lights'][number],
  pixel: (point: Point) => Point,
  factor: number,
): object {
  const [x, y] = pixel(at);
  return { x, y, walls: true, config: { dim: range * factor, bright: (range * factor) / 2, color, alpha: 0.25 } };
}

function pinsOf({ drawing, pageOf }: SceneInput, pixel: (point: Point) => Point): object[] {
  const keyed = drawing.targets.filter(({ id }) => pageOf(id));
  // On a crowded map only areas are pinned, and not lines such as streets.
  const pinned = keyed.length > MOST_PINS ? keyed.filter(({ width }) => !width).slice(-MOST_PINS) : keyed;
  return pinned.map((thing) => {
    const { entryId, pageId, heading } = pageOf(thing.id)!;
    const [x, y] = pixel(middleOf(thing));
    return { x, y, text: heading, entryId, pageId, iconSize: 40 };
  });
}

function middleOf({ points, width }: MapTarget): Point {
  const [x, y] = width ? midway(points).at : polylabel([points]);
  return [x, y];
}
