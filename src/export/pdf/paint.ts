// Paints a Drawing straight into a page.
import type { Drawing, Label, Layer, Shape } from '../../drawing/drawing.ts';
import { BASELINE_DROP, HALO } from '../../drawing/metrics.ts';
import { boxSize } from '../../geometry/box.ts';
import { Ruler } from '../../geometry/path.ts';
import { distance, scale, step, subtract, unit, type Point } from '../../geometry/point.ts';
import { rgb, short, type Pen, type Type } from './pen.ts';

/** Points are written as whole numbers of this many to a printer's point. */
const STEPS = 25;
/** What a printer can show, as against a screen. */
const PIXELS_A_POINT = 2.5;
const LEAST_LABEL = 3;
const SHAPES_A_PATH = 500;
/** In grey, with no colour to part them, names need more room from the roofs beneath. */
const PRINTED_HALO = 1.75 * HALO;
/** How far along its tangent a quarter circle's handles lie. */
const KAPPA = 0.5523;

type Ink = Pick<Drawing, 'layers' | 'labels' | 'bounds' | 'theme'>;

/** Puts the top left of the drawing's bounds at `corner`, with `zoom` points to a map unit. */
export function paintDrawing(pen: Pen, { layers, labels, bounds, theme }: Ink, corner: Point, zoom: number): void {
  const [across, down] = scale(boxSize(bounds), zoom);
  const origin = step(corner, [bounds[0], bounds[1]], -zoom);
  pen.apart(() => {
    pen.raw(`${[...corner, across, down].map(short).join(' ')} re W n 1 J 1 j`);
    pen.apart(() => {
      pen.raw(`${1 / STEPS} 0 0 ${1 / STEPS} ${short(origin[0])} ${short(origin[1])} cm`);
      for (const layer of layers)
        if (layer.shapes.length > 0 && zoom * PIXELS_A_POINT >= (layer.minZoom ?? 0))
          paintLayer(pen, layer, zoom * STEPS);
    });
    for (const label of labels)
      if (label.size * zoom >= LEAST_LABEL) paintLabel(pen, { color: theme.ink, ...label }, origin, zoom);
  });
}

function paintLayer(pen: Pen, layer: Layer, zoom: number): void {
  const { shapes, open, holes, fill, stroke, width = 1, dash, sharp, shadow, clip } = layer;
  const paths: string[] = [];
  const each = holes ? shapes.length : SHAPES_A_PATH;
  for (let at = 0; at < shapes.length; at += each) paths.push(pathOf(shapes.slice(at, at + each), zoom, open));
  const coat = (inside: string | undefined, edge: string | undefined, opacity?: number, [x, y]: Point = [0, 0]): void =>
    pen.apart(() => {
      const operator = inside ? (edge ? 'B' : 'f') + (holes ? '*' : '') : edge ? 'S' : 'n';
      pen.raw(
        `1 0 0 1 ${short(x * zoom)} ${short(y * zoom)} cm ${rgb(inside ?? '#000000')} rg ${rgb(edge ?? '#000000')} RG`,
      );
      for (const path of paths) if (path) pen.raw(path + operator);
    }, opacity);
  pen.apart(() => {
    if (clip) pen.raw(`${pathOf(clip, zoom) || '0 0 0 0 re '}W* n`);
    const dashes = dash?.map((length) => short(length * zoom)).join(' ') ?? '';
    pen.raw(`${short(width * zoom)} w [${dashes}] 0 d${sharp ? ' 0 J 0 j 4 M' : ''}`);
    if (shadow) coat(fill && shadow.color, fill ? undefined : shadow.color, shadow.opacity, shadow.by);
    coat(fill, stroke, layer.opacity);
  });
}

function pathOf(shapes: readonly Shape[], zoom: number, open = false): string {
  const at = (x: number, y: number): string => `${Math.round(x * zoom)} ${Math.round(y * zoom)} `;
  let path = '';
  for (const shape of shapes) {
    if (!Array.isArray(shape)) {
      const [[x, y], r, k] = [shape.at, shape.radius, shape.radius * KAPPA];
      path += `${at(x + r, y)}m ${at(x + r, y + k)}${at(x + k, y + r)}${at(x, y + r)}c `;
      path += `${at(x - k, y + r)}${at(x - r, y + k)}${at(x - r, y)}c `;
      path += `${at(x - r, y - k)}${at(x - k, y - r)}${at(x, y - r)}c `;
      path += `${at(x + k, y - r)}${at(x + r, y - k)}${at(x + r, y)}c h\n`;
    } else if (shape.length > 1) {
      for (let i = 0; i < shape.length; i++) path += at(shape[i]![0], shape[i]![1]) + (i === 0 ? 'm ' : 'l ');
      path += open ? '\n' : 'h\n';
    }
  }
  return path;
}

/** Some text, with the middle of its height at `at`, running `ahead`. */
interface Stretch {
  text: string;
  at: Point;
  ahead: Point;
}

function paintLabel(pen: Pen, label: Label, origin: Point, zoom: number): void {
  const text = pen.glyphs.printable(label.text);
  const type: Type = {
    face: label.face ?? 'regular',
    size: label.size * zoom,
    spacing: label.spacing,
    color: label.color,
  };
  const onPage = (point: Point): Point => step(origin, point, zoom);
  const shift = { start: 0.5, middle: 0, end: -0.5 }[label.anchor ?? 'middle'] * pen.widthOf(text, type);
  const stretches = label.along
    ? stretchesAlong(pen, text, type, label.along.map(onPage))
    : [{ text, at: step(onPage(label.at), [1, 0], shift), ahead: [1, 0] as Point }];
  const coat = (color: string | undefined, rim?: number): void => {
    for (const { text: letters, at, ahead } of stretches) {
      pen.apart(() => {
        pen.raw(`${[...ahead, -ahead[1], ahead[0], ...at].map(short).join(' ')} cm`);
        pen.write(letters, -pen.widthOf(letters, type) / 2, type.size * BASELINE_DROP, { ...type, color }, rim);
      });
    }
  };
  if (label.halo) coat(label.halo, type.size * PRINTED_HALO);
  coat(type.color);
}

/** Letter by letter round a bend, but whole along a straight. */
function stretchesAlong(pen: Pen, text: string, type: Type, line: Point[]): Stretch[] {
  const ruler = new Ruler(line);
  const stretch = (letters: string, from: number, length: number): Stretch => ({
    text: letters,
    at: ruler.at(from + length / 2),
    ahead: unit(subtract(ruler.at(from + length + 1), ruler.at(from - 1))),
  });
  const width = pen.widthOf(text, type);
  let reached = (ruler.length - width) / 2;
  const whole = stretch(text, reached, width);
  const strays = (side: number): boolean =>
    distance(step(whole.at, whole.ahead, (side * width) / 2), ruler.at((ruler.length + side * width) / 2)) >
    type.size / 8;
  if (!strays(-1) && !strays(1)) return [whole];
  return Array.from(text, (letter) => {
    const length = pen.widthOf(letter, type);
    return stretch(letter, (reached += length) - length, length);
  });
}
