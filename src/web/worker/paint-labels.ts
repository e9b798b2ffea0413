import { clamp } from '../../base/lists.ts';
import type { Drawing, Face, Label } from '../../drawing/drawing.ts';
import { BASELINE_DROP, FONT_FAMILY, HALO, LEAST_TYPE_PIXELS } from '../../drawing/metrics.ts';
import { boxAround, boxesMeet, type Box } from '../../geometry/box.ts';
import { distance, lerp, type Point } from '../../geometry/point.ts';
import { pathLength } from '../../geometry/polygon.ts';
import type { Brush } from './paint-layers.ts';

/** Some text, with the middle of its height at `at`. */
interface Run {
  text: string;
  at: Point;
  angle: number;
}

const STYLES: Record<Face, string> = { regular: '', italic: 'italic', bold: 'bold' };
/** A level's or a room's number is enlarged from this size, since on a phone its disc would stand empty. */
const LEAST_NUMBER_PIXELS = 4;
/** Past this many pixels type grows more slowly than the map, so that a name never swamps a close view. */
const EASY_SIZE = 20;
/** Bold spaced names, as of quarters, fade out between these sizes in pixels, once the view is well inside them. */
const FADING = [70, 110] as const;

/** The brush is in pixels, from the top left of `area`. */
export function paintLabels(
  brush: Brush,
  { labels, theme, upright, tabletop }: Drawing,
  area: Box,
  zoom: number,
): void {
  const onScreen = (point: Point): Point => [(point[0] - area[0]) * zoom, (point[1] - area[1]) * zoom];
  brush.lineJoin = 'round';
  for (const label of labels) {
    const isNumber = (upright || tabletop) && label.text.length <= 3 && label.size * zoom >= LEAST_NUMBER_PIXELS;
    const full = Math.max(label.size * zoom, isNumber ? LEAST_TYPE_PIXELS + 1 : 0);
    if (full < LEAST_TYPE_PIXELS || !boxesMeet(boxAround([label.at], label.size * label.text.length), area)) continue;
    const size = full <= EASY_SIZE ? full : EASY_SIZE * Math.pow(full / EASY_SIZE, label.text.length > 3 ? 0.45 : 0.9);
    brush.globalAlpha =
      label.spacing && label.face === 'bold' ? clamp((FADING[1] - full) / (FADING[1] - FADING[0]), 0, 1) : 1;
    brush.font = `${STYLES[label.face ?? 'regular']} ${size.toFixed(1)}px ${FONT_FAMILY}`;
    brush.letterSpacing = `${(label.spacing ?? 0) * size}px`;
    brush.textAlign = label.along ? 'center' : (label.anchor ?? 'center');
    const runs = label.along
      ? lettersAlong(brush, label.text, label.along.map(onScreen))
      : [{ text: label.text, at: onScreen(label.at), angle: 0 }];
    paintRuns(brush, runs, { ...label, size, color: label.color ?? theme.ink });
  }
}

function paintRuns(brush: Brush, runs: Run[], { size, halo, color }: Label): void {
  const each = (method: 'strokeText' | 'fillText'): void => {
    for (const { text, at, angle } of runs) {
      brush.save();
      brush.translate(...at);
      brush.rotate(angle);
      brush[method](text, 0, size * BASELINE_DROP);
      brush.restore();
    }
  };
  if (halo) {
    brush.strokeStyle = halo;
    brush.lineWidth = size * HALO;
    each('strokeText');
  }
  brush.fillStyle = color!;
  each('fillText');
}

function lettersAlong(brush: Brush, text: string, line: Point[]): Run[] {
  const letters = Array.from(text.normalize(), (letter) => ({ letter, width: brush.measureText(letter).width }));
  let travelled = (pathLength(line) - letters.reduce((total, { width }) => total + width, 0)) / 2;
  return letters.map(({ letter, width }) => {
    const middle = travelled + width / 2;
    travelled += width;
    const [from, to] = [pointAt(line, middle - width), pointAt(line, middle + width)];
    return { text: letter, at: pointAt(line, middle), angle: Math.atan2(to[1] - from[1], to[0] - from[0]) };
  });
}

/** Past either end, the line runs straight on. */
function pointAt(line: Point[], along: number): Point {
  for (let i = 1; ; i++) {
    const length = distance(line[i - 1]!, line[i]!);
    if (along <= length || i === line.length - 1) return lerp(line[i - 1]!, line[i]!, along / (length || 1));
    along -= length;
  }
}
