// Names, from the greatest down. Each takes the first of its places that is free, or is left off.
import { times } from '../../base/lists.ts';
import type { Label } from '../../drawing/drawing.ts';
import { blend } from '../../drawing/theme.ts';
import { boxAround, boxSize, grown } from '../../geometry/box.ts';
import { isWithin } from '../../geometry/convex.ts';
import { evened, movedAside, roundedOff, Ruler, stretchesWhere } from '../../geometry/path.ts';
import { distance, length, lerp, perpendicular, step, type Point } from '../../geometry/point.ts';
import { centreOf, contains } from '../../geometry/polygon.ts';
import type { StreetKind } from '../ground/terms.ts';
import type { MapStreet } from './input.ts';
import { toScale, type Scene } from './scene.ts';
import { widthOf, type Space } from './space.ts';
import type { Tint } from './tints.ts';
import { wallWidth } from './walls.ts';
import { seaOutline } from './water.ts';

type Style = Omit<Label, 'at' | 'along'>;

/** Where along a line a name may be centred, best first. */
const SHARES = [0.5, 0.36, 0.64, 0.22, 0.78, 0.1, 0.9];
/** A name is not bent round a corner that would shorten it to less than this. */
const STRAIGHT_ENOUGH = 0.955;

export function placeLabels(scene: Scene, tint: Tint, space: Space): Label[] {
  const writer = new Writer(space);
  const of = (kind: StreetKind): MapStreet[] => scene.streets.filter((street) => street.kind === kind);
  for (const plaza of of('plaza')) namePlaza(scene, writer, plaza, tint);
  nameGates(scene, writer);
  // A landmark is not written over, but for its own name.
  for (const { outline } of scene.city.landmarks)
    space.take(
      centreOf(outline),
      Math.min(distance(outline[0]!, outline[1]!), distance(outline[1]!, outline[2]!)) * 0.42,
    );
  for (const { path } of scene.city.scenery.bridges) for (const at of path) space.take(at, 8);
  nameQuarters(scene, writer);
  nameWaters(scene, writer);
  nameLandmarks(scene, writer);
  for (const kind of ['avenue', 'lane', 'alley'] as const)
    for (const street of of(kind)) nameWay(scene, writer, street, tint);
  for (const court of of('court')) nameCourt(scene, writer, court);
  return writer.labels;
}

class Writer {
  readonly labels: Label[] = [];
  readonly #space: Space;

  constructor(space: Space) {
    this.#space = space;
  }

  #write(label: Label): boolean {
    const placed = this.#space.claim(label);
    if (placed) this.labels.push(label);
    return placed;
  }

  level(style: Style, spots: Point[]): boolean {
    return spots.some((at) => this.#write({ at, ...style }));
  }

  along(style: Style, line: Point[], margin: number): boolean {
    const ruler = new Ruler(line);
    const width = widthOf(style) + style.size * 0.6;
    const slack = ruler.length - width - 2 * margin;
    if (slack < 0) return false;
    return SHARES.slice(0, slack < style.size * 2 ? 1 : undefined).some((share) => {
      const from = margin + slack * share;
      const stretch = ruler.between(from, from + width);
      if (distance(stretch[0]!, stretch.at(-1)!) < width * STRAIGHT_ENOUGH) return false;
      const eased = evened(roundedOff(stretch, 1), Math.max(style.size * 1.5, width / 5));
      return this.#write({
        at: ruler.at(from + width / 2),
        along: eased[0]![0] > eased.at(-1)![0] ? eased.reverse() : eased,
        ...style,
      });
    });
  }

  /** On a gentle arch. */
  arched(style: Style, spots: Point[]): boolean {
    const half = widthOf(style) / 2 + style.size;
    return spots.some((at) => {
      const along = times(9, (i): Point => [
        at[0] + half * (i / 4 - 1),
        at[1] + half * 0.11 * (i / 4 - 1) * (i / 4 - 1),
      ]);
      return this.#write({ at, along, ...style });
    });
  }
}

const around = ([x, y]: Point, across: number, down: number): Point[] =>
  [0, -1, 1, -2, 2, -3, 3].flatMap((row) => [0, -1, 1].map((column): Point => [x + column * across, y + row * down]));

function withTension(street: MapStreet, { tension }: Tint): string {
  const value = tension?.(street);
  return value === undefined ? street.name : `${street.name} · ${value}`;
}

function namePlaza(scene: Scene, writer: Writer, plaza: MapStreet, tint: Tint): void {
  const size = toScale(scene, 115, 12, 50);
  const middle = centreOf(plaza.path);
  const filled = plaza.purpose === 'arena' || plaza.purpose === 'park';
  const at: Point = [middle[0], middle[1] + (filled ? boxSize(boxAround(plaza.path))[1] * 0.3 : 0)];
  writer.level(
    { text: withTension(plaza, tint), size, face: 'bold', halo: scene.palette.floor },
    around(at, size * 2, size),
  );
}

function nameGates(scene: Scene, writer: Writer): void {
  const size = toScale(scene, 95, 10, 150);
  const clearance = scene.city.scenery.walls.length > 0 ? 22 + wallWidth(scene) * 1.5 : 14;
  for (const { name, at, facing } of scene.city.gates) {
    const style: Style = { text: name, size, face: 'italic', halo: scene.palette.paper };
    const reach = clearance + (Math.abs(facing[0]) * widthOf(style) + Math.abs(facing[1]) * size) / 2;
    const aside = 20 + (Math.abs(facing[1]) * widthOf(style) + Math.abs(facing[0]) * size) / 2;
    writer.level(
      style,
      [1, -1, 0].map((side) => step(step(at, facing, reach), perpendicular(facing), side * aside)),
    );
  }
}

function nameQuarters(scene: Scene, writer: Writer): void {
  const { city, palette } = scene;
  if (city.quarters.length < 2) return;
  for (const { id, name, at, outline } of city.quarters) {
    // The title names the quarter that a map is of.
    if (id === scene.quarter || !isWithin(scene.bounds, at)) continue;
    const style: Style = { text: name.toUpperCase(), size: 1, spacing: 0.14, face: 'bold', halo: palette.floor };
    const fitting = (boxSize(boxAround(outline))[0] * 0.8) / widthOf(style);
    const size = Math.max(toScale(scene, 190, 0), Math.min(toScale(scene, 70, 0), fitting));
    [1, 0.8].some((share) => writer.arched({ ...style, size: size * share }, around(at, size * 2.5, size * 1.3)));
  }
}

function nameWaters(scene: Scene, writer: Writer): void {
  const { city, palette, bounds } = scene;
  const { river, coast, outline } = city.scenery;
  const color = blend(palette.ink, palette.water, 0.25);
  const shown = grown(bounds, -toScale(scene, 30, 0));
  const sea = coast && seaOutline(coast);
  if (river && city.river) {
    const size = Math.max(Math.min(river.widthFeet * 0.42, toScale(scene, 70, 0)), toScale(scene, 200, 0));
    const style: Style = { text: city.river.name, size, face: 'italic', spacing: 0.16, color };
    const spans = city.scenery.bridges.map(({ path }) => centreOf(path));
    const open = (point: Point): boolean =>
      isWithin(shown, point) && !(sea && contains(sea, point)) && spans.every((span) => distance(span, point) > 40);
    const away = (stretch: Point[]): number => length(centreOf(stretch));
    stretchesWhere(river.path, open)
      .sort((a, b) => away(a) - away(b))
      .some((stretch) => writer.along(style, stretch, 0));
  }
  if (coast && city.harbor) {
    const size = toScale(scene, 52, 0);
    const style: Style = { text: city.harbor.name, size, face: 'italic', spacing: 0.22, color };
    const offing =
      Math.max(0, ...city.scenery.piers.map((pier) => distance(pier[0]!, pier[1]!))) *
        (city.scenery.mole.length > 0 ? 3 : 1.6) +
      size * 2;
    const reach = boxSize(boxAround(outline))[0];
    const line = roundedOff(movedAside(evened(coast, reach / 4), offing), 3);
    stretchesWhere(line, (point) => isWithin(shown, point) && length(point) < reach * 0.8).some((stretch) =>
      writer.along(style, stretch, 0),
    );
  }
}

function nameLandmarks(scene: Scene, writer: Writer): void {
  const size = toScale(scene, 140, 9, 22);
  for (const { name, outline } of scene.city.landmarks) {
    const [, top, , bottom] = boxAround(outline, size * 0.6);
    const [x] = centreOf(outline);
    writer.level({ text: name, size, face: 'italic', halo: scene.palette.floor }, [
      [x, bottom],
      [x, top],
      [x, bottom + size],
      [x, top - size],
    ]);
  }
}

/** A name lies in its street, or failing that beside it. Where a layer gives its T and the name has no room, the T is written alone. */
function nameWay({ palette }: Scene, writer: Writer, street: MapStreet, tint: Tint): void {
  const { kind, path, widthFeet = 0 } = street;
  const size = kind === 'avenue' ? 8 + widthFeet * 0.42 : kind === 'lane' ? 8.5 + widthFeet * 0.4 : 6.4;
  const style: Style = {
    text: withTension(street, tint),
    size,
    halo: tint.roadway || kind !== 'avenue' ? palette.floor : undefined,
  };
  if (kind === 'avenue') style.spacing = 0.08;
  const small = { ...style, size: size * 0.8, halo: palette.floor };
  const beside = (side: number): boolean =>
    writer.along(small, movedAside(path, side * (widthFeet / 2 + size)), -size * 2.5);
  if (writer.along(style, path, kind === 'alley' ? 7 : 14) || writer.along(small, path, 4) || beside(1) || beside(-1))
    return;
  const tension = tint.tension?.(street);
  if (tension !== undefined)
    writer.level(
      { ...style, text: String(tension), face: 'bold' },
      [0.5, 0.3, 0.7].map((share) => lerp(path[0]!, path.at(-1)!, share)),
    );
}

function nameCourt(scene: Scene, writer: Writer, { name, path }: MapStreet): void {
  const style: Style = { text: name, size: 6, face: 'italic', halo: scene.palette.floor };
  const [x, y] = centreOf(path);
  writer.level(
    style,
    [11, -11, 18, -18, 27, -27].map((down): Point => [x, y + down]),
  );
}
