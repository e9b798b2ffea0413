// Street names, from the greatest down. One that finds no room is left off.
import { movedAside, Ruler } from '../../geometry/path.ts';
import type { Point } from '../../geometry/point.ts';
import { centreOf } from '../../geometry/polygon.ts';
import type { MapStreet } from './input.ts';
import { toScale, type Scene } from './scene.ts';
import { withTension, type Tint } from './tints.ts';
import type { Style, Writer } from './writer.ts';

export function nameStreets(scene: Scene, tint: Tint, writer: Writer): void {
  // On a whole town the least names wait for a closer look. A quarter or a village is that closer look.
  const least = scene.quarter || scene.city.quarters.length < 2 ? 9.5 : 6.4;
  for (const kind of ['avenue', 'lane', 'court', 'alley']) {
    for (const street of scene.streets) {
      if (street.kind !== kind) continue;
      if (kind === 'court') nameCourt(scene, writer, street, least);
      else nameWay(scene, writer, street, tint, least);
    }
  }
}

/** A name lies in its street, or failing that beside it. Where it has no room, a layer's T is written alone. */
function nameWay(scene: Scene, writer: Writer, street: MapStreet, tint: Tint, least: number): void {
  const { palette } = scene;
  const { kind, path, widthFeet = 0 } = street;
  const grand = kind === 'avenue';
  const size = kind === 'alley' ? least : toScale(scene, grand ? 115 : 150, 8.5 + widthFeet * 0.4, grand ? 32 : 21);
  const text = withTension(street, tint);
  const style: Style = {
    text,
    size,
    halo: palette.floor,
    spacing: grand ? 0.08 : undefined,
  };
  if (writer.along(style, path, kind === 'alley' ? 7 : 14)) return;
  const small: Style = { text, size: size * (kind === 'alley' ? 0.8 : 0.72), halo: palette.floor, spacing: undefined };
  if (writer.along(small, path, 4)) return;
  for (const side of [1, -1])
    if (writer.along(small, movedAside(path, side * (widthFeet / 2 + size)), -size * 2.5)) return;
  const tension = tint.tension?.(street);
  if (tension === undefined) return;
  const ruler = new Ruler(path);
  writer.level(
    { text: String(tension), size, face: 'bold', halo: palette.floor },
    [0.5, 0.3, 0.7].map((share) => ruler.at(ruler.length * share)),
  );
}

function nameCourt({ palette }: Scene, writer: Writer, { name, path }: MapStreet, size: number): void {
  const [x, y] = centreOf(path);
  writer.level(
    { text: name, size, face: 'italic', halo: palette.floor },
    [6, -6, 13, -13, 22, -22].map((down): Point => [x, y + down + Math.sign(down) * size * 0.7]),
  );
}
